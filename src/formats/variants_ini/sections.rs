//! A file's variants. Each is a heading `[NAME]` or `[NAME:PARENT]`, and then lines `KEY = VALUE`.

use kernel::{Error, limits, text};

/// One variant, as it is written.
pub(super) struct Section<'a> {
    pub name: &'a str,
    parent: Option<&'a str>,
    /// The comment just above its heading.
    pub description: String,
    /// The number of its heading's line.
    pub line: usize,
    /// Each other line that is no comment, with its number.
    pub lines: Vec<(usize, &'a str)>,
    /// Whether it is in the file that was asked for, so that its lines can be pointed to.
    pub is_in_the_file: bool,
}

/// A variant's name, and its parent's.
fn heading(line: &str) -> Option<(&str, Option<&str>)> {
    let (inside, _) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    Some(match inside.split_once(':') {
        Some((name, parent)) => (name.trim(), Some(parent.trim())),
        None => (inside.trim(), None),
    })
}

fn comment(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix(['#', ';']).map(str::trim)
}

pub(super) fn names(text: &str) -> Vec<String> {
    text.lines().filter_map(heading).map(|(name, _)| name.into()).collect()
}

/// The first variant of `text` that has this name and a heading on a line that `is_wanted`.
fn find<'a>(text: &'a str, name: &str, is_wanted: impl Fn(usize) -> bool) -> Option<Section<'a>> {
    let (mut lines, mut comments) = ((1..).zip(text.lines()), Vec::new());
    let (line, (name, parent)) = lines.find_map(|(number, line)| {
        let found = heading(line).filter(|(other, _)| *other == name && is_wanted(number));
        match comment(line) {
            Some(words) => comments.push(words),
            None if found.is_none() => comments.clear(),
            None => {}
        }
        Some((number, found?))
    })?;
    let body = lines.take_while(|(_, line)| heading(line).is_none());
    let lines =
        body.filter(|(_, line)| comment(line).is_none() && !line.trim().is_empty()).collect();
    Some(Section {
        name,
        parent,
        description: comments.join(" "),
        line,
        lines,
        is_in_the_file: true,
    })
}

/// The variant with this name, after all those that it inherits from. A parent is looked for in the
/// same file, and then in the `built_in` ones.
pub(super) fn ancestry<'a>(
    text: &'a str,
    name: &str,
    built_in: &[&'a str],
) -> Result<Vec<Section<'a>>, Error> {
    let first = find(text, name, |_| true).ok_or_else(|| Error::unknown("variant", name, []))?;
    let mut sections = vec![first];
    while let Some(child @ Section { parent: Some(parent), .. }) = sections.last() {
        let at_its_line = |error: Error| error.at(format!("line {}", child.line));
        let is_new =
            |line| !sections.iter().any(|other| other.is_in_the_file && other.line == line);
        let in_the_file = child.is_in_the_file.then(|| find(text, parent, is_new)).flatten();
        let elsewhere = || {
            let section = built_in.iter().find_map(|text| find(text, parent, |_| true))?;
            Some(Section { is_in_the_file: false, ..section })
        };
        let Some(section) = in_the_file.or_else(elsewhere) else {
            let parent = text::excerpt(parent);
            return Err(at_its_line(Error::Input(format!(
                "there is no variant `{parent}` to inherit from"
            ))));
        };
        limits::check("variants in a line of inheritance", sections.len(), limits::EXTENDS_DEPTH)
            .map_err(at_its_line)?;
        sections.push(section);
    }
    sections.reverse();
    Ok(sections)
}
