//! The limit on the work of expressions. It spans a whole input, as a cheap rule may be computed for every element.

use std::cell::{Cell, RefCell};

use crate::{TooCostly, values};
use judge_model::value::Value;

/// The limit for one input. A step is an operation, or the reading of one value or character.
pub const MOST_STEPS: usize = 100_000_000;
/// The steps that making one value counts as, which keeps memory within bounds too.
pub const STEPS_TO_MAKE: usize = 8;
/// Counting a string's characters goes through this many in the time of a step.
const COUNTED_IN_A_STEP: usize = 64;

thread_local! {
    /// The steps that are left; `None` outside `limited`.
    static STEPS_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
    static BLAMED_RULE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `task`, whose expressions have no answer once they have taken `steps`. A nested call shares the outer limit.
pub fn limited<T>(steps: usize, task: impl FnOnce() -> T) -> Result<T, TooCostly> {
    let is_outermost = !is_limited();
    if is_outermost {
        STEPS_LEFT.set(Some(steps));
    }
    let result = task();
    let result = if is_used_up() { Err(TooCostly { rule: BLAMED_RULE.with_borrow(Clone::clone) }) } else { Ok(result) };
    if is_outermost {
        STEPS_LEFT.set(None);
        BLAMED_RULE.set(None);
    }
    result
}

pub(super) fn is_limited() -> bool {
    STEPS_LEFT.get().is_some()
}

pub fn is_used_up() -> bool {
    STEPS_LEFT.get() == Some(0)
}

/// Runs `test`, and notes `rule` as the cause if the steps run out in it.
pub fn blaming(rule: &str, test: impl FnOnce() -> bool) -> bool {
    let had_steps = !is_used_up();
    let holds = test();
    if had_steps && is_used_up() {
        BLAMED_RULE.set(Some(rule.into()));
    }
    holds
}

pub(super) fn spend(steps: usize) -> Option<()> {
    let left = STEPS_LEFT.get()?.saturating_sub(steps);
    STEPS_LEFT.set(Some(left));
    (left > 0).then_some(())
}

pub(super) fn to_read(value: &Value) -> usize {
    match value {
        Value::Str(text) => text.len(),
        Value::List(items) => values::weight(items),
        _ => 0,
    }
}

pub(super) fn to_copy(value: &Value) -> usize {
    match value {
        Value::Str(text) => STEPS_TO_MAKE + text.len(),
        Value::List(items) => STEPS_TO_MAKE + items.iter().map(to_copy).sum::<usize>(),
        _ => STEPS_TO_MAKE,
    }
}

/// The steps to find a length or a position.
pub(super) fn to_measure(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.len() / COUNTED_IN_A_STEP)
}
