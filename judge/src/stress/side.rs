//! Gets answers from one solution as cheaply as it can be trusted to give them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::Halt;
use crate::language::{DriverReply, Entry};
use crate::process::{Blob, Breach, Budget, Launcher, Limits, Reply, Wiring};
use crate::run::{Answer, Execution, Input, Reason, Settings, Solution, Worker, in_company, request};
use crate::value::{Value, arguments_text, parse_output};

/// What a runtime may take to start, on top of the patience for its first answer.
const START_UP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Isolation {
    /// Call after call in one process.
    Warm,
    /// One process, with the solution loaded anew for each call.
    Reloaded,
    Fresh,
}

/// A solution's part in a search.
pub struct Party<'a> {
    pub solution: &'a Solution,
    pub settings: &'a Settings,
    /// How long the search waits for an answer. Only a fresh run, under the real limit, can call it TLE.
    pub patience: Duration,
    stream: Option<&'a [String]>,
    /// From cheapest to strictest.
    ladder: Vec<Isolation>,
    rung: AtomicUsize,
}

impl<'a> Party<'a> {
    /// `stream` holds the arguments that make a program answer input after input.
    pub fn new(
        solution: &'a Solution,
        settings: &'a Settings,
        stream: Option<&'a [String]>,
        patience: Duration,
    ) -> Self {
        let ladder = match solution.driver() {
            Some(driver) if driver.reloads() => vec![Isolation::Warm, Isolation::Reloaded, Isolation::Fresh],
            None if stream.is_none() => vec![Isolation::Fresh],
            _ => vec![Isolation::Warm, Isolation::Fresh],
        };
        Self {
            solution,
            settings,
            patience: patience.min(settings.limits.time),
            stream,
            ladder,
            rung: AtomicUsize::new(0),
        }
    }

    pub fn isolation(&self) -> Isolation {
        self.ladder[self.rung.load(Ordering::SeqCst)]
    }

    /// The stricter isolation that the search had to move to, if any.
    pub fn moved_to(&self) -> Option<Isolation> {
        Some(self.isolation()).filter(|isolation| *isolation != self.ladder[0])
    }

    /// Moves past `failed`. False when nothing is stricter.
    pub fn distrust(&self, failed: Isolation) -> bool {
        let next = self.ladder.iter().position(|isolation| *isolation == failed).map_or(0, |rung| rung + 1);
        self.rung.fetch_max(next.min(self.ladder.len() - 1), Ordering::SeqCst);
        next < self.ladder.len()
    }

    /// Keeps globals apart wherever that costs less than starting a runtime.
    fn careful_isolation(&self) -> Isolation {
        match (self.isolation(), self.solution.driver()) {
            (Isolation::Warm, Some(driver)) if driver.forks() || driver.reloads() => self.ladder[1],
            (current, _) => current,
        }
    }
}

pub type Question<'a> = (&'a Input, Option<&'a Value>);

/// One thread's processes for one party.
pub struct Side<'a> {
    pub party: &'a Party<'a>,
    /// What the last answers were given under.
    pub isolation: Isolation,
    pub careful: bool,
    pub patience: Duration,
    worker: Worker<'a>,
    warm: Option<Launcher>,
}

impl<'a> Side<'a> {
    pub fn new(party: &'a Party<'a>) -> Self {
        let worker = Worker::new(party.solution, party.settings);
        Self { party, isolation: party.isolation(), careful: false, patience: party.patience, worker, warm: None }
    }

    /// In a process of its own, under the real limits.
    pub fn fresh(&mut self, (input, shape): Question<'_>) -> Result<Execution, Halt> {
        self.worker.limits = self.party.settings.limits;
        Ok(self.worker.execute(input, shape)?)
    }

    pub fn run_with(&mut self, arguments: &[String]) -> Result<Execution, Halt> {
        Ok(self.worker.run_program(arguments, &Blob::default())?)
    }

    /// Answers the first question, and those after it until a process dies or `deadline` passes.
    pub fn answers(
        &mut self,
        questions: &[Question<'_>],
        deadline: Option<Instant>,
    ) -> Result<Vec<Result<Answer, Reason>>, Halt> {
        let wanted = if self.careful { self.party.careful_isolation() } else { self.party.isolation() };
        if std::mem::replace(&mut self.isolation, wanted) != wanted {
            self.warm = None;
        }
        let is_over = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.isolation != Isolation::Fresh && !questions.is_empty() {
            return in_company(|| self.warm_answers(questions, is_over));
        }
        let mut answers = Vec::new();
        let start_up =
            if self.party.solution.driver().is_some_and(|driver| driver.forks()) { Duration::ZERO } else { START_UP };
        let limits = self.party.settings.limits;
        self.worker.limits = Limits { time: limits.time.min(self.patience + start_up), ..limits };
        for (input, shape) in questions {
            answers.push(self.worker.execute(input, *shape)?.answer);
            if answers.last().is_some_and(Result::is_err) || is_over() {
                break;
            }
        }
        Ok(answers)
    }

    fn warm_answers(
        &mut self,
        questions: &[Question<'_>],
        is_over: impl Fn() -> bool,
    ) -> Result<Vec<Result<Answer, Reason>>, Halt> {
        let Party { solution, settings, stream, .. } = self.party;
        let budget = Budget { cpu: Duration::MAX, wall: self.patience, ..settings.limits.budget() };
        let mut launcher = self.warm.take().map_or_else(Launcher::new, Ok)?;
        if launcher.is_running() {
            launcher.next_lap(budget)?;
        } else {
            let (entry, wiring) = match self.isolation {
                _ if solution.driver().is_none() => (Entry::Main, Wiring::Stream),
                Isolation::Reloaded => (Entry::Reload, Wiring::Driver),
                _ => (Entry::Call, Wiring::Driver),
            };
            let program = solution
                .program(entry, &settings.limits)
                .args(stream.filter(|_| solution.driver().is_none()).unwrap_or_default());
            launcher.start(&program, wiring, Budget { wall: budget.wall + START_UP, ..budget })?;
        }
        let sent: Vec<Result<(), Reason>> = questions
            .iter()
            .map(|(input, shape)| {
                let Input::Arguments(arguments) = input else { return Err(Reason::NoReturn) };
                let text = solution.driver().map_or_else(
                    || Ok(arguments_text(arguments)),
                    |driver| request(driver, settings, arguments, *shape),
                )?;
                launcher.send(text.as_bytes());
                Ok(())
            })
            .collect();
        let mut answers = Vec::with_capacity(sent.len());
        for sent in sent {
            answers.push(match sent {
                Ok(()) => self.read(launcher.reply()?),
                Err(misfit) => Err(misfit),
            });
            if answers.len() < questions.len() && is_over() {
                launcher.stop()?;
            }
            if !launcher.is_running() {
                break;
            }
            launcher.next_lap(budget)?;
        }
        self.warm = Some(launcher);
        Ok(answers)
    }

    fn read(&self, reply: Reply) -> Result<Answer, Reason> {
        let limits = &self.party.settings.limits;
        match reply {
            Reply::Line(line) if self.party.solution.driver().is_none() => {
                Ok(Answer::Text(Blob::Memory([&line[..], b"\n"].concat())))
            }
            Reply::Line(line) => match DriverReply::parse(line) {
                Some(DriverReply::Returned { json, .. }) => {
                    parse_output(&json).map(Answer::Value).map_err(Reason::NotAValue)
                }
                Some(DriverReply::Unsupported(what)) => Err(Reason::UnsupportedResult(self.party.solution.tidy(&what))),
                Some(DriverReply::Threw { summary, .. }) => Err(Reason::Threw(self.party.solution.tidy(&summary))),
                Some(DriverReply::OutOfMemory) => Err(Reason::MemoryLimit(limits.memory)),
                _ => Err(Reason::NoReturn),
            },
            Reply::Ended(facts) => Err(match facts.stopped_for {
                Some(Breach::Cpu | Breach::Wall) => Reason::CpuLimit(self.patience),
                Some(Breach::Memory) => Reason::MemoryLimit(limits.memory),
                Some(Breach::Output) => Reason::OutputLimit(limits.output),
                None => Reason::Crashed(facts.ending),
            }),
        }
    }
}
