//! `new-rule`: one new file, in this project or in a small crate of its own.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::output::Output;
use crate::kernel::text;
use crate::{Error, Registry, RuleSet};

/// A new rule starts from its role's sample in the manual, so there is one copy to keep true.
const GUIDES: [(&str, &str); 4] = [
    ("bowling", include_str!("../../docs/roles/bowling.md")),
    ("chess", include_str!("../../docs/roles/chess.md")),
    ("dice", include_str!("../../docs/roles/dice.md")),
    ("mancala", include_str!("../../docs/roles/mancala.md")),
];

const MAIN: &str = r#"include!(concat!(env!("OUT_DIR"), "/rules.rs"));

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}
"#;

#[derive(Args)]
pub struct NewRule {
    /// The game that the rule is for
    game: String,
    /// The rule's name, such as `all-even`
    id: String,
    /// The question that the rule answers [default: the game's commonest]
    #[arg(long)]
    role: Option<String>,
    /// Start a new crate in this folder, with the rule in it
    #[arg(long = "crate", value_name = "DIR")]
    new_crate: Option<PathBuf>,
}

impl NewRule {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        let (game, id) = (RuleSet::empty(&self.game)?.game(), text::slug(&self.id));
        if !is_a_name(&id) {
            return Err(Error::Input(
                "an id is up to 60 letters, digits and dashes, and begins with a letter".into(),
            ));
        } else if let Ok(rule) = Registry::get()?.rule(game, &id) {
            return Err(Error::Duplicate {
                name: id,
                reason: format!("already a rule, in {}", rule.file),
            });
        }
        let source = from_sample(sample(game, self.role.as_deref())?, &id);
        let root = match &self.new_crate {
            Some(folder) => start_crate(folder).map(|()| folder.clone())?,
            None => project_root()?,
        };
        let module = id.replace('-', "_");
        let file = root.join("rules").join(game).join(&module).with_extension("rs");
        create(&file, &source)?;
        let enter =
            self.new_crate.map(|folder| format!("cd {} && ", folder.display())).unwrap_or_default();
        let target = if root.join("src/lib.rs").exists() { " --lib" } else { "" };
        let next = format!("{enter}cargo test{target} {module}");
        out.report(&json!({ "file": file.to_string_lossy(), "next": next }), || {
            format!(
                "Wrote {}. Its example fails until you write the rule. Next:\n\n    {next}",
                file.display()
            )
        })
    }
}

fn is_a_name(name: &str) -> bool {
    name.len() <= 60
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// The code under the role's heading, or under the first.
fn sample(game: &str, role: Option<&str>) -> Result<&'static str, Error> {
    let guide = GUIDES.iter().find(|(other, _)| *other == game);
    let guide =
        guide.ok_or_else(|| Error::Unsupported(format!("there is no sample rule for {game}")))?.1;
    let samples = guide.split("\n## ").skip(1).filter_map(|section| {
        let (role, rest) = section.split_once('\n')?;
        Some((role.trim(), rest.split_once("```rust")?.1.split_once("```")?.0.trim_start()))
    });
    let found =
        samples.clone().find(|(other, _)| role.is_none_or(|role| text::slug(role) == *other));
    found.map(|(_, source)| source).ok_or_else(|| Error::Unknown {
        kind: "role",
        name: text::excerpt(role.unwrap_or_default()),
        hint: format!("; {game} has {}", text::joined(samples.map(|(role, _)| role), ", ")),
    })
}

fn from_sample(sample: &str, id: &str) -> String {
    let after = |start: &str, end: char| {
        sample.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or_default()
    };
    let (old_type, given) = (after("pub struct ", ':'), after("examples = [\"", '"'));
    let mut new_type: String =
        id.split('-').flat_map(|word| [word[..1].to_uppercase(), word[1..].into()]).collect();
    // The prelude has names such as `Capture`, which the rule's own must not hide.
    if sample.split(|c: char| !c.is_alphanumeric()).any(|word| word == new_type && word != old_type)
        || new_type == "Self"
    {
        new_type += "Rule";
    }
    let lines = sample.lines().map(|line| match line {
        _ if line.starts_with("    /// ") => {
            "    /// TODO: the rule, as a player would be told it.".into()
        }
        _ if line.starts_with("    id = ") => format!("    id = \"{id}\";"),
        _ if line.starts_with("    examples = ") => {
            format!("    examples = [\"{given}\" => \"TODO\"];")
        }
        _ if line.starts_with("impl ") => format!(
            "// TODO: this is a sample's answer. Write your own.\n{}",
            line.replace(old_type, &new_type)
        ),
        _ => line.replace(old_type, &new_type),
    });
    format!(
        r#"{}

#[cfg(test)]
mod tests {{
    use rstest::rstest;

    #[rstest]
    #[case::say_what_this_shows("{given}", "TODO")]
    fn gives(#[case] given: &str, #[case] expected: &str) {{
        houserules::assert_rule::<super::{new_type}>();
        houserules::assert_case::<super::{new_type}>(given, expected);
    }}
}}
"#,
        text::joined(lines, "\n")
    )
}

/// The nearest folder whose build finds the files under `rules/`.
fn project_root() -> Result<PathBuf, Error> {
    let here = std::env::current_dir()?;
    let depth = here.ancestors().position(|folder| {
        ["Cargo.toml", "build.rs", "rules"].iter().all(|name| folder.join(name).exists())
    });
    let hint =
        "this is no checkout of houserules and no crate of rules; add --crate DIR to start one";
    depth
        .map(|depth| PathBuf::from_iter(vec![".."; depth]))
        .ok_or_else(|| Error::Input(hint.into()))
}

fn start_crate(folder: &Path) -> Result<(), Error> {
    let name =
        text::slug(&std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy());
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Error::Input(format!("{} is not empty", folder.display())));
    }
    let name =
        if is_a_name(&name) && name != env!("CARGO_PKG_NAME") { &name } else { "house-rules" };
    // While the source that this command was built from is at hand, the crate uses that.
    let source = env!("CARGO_MANIFEST_DIR");
    let path = Path::new(source)
        .join("Cargo.toml")
        .exists()
        .then(|| format!(", path = {}", toml::Value::from(source)));
    let manifest = format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[workspace]

[dependencies]
houserules = {{ version = "{}"{} }}

[dev-dependencies]
rstest = {{ version = "0.29", default-features = false }}

[profile.dev.package.houserules]
opt-level = 1

# Without LTO, WebAssembly drops the rules of other crates.
[profile.release]
lto = true
"#,
        env!("CARGO_PKG_VERSION"),
        path.unwrap_or_default()
    );
    let files = [
        ("Cargo.toml", &*manifest),
        ("build.rs", include_str!("../../build.rs")),
        ("src/main.rs", MAIN),
        (".gitignore", "target/\n"),
    ];
    files.into_iter().try_for_each(|(file, contents)| create(&folder.join(file), contents))
}

/// It never writes over a file.
fn create(path: &Path, contents: &str) -> Result<(), Error> {
    let file = fs::create_dir_all(path.with_file_name("")).and_then(|()| File::create_new(path));
    file.and_then(|mut file| file.write_all(contents.as_bytes()))
        .map_err(|error| Error::from(error).at(path.display()))
}
