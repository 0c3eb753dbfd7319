//! Who tripped up whom: how many of each file's cases each program fails.

use kernel::text;
use kernel::writeup::{Listing, Part, Writeup};
use serde::Serialize;

use super::files::Checked;

#[derive(Default)]
pub struct Matrix {
    pub programs: Vec<Record>,
}

/// How one program has done.
#[derive(Serialize)]
pub struct Record {
    program: String,
    passed: usize,
    failed: usize,
    /// For each file, how many of its cases the program fails.
    #[serde(rename = "failed_by_file")]
    tripped: Vec<usize>,
    #[serde(skip)]
    example: Option<String>,
}

impl Matrix {
    /// Adds a program, and counts its results in the `files` too.
    pub fn add(
        &mut self,
        command: &str,
        tripped: Vec<usize>,
        example: Option<String>,
        files: &mut [Checked],
    ) {
        for (file, &failed) in files.iter_mut().zip(&tripped) {
            file.passed += (file.cases.len() - failed) as u64;
            file.failed += failed as u64;
        }
        let (cases, failed): (usize, usize) =
            (files.iter().map(|it| it.cases.len()).sum(), tripped.iter().sum());
        self.programs.push(Record {
            program: command.into(),
            passed: cases - failed,
            failed,
            tripped,
            example,
        });
    }

    /// A row for each file, with `none` where a program fails none of its cases.
    fn rows(&self, files: &[Checked], none: &str) -> Vec<Vec<String>> {
        let rows = files.iter().enumerate().map(|(index, file)| {
            let failed = || self.programs.iter().map(|program| program.tripped[index]);
            let mut counts = vec![file.right, file.wrong];
            counts.extend(file.more.get("caught").and_then(|caught| caught.as_u64()));
            counts.extend(
                (!self.programs.is_empty()).then(|| failed().filter(|&it| it > 0).count() as u64),
            );
            let cells =
                failed().map(|failed| if failed == 0 { none.into() } else { failed.to_string() });
            [file.name.clone()]
                .into_iter()
                .chain(counts.iter().map(u64::to_string))
                .chain(cells)
                .collect()
        });
        rows.collect()
    }

    fn headings(&self, files: &[Checked], programs: impl Iterator<Item = String>) -> Vec<String> {
        let mut headings = vec!["file", "right cases", "wrong cases"];
        headings.extend(files[0].more.contains_key("caught").then_some("mutants caught"));
        headings.extend((!self.programs.is_empty()).then_some("trips up"));
        headings.into_iter().map(String::from).chain(programs).collect()
    }

    pub fn csv(&self, files: &[Checked]) -> String {
        let headings = self.headings(files, self.programs.iter().map(|it| it.program.clone()));
        let rows = [headings].into_iter().chain(self.rows(files, "0"));
        text::joined(
            rows.map(|row| text::joined(row.iter().map(|cell| text::csv_field(cell)), ",")),
            "\n",
        )
    }

    pub fn writeup(&self, files: &[Checked]) -> Writeup {
        let numbers = || (1..=self.programs.len()).map(|number| number.to_string());
        let programs = numbers().zip(&self.programs).map(|(number, it)| {
            let by = it.tripped.iter().filter(|&&failed| failed > 0).count();
            let example = it.example.clone().unwrap_or_default();
            vec![number, it.program.clone(), it.failed.to_string(), by.to_string(), example]
        });
        let headings =
            ["", "program", "cases failed", "from files", "for example"].map(String::from);
        let table = Listing::new("<>", self.headings(files, numbers()), self.rows(files, "·"));
        let tripped = self.programs.iter().filter(|it| it.failed > 0).count();
        let (finding, parts) = if self.programs.is_empty() {
            let (caught, missed) =
                (files[0].grade.caught(), files[0].more["missed"].as_array().map_or(0, Vec::len));
            (
                format!("Each file was tried on {} wrong versions.", caught + missed),
                vec![table.into()],
            )
        } else {
            let note =
                "Under each program's number is how many of the file's cases it fails.".into();
            let programs = Listing::new("><>><", headings.into(), programs.collect());
            let all = text::counted(self.programs.len(), "program");
            (
                format!("The cases trip up {tripped} of {all}."),
                vec![Part::Tables { note, tables: vec![table] }, programs.into()],
            )
        };
        let wrong = files.iter().filter(|file| file.wrong > 0).map(|file| {
            let more = if file.wrong > file.wrong_lines.len() as u64 { ", and more" } else { "" };
            format!(
                "{} is wrong at line {}{more}.",
                file.name,
                text::joined(&file.wrong_lines, ", ")
            )
        });
        Writeup { sentences: [finding].into_iter().chain(wrong).collect(), parts }
    }
}
