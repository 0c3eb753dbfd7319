mod countdown;
mod low_roll;

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}
