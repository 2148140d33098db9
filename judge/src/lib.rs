//! A local judge for competitive programming. The command line is the interface; see the README.

mod cli;
mod report;

/// Runs the command line of this process.
pub fn main() -> std::process::ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    match (arguments.next(), arguments.next()) {
        (Some(first), Some(scratch)) if first == judge_process::HELPER_ARGUMENT => {
            judge_process::serve(scratch.as_ref());
            std::process::ExitCode::SUCCESS
        }
        _ => cli::main(),
    }
}
