//! A solution, validator or generator in a search, with what all threads have learnt of it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use crate::run::{Settings, Solution};

/// How far one call is kept apart from the calls before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Isolation {
    /// Call after call in one process.
    Warm,
    /// One process, with the solution loaded anew for each call.
    Reloaded,
    /// A process for each call.
    Fresh,
}

/// A solution or a helper, with how the search calls it.
pub struct Participant<'a> {
    pub solution: &'a Solution,
    pub settings: &'a Settings,
    /// How long the search waits for an answer. Only a fresh run, under the real limit, can call it TLE.
    pub timeout: Duration,
    /// The arguments that make a program answer input after input.
    pub(super) stream: Option<&'a [String]>,
    /// It has given two answers to one input, each in a process of its own.
    pub(super) answer_varies: AtomicBool,
    /// From cheapest to strictest.
    isolations: &'static [Isolation],
    current: AtomicUsize,
}

impl<'a> Participant<'a> {
    pub fn new(
        solution: &'a Solution,
        settings: &'a Settings,
        stream: Option<&'a [String]>,
        timeout: Duration,
    ) -> Self {
        let isolations: &[_] = match solution.driver() {
            Some(driver) if driver.reloads() => &[Isolation::Warm, Isolation::Reloaded, Isolation::Fresh],
            None if stream.is_none() => &[Isolation::Fresh],
            _ => &[Isolation::Warm, Isolation::Fresh],
        };
        let timeout = timeout.min(settings.limits.time);
        Self { solution, settings, timeout, stream, answer_varies: false.into(), isolations, current: 0.into() }
    }

    pub fn label(&self) -> &'a str {
        &self.solution.label
    }

    pub fn isolation(&self) -> Isolation {
        self.isolations[self.current.load(SeqCst)]
    }

    /// The stricter isolation that the search had to move to, if any.
    pub fn moved_to(&self) -> Option<Isolation> {
        Some(self.isolation()).filter(|isolation| *isolation != self.isolations[0])
    }

    pub(super) fn stricter_than(&self, isolation: Isolation) -> Option<Isolation> {
        self.isolations.iter().copied().skip_while(|known| *known != isolation).nth(1)
    }

    /// Moves to an isolation stricter than `failed`. False when there is none.
    pub(super) fn isolate_further(&self, failed: Isolation) -> bool {
        let next = self.isolations.iter().position(|known| Some(*known) == self.stricter_than(failed));
        next.map(|next| self.current.fetch_max(next, SeqCst)).is_some()
    }

    pub(super) fn forks(&self) -> bool {
        self.solution.driver().is_some_and(|driver| driver.forks())
    }

    /// The cheapest isolation in which no global outlives a call.
    pub(super) fn without_globals(&self) -> Isolation {
        self.stricter_than(Isolation::Warm).unwrap_or(Isolation::Fresh)
    }
}
