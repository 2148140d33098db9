//! The supervisor: this binary run again as a small process that starts programs, one for each launcher.
//!
//! A child's peak memory includes its parent's, so the parent must be small. The supervisor also leads its own
//! session and adopts orphans, so it can end a whole tree even after the judge is killed.

use std::io::{self, Read};
use std::mem::MaybeUninit;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group};
use signal_hook::consts::SIGCHLD;

use super::protocol::{self, Order, TreeEnd};
use super::spawn::Spawner;
use super::system;
use crate::running::HowToStop;
use crate::scratch;

/// The first argument that makes this binary a supervisor; the second is its scratch folder.
pub const ARGUMENT: &str = "--supervisor";

const LAST_WORDS_TIME: Duration = Duration::from_millis(100);

/// When this process was started as a supervisor, serves orders until the judge is gone, and exits.
pub fn supervise_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    let Some(folder) = arguments.next().filter(|first| first == ARGUMENT).and(arguments.next()) else { return };
    _ = serve_orders(folder.as_ref());
    end_tree(None, &mut Reaped::default());
    _ = scratch::remove(folder.as_ref());
    std::process::exit(0);
}

fn serve_orders(scratch_folder: &Path) -> io::Result<()> {
    rustix::process::setsid()?;
    system::adopt_orphans();
    // Opened first, these hold descriptors 3 and 4, so none that we receive is overwritten by a child's `dup2`.
    let (child_events, child_event_sink) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(SIGCHLD, child_event_sink)?;
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut spawner = Spawner::new(scratch_folder)?;
    loop {
        let (Order::Start(start), descriptors) = protocol::receive(&socket)? else { continue };
        let end = match spawner.spawn(&start, descriptors) {
            Err(error) => TreeEnd::NotStarted { errno: error.raw_os_error().unwrap_or(libc::EINVAL) },
            Ok(child) => {
                let mut reaped = Reaped::default();
                let waited = wait_for_end_or_stop(child, &socket, &child_events, &mut reaped);
                end_tree(Some(child), &mut reaped);
                waited?;
                let Reaped { wait_status, cpu, memory_bytes } = reaped;
                TreeEnd::Ended { wait_status: wait_status.unwrap_or(libc::SIGKILL), cpu, memory_bytes }
            }
        };
        protocol::send(&socket, &end, &[])?;
    }
}

/// Waits for the child's end or an order. Orphans stay unreaped, so that the judge's samples still see their CPU time.
fn wait_for_end_or_stop(
    child: Pid,
    socket: &UnixStream,
    mut events: &UnixStream,
    reaped: &mut Reaped,
) -> io::Result<()> {
    loop {
        let mut watched = [PollFd::new(socket, PollFlags::IN), PollFd::new(&events, PollFlags::IN)];
        retry_on_intr(|| poll(&mut watched, None))?;
        if !watched[0].revents().is_empty() {
            if let (Order::Stop(HowToStop::AfterLastWords), _) = protocol::receive(socket)? {
                allow_last_words(child, reaped);
            }
            return Ok(());
        }
        _ = events.read(&mut [0; 64])?;
        if reaped.reap(child.as_raw_pid(), libc::WNOHANG, Some(child))? {
            return Ok(());
        }
    }
}

/// Sends SIGXCPU and waits a moment. A driver catches it to pass on what is printed but not flushed.
fn allow_last_words(child: Pid, reaped: &mut Reaped) {
    _ = kill_process_group(child, Signal::XCPU);
    let deadline = Instant::now() + LAST_WORDS_TIME;
    while reaped.reap(-1, libc::WNOHANG, Some(child)).is_ok() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn end_tree(child: Option<Pid>, reaped: &mut Reaped) {
    // Usually nothing is left, and the first wait says so without a walk over all processes.
    while let Ok(found) = reaped.reap(-1, libc::WNOHANG, child) {
        if !found {
            for process in system::Tree::new(getpid()).members() {
                _ = Pid::from_raw(process.pid as i32).map(|pid| kill_process(pid, Signal::KILL));
            }
            std::thread::sleep(Duration::from_micros(200));
        }
    }
    // Where orphans are not adopted, the group is all that still ties them to us.
    if let Some(leader) = child.filter(|_| !system::ADOPTS_ORPHANS) {
        _ = kill_process_group(leader, Signal::KILL);
    }
}

#[derive(Default)]
struct Reaped {
    wait_status: Option<i32>,
    cpu: Duration,
    memory_bytes: u64,
}

impl Reaped {
    /// Whether a process was reaped; an error when there is none to wait for.
    fn reap(&mut self, which: i32, flags: i32, main: Option<Pid>) -> io::Result<bool> {
        let mut status = 0;
        let mut usage = MaybeUninit::<libc::rusage>::zeroed();
        // SAFETY: both pointers are valid for writes, and an all-zero `rusage` is a valid one.
        let (pid, usage) = unsafe { (libc::wait4(which, &mut status, flags, usage.as_mut_ptr()), usage.assume_init()) };
        if pid < 0 {
            return Err(io::Error::last_os_error());
        }
        if main.is_some_and(|main| main.as_raw_pid() == pid) {
            self.wait_status = Some(status);
        }
        for time in [usage.ru_utime, usage.ru_stime] {
            self.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        }
        self.memory_bytes = self.memory_bytes.max(usage.ru_maxrss as u64 * system::MAXRSS_UNIT_BYTES);
        Ok(pid > 0)
    }
}
