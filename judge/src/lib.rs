//! A local judge for competitive programming. The command line is the interface; see the README.

// Each module imports only from those listed after it.
mod cli;

mod report;

mod workflow;

mod stress;

mod run;

mod import;

mod language;

mod problem;

mod constraints;

mod compare;

mod process;

mod value;

/// Runs the command line of this process.
pub fn main() -> std::process::ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    match (arguments.next(), arguments.next()) {
        (Some(first), Some(scratch)) if first == process::HELPER_ARGUMENT => {
            process::serve(scratch.as_ref());
            std::process::ExitCode::SUCCESS
        }
        _ => cli::main(),
    }
}
