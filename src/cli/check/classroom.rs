//! `--program`: runs every file's cases on every program.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::time::Duration;

use clap::Args;
use kernel::{Case, Effort, Error, Game, RuleSet, text};

use super::failures::{Failure, Failures, Start};
use super::files::Checked;
use super::matrix::Matrix;
use super::process;
use super::program::Program;
use crate::flags;
use crate::output::{Output, Status};
use crate::report::Report;

/// The starts of so many of a program's failing cases are tried, the shortest first, each up to so
/// many moves.
const MOST_SHORTENED: usize = 40;
const LONGEST_START: usize = 500;

#[derive(Args)]
#[command(mut_arg("report", |report| report.requires("table")))]
pub struct Programs {
    /// Run the cases on this program. It reads a case's moves on each line, and prints the result on
    /// a line. Repeat this for each program
    #[arg(long, value_name = "COMMAND", conflicts_with = "fill", group = "table")]
    program: Vec<String>,
    /// Let a program take this long to start, or over one case
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = flags::seconds, requires = "program")]
    time: Duration,
    /// Print the table of --program or --mutants as CSV
    #[arg(long, conflicts_with_all = ["json", "coverage"], requires = "table")]
    csv: bool,
    #[command(flatten)]
    report: Report,
}

/// A program that has been asked everything.
struct Tried<'a> {
    program: Program<'a>,
    /// For some of the lines that it fails, the shortest start that it fails.
    starts: HashMap<String, Start>,
}

impl Programs {
    pub fn are_given(&self) -> bool {
        !self.program.is_empty()
    }

    pub fn prints_csv(&self) -> bool {
        self.csv
    }

    pub fn check(&self) -> Result<(), Error> {
        self.program.iter().try_for_each(|command| words_of(command).map(drop))?;
        if self.time.is_zero() {
            return Err(Error::Input("--time must give a program some time".into()));
        }
        self.report.check()
    }

    /// From now on, each file counts a pass or a failure for each of its right cases on each program.
    pub fn run(
        &self,
        game: &Game,
        files: &mut [Checked],
        failures: &mut Failures,
        out: &mut Output,
    ) -> Result<Matrix, Error> {
        let lines = BTreeSet::from_iter(
            files.iter().flat_map(|file| &file.cases).map(|case| case.moves.clone()),
        );
        let mut lines = Vec::from_iter(lines);
        lines.sort_by_key(String::len);
        files.iter_mut().for_each(|file| file.passed = 0);

        let mut matrix = Matrix::default();
        for (command, Tried { program, starts }) in
            self.program.iter().zip(self.try_all(game, &lines)?)
        {
            let mut failed = Vec::new();
            for (index, file) in files.iter().enumerate() {
                let own = file.cases.iter().filter(|case| !program.replies[&case.moves].is_right);
                failed.extend(own.map(|case| (index, case)));
            }
            // Among many programs, or for one that never answers, the plainest failure will do.
            let shows_all = self.program.len() == 1 && program.has_answered();
            if program.cannot_start {
                out.fail(Status::NotUnderstood);
            }
            let plainest = (0..failed.len()).min_by_key(|&index| failed[index].1.moves.len());
            for (index, &(file, case)) in failed.iter().enumerate() {
                let Case { moves: line, expected, comment, .. } = case;
                let reply = &program.replies[line];
                let failure = Failure {
                    file: &files[file].name,
                    line: case.line,
                    expected,
                    actual: &reply.result,
                    reason: reply.trouble.as_deref(),
                    comment,
                    program: Some(command),
                    shortest: starts.get(line).filter(|start| out.is_json || start.moves != *line),
                };
                if out.is_json || shows_all || Some(index) == plainest {
                    failures.report(&failure, out)?;
                }
            }
            let tripped = (0..files.len())
                .map(|index| failed.iter().filter(|(file, _)| *file == index).count());
            let example = plainest.map(|index| example(&program, &starts, &failed[index].1.moves));
            let tripped = tripped.collect();
            matrix.add(command, tripped, example, files);
        }
        Ok(matrix)
    }

    /// A few programs run at once: more than there are cores, since one that hangs may be idle.
    fn try_all<'a>(&self, game: &'a Game, lines: &[String]) -> Result<Vec<Tried<'a>>, Error> {
        process::stop_all_on_interrupt();
        let (waiting, all) = (Mutex::new(self.program.iter().enumerate()), self.program.len());
        let next = || waiting.lock().ok()?.next();
        let workers = std::thread::available_parallelism().map_or(1, usize::from) + 1;
        let mut tried = flags::with_progress(Effort::default(), |effort| {
            let try_one = |(index, command): (usize, &String)| {
                effort.report(
                    &format!("program {} of {all}", index + 1),
                    Some(index as f64 / all as f64),
                );
                (
                    index,
                    words_of(command).and_then(|words| {
                        Tried::of(game, Program::new(game, words, self.time), lines)
                    }),
                )
            };
            std::thread::scope(|scope| {
                let work = || Vec::from_iter(std::iter::from_fn(next).map(try_one));
                let workers = Vec::from_iter((0..workers).map(|_| scope.spawn(work)));
                Vec::from_iter(
                    workers.into_iter().flat_map(|it| it.join().expect("no worker panics")),
                )
            })
        });
        tried.sort_by_key(|(index, _)| *index);
        tried.into_iter().map(|(_, tried)| tried).collect()
    }

    /// Writes any CSV or report, and returns the table for the terminal, if one is needed.
    pub fn show(
        &self,
        set: &RuleSet,
        matrix: &Matrix,
        files: &[Checked],
        out: &mut Output,
    ) -> Result<Option<String>, Error> {
        if self.csv {
            out.line(matrix.csv(files))?;
        }
        self.report.write(set, "case files", || matrix.writeup(files))?;
        Ok((self.are_given() && files.len() + self.program.len() > 2)
            .then(|| format!("\n{}\n", matrix.writeup(files).text())))
    }
}

impl<'a> Tried<'a> {
    fn of(game: &Game, mut program: Program<'a>, lines: &[String]) -> Result<Self, Error> {
        program.ask(&Vec::from_iter(lines.iter().map(|line| vec![line.clone()])))?;
        let is_failed = |line: &&String| !program.replies[*line].is_right && program.has_answered();
        let chains = Vec::from_iter(
            lines.iter().filter(is_failed).take(MOST_SHORTENED).map(|line| starts_of(line)),
        );
        program.ask(&chains)?;
        let mut starts = HashMap::new();
        for (line, moves) in
            chains.iter().filter_map(|chain| chain.last().zip(program.first_failure(chain)))
        {
            let (expected, actual) =
                (game.judge_result(moves, "")?.actual, program.replies[moves].result.clone());
            starts.insert(line.clone(), Start { moves: moves.clone(), expected, actual });
        }
        Ok(Self { program, starts })
    }
}

fn words_of(command: &str) -> Result<Vec<String>, Error> {
    let bad = |why: &str| Error::Input(format!("--program `{}` {why}", text::excerpt(command)));
    let words = shell_words::split(command).map_err(|_| bad("has a quote that is never closed"))?;
    if words.is_empty() { Err(bad("names no program")) } else { Ok(words) }
}

/// The first move of a line, its first two, and so on up to the whole of it.
fn starts_of(line: &str) -> Vec<String> {
    let ends = line.match_indices(',').map(|(end, _)| end).take(LONGEST_START).chain([line.len()]);
    ends.map(|end| line[..end].into()).collect()
}

/// One failure, in a few words.
fn example(program: &Program, starts: &HashMap<String, Start>, line: &str) -> String {
    let (start, reply) = (starts.get(line), &program.replies[line]);
    let moves = Some(start.map_or(line, |start| &start.moves))
        .filter(|it| !it.is_empty())
        .unwrap_or("no moves");
    match start.filter(|start| !start.actual.is_empty()) {
        Some(Start { expected, actual, .. }) => {
            format!("{moves} gives {}, and not {expected}", text::excerpt(actual))
        }
        None => format!("{moves}: {}", reply.trouble.as_deref().unwrap_or("no result")),
    }
}
