//! How a solution finds its problem, and a problem its solution.

use super::*;

const ECHO: &str = "#!/bin/sh\ncat\n";

fn script(folder: &Folder, name: &str, text: &str) {
    use std::os::unix::fs::PermissionsExt;
    std::fs::set_permissions(folder.file(name, text).path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
}

fn three_problems() -> Folder {
    let folder = Folder::new();
    for (name, manifest) in [("76-short", ""), ("42888-chat", "title = '오픈 채팅방'"), ("other", "id = 12345")] {
        folder.file(&format!("cases/{name}/problem.toml"), manifest).case(&format!("cases/{name}/1"), "1", "1");
    }
    folder
}

#[test]
fn a_solution_picks_its_problem_by_id_or_title() {
    let folder = three_problems();
    for (path, problem) in [
        ("src/Q42888", "42888-chat"),
        ("76/main", "76-short"),
        ("a/12345/x/main", "other"),
        ("오픈채팅방_풀이", "42888-chat"),
    ] {
        script(&folder, path, ECHO);
        assert_eq!(folder.run_json(&[path]).exits(0).column("problem"), [problem]);
    }
    script(&folder, "Solution76", ECHO);
    folder.judge(&["run", "Solution76"]).exits(2).says("76-short, 42888-chat, other");
    assert_eq!(folder.run_json(&["Solution76", "--cases", "12345"]).column("problem"), ["other"]);
    folder.case("12345/x/1", "1", "1");
    assert_eq!(folder.run_json(&["Solution76", "--cases", "12345"]).column("problem"), ["12345"]);
}

#[test]
fn cases_beside_the_solution_come_first() {
    for (place, name) in [("s/here", "here"), ("s/test/oj", "oj"), ("s/tests/t", "t"), ("s/data/secret/1", "secret/1")]
    {
        let folder = three_problems();
        script(&folder, "s/main", ECHO);
        assert_eq!(folder.case(place, "1", "1").run_json(&["s/main"]).exits(0).column("name"), [name]);
    }
}

#[test]
fn a_kattis_package_runs_as_it_is() {
    let folder = Folder::new();
    folder.file("p/problem.yaml", "name: Echo").file("p/data/invalid_input/bad.in", "?");
    folder
        .file("p/data/sample/1.in", "1")
        .file("p/data/sample/1.ans", "1")
        .file("p/data/secret/g/2.in", "2")
        .file("p/data/secret/g/2.ans", "2");
    folder.run_json(&["--cmd", "cat", "--cases", "p"]).verdicts(&["AC", "AC"]);
}

#[test]
fn with_no_solution_each_reference_runs_and_the_rest_are_skipped() {
    let folder = three_problems();
    folder.judge(&["run"]).exits(2).says("no solution to judge");
    script(&folder, "cases/other/reference", ECHO);
    let run = folder.file("cases/other/problem.toml", "reference.path = 'reference'").run_json(&[]);
    assert_eq!(run.exits(0).verdicts(&["AC"]).json()["skipped"].as_array().unwrap().len(), 2);
}

#[test]
fn a_cargo_package_is_built_and_run() {
    let folder = one_case();
    folder.file("p/Cargo.toml", "[package]\nname = 'p'\nedition = '2021'\n[workspace]");
    let run = |main| {
        Run::of(
            folder
                .file("p/src/main.rs", main)
                .command(&["run", "p", "--cases", ".", "--format", "json"])
                .env_remove("CARGO_TARGET_DIR"),
        )
    };
    run(r#"fn main() { println!("ok") }"#).verdicts(&["AC"]);
    assert_eq!(run("fn main() { oops }").exits(1).says("oops").json()["verdict"], "CE");
}

#[test]
fn a_source_is_found_by_its_age_and_its_problem_by_a_link() {
    if common::lacks("python3") {
        return;
    }
    let folder = three_problems();
    folder.file("linked.py", "# /learn/courses/30/lessons/42888\ndef solution(n): return n");
    assert_eq!(folder.run_json(&["linked.py"]).exits(0).column("problem"), ["42888-chat"]);
    folder.case("1", "1", "1").file("new.py", "def solution(n): return n");
    std::fs::File::open(folder.path("linked.py")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(folder.run_json(&[]).column("solution"), ["new.py"]);
}

#[test]
fn the_kind_follows_the_source_and_the_cases() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.file(
        "s.py",
        "def solution(a, b): return a + b\nif __name__ == '__main__': print(solution(*map(int, input().split())))",
    );
    folder.case("1", "1 2", "3").judge(&["run", "s.py"]).exits(0).says(": stdio,");
    folder.case("1", "1\n2", "3").judge(&["run", "s.py"]).exits(0).says(": function,");
    folder.file("s.py", "def solution(a, b): return a + b");
    folder.case("2", "1, 2, 3", "3").run_json(&["s.py"]).exits(2).verdicts(&["AC", "JE"]);
    folder.case("1", "1 2", "3").judge(&["run", "s.py"]).exits(1).says("the cases are not its arguments");
}

#[test]
fn notes_that_quote_a_sample_do_not_hide_the_cases() {
    let folder = Folder::new();
    let quoted = "입출력 예\n\nn\tresult\n5\t5\n";
    script(&folder, "s/main", ECHO);
    folder.case("cases/stored", "1", "1").file("s/notes.txt", quoted);
    assert_eq!(folder.run_json(&["s/main"]).column("name"), ["stored"]);
    assert_eq!(folder.file("s/problem.txt", quoted).run_json(&["s/main"]).column("name"), ["sample-1"]);
}

#[test]
fn a_title_inside_another_title_picks_no_problem() {
    let folder = three_problems();
    folder.file("cases/42840-exam/problem.toml", "title = '모의고사'").case("cases/42840-exam/1", "1", "1");
    folder.file("cases/17680-cache/problem.toml", "title = '[1차] 캐시'").case("cases/17680-cache/1", "1", "1");
    for name in ["[PCCP 모의고사 1] 다리", "[2회 모의고사] 다리", "pccp_모의고사/bridge", "수능모의고사", "모의고사장"]
    {
        script(&folder, name, ECHO);
        folder.judge(&["run", name]).exits(2).says("cannot tell which problem");
    }
    for (name, problem) in [
        ("[Lv1] 모의고사", "42840-exam"),
        ("[모의고사] 풀이", "42840-exam"),
        ("길동_모의고사풀이2", "42840-exam"),
        ("[1차] 캐시 길동", "17680-cache"),
    ] {
        script(&folder, name, ECHO);
        assert_eq!(folder.run_json(&[name]).column("problem"), [problem]);
    }
}

const SAME: &str = "def solution(n): return n";
const GENERATOR: &str = "def solution(seed, size): return [1 + seed % 9]";

/// A problem whose solution, `mine.py`, is older than whatever is written next.
fn with_an_old_solution() -> Folder {
    let folder = Folder::new();
    folder.file("problem.toml", "params = ['n']\n[constraints]\nn = '1..9'").case("1", "1", "1").file("mine.py", SAME);
    std::fs::File::open(folder.path("mine.py")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    folder
}

#[test]
fn a_helper_is_known_by_its_name_or_its_code() {
    if common::lacks("python3") {
        return;
    }
    let folder = with_an_old_solution();
    for name in ["brute_force.py", "mine_slow.py", "valid.py", "Naive2.java", "완전탐색.py", "mine_test.go"] {
        folder.file(name, SAME);
    }
    folder
        .file("make.py", GENERATOR)
        .file("compare.py", "import sys\nopen(sys.argv[2])")
        .file("test_mine.py", "import mine");
    assert_eq!(folder.run_json(&[]).exits(0).says("passed over").column("solution"), ["mine.py"]);
    assert_eq!(folder.judge(&["export"]).exits(0).says("Exported mine.py").stdout, SAME);
    for command in ["stress", "check"] {
        assert!(folder.judge(&[command, "--runs", "3"]).exits(0).stdout.contains("mine.py"));
    }
    let archive = folder.run_json(&["."]);
    assert_eq!(archive.exits(0).column("solution"), ["./mine.py"]);
    assert_eq!(archive.says("not a solution: a test file").json()["skipped"].as_array().unwrap().len(), 9);

    // A name that only starts like a helper's is a solution's.
    folder.file("genre.py", SAME).judge(&["run"]).exits(0).says("took genre.py, the newest of genre.py, mine.py");
}

#[test]
fn a_helper_that_a_flag_named_is_remembered_until_it_is_the_solution() {
    if common::lacks("python3") {
        return;
    }
    let folder = with_an_old_solution();
    folder.file("b.py", SAME).file("rules.py", "def solution(n): return True");
    folder.judge(&["stress", "--against", "b.py", "--valid", "rules.py", "--runs", "3", "--no-save"]).exits(0);
    folder.judge(&["run", "b.py"]).exits(0);
    assert_eq!(folder.run_json(&[]).says("b.py (an earlier flag").column("solution"), ["mine.py"]);
    assert_eq!(folder.run_json(&["."]).column("solution"), ["./mine.py"]);
    folder.judge(&["export"]).says("Exported mine.py");
    folder.judge(&["stress", "b.py", "--runs", "3"]).exits(0);
    assert_eq!(folder.run_json(&[]).column("solution"), ["b.py"]);
}

#[test]
fn helpers_alone_are_listed_and_not_judged() {
    let folder = Folder::new();
    folder.case("1", "1", "1").file("make.py", GENERATOR).file("slow.py", SAME);
    for command in ["run", "stress", "check", "export"] {
        folder.judge(&[command]).exits(2).says("cannot tell which file").says("make.py (").says("slow.py (");
    }
    std::fs::remove_file(folder.path("make.py")).unwrap();
    folder.judge(&["export"]).exits(0).says("Exported slow.py");
}

#[test]
fn add_does_not_take_the_kind_from_a_helper() {
    let folder = Folder::new();
    folder.file("a.py", "print(input())").file("make.py", GENERATOR);
    folder.judge(&["add", "--cases", ".", "--name", "x", "--input", "two words", "--expect", "two words"]).exits(0);
    assert_eq!(folder.read("x.in"), "two words\n");
}
