//! The judge's side of a supervisor: orders it to start and stop a process tree, and hears how the tree ended.

use std::io;
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::Pid;

use super::protocol::{self, Order, Start, TreeEnd};
use super::{Pipes, ending, supervisor, system};
use crate::facts::Totals;
use crate::running::{HowToStop, Member};
use crate::{Budget, Program, Wiring, scratch};

/// Scratch files may be this large even under a small output limit.
const SCRATCH_FILE_BYTES: u64 = 256 << 20;

/// Holds one process tree at a time. Dropping it ends the tree and removes the scratch folder.
pub struct Backend {
    pub scratch: PathBuf,
    supervisor: Child,
    socket: UnixStream,
    tree: system::Tree,
}

impl Backend {
    pub fn new(scratch: tempfile::TempDir) -> io::Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        let supervisor = Command::new(system::own_executable()?)
            .arg(supervisor::ARGUMENT)
            .arg(scratch.path())
            .env("TMPDIR", scratch.path())
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { scratch: scratch.keep(), tree: system::Tree::new(Pid::from_child(&supervisor)), supervisor, socket })
    }

    pub fn start(
        &mut self,
        program: &Program,
        wiring: Wiring<'_>,
        budget: Budget,
        pipes: &mut Pipes,
    ) -> io::Result<()> {
        let order = Order::Start(Start {
            program: program.clone(),
            stack: budget.stack,
            largest_file: budget.output.max(SCRATCH_FILE_BYTES),
            adopts_orphans: matches!(wiring, Wiring::ForkServer),
        });
        let descriptors = std::mem::take(&mut pipes.child_ends);
        protocol::send(&self.socket, &order, &descriptors.iter().map(AsFd::as_fd).collect::<Vec<_>>())
    }

    /// Writes queued requests, then waits. Returns whether the tree has ended, and which streams can be read.
    pub fn wait(&mut self, pipes: &mut Pipes, timeout: Duration) -> io::Result<(bool, [bool; 3])> {
        pipes.write_requests();
        pipes.poll(&self.socket, timeout)
    }

    pub fn members(&mut self) -> Vec<Member> {
        self.tree.members()
    }

    pub fn stop(&mut self, how: HowToStop) -> io::Result<()> {
        protocol::send(&self.socket, &Order::Stop(how), &[])
    }

    /// Waits until the whole tree has ended. The inner error is why its program did not start.
    pub fn collect(&mut self) -> io::Result<io::Result<Totals>> {
        Ok(match protocol::receive(&self.socket)?.0 {
            TreeEnd::NotStarted { errno } => Err(io::Error::from_raw_os_error(errno)),
            TreeEnd::Ended { wait_status, cpu, memory_bytes } => {
                Ok(Totals { ending: ending(ExitStatus::from_raw(wait_status)), cpu, memory_bytes })
            }
        })
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
        if !self.supervisor.wait().is_ok_and(|status| status.success()) {
            _ = scratch::remove(&self.scratch);
        }
    }
}
