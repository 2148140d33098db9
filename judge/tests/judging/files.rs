use super::*;

/// Prints its arguments back as one list.
const ECHO_ARGUMENTS: [&str; 4] = ["--kind", "function", "--cmd", r#"sh -c 'printf "[%s]" "$(paste -s -d, -)"'"#];

fn savings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(order).collect()
    };
    vec![
        text.replace('\n', "\r\n").into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(text).0.into(),
        text.trim_end().into(),
        format!("{text}\n\n").into(),
    ]
}

#[test]
fn every_encoding_reads_as_the_clean_file() {
    for (input, answer, flags) in [
        ("똠방 1\n# 2\n", "똠방 1\n# 2\n", &["--cmd", "cat"][..]),
        ("\"똠방\"\n2\n", "[\"똠방\",2]\n", &ECHO_ARGUMENTS),
    ] {
        let folder = Folder::new();
        for (number, (saved_input, saved_answer)) in savings(input).into_iter().zip(savings(answer)).enumerate() {
            folder.case(&format!("input-{number}"), saved_input, answer).case(
                &format!("answer-{number}"),
                input,
                saved_answer,
            );
        }
        folder.run_json(flags).verdicts(&["AC"; 14]);
    }
}

#[test]
fn decoding_holds_across_buffer_boundaries() {
    let folder = Folder::new();
    let text = "한글\n".repeat(100_000);
    for (number, saved) in savings(&text).into_iter().take(5).chain([text.clone().into()]).enumerate() {
        folder.case(&number.to_string(), saved, &text);
    }
    folder.run_json(&["--cmd", "cat", "--compare", "exact"]).verdicts(&["AC"; 6]);
}

#[test]
fn every_spelling_reads_as_the_clean_one() {
    let folder = Folder::new();
    let clean = r##"[["a, True #",true,null],[1,-2]]"##;
    let spellings = [
        r##"["a, True #", true, null], [1, -2]"##,
        "[\"a, True #\", true, null]\t[1, -2]",
        "[\n  \"a, True #\",\n  true,\n  null\n]\n[1,\n -2]",
        "['a, True #', True, None]\n{1, -2}",
        "[\"a, True #\", true, null,],\n[1, -2,],",
        "[“a, True #”, true, null]\n[1,\u{a0}−2]",
        "# a note\n[‘a, True #’, TRUE, null] // another\n// more\n(1, -2)",
    ];
    for (number, spelling) in spellings.into_iter().enumerate() {
        folder.case(&format!("input-{number}"), spelling, clean);
    }
    folder.case("answer", spellings[0], "# a note\n{['a, True #', True, None],\n\u{a0}{1, -2},}");
    folder.run_json(&ECHO_ARGUMENTS).verdicts(&["AC"; 8]);
}

#[test]
fn text_inside_strings_is_never_altered() {
    let folder = Folder::new();
    folder.case("1", "\"a\u{a0}b\"", "[\"a b\"]").case("2", "\"“a”\"", "[\"\\\"a\\\"\"]").case(
        "3",
        "\"a  b\"",
        "[\"a b\"]",
    );
    folder.run_json(&ECHO_ARGUMENTS).verdicts(&["WA"; 3]).says(r"a\\u{a0}b");
}

#[test]
fn every_layout_is_read_in_any_letter_case() {
    let pairs = [
        ("a.in", "a.ans", "a"),
        ("B.INP", "b.Out", "B"),
        ("c/In/1.txt", "c/OUT/1.txt", "c/1"),
        ("d/in/x.in", "d/out/x.out", "d/x"),
        ("e/Input1.TXT", "e/output1.txt", "e/1"),
        ("f/in1.txt", "f/ans1.txt", "f/1"),
    ];
    let folder = Folder::new();
    for (input, answer, name) in pairs {
        folder.file(input, name).file(answer, name);
    }
    folder.file(".git/x.in", "").file("._a.in", "").file("instructions.txt", "");
    let run = folder.run_json(&["--cmd", "cat"]);
    assert_eq!(run.verdicts(&["AC"; 6]).column("name"), pairs.map(|pair| pair.2));
}

#[test]
fn a_missing_answer_is_shown_and_never_passes() {
    let folder = Folder::new();
    folder.file("1.in", "lonely\n").judge(&["run", "--cmd", "cat"]).exits(2).says("NA 1").says("actual lonely");
    assert_eq!(folder.run_json(&["--cmd", "cat"]).json()["verdict"], "NA");
    folder.case("2", "x", "x").run_json(&["--cmd", "cat"]).exits(0).verdicts(&["NA", "AC"]);
}

#[test]
fn no_cases_is_an_error_that_says_what_was_looked_for() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("empty")).unwrap();
    for command in [&["run", "--cases", "empty"][..], &["run", "--cases", "empty", "--cmd", "cat", "--format", "json"]]
    {
        assert_eq!(
            folder.judge(command).exits(2).says("no cases in empty").says("NAME.in").says("input1.txt").stdout,
            ""
        );
    }
    folder
        .file("empty/1.out", "1")
        .judge(&["run", "--cases", "empty", "--cmd", "cat"])
        .exits(2)
        .says("empty/1.out")
        .says("NAME.in");
}

#[test]
fn a_bad_case_is_named_and_stops_no_other() {
    let folder = Folder::new();
    folder.case("deep", "[".repeat(100_000), "1").case("good", "1", "[1]").case("literal", "1\n[2 3]", "1");
    folder
        .case("mojibake", b"1\n\xff\xff", "1")
        .case("rival", "1", "[1]")
        .file("rival.ans", "[2]")
        .case("utf16", "1\0\n\0", "1");
    std::os::unix::fs::symlink(".", folder.path("loop")).unwrap();
    std::os::unix::fs::symlink("nowhere", folder.path("broken.in")).unwrap();
    assert!(Command::new("mkfifo").arg(folder.path("pipe.in")).status().unwrap().success());
    std::fs::File::create(folder.path("huge.in")).unwrap().set_len(200 << 20).unwrap();
    let run = folder.run_json(&ECHO_ARGUMENTS);
    run.exits(2).verdicts(&["JE", "JE", "AC", "JE", "JE", "JE", "JE", "JE", "JE", "JE"]);
    let messages = [
        "broken.in: no such file",
        "deep.in: line 1, column 65: arrays are nested",
        "huge.in: it is over the size limit of 128 MiB",
        "literal.in: line 2, column 4: expected a comma",
        "loop: this link leads back",
        "mojibake.in: line 2 is not UTF-8",
        "pipe.in: it is not an ordinary file",
        "rival.out belongs to the same case",
        "utf16.in: line 1 has NUL bytes",
    ];
    messages.into_iter().for_each(|message| _ = run.says(message));
}

#[test]
fn odd_paths_go_through_no_shell() {
    let folder = Folder::new();
    folder.case("문제 $(touch x) 'a'/경우 1", "x", "ok");
    std::fs::copy(&*MISBEHAVE, folder.path("문제 $(touch x) 'a'/풀이 1")).unwrap();
    folder
        .run_json(&["--cases", "문제 $(touch x) 'a'", "--cmd", r#""./문제 $(touch x) 'a'/풀이 1" nothing"#])
        .verdicts(&["AC"]);
    assert!(!folder.path("x").exists());
}

#[test]
fn a_faulty_problem_toml_names_its_line_and_the_fix() {
    let faults = [
        ("id = 1\ntolerence = 1e-6", "line 2: unknown key `tolerence`; did you mean `tolerance`?"),
        ("[limits]\nmemroy = 1", "line 2: unknown key `limits.memroy`; did you mean `memory`?"),
        ("time_limit = 2", "did you mean `limits.time`?"),
        ("format = 2\nnovelty = 1", "format 2 is newer"),
        ("kind = \"func\"", r#"write kind = "function" | "stdio""#),
        ("[limits]\ntime = \"fast\"", "`fast` is not a time"),
        ("\ntitle = ", "line 2: this is not valid TOML"),
    ];
    for (manifest, message) in faults {
        one_case()
            .file("problem.toml", manifest)
            .judge(&["run", "--cmd", "cat"])
            .exits(2)
            .says("problem.toml")
            .says(message);
    }
}

#[test]
fn a_format_1_problem_opens_whole() {
    let manifest = r#"format = 1
id = 7
title = "예시"
url = "https://example.com/7"
kind = "function"
params = ["a"]
returns = "float"
compare = "unordered"
tolerance = 0.5
generator = "generator.py"
valid = "valid.py"
[reference]
path = "reference"
stream = ["--stream"]
[limits]
time = "1500ms"
memory = 100
output = "1M"
stack = "16M"
[constraints]
a = { len = "1..3", each = "0..9" }
"#;
    for saved in savings(manifest).into_iter().chain([manifest.replace('\n', "\r").into()]) {
        let folder = Folder::new();
        folder.file("problem.toml", saved).case("1", "[1, 20.25]", "[20, 1]");
        folder.judge(&["run", "--cmd", "cat"]).exits(0).says("function, 1 case, by unordered, 1.50 s, 100 MiB");
    }
}

#[test]
fn a_kill_at_any_point_of_a_save_leaves_the_old_case_or_the_new() {
    let folder = Folder::new();
    folder.case("a", "1", "1").file(".judge-input.a.out", "2").file(".judge-answer.a.out", "2");
    folder.run_json(&["--cmd", "echo 1"]).verdicts(&["AC"]);
    std::fs::rename(folder.path(".judge-input.a.out"), folder.path("a.in")).unwrap();
    folder.run_json(&["--cmd", "echo 2"]).verdicts(&["AC"]);
    folder.judge(&["add", "--name", "a", "--input", "3", "--expect", "3", "--force"]).exits(0);
    assert_eq!((folder.read("a.out").trim(), folder.path(".judge-answer.a.out").exists()), ("3", false));
}
