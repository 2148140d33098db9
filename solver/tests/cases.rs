//! The bundled cases are right, test what their names say, and catch the common mistakes.

mod support;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use solver::Placement;
use support::{Cells, assert_strategies_answer, landings, opens, oracle, placements, positions};
use walkdir::WalkDir;

struct Case {
    name: String,
    key: Cells,
    lock: Cells,
    expected: bool,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases/60059-lock-and-key");
    WalkDir::new(&folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        .map(|path| Case::load(&folder, &path))
        .collect()
});

impl Case {
    fn load(folder: &Path, input: &Path) -> Self {
        let name = input.strip_prefix(folder).unwrap().with_extension("");
        let arguments = fs::read_to_string(input).unwrap();
        let (key, lock) = arguments.split_once('\n').unwrap();
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        Self {
            name: name.to_string_lossy().replace('\\', "/"),
            key: serde_json::from_str(key).unwrap(),
            lock: serde_json::from_str(lock).unwrap(),
            expected: serde_json::from_str(&answer).unwrap(),
        }
    }

    fn is_disputed(&self) -> bool {
        self.name.starts_with("disputed/")
    }

    fn placements(&self) -> impl Iterator<Item = Placement> {
        placements(&self.key, &self.lock)
    }

    /// The answer of a solution that tries only some placements.
    fn opens_among(&self, is_tried: impl Fn(Placement) -> bool) -> bool {
        self.placements().any(|placement| is_tried(placement) && opens(&self.key, &self.lock, placement))
    }

    /// How many of the key's rows or columns would be left if the lock ended only at `side`.
    fn depth_inside(&self, side: &str, placement: Placement) -> isize {
        match side {
            "top" => self.key.len() as isize + placement.down,
            "left" => self.key.len() as isize + placement.right,
            "bottom" => self.lock.len() as isize - placement.down,
            "right" => self.lock.len() as isize - placement.right,
            _ => panic!("{side} is no side"),
        }
    }
}

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

fn named(name: &str) -> &'static Case {
    CASES.iter().find(|case| case.name == name).unwrap_or_else(|| panic!("no case {name}"))
}

#[track_caller]
fn assert_caught(mistaken_answer: impl Fn(&Case) -> bool) {
    let mut counted = CASES.iter().filter(|case| !case.is_disputed());
    assert!(counted.any(|case| mistaken_answer(case) != case.expected), "the mistake passes");
}

#[test]
fn every_answer_matches_the_oracle_and_every_strategy() {
    assert!(CASES.len() >= 40);
    for case in CASES.iter() {
        assert_eq!(oracle(&case.key, &case.lock), case.expected, "{}", case.name);
        assert_strategies_answer(&case.key, &case.lock, case.expected);
    }
}

#[test]
fn forcing_an_overlap_fails_the_disputed_cases_and_no_other() {
    assert!(CASES.iter().any(Case::is_disputed));
    for case in CASES.iter() {
        let answer = case.opens_among(|at| SIDES.iter().all(|side| case.depth_inside(side, at) > 0));
        assert_eq!(answer != case.expected, case.is_disputed(), "{}", case.name);
    }
}

#[test]
fn each_missing_turn_is_caught() {
    for turns in 0..4 {
        let case = named(&format!("turn/only-{}", 90 * u32::from(turns)));
        assert!(case.expected && !case.opens_among(|at| at.turns != turns), "{}", case.name);
    }
}

#[test]
fn a_range_one_short_is_caught_on_each_side_and_corner() {
    let corners = ["top-left", "top-right", "bottom-left", "bottom-right"];
    for (sizes, is_same_size) in [("same-size", true), ("small-key", false)] {
        for place in SIDES.into_iter().chain(corners) {
            let case = named(&format!("overhang/{sizes}/{place}"));
            assert_eq!(case.key.len() == case.lock.len(), is_same_size, "{}", case.name);
            for side in place.split('-') {
                let answer = case.opens_among(|at| case.depth_inside(side, at) > 1);
                assert!(case.expected && !answer, "{} on the {side}", case.name);
            }
        }
    }
}

#[test]
fn an_ignored_collision_is_caught() {
    assert_caught(|case| {
        let grooves: Vec<_> = positions(&case.lock, 0).collect();
        case.placements().any(|at| {
            let landed: Vec<_> = landings(&case.key, case.lock.len(), at).collect();
            grooves.iter().all(|groove| landed.contains(groove))
        })
    });
}

#[test]
fn an_unfilled_groove_outside_the_key_is_caught() {
    assert_caught(|case| {
        let grooves: Vec<_> = positions(&case.lock, 0).collect();
        let size = case.key.len() as isize;
        case.placements().any(|at| {
            let mut under_key = grooves.clone();
            under_key.retain(|(row, column)| {
                (at.down..at.down + size).contains(row) && (at.right..at.right + size).contains(column)
            });
            let mut landed: Vec<_> = landings(&case.key, case.lock.len(), at).collect();
            landed.sort_unstable();
            // Placements that fill nothing would make this mistake too easy to catch.
            landed == under_key && (grooves.is_empty() || !landed.is_empty())
        })
    });
}

#[test]
fn flipping_the_key_over_is_caught() {
    assert_caught(|case| {
        let flipped = case.key.iter().rev().cloned().collect();
        oracle(&case.key, &case.lock) || oracle(&flipped, &case.lock)
    });
}

#[test]
fn refusing_a_lock_with_no_groove_is_caught() {
    assert_caught(|case| positions(&case.lock, 0).count() > 0 && oracle(&case.key, &case.lock));
}
