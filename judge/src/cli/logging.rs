//! `JUDGE_LOG=debug`: what the judge does, on stderr, for a bug report.

use std::io::Write;
use std::time::Instant;

use super::Failure;
use crate::report::wording;

/// Installs the logger, if `JUDGE_LOG` asks for one.
pub fn start() -> Result<(), Failure> {
    match &*std::env::var_os("JUDGE_LOG").unwrap_or_default().to_string_lossy() {
        "" | "off" => {}
        "debug" => {
            let start = Instant::now();
            env_logger::Builder::new()
                // This prefix covers our own crates, and no library.
                .filter_module("judge", log::LevelFilter::Debug)
                .format(move |out, line| writeln!(out, "[debug {:.3}s] {}", start.elapsed().as_secs_f64(), line.args()))
                .init();
        }
        other => return Err(Failure(wording::process::bad_log_level(other))),
    }
    Ok(())
}
