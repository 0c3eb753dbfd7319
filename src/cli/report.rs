//! `--report`: the findings as a page of HTML.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use kernel::writeup::{SIGNATURE, Writeup};
use kernel::{Error, RuleSet, text};

use super::{output, stored};

/// A report's signature is within so many bytes of its start.
const HEAD_BYTES: u64 = 1000;

#[derive(Args)]
pub struct Report {
    /// Also write the findings as one web page, which needs no other file
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

impl Report {
    /// Refuses, before any long work, a file that could not be written or must not be.
    pub fn check(&self) -> Result<(), Error> {
        self.report
            .iter()
            .try_for_each(|path| check(path).map_err(|error| error.at(path.display())))
    }

    /// Writes it, if it was asked for. Its title is the name of the `set`, and `what` was found out.
    pub fn write(
        &self,
        set: &RuleSet,
        what: &str,
        writeup: impl FnOnce() -> Writeup,
    ) -> Result<(), Error> {
        let Some(path) = &self.report else { return Ok(()) };
        let typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let title = format!("{}: {what}", text::title(set.name()));
        let page = writeup().about(set).html(&title, &without_the_report(typed));
        check(path)
            .and_then(|()| stored::replace(path, &page))
            .map_err(|error| error.at(path.display()))?;
        output::remark(format_args!("The report is in {}.", path.display()));
        Ok(())
    }
}

fn check(path: &Path) -> Result<(), Error> {
    if path.as_os_str() == "-" {
        return Err(Error::Input("a report needs a file, such as `report.html`".into()));
    }
    match std::fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let has_a_folder = std::path::absolute(path)?.parent().is_some_and(Path::is_dir);
            has_a_folder.then_some(()).ok_or_else(|| Error::Io("there is no such folder".into()))
        }
        Ok(found) if !found.is_file() => Err(Error::Io("this is not a plain file".into())),
        _ => {
            let mut head = Vec::new();
            std::fs::File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
            let may_go = head.is_empty() || String::from_utf8_lossy(&head).contains(SIGNATURE);
            may_go
                .then_some(())
                .ok_or_else(|| Error::Io("it is not a report, and is left as it is".into()))
        }
    }
}

/// Where the report was put is nothing to its reader.
fn without_the_report(mut words: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    while let Some(word) = words.next() {
        match &*word {
            "--report" => drop(words.next()),
            _ if word == "--watch" || word.starts_with("--report=") => {}
            _ => kept.push(word),
        }
    }
    kept
}
