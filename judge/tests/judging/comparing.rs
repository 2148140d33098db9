use super::*;

fn compare(expected: &str, actual: &str, flags: &[&str]) -> Run {
    Folder::new().case("1", actual, expected).run_json(&[&["--cmd", "cat"], flags].concat())
}

#[test]
fn each_mode_ignores_only_what_it_should() {
    let rows = [
        ("1 2\n", "1 2  \n\n", "lines", "AC"),
        ("1 2\n", " 1 2\n", "lines", "WA"),
        ("1\n2\n", "1\n\n2\n", "lines", "WA"),
        ("1\n", "", "lines", "WA"),
        ("1 1 2\n", "1\n1\n2\n", "tokens", "AC"),
        ("1 12\n", "11 2\n", "tokens", "WA"),
        ("1.0\n", "1\n", "tokens", "WA"),
        ("a\n", "a", "exact", "WA"),
        ("a\r\n", "a\n", "exact", "WA"),
        ("[1, 2.5]", "[1.0,2.5000000000001]", "value", "AC"),
        ("1", "\"1\"", "value", "WA"),
        ("1", "true", "value", "WA"),
        ("1", "1\n1", "value", "WA"),
        ("[[1,2],[3]]", "[[3],[1,2]]", "unordered", "AC"),
        ("[[1,2],[3]]", "[[3],[2,1]]", "unordered", "WA"),
        ("[1,1,2]", "[1,2,2]", "unordered", "WA"),
        ("[1]", "[1,1]", "unordered", "WA"),
    ];
    for (expected, actual, mode, verdict) in rows {
        compare(expected, actual, &["--compare", mode]).verdicts(&[verdict]);
    }
}

#[test]
fn a_tolerance_is_right_at_the_edges() {
    let rows = [
        ("0.3", "0.300001", "AC"),
        ("0.3", "0.3000011", "WA"),
        ("2000000.0", "2000002", "AC"),
        ("1.5", "NaN", "WA"),
        ("1.5", "inf", "WA"),
        ("1000000000000000001", "1000000000000000000", "WA"),
        ("5", "5.0000001", "WA"),
    ];
    for (expected, actual, verdict) in rows {
        for mode in ["value", "lines"] {
            compare(expected, actual, &["--compare", mode, "--tolerance", "1e-6"]).verdicts(&[verdict]);
        }
    }
}

#[test]
fn returns_says_what_a_bare_number_means() {
    for (returns, expected, actual) in [("float", "5", "5.0000000001"), ("string", "007", "\"007\"")] {
        let folder = Folder::new();
        folder.case("1", actual, expected).file("problem.toml", format!("kind = 'function'\nreturns = '{returns}'"));
        folder.run_json(&["--cmd", "cat"]).verdicts(&["AC"]);
    }
}

#[test]
fn a_near_miss_is_named_with_its_flag() {
    let rows = [
        ("1 1 2\n", "1\n1\n2\n", "lines", "--compare tokens"),
        ("a\n", "a \n", "exact", "--compare lines"),
        ("x 0.33333\n", "x 0.333333\n", "lines", "--tolerance 1e-4"),
        ("a\nb\n", "b\na\n", "lines", "order of the lines"),
        ("[1,2]", "[2,1]", "value", "--compare unordered"),
        ("[12]", "[\"12\"]", "value", "returns = "),
        ("true", "1", "value", "only the type differs"),
        ("0.5", "0.5000001", "value", "--tolerance 1e-6"),
        ("5", "4.9999999999", "value", "an expected integer is exact"),
    ];
    for (expected, actual, mode, hint) in rows {
        compare(expected, actual, &["--compare", mode]).verdicts(&["WA"]).says(hint);
    }
    compare("10000000000", "10000000001", &["--compare", "value"]).never_says("hint");
}

#[test]
fn a_message_points_at_the_first_difference() {
    let long = |middle| format!("{0}{middle}{0}", "가".repeat(200_000));
    let rows = [
        ("[[1],[1],[1,1]]", "[[1],[1],[0,0]]", "value", "[2][0]: expected 1, got 0"),
        ("[[1,2]]", "[[1]]", "value", "[0]: expected 2 items, got 1"),
        ("[1,2]", "[1,3]", "unordered", "[1]: expected 2, which is missing from the answer"),
        ("a\nb\n", "a\n", "lines", r#"line 2, column 1: expected "b", got the end of the output"#),
        ("a b\n", "a\u{200b} b\n", "lines", r#"line 1, column 2: expected "a b", got "a\u{200b} b""#),
        (
            &long("나"),
            &long("다"),
            "lines",
            r#"line 1, column 200001: expected "…가가가가가나가가가가…", got "…가가가가가다가가가가…""#,
        ),
    ];
    for (expected, actual, mode, message) in rows {
        assert_eq!(compare(expected, actual, &["--compare", mode]).column("message"), [message]);
    }
}

#[test]
fn bytes_that_are_not_utf8_never_pass_for_the_replacement_character() {
    let folder = Folder::new();
    folder
        .case("1", "1", "\"\u{fffd}\"")
        .run_json(&["--kind", "function", "--cmd", r#"printf '"\377"'"#])
        .verdicts(&["WA"]);
}
