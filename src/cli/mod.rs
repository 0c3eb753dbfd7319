//! The `houserules` command, for a crate that adds rules of its own.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     houserules::cli::main()
//! }
//! ```

mod analyse;
mod arguments;
mod catalogue;
mod check;
#[cfg(feature = "web")]
mod export;
mod figures;
mod high_scores;
mod input;
mod output;
mod pgn;
mod play;
mod replay;
mod save_file;
mod scaffold;
mod score;
#[cfg(feature = "web")]
mod serve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use self::output::{Output, Status};
use crate::Error;

/// Runs the command on this process's arguments, with every rule that is linked into it.
pub fn main() -> ExitCode {
    let mut typed: Vec<_> = std::env::args_os().collect();
    if typed.iter().skip(1).find(|word| *word != "--json").is_some_and(|word| word == "score") {
        score::shield_misses(&mut typed);
    }
    let arguments = match Arguments::try_parse_from(typed) {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            // The message quotes what was typed, which must not drive the terminal.
            output::remark(error.to_string().trim_end());
            return ExitCode::from(Status::NotUnderstood as u8);
        }
        Err(help) => help.exit(),
    };
    let mut out = Output::new(arguments.json);
    let outcome = run(arguments.command, &mut out);
    out.finish(outcome)
}

fn run(command: Command, out: &mut Output) -> Result<(), Error> {
    match command {
        Command::List(list) => list.run(out),
        Command::Show(show) => show.run(out),
        Command::Score(score) => score.run(out),
        Command::Moves(moves) => moves.run(out),
        Command::Replay(replay) => replay.run(out),
        Command::Check(check) => check.run(out),
        Command::Play(play) => play.run(out),
        Command::HighScores(scores) => scores.run(out),
        Command::Perft(perft) => perft.run(out),
        Command::Solve(solve) => solve.run(out),
        Command::Advise(advise) => advise.run(out),
        Command::Compare(compare) => compare.run(out),
        Command::NewRule(new_rule) => new_rule.run(out),
        #[cfg(feature = "web")]
        Command::Serve(serve) => serve.run(out),
        #[cfg(feature = "web")]
        Command::Export(export) => export.run(out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "houserules", &mut script);
            out.verbatim(&script)
        }
    }
}
