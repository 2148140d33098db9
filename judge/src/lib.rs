//! A local judge for competitive programming. The command line is the interface; see the README.

mod cli;
mod report;

/// Runs the command line of this process.
pub fn main() -> std::process::ExitCode {
    judge_process::supervise_if_asked();
    cli::main()
}
