//! Starts one process from the supervisor, with its limits and sandbox in place before it runs.

use std::ffi::{CString, OsStr, OsString, c_char};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::protocol::Start;
use super::system;

pub struct Spawner {
    scratch: PathBuf,
    environment: Vec<(OsString, CString)>,
    sandbox: Option<Option<OwnedFd>>,
}

impl Spawner {
    pub fn new(scratch: &Path) -> io::Result<Self> {
        // Turns off core dumps, which are slow and leave a file behind.
        setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
        let environment = std::env::vars_os().map(|(name, value)| Ok((name.clone(), assignment(&name, &value)?)));
        Ok(Self { scratch: scratch.into(), environment: environment.collect::<io::Result<_>>()?, sandbox: None })
    }

    pub fn spawn(&mut self, start: &Start, descriptors: Vec<OwnedFd>) -> io::Result<Pid> {
        let program = &start.program;
        let arguments = program.argv.iter().map(|word| c_string(word)).collect::<io::Result<Vec<_>>>()?;
        let added = program.env.iter().map(|(name, value)| assignment(name, value)).collect::<io::Result<Vec<_>>>()?;
        let inherited = self.environment.iter().filter(|(name, _)| program.env.iter().all(|added| added.0 != *name));
        if program.sandboxed && self.sandbox.is_none() {
            self.sandbox = Some(system::sandbox_rules(&self.scratch)?);
        }
        let mut limits = vec![capped(Resource::Stack, start.stack)];
        limits.extend(program.sandboxed.then(|| capped(Resource::Fsize, start.largest_file)));
        system::spawn(&ChildSetup {
            argv: pointers(&arguments),
            envp: pointers(inherited.map(|(_, entry)| entry).chain(&added)),
            folder: c_string(program.folder.as_deref().unwrap_or(self.scratch.as_os_str()))?,
            descriptors: &descriptors,
            limits,
            sandbox: self.sandbox.as_ref().and_then(Option::as_ref).filter(|_| program.sandboxed),
            adopts_orphans: start.adopts_orphans,
        })
    }
}

/// All that the child needs, made beforehand: between fork and exec it may not allocate.
pub struct ChildSetup<'a> {
    argv: Vec<*const c_char>,
    envp: Vec<*const c_char>,
    folder: CString,
    pub descriptors: &'a [OwnedFd],
    limits: Vec<(Resource, Rlimit)>,
    pub sandbox: Option<&'a OwnedFd>,
    adopts_orphans: bool,
}

impl ChildSetup<'_> {
    /// Becomes the program, or returns the error that prevented it. Call only in the new child.
    pub fn exec(&self) -> io::Error {
        if let Err(error) = self.prepare() {
            return error;
        }
        // SAFETY: both arrays end in null, and point to strings that outlive `self`.
        unsafe { libc::execve(self.argv[0], self.argv.as_ptr(), self.envp.as_ptr()) };
        io::Error::last_os_error()
    }

    fn prepare(&self) -> io::Result<()> {
        // Its own group keeps a solution's `kill 0` away from the supervisor.
        rustix::process::setpgid(None, None)?;
        rustix::process::chdir(self.folder.as_c_str())?;
        for (target, descriptor) in (0..).zip(self.descriptors) {
            // SAFETY: this child owns its descriptor table, and no source is among the targets.
            if unsafe { libc::dup2(descriptor.as_raw_fd(), target) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        for (resource, limit) in &self.limits {
            setrlimit(*resource, *limit)?;
        }
        // SAFETY: restores the default that Rust's runtime changed; no handler is involved.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        if self.adopts_orphans {
            system::adopt_orphans();
        }
        system::confine(self)
    }
}

fn capped(resource: Resource, wanted: u64) -> (Resource, Rlimit) {
    let maximum = getrlimit(resource).maximum;
    (resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum })
}

fn c_string(text: &OsStr) -> io::Result<CString> {
    Ok(CString::new(text.as_bytes())?)
}

fn assignment(name: &OsStr, value: &OsStr) -> io::Result<CString> {
    Ok(CString::new([name.as_bytes(), b"=", value.as_bytes()].concat())?)
}

fn pointers<'a>(strings: impl IntoIterator<Item = &'a CString>) -> Vec<*const c_char> {
    strings.into_iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}
