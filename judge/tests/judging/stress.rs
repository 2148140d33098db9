use serde_json::Value;

use super::*;

const RIGHT: &str = "def solution(numbers): return len(set(numbers))";
/// Misses a repeat that is not next to its twin.
const WRONG: &str = "def solution(numbers): return 1 + sum(a != b for a, b in zip(numbers, numbers[1:]))";

/// `None` when Python is missing.
pub fn distinct_count(more_constraints: &str) -> Option<Folder> {
    let folder = Some(Folder::new()).filter(|_| !common::lacks("python3"))?;
    let manifest = "params = ['numbers']\nreference.path = 'right.py'\n[constraints]\nnumbers = { len = '1..1000', each = '0..1000' }\n";
    folder.file("problem.toml", format!("{manifest}{more_constraints}")).case("sample-1", "[4, 4, 9]", "2");
    folder.file("right.py", RIGHT).file("wrong.py", WRONG);
    Some(folder)
}

fn stress(folder: &Folder, arguments: &[&str]) -> Run {
    folder.judge(&[&["stress", "--format", "json", "--seed", "1"], arguments].concat())
}

fn found(run: &Run) -> Value {
    run.exits(1).json()["counterexample"].clone()
}

#[test]
fn the_smallest_counterexample_is_shown_and_saved_once() {
    let Some(folder) = distinct_count("") else { return };
    folder
        .judge(&["stress", "wrong.py", "--seed", "2"])
        .exits(1)
        .says("Counterexample (WA)")
        .says("numbers [0,1,0] expected 2");
    assert_eq!(
        (folder.read("counterexample-1.in"), folder.read("counterexample-1.out")),
        ("[0,1,0]\n".into(), "2\n".into())
    );
    let again = found(&stress(&folder, &["wrong.py"]));
    assert_eq!(
        [&again["input"], &again["expected"], &again["actual"], &again["case"]],
        ["[0,1,0]\n", "2", "3", "counterexample-1"]
    );
    assert_eq!(again["trusted"], true);
    folder.run_json(&["wrong.py"]).verdicts(&["WA", "AC"]);
}

#[test]
fn a_right_solution_passes_exactly_the_runs_asked_for() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("mine.py", "def solution(numbers): return len(dict.fromkeys(numbers))");
    let report = stress(&folder, &["mine.py", "--runs", "777"]).exits(0).json();
    assert!(report["runs"] == 777 && report["counterexample"].is_null() && report["verdict"] == "AC", "{report}");
}

#[test]
fn jobs_change_nothing() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("mine.py", "def solution(numbers): return len(set(numbers)) + (sum(numbers) % 97 == 60)");
    let search = |jobs| {
        let report = stress(&folder, &["mine.py", "--no-save", "--jobs", jobs]).exits(1).json();
        (report["runs"].clone(), report["counterexample"]["input"].clone())
    };
    assert_eq!([search("2"), search("5")], [search("1"), search("1")]);
    assert!(!folder.path("counterexample-1.in").exists());
}

#[test]
fn leaking_globals_raise_no_false_alarm_on_either_side() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("leaky.py", "seen = set()\ndef solution(numbers):\n    seen.update(numbers)\n    return len(seen)");
    for sides in [["leaky.py", "--against", "right.py"], ["right.py", "--against", "leaky.py"]] {
        let report = stress(&folder, &[&sides[..], &["--runs", "100"]].concat()).exits(0).json();
        assert!(report["runs"] == 100 && report["isolated"][0] == "leaky.py", "{report}");
    }
}

#[test]
fn a_bug_that_warm_calls_hide_is_still_found() {
    let Some(folder) = distinct_count("") else { return };
    folder.file(
        "mine.py",
        "calls = []\ndef solution(numbers):\n    calls.append(1)\n    return len(set(numbers)) + (len(calls) == 1)",
    );
    assert_eq!(found(&stress(&folder, &["mine.py", "--runs", "200"]))["input"], "[0]\n");
}

#[test]
fn a_runtime_that_crashes_when_warm_is_not_blamed() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("mine.py", "import os\ncalls = []\ndef solution(numbers):\n    calls.append(1)\n    if len(calls) > 20: os.abort()\n    return len(set(numbers))");
    assert_eq!(stress(&folder, &["mine.py", "--runs", "150"]).exits(0).json()["runs"], 150);
}

#[test]
fn the_other_solution_must_be_sound() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("other.py", "def solution(numbers): return 0");
    stress(&folder, &["right.py", "--against", "other.py"]).exits(2).says("must pass the stored cases");
    folder.file("other.py", "def solution(numbers): return {(4, 4, 9): 2}[tuple(numbers)]");
    assert_eq!(
        stress(&folder, &["right.py", "--against", "other.py", "--runs", "200"]).exits(2).says("KeyError").json()["verdict"],
        "JE"
    );
    folder.file("other.py", "def solution(numbers): return len(set(numbers)) + 0 // (len(numbers) - 1)");
    let report = stress(&folder, &["right.py", "--against", "other.py", "--runs", "200"]).exits(0).json();
    assert!(report["runs"] == 200 && report["discarded"].as_u64().unwrap() > 0);
    folder.judge(&["stress", "right.py", "--against", "other.py", "--runs", "200"]).says("ZeroDivisionError");
}

#[test]
fn with_no_other_it_hunts_crashes_and_timeouts_and_saves_only_the_input() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("right.py", "def solution(numbers): return numbers[len(numbers) // 3 * 3 * (len(numbers) == 3)]");
    let crash = found(&stress(&folder, &["right.py"]));
    assert!(crash["input"] == "[0,0,0]\n" && crash["verdict"] == "RE" && crash["expected"].is_null(), "{crash}");
    assert!(folder.path("counterexample-1.in").exists() && !folder.path("counterexample-1.out").exists());
    folder.file("right.py", "import time\ndef solution(numbers):\n    while len(numbers) > 1 and time.process_time() < 20: pass\n    return 0");
    let hang = found(&stress(&folder, &["right.py", "--time-limit", "200ms"]));
    assert_eq!([&hang["input"], &hang["verdict"]], ["[0,0]\n", "TLE"]);
}

#[test]
fn unread_lines_make_a_finding_disputed_until_a_validator_speaks() {
    let Some(folder) = distinct_count("unread = ['the numbers keep a secret rule']") else { return };
    folder
        .judge(&["stress", "wrong.py", "--seed", "2"])
        .exits(1)
        .says("may rest on an invalid input")
        .says("a secret rule");
    assert!(folder.path("disputed/counterexample-1.out").exists());
    folder.file("valid.py", "def solution(numbers): return all(n >= 5 for n in numbers)");
    let valid = found(&stress(&folder, &["wrong.py", "--valid", "valid.py"]));
    assert!(valid["input"] == "[5,6,5]\n" && valid["trusted"] == true, "{valid}");
    folder.file("valid.py", "def solution(numbers): return False");
    stress(&folder, &["wrong.py", "--valid", "valid.py", "--runs", "5"]).exits(2).says("valid.py returned false");
    folder.file("valid.py", "def solution(numbers): pass");
    stress(&folder, &["wrong.py", "--valid", "valid.py"]).exits(2).says("must return true or false");
}

#[test]
fn a_generator_function_makes_the_inputs() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("make.py", "import random\ndef solution(seed, size):\n    random.seed(seed)\n    return [[random.randint(7, 9) for _ in range(size)]]");
    assert_eq!(found(&stress(&folder, &["wrong.py", "--generator", "make.py"]))["input"], "[0,1,0]\n");
    folder.file("problem.toml", "reference.path = 'right.py'\ngenerator = 'make.py'");
    assert_eq!(found(&stress(&folder, &["wrong.py"]))["input"], "[7,8,7]\n");
    folder.file("make.py", "def solution(seed, size): return [1, 2, 3]");
    stress(&folder, &["wrong.py"]).exits(2).says("it gave 3 arguments, but the problem takes 1");
}

#[test]
fn a_generator_program_serves_a_stdio_problem() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder
        .case("1", "1 1\n", "1\n")
        .file("right.py", "print(max(map(int, input().split())))")
        .file("wrong.py", "print(max(input().split()))");
    folder.judge(&["stress", "wrong.py", "--against", "right.py"]).exits(2).says("needs --generator");
    folder.file("make.py", "import sys\nprint(9, 7 + int(sys.argv[2]))");
    assert_eq!(
        found(&stress(&folder, &["wrong.py", "--against", "right.py", "--generator", "make.py"]))["input"],
        "9 10\n"
    );
}

/// Tries every row shift from `least` on. With `1 - m` it is right, except on the disputed inputs.
fn lock_and_key(least: &str) -> String {
    format!(
        "def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = list(zip(*key[::-1]))
        for y in range({least}, n):
            for x in range(1 - m, n):
                cell = lambda r, c: key[r - y][c - x] if 0 <= r - y < m and 0 <= c - x < m else 0
                if all(lock[r][c] + cell(r, c) == 1 for r in range(n) for c in range(n)):
                    return True
    return False"
    )
}

#[test]
fn the_bundled_problem_gives_a_3x3_counterexample_and_no_disputed_one() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let cases = common::workspace().join("cases");
    let search = |source, runs| {
        stress(
            folder.file("mine.py", source),
            &["mine.py", "--cases", cases.to_str().unwrap(), "--no-save", "--runs", runs],
        )
    };
    search(lock_and_key("1 - m"), "1500").exits(0);
    let input = found(&search(lock_and_key("2 - m"), "100000"))["input"].as_str().unwrap().to_owned();
    assert_eq!(input.matches(['0', '1']).count(), 18, "{input}");
}

#[test]
fn a_later_search_fills_in_the_answer_of_a_saved_input() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("crash.in", "[0, 1, 0] # mine\n").judge(&["stress", "wrong.py", "--seed", "2"]).exits(1);
    assert_eq!((folder.read("crash.in"), folder.read("crash.out")), ("[0, 1, 0] # mine\n".into(), "2\n".into()));
}

#[test]
fn a_failing_stored_case_is_reported_when_the_search_finds_nothing() {
    let Some(folder) = distinct_count("") else { return };
    folder.case("far", "[5000]", "1").file("mine.py", "def solution(numbers): return len(set(numbers) - {5000})");
    assert_eq!(found(&stress(&folder, &["mine.py", "--runs", "20"]))["case"], "far");
}

#[test]
fn a_whole_number_from_the_other_side_gets_the_tolerance_where_answers_are_floats() {
    let Some(folder) = distinct_count("") else { return };
    folder.case("sample-1", "[3]", "1.5").file("mine.py", "def solution(numbers): return numbers[0] / 2 + 1e-12");
    folder.file("right.py", "def solution(numbers): return numbers[0] / 2 if numbers[0] % 2 else numbers[0] // 2");
    stress(&folder, &["mine.py", "--runs", "50"]).exits(0);
}

#[test]
fn every_seed_shrinks_to_the_same_smallest_input() {
    let Some(folder) = distinct_count("") else { return };
    for seed in 1..=12 {
        assert_eq!(
            found(&stress(&folder, &["wrong.py", "--no-save", "--seed", &seed.to_string()]))["input"],
            "[0,1,0]\n"
        );
    }
}
