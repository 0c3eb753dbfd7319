//! The `houserules` command.

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}
