//! Inputs that rest on guesses look like the samples.

use super::*;

const MINUTES: &str = "
def solution(shifts):
    minutes = lambda time: int(time[:2]) * 60 + int(time[3:])
    assert all(minutes(start) < minutes(end) < 24 * 60 for start, end in shifts)
    return max(minutes(end) - minutes(start) for start, end in shifts)
";

/// The table gives only the number of shifts. `None` when Python is missing.
fn longest_shift() -> Option<Folder> {
    let folder = Some(Folder::new()).filter(|_| !common::lacks("python3"))?;
    folder.file("problem.toml", "params = ['shifts']\n[constraints]\nshifts = { len = '1..300' }\n");
    folder.case("sample-1", r#"[["09:00","12:30"],["13:15","14:00"],["08:05","08:50"]]"#, "210");
    folder.file("right.py", MINUTES);
    Some(folder)
}

#[test]
fn a_right_solution_meets_no_input_that_it_cannot_read() {
    let Some(folder) = longest_shift() else { return };
    let report =
        folder.judge(&["stress", "right.py", "--runs", "500", "--seed", "1", "--format", "json"]).exits(0).json();
    assert!(report["runs"] == 500 && report["counterexample"].is_null(), "{report}");
    folder.judge(&["check", "right.py", "--runs", "100", "--seed", "1"]).exits(0).never_says("Error");
    assert!(!folder.path("disputed").exists());
}

#[test]
fn a_finding_shrinks_no_further_than_the_format() {
    let Some(folder) = longest_shift() else { return };
    folder.file("wrong.py", MINUTES.replace("return max", "return min"));
    let run = folder.judge(&["stress", "wrong.py", "--against", "right.py", "--seed", "1", "--format", "json"]);
    let report = run.json();
    let shift = r#"\["\d\d:\d\d","\d\d:\d\d"\]"#;
    let two_shifts = regex::Regex::new(&format!(r"^\[{shift},{shift}\]\n$")).unwrap();
    assert!(two_shifts.is_match(report["counterexample"]["input"].as_str().unwrap()), "{report}");
}
