//! The list of commands. Each has a file of its own, with its flags and its work.

use clap::{CommandFactory, Parser, Subcommand};
use kernel::{Error, Protocol};

use super::output::Output;
use super::{
    analyse, catalogue, check, compare, high_scores, play, playtest, replay, roles, scaffold, score,
};

/// Tabletop games in which every rule is one file.
#[derive(Parser)]
#[command(name = "houserules", version)]
pub struct Arguments {
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game in the terminal
    Play(play::Play),
    /// List the games, rule sets and rules
    List(catalogue::List),
    /// Describe a rule, a rule set or a script
    Show(catalogue::Show),
    /// Score a roll of the dice, a bowling line, or a league's score sheet
    Score(score::Score),
    /// List the legal moves
    Moves(replay::Moves),
    /// Play a list of moves, and show what each rule did
    Replay(replay::Replay),
    /// Run the test cases in a file, or test one rule or script
    Check(check::Check),
    /// Write the test cases that catch the most mistakes
    Cases(check::Cases),
    /// Count the possible sequences of moves of a given length
    Perft(analyse::Perft),
    /// Work out the result of perfect play
    Solve(analyse::Solve),
    /// List the moves with their values, best first
    Advise(analyse::Advise),
    /// Have computers play many games, and report the results
    Playtest(playtest::Playtest),
    /// Show how a change of rules affects a game
    Compare(compare::Compare),
    /// Show a rule set's high scores
    HighScores(high_scores::HighScores),
    /// List a game's roles (the kinds of rule), or the functions that a script can use in one
    Roles(roles::Roles),
    /// Create the file for a new rule, from a sample
    NewRule(scaffold::NewRule),
    /// Play in a browser
    #[cfg(feature = "web")]
    Serve(super::serve::Serve),
    /// Write the web page as a static site, to publish anywhere
    #[cfg(feature = "web")]
    Export(super::export::Export),
    /// Print the script that lets a shell complete these commands
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
}

/// The commands above, and one for each protocol.
pub fn program() -> clap::Command {
    let protocols = Protocol::all().map(|it| clap::Command::new(it.name).about(it.about));
    Arguments::command().subcommands(protocols)
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Error> {
        match self {
            Self::List(list) => list.run(out),
            Self::Show(show) => show.run(out),
            Self::Score(score) => score.run(out),
            Self::Moves(moves) => moves.run(out),
            Self::Replay(replay) => replay.run(out),
            Self::Check(check) => check.run(out),
            Self::Cases(cases) => cases.run(out),
            Self::Play(play) => play.run(out),
            Self::HighScores(scores) => scores.run(out),
            Self::Perft(perft) => perft.run(out),
            Self::Solve(solve) => solve.run(out),
            Self::Advise(advise) => advise.run(out),
            Self::Playtest(playtest) => playtest.run(out),
            Self::Compare(compare) => compare.run(out),
            Self::Roles(roles) => roles.run(out),
            Self::NewRule(new_rule) => new_rule.run(out),
            #[cfg(feature = "web")]
            Self::Serve(serve) => serve.run(out),
            #[cfg(feature = "web")]
            Self::Export(export) => export.run(out),
            Self::Completions { .. } if out.is_json => {
                Err(Error::Unsupported("a completion script has no form in JSON".into()))
            }
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut program(), "houserules", &mut script);
                out.verbatim(&script)
            }
        }
    }
}
