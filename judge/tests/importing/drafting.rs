//! What `import` reads of a page's constraints, and what `check` then does with them.

use crate::common::{Folder, Run, lacks};

/// Imports a page with one sample into the folder itself.
fn import(folder: &Folder, statement: &str, lines: &[&str], sample: &[(&str, &str)]) -> Run {
    let items: String = lines.iter().map(|line| format!("<li>{line}</li>")).collect();
    let (names, cells): (String, String) =
        sample.iter().map(|(name, cell)| (format!("<th>{name}</th>"), format!("<td>{cell}</td>"))).unzip();
    let page = format!(
        "<p>{statement}</p><h5>제한사항</h5><ul>{items}</ul><h5>입출력 예</h5><table><tr>{names}</tr><tr>{cells}</tr></table>"
    );
    let run = folder.file("page.html", page).file("problem.toml", "").judge(&["import", "page.html"]);
    run.exits(0);
    run
}

#[test]
fn codes_times_options_and_tied_lengths_are_read() {
    let folder = Folder::new();
    let statement = "표를 기다리는 손님 수 n, 창구 gates, 별명 nick, 시각 opens, 방향 turn, 통로 halls가 주어집니다.";
    let lines = [
        "표를 기다리는 손님은 2명 이상 500명 이하입니다.",
        "gates의 길이 = opens의 길이 = n",
        "gates의 원소는 알파벳 대문자 3글자입니다.",
        "nick은 1개 이상 12개 이하의 알파벳 소문자로 이루어져 있습니다.",
        "opens의 원소는 HH:MM 형식입니다.",
        "turn은 left, right, back 중 하나입니다.",
        "halls의 원소는 순서대로 (a, b)를 나타냅니다.",
        "a, b(1 ≤ a, b ≤ n, a != b)는 통로가 잇는 두 창구의 번호입니다.",
    ];
    let sample = [
        ("n", "2"),
        ("gates", r#"["TOP", "LOW"]"#),
        ("nick", r#""bo""#),
        ("opens", r#"["08:30", "21:05"]"#),
        ("turn", r#""back""#),
        ("halls", "[[1, 2]]"),
        ("result", "1"),
    ];
    import(&folder, statement, &lines, &sample).never_says("could not read");
    let expected = r#"[constraints]
n = "2..500"
gates = { len = "n", each = { len = "3", chars = "A-Z" } }
nick = { len = "1..12", chars = "a-z" }
opens = { len = "n", each = { pattern = "([01][0-9]|2[0-3]):[0-5][0-9]" } }
turn = { one_of = ["left", "right", "back"] }
halls = { each = { cols = ["a: 1..n", "b: 1..n"], where = ["a != b"] } }
"#;
    let manifest = folder.read("problem.toml");
    assert!(manifest.ends_with(expected), "{manifest}");
}

#[test]
fn an_unread_line_comes_with_toml_to_start_from() {
    let lines = ["1 ≤ word의 길이 ≤ 40", "word는 회문입니다.", "k는 word의 주기입니다."];
    import(&Folder::new(), "", &lines, &[("word", r#""noon""#), ("k", "3"), ("result", "1")])
        .says(r#"word는 회문입니다. word = { len = "1..40", chars = "a-z" }"#)
        .says(r#"k는 word의 주기입니다. where = ["len(word) >= k"] # replace the last rule"#);
}

#[test]
fn a_crash_on_a_number_given_as_a_string_is_trusted() {
    if lacks("python3") {
        return;
    }
    let folder = Folder::new();
    let lines = ["1 ≤ num의 길이(자릿수) ≤ 900", "num은 0으로 시작하지 않습니다."];
    import(&folder, "num의 끝자리를 구하세요.", &lines, &[("num", r#""427""#), ("result", "7")]);
    let right = "def solution(num):\n    assert num.isdigit() and num[0] != '0'\n    return int(num[-1])\n";
    folder.file("right.py", right).file("wrong.py", "def solution(num):\n    return int(float(num)) % 10\n");
    folder.judge(&["check", "right.py", "--runs", "200"]).exits(0);
    folder.judge(&["check", "wrong.py", "--runs", "200"]).exits(1).says("OverflowError");
}

#[test]
fn a_rule_that_is_too_costly_is_named() {
    if lacks("python3") {
        return;
    }
    let quadratic = "all(count(it, x) <= 3 for x in it)";
    let endless = "len(s) < 50 or len(s) in range(10^18)";
    let tables = [
        (format!("s = {{ len = '1..100000', chars = 'a-z', where = '{quadratic}' }}"), quadratic),
        (format!("s = {{ len = '1..100000', chars = 'a-z' }}\nwhere = '{endless}'"), endless),
    ];
    for (table, rule) in tables {
        let folder = Folder::new();
        folder.file("problem.toml", format!("params = ['s']\n[constraints]\n{table}")).case("1", "\"ab\"", "2");
        folder.file("s.py", "def solution(s):\n    return len(s)\n");
        let refusal = format!("the rule `{rule}` is too costly");
        folder.judge(&["check", "s.py", "--runs", "50"]).exits(0).says("no largest input").says(&refusal);
        folder.file("gen.py", "def solution(seed, size):\n    return ['ab' * 50000]\n");
        folder.judge(&["stress", "s.py", "--generator", "gen.py", "--runs", "1"]).exits(2).says(&refusal);
    }
}
