//! `judge add`, from flags and from pipes.

use crate::common::{Folder, Run};

/// Problem `p` takes a list and a number. Its reference adds them all up.
fn problem(with_reference: bool) -> Folder {
    let folder = Folder::new();
    let reference = if with_reference { "[reference]\npath = \"sum.py\"\n" } else { "" };
    folder.file("p/problem.toml", format!("kind = \"function\"\nparams = [\"a\", \"k\"]\n{reference}"));
    folder.file("p/sum.py", "def solution(a, k): return sum(a) + k");
    folder
}

fn add(folder: &Folder, arguments: &[&str]) -> Run {
    folder.judge(&[&["add", "--cases", "p"], arguments].concat())
}

fn pipe(folder: &Folder, text: impl AsRef<[u8]>) -> Run {
    folder.judge_with_stdin(&["add", "--cases", "p"], text)
}

/// Each `case-N` as `argument;argument -> answer`.
fn cases(folder: &Folder) -> Vec<String> {
    let text = |number, extension| std::fs::read_to_string(folder.path(&format!("p/case-{number}.{extension}"))).ok();
    let case = |number| Some(format!("{}-> {}", text(number, "in")?, text(number, "out").unwrap_or_default()));
    (1..).map_while(case).map(|case| case.trim_end().replace("\n->", " ->").replace('\n', ";")).collect()
}

#[test]
fn flags_make_a_function_problem_that_runs() {
    let folder = Folder::new();
    add(&folder, &["--input", "-3, {1, 2}", "--expect", "-1"]).exits(0).says("case-1");
    add(&folder, &["--input", "5\n[]", "--expect", "5"]).exits(0).says("case-2");
    assert_eq!(cases(&folder), ["-3;[1,2] -> -1", "5;[] -> 5"]);
    folder
        .file("a.py", "def solution(n, a): return n + len(a)")
        .run_json(&["a.py", "--cases", "p"])
        .verdicts(&["AC", "AC"]);
}

#[test]
fn stdio_text_is_saved_as_it_is() {
    let folder = Folder::new();
    add(&folder, &["--input", "1 2", "--expect", "3"]).exits(2).says("--kind stdio");
    add(&folder, &["--kind", "stdio", "--input", "1 2", "--expect", "3"]).exits(0);
    folder.judge_with_stdin(&["add", "--cases", "p", "--expect", "no"], "# .\r\n\t#\r\n").exits(0);
    pipe(&folder, "입력값 〉 \"2 1\"\n기댓값 〉 \"**\n*\n\"\n실행 결과 〉 실패\n").exits(0);
    pipe(&folder, "입력 #1\n7\n출력 #1\n8\n").exits(0);
    assert_eq!(cases(&folder), ["1 2 -> 3", "# .;\t# -> no", "2 1 -> **;*", "7 -> 8"]);
}

#[test]
fn every_posted_form_gives_the_same_cases() {
    let forms = [
        "테스트 1\n입력값 〉\t[1, 2], 3\n기댓값 〉\t6\n실행 결과 〉\t실행한 결괏값 5이 기댓값 6과 다릅니다.\n출력 〉\t4\n\n테스트 2\n입력값 〉 [], -40\n기댓값 〉 -40\n",
        "반례입니다\n입력값 > [1,\n  2], 3\n기대값 > 6\n이것도 해 보세요\n입력값: [], -40\n기댓값: -40",
        "[1, 2]\t3\t6\n[]\t-40\t-40\n",
        "a\tk\tresult\n[1, 2]\t3\t6\n\n[]\t-40\t-40\n",
        "| k | a | return |\n|---|---|---|\n| 3 | `[1, 2]` | 6 |\n| -40 | [] | -40 |\n",
        "추가 케이스\n[1, 2] | 3 | 6\n[] | -40 | -40\n",
        "a k result\n[1, 2] 3 6\n[]  -40  -40\n",
        "[1, 2], 3 -> 6\n[], -40 => -40\n",
        "[1, 2], 3 -> 6\n[], -40 => -40\nps: thanks\n",
        "a = [1, 2]\nk = 3\nreturn = 6\n\nk = -40\na = []\nreturn = -40\n",
        "반례: 아래를 보세요\n1. k: 3, a: [1,\n 2]\n실행 결과: 5\n정답: 6\n2. a=[] k=-40 -> -40\n",
        "[1, 2], 3\n정답: 6\n입력: [], -40\n출력:\n-40\n",
        "입력값: [1, 2],\n3\n정답: 6\n입력값 〉 [], -40\n정답 〉 -40\n",
        "Example 1:\nInput: a = [1, 2], k = 3\nOutput: 6\nExplanation: add them up\nInput: a = [], k = -40\nOutput: -40\n",
        "long[] a = new long[] {1L, 2L};\nint k = 3;\nlong answer = 6L;\nlong[] a = {};\nint k = -40;\nlong answer = -40L;\n",
    ];
    for form in forms {
        for (mark, end) in [("", "\r"), ("// ", "\r\n"), ("#", "\n"), (" * ", "\n")] {
            let folder = problem(false);
            let text: String = form.lines().map(|line| format!("{mark}{line}{end}")).collect();
            pipe(&folder, &text).exits(0);
            assert_eq!(cases(&folder), ["[1,2];3 -> 6", "[];-40 -> -40"], "{text}");
        }
    }
}

#[test]
fn marks_inside_strings_are_not_separators() {
    let folder = problem(false);
    pipe(&folder, "\"a|b -> c\"\t\"# d\"\t\"//\"\n").exits(0);
    pipe(&folder, "# just the arguments\n'x|y'\n\"\u{a0}\"\n").exits(0);
    assert_eq!(cases(&folder), [r##""a|b -> c";"# d" -> "//""##, "\"x|y\";\"\u{a0}\" ->"]);
}

#[test]
fn a_bad_case_is_refused_before_anything_is_written() {
    let folder = problem(false);
    add(&folder, &["--input", "[1, 2", "--expect", "1"]).exits(2).says("never closed");
    add(&folder, &["--input", "[1], 2, 3", "--expect", "1"]).exits(2).says("3 arguments").says("(a, k)");
    add(&folder, &["--input", "[1], 2", "--expect", "yes"]).exits(2).says("expected answer");
    add(&folder, &[]).exits(2).says("--input");
    pipe(&folder, "[1], 2, 3\n").exits(2).says("3 arguments");
    pipe(&folder, "입력값 〉 [1], 2\n기댓값 〉 3\n입력값 〉 [1]\n기댓값 〉 1\n").exits(2).says("case 2");
    pipe(&folder, "[1]\t2\t3\n[4]56\n").exits(2).says("row 2");
    pipe(&folder, "[1]\t2\t3\n[1]\t2\t4\n").exits(2).says("duplicate");
    assert_eq!(std::fs::read_dir(folder.path("p")).unwrap().count(), 2);
}

#[test]
fn names_stay_inside_and_nothing_is_overwritten_without_force() {
    let folder = problem(false);
    let named = |name, input, more: &[&str]| {
        add(&folder, &[&["--name", name, "--input", input, "--expect", "0"], more].concat())
    };
    for name in ["../out", "/abs", "a/../../b", ".hidden", ""] {
        named(name, "[], 0", &[]).exits(2);
    }
    named("edge/empty", "[], 0", &[]).exits(0);
    named("edge/empty", "[], 1", &[]).exits(2).says("--force");
    assert_eq!(folder.read("p/edge/empty.in"), "[]\n0\n");
    named("edge/empty", "[], 1", &["--force"]).exits(0).says("replaced");
    assert_eq!(folder.read("p/edge/empty.in"), "[]\n1\n");
    folder.judge_with_stdin(&["add", "--cases", "p", "--name", "posted"], "[1]\t1\t2\n[2]\t2\t4\n").exits(0);
    assert_eq!(folder.read("p/posted-2.out"), "4\n");
}

#[test]
fn a_duplicate_is_noticed_in_any_spelling() {
    let folder = problem(false);
    folder.case("p/mine", "# tiny\n{1, 2},\t3", "6");
    add(&folder, &["--input", "[1,2], 3", "--expect", "6"]).exits(0).says("duplicate").says("mine");
    add(&folder, &["--input", "[1,2], 3", "--expect", "7"]).exits(2).says("mine").says("--force");
    add(&folder, &["--input", "[1,2], 3", "--expect", "7", "--force"]).exits(0);
    assert_eq!(folder.read("p/mine.out"), "7\n");
    assert_eq!(cases(&folder), [""; 0]);
}

#[test]
fn the_reference_supplies_or_disputes_the_answer() {
    let folder = problem(true);
    add(&folder, &["--input", "[10, 20], 3"]).exits(0).says("reference supplied the answer: 33");
    add(&folder, &["--input", "[1], 1", "--expect", "2.0"]).exits(0).never_says("reference");
    add(&folder, &["--input", "[2], 2", "--expect", "5"]).exits(0).says("the reference disagrees: it answers 4");
    add(&folder, &["--input", "['x'], 1"]).exits(2).says("TypeError").says("--expect");
    add(&folder, &["--input", "['x'], 1", "--expect", "0"]).exits(0).says("the reference gave no answer");
    assert_eq!(cases(&folder), ["[10,20];3 -> 33", "[1];1 -> 2.0", "[2];2 -> 5", "[\"x\"];1 -> 0"]);
    add(&folder, &["--input", "[2], 2", "--force"]).exits(0);
    assert_eq!(cases(&folder)[2], "[2];2 -> 4");
    add(&problem(false), &["--input", "[2], 2"]).exits(0).says("not judged");
}

#[test]
fn a_case_beside_a_saved_page_joins_its_samples() {
    let folder = Folder::new();
    folder.file("README.md", include_str!("pages/saved.md")).file("a.py", "def solution(a, k): return sum(a) // k");
    folder.judge(&["add", "--input", "[8]", "--expect", "4"]).exits(2).says("(bags, k)");
    folder.judge(&["add", "--input", "[8], 2", "--expect", "4"]).exits(0);
    folder.run_json(&[]).verdicts(&["AC", "AC", "AC"]);
}

#[test]
fn an_input_outside_the_constraints_is_flagged() {
    let folder = Folder::new();
    folder.judge_with_stdin(&["import", "-"], include_str!("pages/saved.md")).exits(0);
    folder
        .judge(&["add", "--cases", "90001", "--input", "[8], 31", "--expect", "0"])
        .exits(0)
        .says("outside the constraints");
    folder.file("cases/other/problem.toml", "").judge(&["add", "--input", "1"]).exits(2).says("other").says("--cases");
}

#[test]
fn a_missing_answer_is_filled_in_without_force() {
    let folder = problem(true);
    folder.file("p/mine.in", "# tiny\n[0], 0\n").file("p/other.in", "[1], 1\n");
    pipe(&folder, "[0]\t0\t0\n[0]\t0\t1\n").exits(2).says("not the same answer");
    add(&folder, &["--input", "[0], 0", "--expect", "0"]).exits(0).says("answered mine");
    add(&folder, &["--input", "[1], 1"]).exits(0).says("answered other");
    assert_eq!(
        ["p/mine.in", "p/mine.out", "p/other.out"].map(|name| folder.read(name)),
        ["# tiny\n[0], 0\n", "0\n", "2\n"]
    );
}

#[test]
fn text_is_not_rewritten_in_a_folder_that_states_no_kind() {
    for (stored, input, answer) in
        [("4", "2", "0.50"), ("1,2", "3,4", "7"), ("2\n1\n2", "1\n5", "5"), ("[1]", "[2, 3]", "1.50")]
    {
        for source in ["p/main.py", "p/notes"] {
            let folder = Folder::new();
            folder.case("p/1", stored, "0").file(source, "print(input())");
            add(&folder, &["--input", input, "--expect", answer]).exits(0);
            assert_eq!(cases(&folder), [format!("{} -> {answer}", input.replace('\n', ";"))], "{source}");
        }
    }
}

#[test]
fn the_source_beside_the_cases_tells_the_kind() {
    for (source, saved) in [("def solution(a, b): return a", "3;4 -> 0.5"), ("print(input())", "3,4 -> 0.50")] {
        for stored in ["p/1.in", "p/notes"] {
            let folder = Folder::new();
            folder.file(stored, "1,2").file("p/a.py", source);
            add(&folder, &["--input", "3,4", "--expect", "0.50"]).exits(0);
            assert_eq!(cases(&folder), [saved], "{stored}");
        }
    }
    let folder = Folder::new();
    folder.case("tests/1", "[1]", "1").file("a.py", "print(input())");
    folder.judge(&["add", "--input", "a b", "--expect", "c"]).exits(0);
    assert_eq!(folder.read("tests/case-1.in"), "a b\n");
}

#[test]
fn a_pipe_that_suits_both_kinds_needs_the_flag() {
    let folder = Folder::new();
    folder.case("p/1", "1", "2");
    pipe(&folder, "3\t4\n").exits(2).says("--kind function or --kind stdio");
    folder.judge_with_stdin(&["add", "--cases", "p", "--kind", "function"], "3\t4\n").exits(0);
    assert_eq!(cases(&folder), ["3 -> 4"]);
}

#[test]
fn a_name_with_capitals_is_numbered_like_any_other() {
    let folder = Folder::new();
    folder.judge_with_stdin(&["add", "--cases", ".", "--name", "Edge"], "[1,2]\t3\n[2,3]\t5\n").exits(0);
    folder.judge_with_stdin(&["add", "--cases", ".", "--name", "Edge", "--force"], "[7]\t7\n[8]\t8\n").exits(0);
    assert_eq!([1, 2, 3, 4].map(|number| folder.read(&format!("Edge-{number}.out"))), ["3\n", "5\n", "7\n", "8\n"]);
}

#[test]
fn a_spreadsheet_export_may_be_piped() {
    let folder = problem(false);
    pipe(&folder, "\"a\",\"k\",\"result\"\r\n\"[1,2]\",\"3\",\"6\"\r\n").exits(0).says("spreadsheet");
    pipe(&folder, "\"[1]\"\t\"3\"\t\"4\"\n").exits(2).says("every cell is quoted");
    assert_eq!(cases(&folder), ["[1,2];3 -> 6"]);
}

#[test]
fn the_reference_s_answer_is_saved_whole_or_not_at_all() {
    let folder = problem(true);
    folder.file("p/sum.py", "def solution(a, k): return 'x' * k");
    assert!(add(&folder, &["--input", "[], 1500000"]).exits(0).stdout.len() < 1000);
    assert!(folder.read("p/case-1.out") == format!("\"{}\"\n", "x".repeat(1_500_000)));

    let folder = Folder::new();
    folder.file("p/problem.toml", "kind = \"stdio\"\nreference.path = \"bytes.py\"");
    folder.file("p/bytes.py", "import sys\nsys.stdout.buffer.write(bytes([int(input())]) * 1500000)");
    add(&folder, &["--input", "255"]).exits(2).says("UTF-8");
    add(&folder, &["--input", "97"]).exits(0);
    assert!(folder.read("p/case-1.out") == "a".repeat(1_500_000));
}

#[test]
fn adds_at_once_each_take_a_free_name() {
    for folder in [problem(true), Folder::new()] {
        std::thread::scope(|scope| {
            for number in 10..22 {
                let folder = &folder;
                // The second row answers the first, under whichever name that got.
                let text = format!("입력값: [], {number}\n입력값: [], {number}\n기댓값: {number}\n");
                scope.spawn(move || _ = pipe(folder, text).exits(0));
            }
        });
        let mut saved = cases(&folder);
        saved.sort();
        assert_eq!(saved, (10..22).map(|number| format!("[];{number} -> {number}")).collect::<Vec<_>>());
    }
}

#[test]
fn a_stored_answer_is_the_same_in_another_spelling() {
    for (returns, typed) in [("string", "127"), ("float", "127.0")] {
        let folder = Folder::new();
        folder.file("p/problem.toml", format!("returns = \"{returns}\"")).case("p/mine", "12", "127");
        add(&folder, &["--input", "12", "--expect", typed]).exits(0).says("already has");
        add(&folder, &["--input", "12", "--expect", "128"]).exits(2).says("not the same answer");
    }
}

#[test]
fn a_mark_that_is_data_stays() {
    for (text, saved) in [
        ("#.#\t1\t2\n..#\t3\t4\n", &[r##""#.#";1 -> 2"##, r#""..#";3 -> 4"#][..]),
        ("#.#\t1\t2\n", &[r##""#.#";1 -> 2"##]),
        ("**a | 1 | 2\n*b* | 3 | 4\n", &[r#""**a";1 -> 2"#, r#""*b*";3 -> 4"#]),
        ("*\t1\t2\n>\t3\t4\n", &[r#""*";1 -> 2"#, r#"">";3 -> 4"#]),
        ("#1\t1\t2\nx\t3\t4\n", &[r##""#1";1 -> 2"##, r#""x";3 -> 4"#]),
        ("# #.#\t1\t2\n# ..#\t3\t4\n", &[r##""#.#";1 -> 2"##, r#""..#";3 -> 4"#]),
        ("/* 1\t1\t2\n5\t3\t4 */\n", &["1;1 -> 2", "5;3 -> 4"]),
    ] {
        let folder = problem(false);
        pipe(&folder, text).exits(0);
        assert_eq!(cases(&folder), saved, "{text}");
    }
    let folder = Folder::new();
    folder.file("p/problem.toml", "kind = \"stdio\"");
    pipe(&folder, "* 입력값: 1\n* 기댓값:\n*\n**\n").exits(0);
    pipe(&folder, "# 입력값: 2\n# 기댓값:\n#  #\n#\n# ##\n").exits(0);
    pipe(&folder, "/* 입력값: 3\n * 기댓값:\n * *\n * 정답: 3\n */\n").exits(0);
    assert_eq!(cases(&folder), ["1 -> *;**", "2 ->  #;;##", "3 -> *;정답: 3"]);
}

#[test]
fn named_values_name_a_new_problem_s_parameters() {
    let folder = Folder::new();
    pipe(&folder, "n = 1,500\nreturn = 3\n").exits(2).says("2 arguments");
    pipe(&folder, "digits = [7, 71]\nglue = \"a = b: c -> d\"\nreturn = \"771\"\n").exits(0);
    pipe(&folder, "glue = ''\ndigits = [1]\n").exits(0).says("not judged");
    pipe(&folder, "# digits = [2]\n[3], ''\n").exits(0);
    pipe(&folder, "digits = [2]\nglue = abc\n정답: 2\n").exits(2).says("quotes");
    pipe(&folder, "digits = [2]\n정답: 2\n").exits(2).says("(digits, glue)");
    pipe(&folder, "digits = [2], glue = ''\n정답: 2\n정답: 3\n").exits(2).says("case 2");
    assert_eq!(cases(&folder), [r#"[7,71];"a = b: c -> d" -> "771""#, r#"[1];"" ->"#, r#"[3];"" ->"#]);
}

#[test]
fn numbers_may_be_spelt_as_in_source_code() {
    let folder = problem(false);
    add(&folder, &["--input", "new long[]{1L, -2LL, 3n, 0.5f, 2.0d}, 1_000_000L", "--expect", "7ULL"]).exits(0);
    pipe(&folder, "3D\t1_2\t4L\n").exits(0);
    assert_eq!(cases(&folder), ["[1,-2,3,0.5,2.0];1000000 -> 7", r#""3D";"1_2" -> 4"#]);
    // What a program prints is not source code.
    folder.file("q/problem.toml", "kind = \"function\"").case("q/1", "1L", "1L");
    folder.run_json(&["--cases", "q", "--cmd", "cat"]).verdicts(&["AC"]);
    folder.run_json(&["--cases", "q", "--cmd", "echo 1L"]).verdicts(&["WA"]);
}

#[test]
fn a_very_long_number_must_match_digit_for_digit() {
    let folder = Folder::new();
    let long = "9".repeat(400_000);
    folder.file("p/problem.toml", "returns = \"float\"");
    pipe(&folder, format!("{long}1\t{long}1\n{long}2\t{long}3\n1.5\t{long}\n")).exits(0);
    folder.run_json(&["--cases", "p", "--kind", "function", "--cmd", "cat"]).verdicts(&["AC", "WA", "WA"]);
}
