//! A wrong `--against`, and several of them.

use super::standing::stands;
use super::stress::distinct_count;
use super::*;

/// A folder in which `wrong.py` has given `counterexample-1` its answer.
fn poisoned() -> Option<Folder> {
    let folder = distinct_count("")?;
    folder.file("mine.py", "def solution(numbers): return len({*numbers})");
    folder.judge(&["stress", "mine.py", "--against", "wrong.py", "--seed", "1"]).exits(1);
    Some(folder)
}

/// Runs the command that the report shows after `label`.
fn follow(folder: &Folder, report: &Run, label: &str) {
    let command = report.stdout.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap();
    let script = format!("judge() {{ \"$0\" \"$@\"; }}; {command}");
    let mut shell = Command::new("sh");
    let judge = folder.command(&[]);
    shell.envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Run::of(shell.args(["-c", &script]).arg(judge.get_program()).current_dir(folder.path(""))).exits(0);
}

#[test]
fn a_failure_on_a_saved_answer_names_who_gave_it_and_how_to_settle_it() {
    for (label, verdicts) in [("To correct it: ", &["AC", "AC"][..]), ("To drop it: ", &["AC"])] {
        let Some(folder) = poisoned() else { return };
        assert!(folder.run_json(&["mine.py"]).column("hint")[0].contains("wrong.py"));
        let report = folder.judge(&["run", "mine.py"]);
        follow(&folder, report.exits(1).says("the expected answer came from wrong.py"), label);
        folder.run_json(&["mine.py"]).verdicts(verdicts);
        folder.judge(&["run", "wrong.py"]).never_says("came from");
    }
}

#[test]
fn a_right_reference_is_not_refused_for_a_saved_answer() {
    let Some(folder) = poisoned() else { return };
    folder.judge(&["stress", "mine.py", "--runs", "100"]).exits(0).says("right.py disagrees with wrong.py");
    follow(&folder, &stands(&folder, &["mine.py", "--runs", "100"], "doubtful"), "To correct it: ");
    stands(&folder, &["mine.py", "--runs", "100"], "ready");
}

#[test]
fn a_finding_with_no_record_is_still_known_for_one() {
    let Some(folder) = poisoned() else { return };
    std::fs::remove_file(folder.path("counterexample-1.origin")).unwrap();
    folder.judge(&["run", "mine.py"]).exits(1).says("the other solution of an earlier search").says("To drop it");
}

#[test]
fn several_other_solutions_must_agree_on_a_finding() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("mine.py", "def solution(numbers): return len({*numbers})");
    for [first, second] in [["wrong.py", "right.py"], ["right.py", "wrong.py"]] {
        let flags = ["mine.py", "--against", first, "--against", second, "--runs", "300"];
        folder.judge(&[&["stress"], &flags[..]].concat()).exits(0).says(&format!("{first} and {second} disagree"));
        stands(&folder, &flags, "doubtful");
    }
    assert!(!folder.path("counterexample-1.in").exists());
    folder.judge(&["stress", "wrong.py", "--against", "mine.py", "--against", "right.py"]).exits(1);
    folder.judge(&["run", "wrong.py"]).exits(1).says("came from mine.py, right.py");
}

#[test]
fn a_long_answer_is_saved_and_reported_whole() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.case("1", "0\n", "\n").file("make.py", "print(1)").file("mine.py", "print()");
    folder.file("right.py", "print('x' * 1500000 * int(input()))");
    let run =
        folder.judge(&["stress", "mine.py", "--against", "right.py", "--generator", "make.py", "--format", "json"]);
    assert_eq!(run.exits(1).json()["counterexample"]["expected"].as_str().unwrap().len(), 1_500_000);
    assert_eq!(folder.read("counterexample-1.out").len(), 1_500_001);
}

#[test]
fn an_answer_that_add_takes_from_the_reference_names_it_too() {
    let Some(folder) = distinct_count("") else { return };
    folder.judge(&["add", "--input", "[1, 2, 1]"]).exits(0);
    folder.judge(&["run", "wrong.py"]).exits(1).says("came from right.py");
}
