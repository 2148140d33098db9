//! Watches one live process tree: moves its bytes, samples its usage, and says when it is over budget.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::Pid;

use super::{Breach, Budget, Ending, Facts, Wiring, interrupt, os};
use judge_model::blob::{Blob, Spool};

const SAMPLE_PERIOD: Duration = Duration::from_millis(10);
/// A longer gap between samples means that the judge was suspended, which is not the solution's doing.
const LONGEST_COUNTED_GAP: Duration = Duration::from_millis(500);
const PIPE_BYTES: usize = 64 << 10;
const LONGEST_REPLY_BYTES: u64 = 32 << 20;
const READ_BYTES: usize = 256 << 10;

const STDOUT: usize = 0;
const STDERR: usize = 1;
const REPLIES: usize = 2;

/// One process of a tree, as a sample saw it.
pub struct Member {
    pub pid: Pid,
    /// Whether it is a child of the helper.
    pub is_first: bool,
    pub cpu: Duration,
    pub resident_bytes: u64,
}

pub enum Wake {
    Line(Vec<u8>),
    /// The helper's outcome is ready to be read.
    Ended,
    Breached {
        warn: bool,
    },
    Interrupted,
}

pub struct Running {
    budget: Budget,
    is_fork_server: bool,
    pipes: [Option<PipeReader>; 3],
    printed: [Spool; 2],
    lines: VecDeque<Vec<u8>>,
    partial_line: Vec<u8>,
    requests: Option<PipeWriter>,
    unsent: VecDeque<u8>,
    requests_ended: bool,
    ended: bool,
    stop_ordered: bool,
    last_sample: Instant,
    lap: Lap,
}

/// What the current request has used.
struct Lap {
    counted_until: Instant,
    wall: Duration,
    cpu: Duration,
    peak_bytes: u64,
    breach: Option<Breach>,
}

impl Lap {
    fn new() -> Self {
        Self { counted_until: Instant::now(), wall: Duration::ZERO, cpu: Duration::ZERO, peak_bytes: 0, breach: None }
    }
}

impl Running {
    /// Also returns the child's descriptors, from 0 up.
    pub fn wire(wiring: Wiring<'_>, budget: Budget) -> io::Result<(Self, Vec<OwnedFd>)> {
        let mut pipes = [None, None, None];
        let mut requests = None;
        let mut from_child = |stream: usize| -> io::Result<OwnedFd> {
            let (ours, theirs) = io::pipe()?;
            ioctl_fionbio(&ours, true)?;
            pipes[stream] = Some(ours);
            Ok(theirs.into())
        };
        let mut to_child = || -> io::Result<OwnedFd> {
            let (theirs, ours) = io::pipe()?;
            ioctl_fionbio(&ours, true)?;
            requests = Some(ours);
            Ok(theirs.into())
        };
        let descriptors = match wiring {
            Wiring::Text(input) => vec![super::as_file(input)?.into(), from_child(STDOUT)?, from_child(STDERR)?],
            Wiring::Stream => vec![to_child()?, from_child(REPLIES)?, from_child(STDERR)?],
            Wiring::Driver | Wiring::ForkServer => {
                let stdin = File::open("/dev/null")?.into();
                vec![stdin, from_child(STDOUT)?, from_child(STDERR)?, to_child()?, from_child(REPLIES)?]
            }
        };
        let running = Self {
            budget,
            is_fork_server: matches!(wiring, Wiring::ForkServer),
            pipes,
            printed: Default::default(),
            lines: VecDeque::new(),
            partial_line: Vec::new(),
            requests,
            unsent: VecDeque::new(),
            requests_ended: false,
            ended: false,
            stop_ordered: false,
            last_sample: Instant::now(),
            lap: Lap::new(),
        };
        Ok((running, descriptors))
    }

    pub fn queue(&mut self, request: &[u8]) {
        self.unsent.extend(request);
    }

    pub fn end_requests(&mut self) {
        self.requests_ended = true;
    }

    pub fn next_lap(&mut self, budget: Budget) -> io::Result<(Blob, Blob)> {
        self.budget = budget;
        self.lap = Lap { breach: self.lap.breach.filter(|_| self.stop_ordered), ..Lap::new() };
        self.take_printed()
    }

    fn take_printed(&mut self) -> io::Result<(Blob, Blob)> {
        let [stdout, stderr] = std::mem::take(&mut self.printed);
        Ok((stdout.finish()?, stderr.finish()?))
    }

    pub fn take_facts(&mut self, ending: Ending, cpu: Duration, memory_bytes: u64) -> io::Result<Facts> {
        let (stdout, stderr) = self.take_printed()?;
        let memory_bytes = memory_bytes.max(self.lap.peak_bytes);
        Ok(Facts { ending, stopped_for: self.lap.breach, cpu: cpu.max(self.lap.cpu), memory_bytes, stdout, stderr })
    }

    /// The helper's total for a fork server covers all its cases, so there the samples alone count.
    pub fn final_facts(&mut self, ending: Ending, cpu: Duration, memory_bytes: u64) -> io::Result<Facts> {
        if self.is_fork_server {
            self.take_facts(ending, Duration::ZERO, 0)
        } else {
            self.take_facts(ending, cpu, memory_bytes)
        }
    }

    pub fn wait(&mut self, helper: &UnixStream, tree: &mut os::Tree, buffer: &mut Vec<u8>) -> io::Result<Wake> {
        loop {
            if self.lap.breach.is_some() && !self.stop_ordered {
                self.stop_ordered = true;
                return Ok(Wake::Breached { warn: self.is_fork_server && self.lap.breach != Some(Breach::Output) });
            }
            if let Some(line) = self.lines.pop_front().filter(|_| !self.stop_ordered) {
                return Ok(Wake::Line(line));
            } else if self.ended {
                return Ok(Wake::Ended);
            } else if interrupt::requested() {
                return Ok(Wake::Interrupted);
            }
            self.write_requests();
            let (ended, readable) = self.poll(helper)?;
            for stream in (0..readable.len()).filter(|stream| readable[*stream]) {
                self.read(stream, buffer)?;
            }
            if ended {
                self.drain(buffer)?;
                self.ended = true;
            } else if self.last_sample.elapsed() >= SAMPLE_PERIOD {
                self.sample(tree);
            }
        }
    }

    fn poll(&self, helper: &UnixStream) -> io::Result<(bool, [bool; 3])> {
        let mut watched = Vec::with_capacity(5);
        watched.push(PollFd::new(helper, PollFlags::IN));
        watched.extend(self.pipes.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        if let Some(requests) = self.requests.as_ref().filter(|_| !self.unsent.is_empty()) {
            watched.push(PollFd::new(requests, PollFlags::OUT));
        }
        let timeout = SAMPLE_PERIOD.saturating_sub(self.last_sample.elapsed());
        match poll(&mut watched, Timespec::try_from(timeout).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let mut ready = watched.iter().map(|entry| !entry.revents().is_empty());
        let ended = ready.next() == Some(true);
        Ok((ended, self.pipes.each_ref().map(|pipe| pipe.is_some() && ready.next() == Some(true))))
    }

    fn write_requests(&mut self) {
        let Some(pipe) = &mut self.requests else { return };
        if self.unsent.len() > 4 * PIPE_BYTES {
            os::widen_pipe(pipe.as_fd());
        }
        while !self.unsent.is_empty() {
            match pipe.write(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => return,
                // The program no longer reads; how it ends will tell why.
                Err(_) => self.unsent.clear(),
            }
        }
        if self.requests_ended {
            self.requests = None;
        }
    }

    /// Reads what is left once the writers are gone.
    pub fn drain(&mut self, buffer: &mut Vec<u8>) -> io::Result<()> {
        for stream in [STDOUT, STDERR, REPLIES] {
            while self.read(stream, buffer)? {}
        }
        Ok(())
    }

    /// Whether there may be more to read at once.
    fn read(&mut self, stream: usize, buffer: &mut Vec<u8>) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipes[stream] else { return Ok(false) };
        if buffer.is_empty() {
            *buffer = vec![0; READ_BYTES];
        }
        let bytes = match pipe.read(buffer) {
            Ok(0) => {
                self.pipes[stream] = None;
                return Ok(false);
            }
            Ok(count) => &buffer[..count],
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(false),
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(error),
        };
        if bytes.len() == PIPE_BYTES {
            os::widen_pipe(pipe.as_fd());
        }
        if self.lap.breach == Some(Breach::Output) {
            return Ok(false);
        }
        let held = match self.printed.get_mut(stream) {
            Some(spool) => spool.write_all(bytes).map(|()| spool.written())?,
            None => self.split_lines(bytes),
        };
        // A tight limit on prints should not cut a returned value or a stack trace short.
        let allowed = if stream == REPLIES { self.budget.output.max(LONGEST_REPLY_BYTES) } else { self.budget.output };
        if held > allowed {
            self.lap.breach.get_or_insert(Breach::Output);
        }
        Ok(true)
    }

    /// Returns the length of the unfinished line.
    fn split_lines(&mut self, mut bytes: &[u8]) -> u64 {
        while let Some(end) = memchr::memchr(b'\n', bytes) {
            self.partial_line.extend_from_slice(&bytes[..end]);
            self.lines.push_back(std::mem::take(&mut self.partial_line));
            bytes = &bytes[end + 1..];
        }
        self.partial_line.extend_from_slice(bytes);
        self.partial_line.len() as u64
    }

    fn sample(&mut self, tree: &mut os::Tree) {
        let mut members = tree.members();
        members.retain(|member| !(self.is_fork_server && member.is_first));
        let mut resident: u64 = members.iter().map(|member| member.resident_bytes).sum();
        if resident > self.budget.memory && members.len() > 1 {
            resident = members.iter().map(os::unshared_bytes).sum();
        }
        let lap = &mut self.lap;
        self.last_sample = Instant::now();
        lap.wall += (self.last_sample - lap.counted_until).min(LONGEST_COUNTED_GAP);
        lap.counted_until = self.last_sample;
        lap.cpu = lap.cpu.max(members.iter().map(|member| member.cpu).sum());
        lap.peak_bytes = lap.peak_bytes.max(resident);
        let breaches = [
            (resident > self.budget.memory, Breach::Memory),
            (lap.cpu > self.budget.cpu, Breach::Cpu),
            (lap.wall > self.budget.wall, Breach::Wall),
        ];
        lap.breach = lap.breach.or(breaches.into_iter().find_map(|(over, breach)| over.then_some(breach)));
    }
}
