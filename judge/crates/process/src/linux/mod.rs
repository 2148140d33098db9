//! Linux: `/proc` for the process tree, a subreaper for orphans, Landlock for the sandbox.

use std::collections::HashSet;
use std::ffi::{c_int, c_void};
use std::fs::{self, File};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

use landlock::{ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};
use rustix::net::RecvFlags;
use rustix::process::{Pid, Signal, WaitOptions};

use super::spawn::ChildSetup;
use crate::SandboxSupport;
use crate::running::Member;

pub const ADOPTS_ORPHANS: bool = true;
pub const MAXRSS_UNIT_BYTES: u64 = 1024;
pub const RECEIVE_FLAGS: RecvFlags = RecvFlags::CMSG_CLOEXEC;

/// The path of this very binary, even after an upgrade has replaced its file.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

pub fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

pub fn widen_pipe(pipe: impl AsFd) {
    _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
}

pub fn adopt_orphans() {
    _ = rustix::process::set_child_subreaper(Some(Pid::INIT));
}

/// Starts the child. It shares our memory until it execs, as with `posix_spawn`, which spares copying page tables.
pub fn spawn(setup: &ChildSetup<'_>) -> io::Result<Pid> {
    struct Shared<'a>(&'a ChildSetup<'a>, AtomicI32);
    extern "C" fn child(shared: *mut c_void) -> c_int {
        // SAFETY: the parent is suspended until exec or exit, so what it passed is alive.
        let Shared(setup, errno) = unsafe { &*shared.cast::<Shared<'_>>() };
        errno.store(setup.exec().raw_os_error().unwrap_or(libc::EINVAL), Ordering::SeqCst);
        127
    }
    let mut stack = [MaybeUninit::<u128>::uninit(); 4096];
    let mut shared = Shared(setup, AtomicI32::new(0));
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child runs on `stack`, and makes only system calls before it execs or exits.
    let pid = unsafe { libc::clone(child, stack.as_mut_ptr_range().end.cast(), flags, (&raw mut shared).cast()) };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    match shared.1.load(Ordering::SeqCst) {
        0 => Ok(pid),
        errno => {
            rustix::process::waitpid(Some(pid), WaitOptions::empty())?;
            Err(io::Error::from_raw_os_error(errno))
        }
    }
}

/// Runs in the child, just before exec.
pub fn confine(setup: &ChildSetup<'_>) -> io::Result<()> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    let Some(rules) = setup.sandbox else { return Ok(()) };
    // SAFETY: two system calls that take integers only.
    let refused = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0
            || libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) < 0
    };
    if refused { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// The rules that a sandboxed child puts on itself. `None` on a kernel without Landlock.
pub fn sandbox_rules(scratch: &Path) -> io::Result<Option<OwnedFd>> {
    let writes = AccessFs::from_write(ABI::V4);
    let writable = [scratch, Path::new("/dev/null"), Path::new("/dev/shm")];
    let rules = Ruleset::default()
        .handle_access(writes)
        .and_then(|rules| rules.handle_access(AccessNet::from_all(ABI::V4)))
        .and_then(Ruleset::create)
        .and_then(|rules| rules.add_rules(path_beneath_rules(writable, writes)));
    Ok(rules.map_err(io::Error::other)?.into())
}

pub fn sandbox_support() -> SandboxSupport {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory and makes no descriptor.
    let abi = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0, ASK_VERSION) };
    SandboxSupport { writes: abi >= 1, tcp: abi >= 4 }
}

/// The descendants of one process.
pub struct Tree {
    root: Pid,
    /// Processes known to be unrelated, with their `/proc` inode to tell a reused id apart.
    strangers: HashSet<(Pid, u64)>,
}

impl Tree {
    pub fn new(root: Pid) -> Self {
        Self { root, strangers: HashSet::new() }
    }

    pub fn members(&mut self) -> Vec<Member> {
        let known = std::mem::take(&mut self.strangers);
        let mut unsorted = Vec::new();
        for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let Some(pid) = entry.file_name().to_str().and_then(|name| Pid::from_raw(name.parse().ok()?)) else {
                continue;
            };
            if known.contains(&(pid, entry.ino())) {
                self.strangers.insert((pid, entry.ino()));
            } else if let Some((parent, member)) = read_stat(pid, self.root) {
                unsorted.push(ProcessRow { pid, member, parent, inode: entry.ino() });
            }
        }
        let members = take_descendants(&mut unsorted, [self.root].into());
        // Only a line of descent that reaches a known stranger proves one: a parent may vanish during the walk.
        let forebears = self.strangers.iter().map(|(pid, _)| *pid);
        let parentless = unsorted.extract_if(.., |entry| entry.parent.is_none()).collect::<Vec<_>>();
        let forebears = forebears.chain(parentless.iter().map(|entry| entry.pid)).collect();
        let unrelated = take_descendants(&mut unsorted, forebears).into_iter().chain(parentless);
        self.strangers.extend(unrelated.map(|entry| (entry.pid, entry.inode)));
        members.into_iter().map(|entry| entry.member).collect()
    }
}

struct ProcessRow {
    pid: Pid,
    member: Member,
    parent: Option<Pid>,
    inode: u64,
}

fn take_descendants(entries: &mut Vec<ProcessRow>, mut family: HashSet<Pid>) -> Vec<ProcessRow> {
    let mut descendants = Vec::new();
    loop {
        let known = descendants.len();
        descendants.extend(entries.extract_if(.., |entry| {
            let is_kin = entry.parent.is_some_and(|parent| family.contains(&parent));
            family.extend(is_kin.then_some(entry.pid));
            is_kin
        }));
        if descendants.len() == known {
            return descendants;
        }
    }
}

fn read_stat(pid: Pid, root: Pid) -> Option<(Option<Pid>, Member)> {
    let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
    // The name, in parentheses, may hold anything. After it comes field 3 of proc_pid_stat(5).
    let after_name = std::str::from_utf8(&stat[memchr::memrchr(b')', &stat)? + 1..]).ok()?;
    let fields: Vec<u64> = after_name.split_ascii_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
    let field = |number: usize| fields.get(number - 3).copied().unwrap_or(0);
    let parent = Pid::from_raw(field(4) as i32);
    let ticks = field(14) + field(15) + field(16) + field(17);
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    let resident_bytes = field(24) * rustix::param::page_size() as u64;
    Some((parent, Member { pid: pid.as_raw_pid() as u32, is_first: parent == Some(root), cpu, resident_bytes }))
}

/// Resident memory with shared pages divided among those who share them. Slow, so only for a close call.
pub fn unshared_bytes(member: &Member) -> u64 {
    let proportional = || {
        let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", member.pid)).ok()?;
        let line = rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        line.split_ascii_whitespace().next()?.parse::<u64>().ok()
    };
    proportional().map_or(0, |kib| kib * 1024)
}
