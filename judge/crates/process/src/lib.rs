//! Runs programs under limits and returns raw facts. The only crate with `unsafe` or OS-specific code.
//!
//! This crate is part of `judge`, and is no public interface.
#![allow(unsafe_code)]

mod helper;
pub mod interrupt;
mod launcher;
mod limits;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;
mod protocol;
mod running;
mod scratch;
mod spawn;

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
compile_error!("judge runs on Linux and macOS; on Windows, build it inside WSL 2");

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub use helper::{HELPER_ARGUMENT, serve};
use judge_model::blob::{Blob, Spool};
pub use launcher::{Launcher, Reply, Wiring};
pub use limits::{Breach, Budget, Limits};
pub use os::sandbox_support;
use serde::{Deserialize, Serialize};

/// Where a driver reads requests and writes replies under [`Wiring::Driver`] and [`Wiring::ForkServer`].
pub const CHANNEL_PATHS: [&str; 2] = ["/dev/fd/3", "/dev/fd/4"];

/// A command line. No shell is involved, and `argv[0]` is a path: `PATH` is not searched.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    pub argv: Vec<OsString>,
    /// Added to the judge's own environment.
    pub env: Vec<(OsString, OsString)>,
    /// `None` is an empty scratch folder, which `TMPDIR` names in any case.
    pub folder: Option<OsString>,
    pub sandboxed: bool,
}

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        Self { argv: vec![path.into()], ..Self::default() }
    }

    pub fn arg(self, argument: impl Into<OsString>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.argv.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    pub fn in_folder(self, folder: impl Into<OsString>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Runs with no input, through a launcher of its own. For compilers and other tools.
    pub fn run_once(&self, limits: &Limits) -> Result<Facts, ProcessError> {
        Launcher::new()?.run(self, &Blob::default(), limits)
    }

    /// Runs on the user's terminal, with no limits and no sandbox.
    pub fn run_attached(&self) -> Result<Ending, ProcessError> {
        Ok(self.command().status().map_err(|error| self.cannot_start(error))?.into())
    }

    /// The same with `stdin` as its input. Its stdout is both shown as it comes and returned.
    pub fn run_attached_on(&self, stdin: &Blob) -> Result<(Ending, Blob), ProcessError> {
        let child = self.command().stdin(as_file(stdin)?).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| self.cannot_start(error))?;
        let (mut kept, mut buffer) = (Spool::default(), [0; 8192]);
        while let Some(Ok(count @ 1..)) = child.stdout.as_mut().map(|stdout| stdout.read(&mut buffer)) {
            _ = io::stdout().write_all(&buffer[..count]).and_then(|()| io::stdout().flush());
            kept.write_all(&buffer[..count])?;
        }
        Ok((child.wait()?.into(), kept.finish()?))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.argv[0]);
        command.args(&self.argv[1..]).envs(self.env.iter().cloned());
        command
    }

    fn cannot_start(&self, error: io::Error) -> ProcessError {
        ProcessError::CannotStart { program: self.argv[0].clone().into(), error }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signaled(i32),
}

impl Ending {
    pub const SUCCESS: Self = Self::Exited(0);

    pub fn from_wait_status(status: i32) -> Self {
        ExitStatus::from_raw(status).into()
    }

    /// `SIGSEGV` and the like, when a known signal ended the process.
    pub fn signal_name(self) -> Option<&'static str> {
        match self {
            Self::Exited(_) => None,
            Self::Signaled(signal) => signal_hook::low_level::signal_name(signal),
        }
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        status.code().map_or_else(|| Self::Signaled(status.signal().unwrap_or_default()), Self::Exited)
    }
}

/// What one process tree did. Every process of it has ended.
#[derive(Clone, Debug)]
pub struct Facts {
    pub ending: Ending,
    /// The limit for which the tree was stopped. A tree that ended by itself may still have used too much.
    pub stopped_for: Option<Breach>,
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub stdout: Blob,
    pub stderr: Blob,
}

impl Facts {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::SUCCESS && self.stopped_for.is_none()
    }
}

/// What the sandbox enforces on this machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct SandboxSupport {
    pub writes: bool,
    pub tcp: bool,
}

/// A failure of the machine or the judge, never of the solution.
#[derive(Debug)]
pub enum ProcessError {
    Interrupted,
    CannotStart { program: PathBuf, error: io::Error },
    Scratch { folder: PathBuf, error: io::Error },
    Io(io::Error),
}

impl From<io::Error> for ProcessError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rustix::io::Errno> for ProcessError {
    fn from(error: rustix::io::Errno) -> Self {
        Self::Io(error.into())
    }
}

/// The bytes as a nameless file, positioned at their start.
fn as_file(blob: &Blob) -> io::Result<std::fs::File> {
    let mut file = match blob {
        Blob::File { file, .. } => file.try_clone()?,
        Blob::Memory(bytes) => {
            let mut file = os::memory_file()?;
            file.write_all(bytes)?;
            file
        }
    };
    file.rewind()?;
    Ok(file)
}
