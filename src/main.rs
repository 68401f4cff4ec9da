//! The `hanoi` program.

fn main() -> std::process::ExitCode {
    hanoiscope::cli::run()
}
