//! The `houserules` command. It uses only the kernel, and knows no game and no rule. Call it as
//! `houserules::cli::main`.
//!
//! | where | job |
//! | --- | --- |
//! | `commands.rs` | The list of commands. Each leads to the file with its flags and its work. |
//! | `flags.rs`, `study.rs`, `watch.rs`, `help.rs` | The flags that commands share, and the examples in `--help`. |
//! | `input.rs`, `output.rs` | Reading input, and all printing. |
//! | `figures.rs`, `standing.rs` | Advice and positions as text. |
//! | `folders.rs`, `stored.rs`, `save_file.rs`, `archive.rs`, `report.rs` | The files that the command writes. |

mod analyse;
mod archive;
mod catalogue;
mod check;
mod commands;
mod compare;
#[cfg(feature = "web")]
mod export;
mod figures;
mod flags;
mod folders;
mod help;
mod high_scores;
mod input;
mod output;
mod play;
mod playtest;
mod records;
mod replay;
mod report;
mod roles;
mod save_file;
mod scaffold;
mod score;
#[cfg(feature = "web")]
mod serve;
mod standing;
mod stored;
mod study;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::FromArgMatches;
use kernel::Protocol;

use self::commands::Arguments;
use self::output::{Output, Status};

/// Runs the command on this process's arguments, with every rule that is linked into it.
pub fn main() -> ExitCode {
    let mut typed: Vec<_> = std::env::args_os().collect();
    if typed.iter().skip(1).find(|word| *word != "--json").is_some_and(|word| word == "score") {
        score::escape_misses(&mut typed);
    }
    let matches = match commands::program().try_get_matches_from(&typed) {
        Ok(matches) => matches,
        Err(error) => return explain(error, &typed),
    };
    if let Some(protocol) = Protocol::all().find(|it| matches.subcommand_name() == Some(it.name)) {
        let (input, output) = (&mut std::io::stdin().lock(), &mut std::io::stdout());
        let outcome = (protocol.speak)(input, output, &folders::with_the_cache(Default::default()));
        return Output::new(false).finish(outcome);
    }
    let arguments = match Arguments::from_arg_matches(&matches) {
        Ok(arguments) => arguments,
        Err(error) => return explain(error, &typed),
    };
    let mut out = Output::new(arguments.json);
    let outcome = arguments.command.run(&mut out);
    out.finish(outcome)
}

/// Shows the help that was asked for, or what is wrong with the arguments.
fn explain(error: clap::Error, typed: &[OsString]) -> ExitCode {
    // Gathering the examples reads every set, so it waits until they may be shown.
    let fuller = help::with_examples(commands::program()).try_get_matches_from(typed).err();
    let error = fuller.unwrap_or(error);
    if !error.use_stderr() {
        error.exit();
    }
    // The message quotes what was typed, so its control characters must be escaped.
    output::remark(error.to_string().trim_end());
    ExitCode::from(Status::NotUnderstood as u8)
}
