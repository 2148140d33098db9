//! One thread's part of a search: takes inputs through the validator and both solutions.

use std::time::{Duration, Instant};

use super::side::{Question, Side};
use super::{Halt, Hunt, Isolation, Refusal};
use crate::constraints::{Breach, Violation};
use crate::run::{Answer, CaseResult, Input, Interrupted, Judge, Reason, Referee, Verdict};
use crate::value::{Value, parse_output};

/// With no other solution to give its length, an array that C returns is not read.
static NO_SHAPE: Value = Value::List(Vec::new());

/// What the search saw of one input. Nothing here is confirmed.
pub enum Sighting {
    Invalid(Refusal),
    Discarded(Refusal),
    Agreed { mine: Answer, other: Option<Answer> },
    Suspect { verdict: Verdict, crashed: bool, other: Option<Answer> },
}

/// An input that fails in fresh processes.
pub struct Finding {
    pub input: Input,
    pub expected: Option<Answer>,
    pub actual: Option<Answer>,
    pub result: CaseResult,
}

impl Finding {
    /// Judges the input in a fresh process; the result may well be a pass.
    pub fn of(judge: &mut Judge<'_>, input: Input, expected: Option<Answer>) -> Result<Self, Interrupted> {
        let execution = judge.worker.execute(&input, shape(expected.as_ref()))?;
        let actual = execution.answer.as_ref().ok().cloned();
        let result = judge.referee.rule(&input, expected.as_ref(), execution)?;
        Ok(Self { input, expected, actual, result })
    }
}

/// What fresh processes made of an input.
pub enum Review {
    Found(Box<Finding>),
    /// Nothing is wrong with the input. `misled` says that a warm worker had got it wrong, and has been replaced.
    Clear {
        sighting: Sighting,
        misled: bool,
    },
}

pub struct Lane<'a> {
    hunt: &'a Hunt<'a>,
    mine: Side<'a>,
    other: Option<Side<'a>>,
    valid: Option<Side<'a>>,
    pub(super) generator: Option<Side<'a>>,
    referee: Referee<'a>,
}

impl<'a> Lane<'a> {
    pub fn new(hunt: &'a Hunt<'a>) -> Self {
        Self {
            hunt,
            mine: Side::new(&hunt.mine),
            other: hunt.other.as_ref().map(Side::new),
            valid: hunt.valid.as_ref().map(Side::new),
            generator: hunt.inputs.generator.as_ref().map(Side::new),
            referee: hunt.referee(),
        }
    }

    /// For shrinking, where one leaked global would lead every later step astray.
    pub(super) fn careful(hunt: &'a Hunt<'a>, patience: Duration) -> Self {
        let mut lane = Self::new(hunt);
        lane.mine.patience = patience;
        [Some(&mut lane.mine), lane.other.as_mut(), lane.valid.as_mut()]
            .into_iter()
            .flatten()
            .for_each(|side| side.careful = true);
        lane
    }

    pub fn inputs(&mut self, indices: std::ops::Range<u64>) -> Result<Vec<Option<Input>>, Halt> {
        self.hunt.inputs.make(indices, self.generator.as_mut())
    }

    /// Why the first few inputs may not be used, `None` for each that may.
    pub fn refusals(&mut self, inputs: &[&Input], deadline: Option<Instant>) -> Result<Vec<Option<Refusal>>, Halt> {
        let constraints = self.hunt.inputs.constraints.filter(|_| self.generator.is_some());
        let broken = |input: &Input| match input {
            Input::Arguments(arguments) => constraints?.check(arguments).err(),
            Input::Text(_) => None,
        };
        let refusal = |input: &&Input| match broken(input) {
            Some(Violation { breach: Breach::TooCostly(cause), .. }) => Err(Halt::TooCostly(cause)),
            violation => Ok(violation.map(Refusal::Constraint)),
        };
        let refusals = inputs.iter().map(refusal).collect::<Result<Vec<_>, _>>()?;
        let Some(valid) = &mut self.valid else { return Ok(refusals) };
        let asked = unrefused(inputs, &refusals);
        let mut answers = valid.answers(&asked, deadline)?.into_iter();
        let label = &valid.party.solution.label;
        refusals
            .into_iter()
            .map_while(|refusal| {
                refusal.map(|refusal| Ok(Some(refusal))).or_else(|| Some(validator_says(label, answers.next()?)))
            })
            .collect()
    }

    /// A sighting for the first input, and for as many after it as were answered.
    pub fn survey(&mut self, inputs: &[&Input], deadline: Option<Instant>) -> Result<Vec<Sighting>, Halt> {
        let refusals = self.refusals(inputs, deadline)?;
        let asked = unrefused(inputs, &refusals);
        let expected: Vec<Result<Option<Answer>, Reason>> = match &mut self.other {
            Some(other) => other
                .answers(&asked, deadline)?
                .into_iter()
                .map(|answer| self.referee.as_expected(answer?).map(Some))
                .collect(),
            None => asked.iter().map(|_| Ok(None)).collect(),
        };
        let asked: Vec<Question<'_>> = asked
            .iter()
            .zip(&expected)
            .filter_map(|((input, _), expected)| Some((*input, shape(expected.as_ref().ok()?.as_ref()))))
            .collect();
        let mut actual = self.mine.answers(&asked, deadline)?.into_iter();
        let mut expected = expected.into_iter();
        let sight = |(input, refusal): (&&Input, Option<Refusal>)| {
            if let Some(refusal) = refusal {
                return Some(Sighting::Invalid(refusal));
            }
            let other = match expected.next()? {
                Ok(other) => other,
                Err(reason) => {
                    return Some(Sighting::Discarded(Refusal::Failed {
                        solution: self.other.as_ref()?.party.solution.label.clone(),
                        reason,
                    }));
                }
            };
            Some(match actual.next()? {
                Err(reason @ Reason::Misfit(_)) => {
                    Sighting::Discarded(Refusal::Failed { solution: self.mine.party.solution.label.clone(), reason })
                }
                Err(reason) => Sighting::Suspect {
                    verdict: reason.verdict(),
                    crashed: matches!(reason, Reason::Crashed(_)),
                    other,
                },
                Ok(mine) if other.as_ref().is_none_or(|other| self.referee.agrees(input, other, &mine)) => {
                    Sighting::Agreed { mine, other }
                }
                Ok(_) => Sighting::Suspect { verdict: Verdict::WrongAnswer, crashed: false, other },
            })
        };
        Ok(inputs.iter().zip(refusals).map_while(sight).collect())
    }

    /// Runs the input again in fresh processes, and moves a side whose warm answer was wrong to stricter isolation.
    pub(super) fn review(&mut self, input: &Input, seen: Sighting) -> Result<Review, Halt> {
        if let Some(valid) = &mut self.valid
            && let Some(refusal) = validator_says(&valid.party.solution.label, valid.fresh((input, None))?.answer)?
        {
            return Ok(Review::Clear {
                sighting: Sighting::Invalid(refusal),
                misled: valid.party.distrust(valid.isolation),
            });
        }
        let mut other_misled = false;
        let mut expected = None;
        if let Some(other) = &mut self.other {
            let fresh = other.fresh((input, None))?.answer.and_then(|answer| self.referee.as_expected(answer));
            let agrees = match (&fresh, &seen) {
                (
                    Ok(fresh),
                    Sighting::Agreed { other: Some(warm), .. } | Sighting::Suspect { other: Some(warm), .. },
                ) => self.referee.agrees(input, fresh, warm),
                (fresh, seen) => fresh.is_err() == matches!(seen, Sighting::Discarded(_)),
            };
            other_misled = !agrees && other.party.distrust(other.isolation);
            match fresh {
                Ok(answer) => expected = Some(answer),
                Err(reason @ Reason::Machine(_)) => return Err(Halt::Machine(reason)),
                Err(reason) => {
                    let refusal = Refusal::Failed { solution: other.party.solution.label.clone(), reason };
                    return Ok(Review::Clear { sighting: Sighting::Discarded(refusal), misled: other_misled });
                }
            }
        }
        let execution = self.mine.fresh((input, shape(expected.as_ref())))?;
        let actual = execution.answer.as_ref().ok().cloned();
        let mut result = self.referee.rule(input, expected.as_ref(), execution)?;
        let mine = match (result.reason.take(), actual) {
            (None | Some(Reason::NoAnswer), Some(mine)) => mine,
            (Some(reason), _) if reason.verdict() == Verdict::JudgeError => return Err(Halt::Machine(reason)),
            (reason, actual) => {
                result.reason = reason;
                return Ok(Review::Found(Finding { input: input.clone(), expected, actual, result }.into()));
            }
        };
        let mine_was_wrong = match &seen {
            // It outlasted the search's patience, or a long-lived process piled memory up; neither is a leak.
            Sighting::Suspect { verdict: Verdict::TimeLimit | Verdict::MemoryLimit, .. } => false,
            Sighting::Suspect { verdict, .. } => *verdict != Verdict::WrongAnswer || !other_misled,
            Sighting::Agreed { mine: warm, other: None } => {
                self.referee.as_expected(mine.clone()).is_ok_and(|fresh| !self.referee.agrees(input, &fresh, warm))
            }
            _ => false,
        };
        let misled = (mine_was_wrong && self.mine.party.distrust(self.mine.isolation)) || other_misled;
        Ok(Review::Clear { sighting: Sighting::Agreed { mine, other: expected }, misled })
    }

    /// Whether any answer comes from a process that has given one before.
    pub(super) fn is_warm(&self) -> bool {
        [Some(&self.mine), self.other.as_ref()].into_iter().flatten().any(|side| side.isolation != Isolation::Fresh)
    }

    /// Whether a fresh failure was hidden by warm workers, which are then replaced.
    pub(super) fn distrust_mine(&self) -> bool {
        self.mine.party.distrust(self.mine.isolation)
    }
}

fn unrefused<'a>(inputs: &[&'a Input], refusals: &[Option<Refusal>]) -> Vec<Question<'a>> {
    inputs.iter().zip(refusals).filter(|(_, refusal)| refusal.is_none()).map(|(input, _)| (*input, None)).collect()
}

fn shape(expected: Option<&Answer>) -> Option<&Value> {
    expected.map_or(Some(&NO_SHAPE), Answer::value)
}

/// A validator that throws, as a failed assertion does, has refused the input.
fn validator_says(solution: &str, answer: Result<Answer, Reason>) -> Result<Option<Refusal>, Halt> {
    let text = match answer {
        Ok(Answer::Value(Value::Bool(true))) => return Ok(None),
        Ok(answer) => answer.text().lossy_text(),
        Err(reason @ (Reason::Machine(_) | Reason::WrongSignature(_))) => return Err(Halt::Machine(reason)),
        Err(reason) => return Ok(Some(Refusal::Failed { solution: solution.into(), reason })),
    };
    match parse_output(&text) {
        Ok(Value::Bool(is_valid)) => Ok((!is_valid).then(|| Refusal::Validator(solution.into()))),
        _ => Err(Halt::NotABool { solution: solution.into(), returned: text.trim().chars().take(40).collect() }),
    }
}
