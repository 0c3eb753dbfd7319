//! The public declarations in Rust source that `rustfmt` has laid out, with their doc comments.
//!
//! A script's author has no rustdoc, so the page shows those comments. They have no other copy.

use crate::closures::split_name;

/// A public type or trait, or one of its methods, fields, constants or variants, or a free function.
pub struct Declaration<'a> {
    /// The type or the trait. A free function has none: `""`.
    pub owner: &'a str,
    /// `""` for the type or the trait itself.
    pub name: &'a str,
    /// The line that declares it.
    pub line: &'a str,
    /// The first paragraph of its doc comment, as plain text.
    pub text: String,
}

/// All that `source` declares as public.
pub fn declarations(source: &str) -> Vec<Declaration<'_>> {
    let (mut found, mut comment) = (Vec::new(), Vec::new());
    let (mut owner, mut heading) = ("", "");
    for line in source.lines() {
        let code = line.trim_start();
        if let Some(words) = code.strip_prefix("///") {
            comment.push(words.trim());
            continue;
        } else if code.starts_with("#[") || code.starts_with("//") || code.is_empty() {
            continue;
        }
        let after = |starts: &[&str]| starts.iter().find_map(|start| line.strip_prefix(start));
        let name_after = |starts: &[&str]| after(starts).map(|rest| split_name(rest).0);
        let declared = if let Some(name) = name_after(&["pub struct ", "pub enum ", "pub trait "]) {
            (owner, heading) = (name, line);
            Some((owner, ""))
        } else if line == code {
            // The methods of `impl Trait for Type` are not the type's own.
            let implemented =
                name_after(&["impl ", "impl<'a> "]).filter(|_| !line.contains(" for "));
            (owner, heading) = (implemented.unwrap_or_default(), line);
            name_after(&["pub fn "]).map(|name| ("", name))
        } else if heading.starts_with("pub enum ") {
            name_after(&["    "]).filter(|name| !name.is_empty()).map(|name| (owner, name))
        } else if heading.starts_with("pub trait ") {
            name_after(&["    fn "]).map(|name| (owner, name))
        } else {
            let name =
                name_after(&["    pub fn ", "    pub const fn ", "    pub const ", "    pub "]);
            name.filter(|_| !owner.is_empty()).map(|name| (owner, name))
        };
        let text = plain(&std::mem::take(&mut comment));
        found.extend(declared.map(|(owner, name)| Declaration { owner, name, line, text }));
    }
    found
}

/// The first paragraph, with each `[link](path)` as `link`.
fn plain(comment: &[&str]) -> String {
    let paragraph = comment.split(|line| line.is_empty()).next().unwrap_or_default().join(" ");
    let mut parts = paragraph.split("](");
    let first = parts.next().unwrap_or_default();
    let rest = parts
        .map(|part| part.split_once(')').map_or(part, |(_, rest)| rest.trim_start_matches(')')));
    String::from_iter([first].into_iter().chain(rest)).replace(['[', ']'], "")
}
