//! macOS: libproc for the process tree. There is no sandbox, and an orphan that leaves its group escapes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::net::RecvFlags;
use rustix::process::{Pid, WaitOptions};

use super::spawn::ChildSetup;
use crate::SandboxSupport;
use crate::running::Member;

pub const ADOPTS_ORPHANS: bool = false;
pub const MAXRSS_UNIT_BYTES: u64 = 1;
pub const RECEIVE_FLAGS: RecvFlags = RecvFlags::empty();

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn memory_file() -> io::Result<File> {
    tempfile::tempfile()
}

/// Does nothing: pipes here grow by themselves.
pub fn widen_pipe(_: impl AsFd) {}

pub fn adopt_orphans() {}

pub fn spawn(setup: &ChildSetup<'_>) -> io::Result<Pid> {
    let (mut failure, mut failure_sink) = io::pipe()?;
    // SAFETY: the supervisor has one thread, and the child only execs or exits.
    let pid = unsafe { libc::fork() };
    if pid == 0 {
        _ = failure_sink.write_all(&setup.exec().raw_os_error().unwrap_or(libc::EINVAL).to_ne_bytes());
        // SAFETY: ends the child without running the parent's destructors.
        unsafe { libc::_exit(127) };
    }
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    drop(failure_sink);
    let mut errno = [0; 4];
    if failure.read_exact(&mut errno).is_err() {
        return Ok(pid);
    }
    rustix::process::waitpid(Some(pid), WaitOptions::empty())?;
    Err(io::Error::from_raw_os_error(i32::from_ne_bytes(errno)))
}

/// Runs in the child, just before exec. Marks the received descriptors close-on-exec, as they do not arrive so here.
pub fn confine(setup: &ChildSetup<'_>) -> io::Result<()> {
    Ok(setup
        .descriptors
        .iter()
        .chain(setup.sandbox)
        .try_for_each(|original| fcntl_setfd(original, FdFlags::CLOEXEC))?)
}

pub fn sandbox_rules(_scratch: &Path) -> io::Result<Option<OwnedFd>> {
    Ok(None)
}

pub fn sandbox_support() -> SandboxSupport {
    SandboxSupport::default()
}

/// The descendants of one process.
pub struct Tree {
    root: Pid,
}

impl Tree {
    pub fn new(root: Pid) -> Self {
        Self { root }
    }

    pub fn members(&mut self) -> Vec<Member> {
        let mut members = Vec::new();
        let mut parents = vec![self.root];
        while let Some(parent) = parents.pop() {
            let children = children_of(parent);
            members.extend(children.iter().filter_map(|pid| measure(*pid, parent == self.root)));
            parents.extend(children);
        }
        members
    }
}

fn children_of(parent: Pid) -> Vec<Pid> {
    let mut pids = [0; 4096];
    // SAFETY: the size given is the buffer's, in bytes.
    unsafe { libc::proc_listchildpids(parent.as_raw_pid(), pids.as_mut_ptr().cast(), size_of_val(&pids) as i32) };
    pids.into_iter().map_while(Pid::from_raw).collect()
}

fn measure(pid: Pid, is_first: bool) -> Option<Member> {
    let mut usage = MaybeUninit::<libc::rusage_info_v2>::zeroed();
    // SAFETY: the flavour matches the structure, for which all zeros are valid.
    let usage = unsafe {
        let status = libc::proc_pid_rusage(pid.as_raw_pid(), libc::RUSAGE_INFO_V2, usage.as_mut_ptr().cast());
        (status == 0).then_some(usage.assume_init())?
    };
    let ticks = usage.ri_user_time + usage.ri_system_time + usage.ri_child_user_time + usage.ri_child_system_time;
    Some(Member {
        pid: pid.as_raw_pid() as u32,
        is_first,
        cpu: mach_duration(ticks),
        resident_bytes: usage.ri_resident_size,
    })
}

/// Converts Mach ticks, which on Apple silicon are not nanoseconds.
fn mach_duration(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(numerator_and_denominator: *mut [u32; 2]) -> i32;
    }
    let mut ratio = [1, 1];
    // SAFETY: the structure is two 32-bit integers.
    unsafe { mach_timebase_info(&mut ratio) };
    Duration::from_nanos(ticks) * ratio[0] / ratio[1]
}

pub fn unshared_bytes(member: &Member) -> u64 {
    member.resident_bytes
}
