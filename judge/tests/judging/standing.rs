//! `check` says how much it knows.

use super::stress::distinct_count;
use super::*;

const ALSO_RIGHT: &str = "def solution(numbers): return len({*numbers})";

/// Checks `standing`, the exit codes with and without `--strict`, and that only `ready` says so. Returns the report.
#[track_caller]
pub fn stands(folder: &Folder, arguments: &[&str], standing: &str) -> Run {
    let check = |flags: &[&str]| folder.judge(&[&["check", "--seed", "1"], arguments, flags].concat());
    let strict = check(&["--strict", "--format", "json", "--no-save"]);
    let report = strict.exits(i32::from(standing != "ready")).json();
    assert_eq!(report["standing"], standing, "{report}");
    assert_eq!([report["ready"] == true, report["verdict"] == "AC"], [standing == "ready"; 2], "{report}");
    let human = check(&[]);
    human.exits(i32::from(standing == "not-ready"));
    assert_eq!(human.stdout.contains("Ready to upload"), standing == "ready", "{}", human.stdout);
    assert!(human.stdout.lines().last().unwrap().starts_with("Next: "), "{}", human.stdout);
    human
}

fn headline(run: &Run) -> &str {
    run.stdout.lines().nth_back(1).unwrap()
}

#[test]
fn the_manuals_wrong_file_is_unverified_until_it_has_a_second_solution() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let example = common::workspace().join("examples/best-streak/.");
    assert!(Command::new("cp").arg("-R").arg(example).arg(folder.path("")).status().unwrap().success());
    let alone = stands(&folder, &["solution.py", "--runs", "100"], "unverified");
    assert!(headline(alone.says("--against slow.py")).starts_with("Unverified: the cases pass"));
    let korean = folder.judge(&["check", "solution.py", "--runs", "100", "--locale", "ko"]);
    korean.exits(0).says("검증되지 않았습니다").never_says("제출해도 좋습니다");
    let junit =
        |flags: &[&str]| folder.judge(&[&["check", "solution.py", "--runs", "9", "--format", "junit"], flags].concat());
    junit(&[]).exits(0).says(r#"failures="0""#).says("Unverified");
    junit(&["--strict"]).exits(1).says(r#"failures="1""#);
    let against = stands(&folder, &["solution.py", "--against", "slow.py", "--runs", "100"], "not-ready");
    assert!(against.stdout.ends_with("Not ready.\nNext: judge run solution.py --debug counterexample-1\n"));
    stands(&folder, &["fixed.py", "--against", "slow.py", "--runs", "100"], "ready");
}

#[test]
fn a_search_that_proves_little_is_unverified() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("mine.py", ALSO_RIGHT).file("copy.py", ALSO_RIGHT);
    stands(&folder, &["mine.py", "--runs", "6"], "unverified").says("6 inputs is too short");
    for same in ["./mine.py", "copy.py"] {
        stands(&folder, &["mine.py", "--against", same, "--runs", "100"], "unverified").says("the same code");
    }
    folder.judge(&["stress", "mine.py", "--runs", "6"]).exits(0).says("remain unverified");
    folder.file("make.py", "def solution(seed, size): return [[1, seed % 2]]");
    stands(&folder, &["mine.py", "--generator", "make.py", "--runs", "200"], "unverified").says("repeated 2 inputs");
}

#[test]
fn a_problem_with_few_inputs_is_ready_once_they_are_tried() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("problem.toml", "params = ['numbers']\nconstraints.numbers = { len = 1, each = '0..4' }");
    folder.case("sample-1", "[4]", "1").file("mine.py", ALSO_RIGHT);
    stands(&folder, &["mine.py", "--against", "right.py", "--runs", "100"], "ready");
}

#[test]
fn a_timeout_on_an_input_that_may_be_invalid_is_doubtful_and_saved_once() {
    let Some(folder) = distinct_count("unread = ['the numbers keep a secret rule']") else { return };
    folder.file("mine.py", "import time\ndef solution(numbers):\n    while len(numbers) > 900 and time.process_time() < 20: pass\n    return len(set(numbers))");
    for seed in ["1", "2"] {
        let run = stands(&folder, &["mine.py", "--runs", "20", "--time-limit", "1s", "--seed", seed], "doubtful");
        assert!(headline(run.says("numbers = { len = ")).starts_with("Doubtful: TLE"), "{}", run.stdout);
    }
    assert!(folder.path("disputed/largest-1.in").exists() && !folder.path("disputed/largest-2.in").exists());
}

#[test]
fn a_saved_doubtful_input_stays_a_doubt_until_something_refuses_it() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("mine.py", "def solution(numbers): return len(set(numbers)) // (numbers != [777, 778, 779])");
    folder.file("disputed/counterexample-1.in", "[777, 778, 779]");
    let flags = ["mine.py", "--runs", "100"];
    stands(&folder, &flags, "doubtful").says("RE on disputed/counterexample-1").says("rm disputed/counterexample-1.in");
    folder.file("valid.py", "def solution(numbers): return numbers[0] != 777");
    stands(&folder, &[&flags[..], &["--valid", "valid.py"]].concat(), "ready");
    folder.file("problem.toml", folder.read("problem.toml").replace("0..1000", "0..500"));
    stands(&folder, &flags, "ready").says("disputed/counterexample-1 breaks the constraints");
    let run = folder.run_json(&["mine.py"]);
    assert_eq!(run.exits(0).verdicts(&["AC"]).json()["skipped"].as_array().unwrap().len(), 1);
}

#[test]
fn a_failure_on_a_case_known_to_be_disputed_is_a_warning_beside_ready() {
    let Some(folder) = distinct_count("") else { return };
    // With no bounds, no largest input is timed, so no warning can come from the clock.
    folder.file("problem.toml", "params = ['numbers']\nreference.path = 'right.py'");
    folder.file("mine.py", ALSO_RIGHT).case("disputed/open-question", "[1]", "7");
    stands(&folder, &["mine.py", "--runs", "100"], "ready").says("with 1 warning");
}

#[test]
fn doubtful_findings_do_not_pile_up() {
    let Some(folder) = distinct_count("unread = ['a secret rule']") else { return };
    folder.file(
        "mine.py",
        "def solution(numbers): return len(set(numbers)) + (hash(tuple(numbers)) % 11 == 3 and len(numbers) > 3)",
    );
    for seed in ["1", "2", "3"] {
        folder.judge(&["stress", "mine.py", "--runs", "2000", "--seed", seed]).exits(1);
    }
    assert!(
        folder.path("disputed/counterexample-1.in").exists() && !folder.path("disputed/counterexample-2.in").exists()
    );
}

#[test]
fn a_reference_that_fails_on_every_generated_input_is_an_error() {
    let Some(folder) = distinct_count("") else { return };
    folder.file("right.py", "def solution(numbers): return {(4, 4, 9): 2}[tuple(numbers)]").file("mine.py", ALSO_RIGHT);
    let run = folder.judge(&["check", "mine.py", "--runs", "200", "--format", "json"]);
    let report = run.exits(2).says("KeyError").json();
    assert!(report["verdict"] == "JE" && report["ready"] == false && report["standing"] == "not-ready", "{report}");
}

#[test]
fn the_length_of_an_array_from_c_is_listed_as_not_checked() {
    let folder = Folder::new();
    folder.file("problem.toml", "params = ['n']\nconstraints.n = '1..9'").case("1", "1", "[1]");
    folder.file("a.c", "int* solution(int n) { static int both[2]; both[0] = n; return both; }");
    folder.judge(&["check", "a.c", "--runs", "20"]).exits(0).says("the length of the returned array");
}

#[test]
fn with_a_generator_no_largest_input_is_guessed() {
    let Some(folder) = distinct_count("unread = ['the first is the least']") else { return };
    folder.file("make.py", "def solution(seed, size): return [[0, seed % 1000]]");
    folder
        .file("mine.py", "def solution(numbers):\n    assert numbers[0] == min(numbers)\n    return len(set(numbers))");
    stands(&folder, &["mine.py", "--generator", "make.py", "--runs", "200"], "ready").says("there is no largest input");
    assert!(!folder.path("disputed").exists());
}

#[test]
fn a_character_that_the_samples_use_raises_no_doubt() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.file("problem.toml", "params = ['digits']\nconstraints.digits = { len = '2..5000' }");
    folder.case("1", "\"120\"", "3").case("2", "\"33\"", "2");
    folder.file("mine.py", "def solution(digits): return [0, 1, 2, 3, 4, 5][len(digits)]");
    stands(&folder, &["mine.py", "--runs", "300"], "not-ready").says("IndexError");
}

#[test]
fn a_finding_that_breaks_what_every_sample_keeps_is_doubtful_unless_another_keeps_it() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let word = "each = { len = '1..6', chars = 'a-z' }";
    let constraints = format!("sent = {{ len = '1..50', {word} }}\ncame = {{ len = 'len(sent) - 1', {word} }}");
    folder.file("problem.toml", format!("params = ['sent', 'came']\n[constraints]\n{constraints}"));
    folder.case("1", r#"["kite", "drum", "top"], ["top", "kite"]"#, r#""drum""#);
    folder.case("2", r#"["ball", "ball"], ["ball"]"#, r#""ball""#);
    folder.file("right.py", "def solution(sent, came):\n    for toy in came: sent.remove(toy)\n    return sent[0]");
    stands(&folder, &["right.py", "--runs", "300"], "doubtful").says("came is drawn from sent");
    folder.file(
        "wrong.py",
        "def solution(sent, came):\n    for toy in came: sent.remove(toy)\n    return sent[len(came) > 3]",
    );
    stands(&folder, &["wrong.py", "--runs", "300"], "not-ready").says("IndexError");
}

#[test]
fn growth_is_judged_against_the_size_of_a_grid_and_only_warns_on_large_ones() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let check = |side: u32, power: u32| {
        let grid = "grid = { len = 'N', each = { len = 'N', each = '0..1' } }";
        folder.file("problem.toml", format!("params = ['grid']\n[constraints]\nlet.N = '1..{side}'\n{grid}"));
        // A sleep stands in for the work. Only a stall of seconds could bring on a warning.
        let source = format!(
            "import time\ndef solution(grid):\n    time.sleep((len(grid) / {side}) ** {power} / 2)\n    return 0"
        );
        folder.case("1", "[[0]]", "0").file("mine.py", source).judge(&["check", "mine.py", "--runs", "1"])
    };
    check(100, 2).exits(0).says("ok growth").never_says("an efficiency test may fail it");
    check(20, 6).exits(0).says("ok growth").never_says("an efficiency test may fail it");
}
