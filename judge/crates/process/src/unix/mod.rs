//! What Linux and macOS share. `system` is the rest, from the folder of the one that is built for.
#![allow(unsafe_code)]

mod backend;
mod ending;
mod pipes;
mod protocol;
mod spawn;
mod supervisor;
#[cfg_attr(target_os = "linux", path = "../linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "../macos/mod.rs")]
mod system;

use std::os::unix::fs::PermissionsExt;

pub use backend::Backend;
pub use ending::{Crash, ended_fork, ending};
pub use pipes::Pipes;
pub use supervisor::supervise_if_asked;
pub use system::{memory_file, sandbox_support, unshared_bytes};

/// Whether a driver may be started as a fork server.
pub const CAN_FORK: bool = true;
/// The signals that ask the judge to stop.
pub const INTERRUPTS: [i32; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

/// Lets the judge list and empty a folder of its own again.
pub fn restore_access(folder: &std::path::Path) -> std::io::Result<()> {
    std::fs::set_permissions(folder, PermissionsExt::from_mode(0o700))
}
