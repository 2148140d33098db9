//! `--fail-fast`, `--keep-going`, and the stop after the third timeout.

use super::*;

const ENDLESS: [&str; 4] = ["--time-limit", "50ms", "--jobs", "2"];

fn cases(count: usize, name: &str) -> Folder {
    let folder = Folder::new();
    (1..=count).for_each(|number| _ = folder.case(&format!("{name}{number}"), "x\n", "ok\n"));
    folder
}

fn run_endless(folder: &Folder, flags: &[&str]) -> Run {
    folder.judge(&[&["run", "--cmd", &misbehave("burn 20000")], &ENDLESS[..], flags].concat())
}

#[test]
fn the_report_stops_after_the_third_timeout_unless_told_to_keep_going() {
    let folder = cases(5, "");
    run_endless(&folder, &[]).exits(1).says("3 TLE").says("2 cases did not run").says("--keep-going").says("50.00 ms");
    run_endless(&folder, &["--keep-going"]).exits(1).says("5 TLE").never_says("did not run");
    assert_eq!(run_endless(&folder, &["--format", "json"]).verdicts(&["TLE"; 5]).json()["not_run"], 0);
    run_endless(&folder, &["--format", "junit"]).says(r#"tests="5""#);
}

#[test]
fn disputed_timeouts_do_not_stop_a_run() {
    let folder = cases(4, "disputed/");
    run_endless(folder.case("last", "x\n", "ok\n"), &[]).exits(1).says("1 TLE").never_says("did not run");
}

#[test]
fn fail_fast_stops_at_the_first_failure_that_counts() {
    let folder = Folder::new();
    folder.case("a", "", "ok").case("disputed/b", "", "no").case("e", "", "no").case("f", "", "no").case("g", "", "ok");
    let run = run_misbehaving(&folder, "", &["--fail-fast", "--jobs", "4"]);
    assert_eq!(run.exits(1).verdicts(&["AC", "WA", "WA"]).json()["not_run"], 2);
    let program = MISBEHAVE.to_str().unwrap();
    let both = folder.run_json(&[program, "--cmd", "echo ok", "--cases", ".", "--fail-fast"]);
    assert_eq!(both.verdicts(&["AC", "WA", "WA"]).json()["not_run"], 7);
    folder.judge(&["run", program, "--fail-fast", "--keep-going"]).exits(2);
}

#[test]
fn fail_fast_stops_an_archive_at_the_first_solution_that_fails() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    for (problem, printed) in [("a", 1), ("b", 2), ("c", 3)] {
        folder.case(&format!("{problem}/1"), "", "1").file(&format!("{problem}/main.py"), format!("print({printed})"));
    }
    folder.judge(&["run", ".", "--fail-fast"]).exits(1).says("1 AC, 1 WA").says("1 solution did not run");
}

#[test]
fn a_case_just_within_the_limit_passes_beside_others() {
    // The burn is a fixed CPU time. A short limit leaves the most room on the clock: 15 times the burn.
    run_misbehaving(&cases(2, ""), "burn 80", &["--time-limit", "100ms", "--jobs", "2"]).verdicts(&["AC", "AC"]);
}
