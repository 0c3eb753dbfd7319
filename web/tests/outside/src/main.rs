mod countdown;
mod low_roll;
#[path = "../../../../examples/nim/main.rs"]
#[allow(dead_code)]
mod nim;
mod siege;

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}
