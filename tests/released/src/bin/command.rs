//! The whole command, with this crate's rules.

use released as _;

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}
