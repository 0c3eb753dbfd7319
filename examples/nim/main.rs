//! A whole new game from another crate, with all that the built-in ones have:
//! `cargo run --example nim -- play nim`.

mod board;
pub mod game;
mod record;
mod setup;
mod solver;
mod take_a_few;

houserules::rule_set!("nim.toml");
houserules::guide!(game::Nim, "roles.md");

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}

#[cfg(test)]
mod tests;
