use unicode_width::UnicodeWidthStr;

use super::*;

#[test]
fn the_bundled_cases_pass_with_no_arguments() {
    let run = Run::of(Folder::new().command(&["run", "--format", "json"]).current_dir(common::workspace()));
    let verdicts = run.exits(0).column("verdict");
    assert!(verdicts.len() >= 40 && verdicts.iter().all(|verdict| verdict == "AC"));
}

#[test]
fn cases_come_in_natural_order_whatever_finishes_first() {
    let folder = Folder::new();
    folder.case("1", "0.3", "").case("2", "0.1", "").case("10", "0", "");
    assert_eq!(folder.run_json(&["--cmd", "xargs sleep", "--jobs", "3"]).column("name"), ["1", "2", "10"]);
}

#[test]
fn json_has_the_promised_fields() {
    let folder = Folder::new();
    folder.case("p/a", "1", "1").case("p/b", "1", "2").case("p/disputed/c", "1", "3");
    let report = folder.run_json(&["--cases", "p", "--cmd", "cat"]).exits(1).json();
    assert_eq!(
        (&report["schema"], &report["verdict"], &report["skipped"]),
        (&1.into(), &"WA".into(), &serde_json::json!([]))
    );
    let case = &report["cases"][2];
    assert_eq!(
        [&case["problem"], &case["solution"], &case["name"], &case["verdict"]],
        ["p", "cat", "disputed/c", "WA"]
    );
    assert!(
        case["counts"] == false && case["time_ms"].is_f64() && case["call_ms"].is_null() && case["memory_kib"].is_u64()
    );
}

#[test]
fn a_disputed_failure_is_only_a_warning() {
    let folder = Folder::new();
    folder.case("a", "1", "1").case("disputed/b", "1", "2").judge(&["run", "--cmd", "cat"]).exits(0).says("1 warning");
}

#[test]
fn a_filter_picks_cases_and_says_when_it_picks_none() {
    let folder = Folder::new();
    folder.case("edge/a", "1", "1").case("b", "1", "2");
    folder.run_json(&["--cmd", "cat", "--filter", "edge/"]).exits(0).verdicts(&["AC"]);
    folder.judge(&["run", "--cmd", "cat", "--filter", "zzz"]).exits(2).says("the cases are b, edge/a");
}

#[test]
fn hundreds_of_passes_collapse_around_a_failure() {
    let folder = Folder::new();
    (0..300).for_each(|number| _ = folder.case(&number.to_string(), "1", if number == 120 { "2" } else { "1" }));
    let run = folder.judge(&["run", "--cmd", "cat"]);
    assert!(run.exits(1).says("AC 120 cases").says("WA 120").says("AC 179 cases").stdout.lines().count() < 15);
}

#[test]
fn a_grid_is_drawn_with_its_difference_marked() {
    let folder = Folder::new();
    folder.case("1", "[[1,1],[1,1],[0,1]]", "[[1,1],[1,1],[1,1]]");
    let run = folder.judge(&["run", "--cmd", "cat", "--kind", "function"]);
    assert!(run.stdout.contains("expected    actual\n               1 1         1 1\n               1 1         1 1\n               1 1 <       0 1 <\n               ^           ^\n"), "{}", run.stdout);
}

#[test]
fn one_failure_fits_a_screen_however_large() {
    let grid = |last| format!("[{}[{}{last}]]", format!("[{}1],", "10,".repeat(299)).repeat(299), "10,".repeat(299));
    let lines = |last| format!("{}{last}\n{}", "한글 line\n".repeat(50_000), "more\n".repeat(500));
    let long = |last| format!("\"{}{last}\"", "x".repeat(1 << 20));
    for (make, kind) in
        [(&grid as &dyn Fn(u8) -> String, "function"), (&lines, "stdio"), (&long, "stdio"), (&long, "function")]
    {
        let folder = Folder::new();
        folder.case("1", make(1), make(2));
        let run = folder.judge(&["run", "--cmd", "sh -c 'cat; seq 9999 >&2'", "--kind", kind]);
        let widest = run.exits(1).stdout.lines().skip(3).map(UnicodeWidthStr::width).max().unwrap();
        assert!(run.says("9999").stdout.lines().count() <= 24 && widest <= 80, "{}", run.stdout);
    }
}

#[test]
fn hangul_names_line_up() {
    let folder = Folder::new();
    folder.case("abc", "1", "1").case("한글 이름", "1", "1");
    let run = folder.judge(&["run", "--cmd", "cat"]);
    let widths: Vec<_> = run.stdout.lines().filter(|line| line.starts_with("AC")).map(UnicodeWidthStr::width).collect();
    assert!(widths.len() == 2 && widths[0] == widths[1], "{}", run.stdout);
}

#[test]
fn colour_follows_the_flag_and_the_environment() {
    let folder = one_case();
    let is_coloured = |flags: &[&str], variables: &[&str]| {
        let mut command = folder.command(&[&["run", "--cmd", "cat"], flags].concat());
        Run::of(command.envs(variables.iter().map(|name| (name, "1")))).stdout.contains('\x1b')
    };
    assert!(
        !is_coloured(&[], &[])
            && is_coloured(&[], &["CLICOLOR_FORCE"])
            && is_coloured(&["--color", "always"], &["NO_COLOR"])
    );
    assert!(
        !is_coloured(&[], &["CLICOLOR_FORCE", "NO_COLOR"]) && !is_coloured(&["--color", "never"], &["CLICOLOR_FORCE"])
    );
}

#[test]
fn any_bytes_are_shown_escaped_and_keep_json_and_junit_valid() {
    let folder = one_case();
    folder.file("a<\"&.in", "x").file("orphan.out", "");
    let report = |format| folder.judge(&["run", "--cmd", &misbehave("bytes"), "--format", format, "--color", "always"]);
    report("human").says(r"\xff\xfe\x1b[31m").never_says("\x1b]");
    report("json").verdicts(&["WA", "NA", "JE"]);
    let junit = report("junit").stdout;
    let document = roxmltree::Document::parse(&junit).unwrap();
    assert_eq!(
        ["tests", "failures", "errors", "skipped"].map(|name| document.root_element().attribute(name).unwrap()),
        ["3", "1", "1", "1"]
    );
}

#[test]
fn prints_show_under_failures_and_on_request() {
    let folder = one_case();
    let noisy = |answer, flags: &[&str]| {
        folder.judge(&[&["run", "--cmd", &format!("sh -c 'echo $((40+2))nd >&2; echo {answer}'")], flags].concat())
    };
    noisy("ok", &[]).exits(0).never_says("42nd");
    noisy("ok", &["--show-output"]).exits(0).says("42nd");
    noisy("no", &[]).exits(1).says("42nd");
}

#[test]
fn several_solutions_give_a_table() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.case("one", "1", "2").case("two", "2", "4");
    folder
        .file("a.py", "def solution(n): return n * 2")
        .file("b.py", "def solution(n): return n + 1")
        .file("c.py", "def solution(n) n");
    let run = folder.judge(&["run", "a.py", "b.py", "c.py"]);
    let row = run
        .exits(1)
        .says("a.py b.py c.py")
        .says("expected 4, got 3")
        .stdout
        .lines()
        .find(|line| line.starts_with("two"))
        .unwrap();
    assert_eq!(
        row.split_whitespace().filter(|word| word.bytes().all(|byte| byte.is_ascii_uppercase())).collect::<Vec<_>>(),
        ["AC", "WA", "CE"]
    );
}

#[test]
fn debug_runs_one_case_with_the_terminals_stdin_and_no_limits() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.case("sample-1", "[1, 2]", "3").case("sample-10", "[]", "1");
    folder.file("s.py", "import time\ndef solution(numbers):\n    while time.process_time() < 0.2: pass\n    breakpoint()\n    return sum(numbers)\n");
    let run =
        folder.judge_with_stdin(&["run", "s.py", "--debug", "sample-1", "--time-limit", "10ms"], "p numbers * 2\nc\n");
    run.exits(0).says("solution([1, 2])").says("(Pdb) [1, 2, 1, 2]").says("1 AC");
    folder.judge(&["run", "s.py", "--debug", "sample"]).exits(2).says("several cases");
}

#[test]
fn bad_flags_are_usage_errors_that_show_a_right_value() {
    let flags = [
        ("--time-limit", "0", "500ms"),
        ("--memory-limit", "lots", "256M"),
        ("--tolerance", "-1", "1e-6"),
        ("--jobs", "0", "from 1"),
        ("--cmd", "'cat", "unclosed quote"),
        ("--cmd", "no-such-program", "was not found"),
    ];
    for (flag, value, advice) in flags {
        one_case().judge(&["run", flag, value]).exits(2).says(advice);
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        Folder::new().judge(&["completions", shell]).exits(0).says("time-limit");
    }
}

#[test]
fn output_that_cannot_be_written_is_an_error_but_a_closed_pipe_is_not() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.file("problem.toml", "params = ['n']\n[constraints]\nn = '1..9'").case("1", "1", "1");
    folder.file("a.py", "def solution(n): return n");
    let mut commands = ["export a.py", "completions bash", "--help", "--version", "add --input 2 --expect 2"]
        .map(String::from)
        .to_vec();
    for command in ["run a.py", "run .", "stress a.py --runs 3", "check a.py --runs 3"] {
        commands.extend(["human", "json", "junit"].map(|format| format!("{command} --format {format}")));
    }
    for line in commands {
        let command = || folder.command(&line.split(' ').collect::<Vec<_>>());
        // macOS has no such device.
        if let Ok(full) = std::fs::File::options().write(true).open("/dev/full") {
            Run::of(command().stdout(full)).exits(2).says("cannot write to stdout: the disk is full");
        }
        let (_, closed) = std::io::pipe().unwrap();
        Run::of(command().stdout(closed)).exits(0).never_says("error");
    }
}

#[test]
fn a_name_cannot_reorder_the_text_around_it() {
    let folder = Folder::new();
    let page = "<title>코딩테스트 연습 - 앞\u{202e}뒤 | 프로그래머스 스쿨</title><h5>입출력 예</h5>\
        <table><tr><th>n</th><th>result</th></tr><tr><td>1</td><td>1</td></tr></table>";
    folder.file("page.html", page).judge(&["import", "page.html"]).says("앞\\u{202e}뒤").never_says("\u{202e}");
    folder.case("p\u{2067}/c\u{200f}", "1", "2");
    for format in ["human", "junit"] {
        let run = folder.judge(&["run", "--cmd", "cat", "--cases", "p\u{2067}", "--format", format]);
        run.exits(1).says("p\\u{2067}").says("c\\u{200f}").never_says("\u{2067}").never_says("\u{200f}");
    }
}
