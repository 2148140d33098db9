//! The judge's side of a launcher helper: start a program, talk to it, and learn how it ended.

use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::Pid;

use super::helper::HELPER_ARGUMENT;
use super::protocol::{self, Order, Outcome, Start};
use super::running::{Running, Wake};
use super::{Breach, Budget, Ending, Facts, Limits, ProcessError, Program, interrupt, os, scratch};
use judge_model::blob::Blob;

/// Scratch files may be this large even under a small output limit.
const SCRATCH_FILE_BYTES: u64 = 256 << 20;

/// How a program's descriptors are connected.
#[derive(Clone, Copy)]
pub enum Wiring<'a> {
    /// This is its stdin.
    Text(&'a Blob),
    /// Requests go to its stdin, and replies come from its stdout.
    Stream,
    /// Requests and replies have their own channel, at [`super::CHANNEL_PATHS`]; stdin is empty.
    Driver,
    /// A driver that forks for each request. The limits apply to the fork and what it starts.
    ForkServer,
}

pub enum Reply {
    /// One line, without its end.
    Line(Vec<u8>),
    Ended(Facts),
}

/// Runs one process tree at a time. Dropping it ends the tree and removes the scratch folder.
pub struct Launcher {
    helper: Child,
    socket: UnixStream,
    scratch: PathBuf,
    tree: os::Tree,
    running: Option<(Running, Program)>,
    buffer: Vec<u8>,
}

impl Launcher {
    pub fn new() -> Result<Self, ProcessError> {
        let folder = tempfile::Builder::new().prefix("judge-").tempdir();
        let folder = folder.map_err(|error| ProcessError::Scratch { folder: std::env::temp_dir(), error })?;
        let (socket, helper_socket) = UnixStream::pair()?;
        let helper = Command::new(os::own_executable()?)
            .arg(HELPER_ARGUMENT)
            .arg(folder.path())
            .env("TMPDIR", folder.path())
            .stdin(OwnedFd::from(helper_socket))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let tree = os::Tree::new(Pid::from_child(&helper));
        Ok(Self { helper, socket, scratch: folder.keep(), tree, running: None, buffer: Vec::new() })
    }

    /// Emptied whenever a tree or a forked case ends.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn run(&mut self, program: &Program, stdin: &Blob, limits: &Limits) -> Result<Facts, ProcessError> {
        self.start(program, Wiring::Text(stdin), limits.budget())?;
        self.finish()
    }

    /// Ends the previous tree, if there is one.
    pub fn start(&mut self, program: &Program, wiring: Wiring<'_>, budget: Budget) -> Result<(), ProcessError> {
        self.stop()?;
        if interrupt::requested() {
            return Err(ProcessError::Interrupted);
        }
        let (running, descriptors) = Running::wire(wiring, budget)?;
        let order = Order::Start(Start {
            program: program.clone(),
            stack: budget.stack,
            largest_file: budget.output.max(SCRATCH_FILE_BYTES),
            adopts_orphans: matches!(wiring, Wiring::ForkServer),
        });
        let descriptors: Vec<BorrowedFd<'_>> = descriptors.iter().map(AsFd::as_fd).collect();
        protocol::send(&self.socket, &order, &descriptors)?;
        self.running = Some((running, program.clone()));
        Ok(())
    }

    /// Queues request bytes; they are written while [`Self::reply`] waits.
    pub fn send(&mut self, request: &[u8]) {
        if let Some((running, _)) = &mut self.running {
            running.queue(request);
        }
    }

    /// The program sees end of file after the queued requests.
    pub fn end_requests(&mut self) {
        if let Some((running, _)) = &mut self.running {
            running.end_requests();
        }
    }

    /// Restarts the clock and the count of output for the next request, and returns what was printed so far.
    pub fn next_lap(&mut self, budget: Budget) -> Result<(Blob, Blob), ProcessError> {
        self.running.as_mut().map_or(Ok(Default::default()), |(running, _)| Ok(running.next_lap(budget)?))
    }

    /// The facts of a case that a fork server has reaped, from the figures that it reported.
    pub fn forked_case(&mut self, ending: Ending, cpu: Duration, max_rss: u64) -> Result<Facts, ProcessError> {
        let (running, _) = self.running.as_mut().ok_or_else(not_running)?;
        running.drain(&mut self.buffer)?;
        scratch::clear(&self.scratch)?;
        Ok(running.take_facts(ending, cpu, max_rss * os::MAXRSS_UNIT_BYTES)?)
    }

    /// Waits for the next reply line or the end, and stops a tree that passes its budget.
    pub fn reply(&mut self) -> Result<Reply, ProcessError> {
        loop {
            let (running, _) = self.running.as_mut().ok_or_else(not_running)?;
            match running.wait(&self.socket, &mut self.tree, &mut self.buffer)? {
                Wake::Line(line) => return Ok(Reply::Line(line)),
                Wake::Ended => return self.collect().map(Reply::Ended),
                Wake::Breached { warn } => protocol::send(&self.socket, &Order::Stop { warn }, &[])?,
                Wake::Interrupted => {
                    self.stop()?;
                    return Err(ProcessError::Interrupted);
                }
            }
        }
    }

    /// Waits for the end, passing over any reply lines.
    pub fn finish(&mut self) -> Result<Facts, ProcessError> {
        loop {
            if let Reply::Ended(facts) = self.reply()? {
                return Ok(facts);
            }
        }
    }

    pub fn stop(&mut self) -> Result<(), ProcessError> {
        if self.running.take().is_some() {
            protocol::send(&self.socket, &Order::Stop { warn: false }, &[])?;
            protocol::receive::<Outcome>(&self.socket)?;
            scratch::clear(&self.scratch)?;
        }
        Ok(())
    }

    fn collect(&mut self) -> Result<Facts, ProcessError> {
        let (mut running, program) = self.running.take().ok_or_else(not_running)?;
        let (outcome, _) = protocol::receive(&self.socket)?;
        scratch::clear(&self.scratch)?;
        match outcome {
            Outcome::NotStarted { errno } => Err(program.cannot_start(io::Error::from_raw_os_error(errno))),
            Outcome::Ended { wait_status, cpu, memory_bytes } => {
                let ending = Ending::from_wait_status(wait_status);
                let mut facts = running.final_facts(ending, cpu, memory_bytes)?;
                if ending == Ending::Signaled(libc::SIGXFSZ) {
                    facts.stopped_for = Some(Breach::Output);
                }
                Ok(facts)
            }
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
        if !self.helper.wait().is_ok_and(|status| status.success()) {
            _ = scratch::remove(&self.scratch);
        }
    }
}

fn not_running() -> io::Error {
    io::ErrorKind::NotConnected.into()
}
