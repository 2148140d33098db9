//! The tables that lines of Korean must give, and the lines that must stay unread.

use proptest::prelude::*;

use super::*;
use crate::tests::seeded;
use judge_model::value::parse_args;

fn draft_page(params: &str, sample: &str, lines: &str, statement: &str) -> Draft {
    let params: Vec<String> = params.split(' ').map(str::to_owned).collect();
    let lines: Vec<String> = lines.lines().map(str::to_owned).collect();
    let samples = [parse_args(sample).unwrap()];
    let draft = draft_constraints(&lines, statement, &params, &samples);
    let table: toml::Table = draft.toml.parse().unwrap();
    let constraints = Constraints::parse(table["constraints"].as_table().unwrap(), &params, &samples).unwrap();
    assert_eq!(table["constraints"].as_table(), Some(&draft.constraints));
    assert_eq!(constraints.unread(), draft.unread);
    assert_eq!(constraints.check(&samples[0]).is_ok(), draft.contradicted.is_empty(), "{}", draft.toml);
    draft
}

/// Parameters, a sample, the lines, and the table that they must give with nothing unread.
const PAGES: &[(&str, &str, &str, &str)] = &[
    ("lo hi", "2, 5", "0 ＜ lo < hi ≦ 10⁹", "lo = '1..hi - 1'\nhi = '2..10^9'"),
    ("x y", "2, 5", "–7 <= x <= 7, 3 ≤ y ≤ 2,500\nx ≠ y", "x = '-7..7'\ny = '3..2500'\nwhere = ['x != y']"),
    (
        "coins",
        "70",
        "가진 동전 coins는 3억 미만의 자연수입니다.\ncoins는 5의 배수입니다.",
        "coins = { range = '1..299999999', step = 5 }",
    ),
    (
        "tag",
        r#""ab_c""#,
        "2 ≤ tag ≤ 12\ntag는 영어 소문자와 '_', '-'로만 구성됩니다.",
        "tag = { len = '2..12', chars = 'a-z_-' }",
    ),
    (
        "pin",
        r#""42""#,
        "pin은 길이가 8을 넘지 않는 문자열이며, 숫자로만 이루어져 있습니다.",
        "pin = { len = '1..8', chars = '0-9' }",
    ),
    ("side", r#""up""#, r#"side는 "up", "down" 중 하나입니다."#, "side = { one_of = ['up', 'down'] }"),
    (
        "ages k",
        "[3, 8], 1",
        "ages는 나이가 담긴 배열로, 길이는 2 이상 40 이하입니다.\n  각 원소는 0 이상 90 이하이며 서로 다릅니다.\n  오름차순으로 정렬되어 있습니다.\n0 ≤ k < agse의 길이",
        "ages = { len = '2..40', distinct = true, sorted = true, each = '0..90' }\nk = '0..len(ages) - 1'",
    ),
    (
        "xs ys",
        "[1], [2]",
        "1 ≤ xs의 길이 = ys의 길이 ≤ 60\n-4 ≤ xs, ys의 원소 ≤ 4\nxs의 원소의 합은 9 이하입니다.",
        "let = { N = '1..60' }\nxs = { len = 'N', each = '-4..4' }\nys = { len = 'N', each = '-4..4' }\nwhere = ['sum(xs) <= 9']",
    ),
    (
        "tiles",
        "[[0, 1], [1, 1]]",
        "tiles는 S x S 크기의 2차원 배열입니다.\nS는 2 이상 15 이하입니다.\ntiles[i][j]는 0 또는 1이고, 1은 깨진 타일을 뜻합니다.",
        "let = { S = '2..15' }\ntiles = { len = 'S', each = { len = 'S', each = '0..1' } }",
    ),
    (
        "floor",
        "[[0, 1], [1, 1]]",
        "floor의 한 변의 길이는 2 이상 9 이하입니다.\nfloor[i][j]는 0 또는 1입니다.",
        "let = { N = '2..9' }\nfloor = { len = 'N', each = { len = 'N', each = '0..1' } }",
    ),
    (
        "shelf",
        r#"["ABC", "XYZ"]"#,
        "2 ≤ shelf의 길이 = n ≤ 9\n2 ≤ shelf[i]의 길이 = m ≤ 7\nshelf[i][j]는 알파벳 대문자입니다.",
        "shelf = { len = '2..9', rectangular = true, each = { len = '2..7', chars = 'A-Z' } }",
    ),
    (
        "n trips",
        "4, [[1, 3, 20]]",
        "2 ≤ n ≤ 70\n1 ≤ trips의 길이 ≤ 30\n  trips의 원소는 [from, to, fare] 꼴입니다.\n  1 ≤ from < to ≤ n\n  fare는 50 이하의 자연수입니다.",
        "n = '2..70'\ntrips = { len = '1..30', each = { cols = ['from: 1..n - 1', 'to: from + 1..n', 'fare: 1..50'] } }",
    ),
    (
        "cave",
        r#"["P.", ".Q"]"#,
        "2 ≤ cave의 길이, cave[i]의 길이 ≤ 9\n  cave[i]는 아래 3개의 문자로만 이루어져 있습니다.\n    P : 입구\n    Q : 보물\n    . : 길\n  \"P\"와 \"Q\"는 하나씩만 있습니다.",
        "cave = { len = '2..9', once = ['P', 'Q'], rectangular = true, each = { len = '2..9', chars = 'PQ.' } }",
    ),
    (
        "menu picks",
        r#"["tea"], ["tea", "tea"]"#,
        "menu와 picks의 길이는 최대 6입니다.\nmenu의 원소는 길이가 3인 소문자 문자열로 구성되어 있습니다.\npicks의 원소는 menu의 원소 중 하나입니다.",
        "menu = { len = '1..6', each = { len = '3', chars = 'a-z' } }\npicks = { len = '1..6', each = { from = 'menu' } }",
    ),
    (
        "n text part",
        r#"9, "abc", "b""#,
        "1 ≤ 정수 n ≤ 2^63 - 1\ntext와 part는 1글자 이상 7글자 이하의 소문자 문자열입니다.\npart는 text의 부분 문자열입니다.",
        "n = '1..9223372036854775807'\ntext = { len = '1..7', chars = 'a-z' }\npart = { len = '1..7', chars = 'a-z' }\nwhere = ['part in text']",
    ),
    (
        "n",
        "3",
        "n은 1부터 8까지의 정수입니다.\n만들 수 없다면 0을 반환해 주세요.\n같은 블록을 여러 번 쓸 수 있습니다.",
        "n = '1..8'",
    ),
    (
        "codes",
        r#"["AB"]"#,
        "모든 코드는 영어 대문자 2글자로 구성됩니다.",
        "codes = { each = { len = '2', chars = 'A-Z' } }",
    ),
    ("pin", r#""0420""#, "pin은 네 자리 숫자입니다.", "pin = { len = '4', chars = '0-9' }"),
    (
        "n xs ys",
        "1, [1], [2]",
        "1 ≤ n ≤ 30\nxs의 길이 = ys의 길이 = n",
        "n = '1..30'\nxs = { len = 'n' }\nys = { len = 'n' }",
    ),
    ("xs", "[1]", "1 ≤ xs의 길이 = 화분의 수 = m ≤ 70", "xs = { len = '1..70' }"),
    (
        "tags",
        r#"["ab"]"#,
        "tags는 1개 이상 12개 이하의 알파벳 소문자로 이루어져 있습니다.",
        "tags = { each = { len = '1..12', chars = 'a-z' } }",
    ),
    (
        "keys",
        r#"["a", "b"]"#,
        "keys는 1개 이상 12개 이하의 알파벳 소문자로 이루어져 있습니다.",
        "keys = { len = '1..12', each = { chars = 'a-z' } }",
    ),
    (
        "tags",
        r#"["ab"]"#,
        "tags는 1글자 이상 5글자 이하의 소문자 문자열입니다.",
        "tags = { each = { len = '1..5', chars = 'a-z' } }",
    ),
    (
        "lap",
        r#""07:41""#,
        "lap은 \"mm:ss\" 형식입니다.\n0 ≤ mm ≤ 59\n0 ≤ ss ≤ 59",
        "lap = { pattern = '[0-5][0-9]:[0-5][0-9]' }",
    ),
    (
        "alarms",
        r#"["07:41"]"#,
        "시각은 24시간 HH:MM 형식이며, 00:00부터 23:59까지입니다.",
        "alarms = { each = { pattern = '([01][0-9]|2[0-3]):[0-5][0-9]' } }",
    ),
    ("op", r#""add""#, "op는 add, sub, - 중 하나입니다.", "op = { one_of = ['add', 'sub', '-'] }"),
    ("x y z k", "1, 2, 3, 2", "k는 x, y, z 중 하나입니다.", "k = { from = '[x, y, z]' }"),
    (
        "orders",
        r#"["tea 2"]"#,
        "orders의 원소는 \"음료 수량\" 형식입니다.\n  음료는 tea, milk 중 하나입니다.\n  수량은 9 이하의 자연수입니다.",
        "orders = { each = { cols = [{ name = '음료', one_of = ['tea', 'milk'] }, '수량: 1..9'], join = ' ' } }",
    ),
];

#[test]
fn lines_become_a_table() {
    for (params, sample, lines, table) in PAGES {
        let expected = format!("[constraints]\n{}\n", table.replace('\'', "\""));
        assert_eq!(draft_page(params, sample, lines, "").toml, expected, "{lines}");
    }
}

/// Parameters, a sample, a line, and an input that only the line forbids.
const RULES: &[(&str, &str, &str, &str)] = &[
    ("n", "8", "n은 2의 거듭제곱입니다.", "6"),
    ("n", "8", "n의 절댓값은 9 이하입니다.", "-10"),
    ("n k", "8, 2", "k는 n을 넘을 수 없습니다.", "3, 4"),
    ("a cap", "[1, 2], 5", "cap은 a의 최댓값보다 항상 큽니다.", "[1, 5], 5"),
    ("a b", "[1, 2], [1]", "b의 길이는 a의 길이보다 1 작습니다.", "[1, 2], [1, 2]"),
    ("a b", "[1, 2], [2]", "b의 모든 원소는 a에 포함되어 있습니다.", "[1, 2], [3]"),
    ("a b", "[1, 2], [2]", "두 배열의 원소는 7 이하입니다.", "[1, 2], [8]"),
    ("a", "[1, 2]", "a에 같은 수가 두 번 이상 나오는 경우는 없습니다.", "[2, 2]"),
    ("a", "[1, 2]", "a의 첫 번째 원소는 1입니다.", "[2, 1]"),
    ("a", "[1, 2]", "a는 작은 수부터 정렬되어 있습니다.", "[2, 1]"),
    ("a", "[1, 2]", "a에는 0이 없습니다.", "[1, 0]"),
    ("g", "[[1], [2]]", "g의 세로 길이는 2 이상 5 이하, 가로 길이는 1 이상 2 이하입니다.", "[[1, 1, 1], [2, 2, 2]]"),
    ("g", "[[1, 2]]", "g의 원소는 [방의 번호, 인원]입니다.\n같은 번호를 가진 방은 없습니다.", "[[1, 2], [1, 3]]"),
    ("s", r#""ab""#, "s는 'a'부터 'f'까지의 알파벳으로 된 문자열입니다.", r#""ag""#),
    ("s", r#""a!""#, "s는 소문자와 특수문자로 이루어져 있습니다.", r#""a1""#),
    ("s", r#""ab""#, "s는 소문자로만 구성되며, 모음은 한 칸으로 간주합니다.", r#""AB""#),
    ("s", r#""ab""#, "입력으로 소문자로만 이뤄진 문자열 s가 주어진다.", r#""AB""#),
    ("s", r#""a b""#, "s의 단어는 공백 하나로 구분됩니다.", r#""a  b""#),
    ("s", r#""a b""#, "s에는 단어가 적어도 하나 있습니다.", r#""  ""#),
    ("s", r#""ab""#, "s의 마지막 글자는 'x'가 아닙니다.", r#""ax""#),
    ("s", r#""10""#, "s가 '0'으로만 구성된 경우는 없습니다.", r#""00""#),
    ("s", r#""10""#, "s는 2자리 이상 9자리 이하의 숫자입니다.", r#""01""#),
    ("s t", r#""ab", "c""#, "s와 t가 주어집니다. 각 문자열의 길이는 3 이하입니다.", r#""ab", "cccc""#),
    ("s", r#""AB""#, "s는 2글자의 알파벳 대문자입니다.", r#""ABC""#),
    ("s", r#""ab""#, "s는 길이가 2로 고정된 문자열입니다.", r#""abc""#),
    ("s", r#""0""#, "s는 \"0\"을 제외하고 0으로 시작하지 않습니다.", r#""01""#),
    ("t", r#""10:00""#, "t는 HH:MM 형식이며, \"09:00\" ~ \"18:00\" 사이입니다.", r#""18:01""#),
    ("t", r#""30:00:00""#, "t는 HH:MM:SS 형식이며, 00:00:01 이상 47:59:59 이하입니다.", r#""48:00:00""#),
    ("t", r#""10:00""#, "t는 \"10:00\", \"11:00\" 중 하나입니다.", r#""10:30""#),
    ("g", r#"[["10:00", "11:00"]]"#, r#"g[i]는 ["HH:MM", "HH:MM"] 형태입니다."#, r#"[["10:00", "24:00"]]"#),
    ("a", r#"["x"]"#, "a는 최소 길이 1이고 최대 길이 2인 배열입니다.", r#"["x", "x", "x"]"#),
];

#[test]
fn a_rule_that_is_read_rejects_what_it_forbids() {
    for (params, sample, line, forbidden) in RULES {
        let draft = draft_page(params, sample, line, "");
        assert!(draft.unread.is_empty(), "{line}");
        let table: toml::Table = draft.toml.parse().unwrap();
        let params: Vec<String> = params.split(' ').map(str::to_owned).collect();
        let samples = [parse_args(sample).unwrap()];
        let constraints = Constraints::parse(table["constraints"].as_table().unwrap(), &params, &samples).unwrap();
        assert!(constraints.check(&parse_args(forbidden).unwrap()).is_err(), "{line}\n{}", draft.toml);
    }
}

#[test]
fn a_remark_adds_no_rule() {
    let remarks = [
        "1은 소수가 아닙니다.",
        "말은 대각선으로 움직일 수 있습니다.",
        "열쇠는 하루에 한 번만 쓸 수 있습니다.",
        "결과는 내림차순으로 정렬되어야 합니다.",
        "값이 커지면 97로 나눈 나머지를 구합니다.",
        "n은 9 이하입니다. 즉, 두 자리가 되는 일은 없습니다.",
    ];
    for remark in remarks {
        assert_eq!(draft_page("n", "4", &format!("1 ≤ n ≤ 9\n{remark}"), "").toml, "[constraints]\nn = \"1..9\"\n");
    }
}

#[test]
fn a_rule_that_cannot_be_stated_is_unread() {
    let rules = [
        "n은 소수입니다.",
        "n은 2 이상 50 이하의 제곱수입니다.",
        "n은 2 이상 50 이하입니다. (단, 7로 나누어떨어지지 않습니다.)",
        "n이 짝수이면 a의 길이는 3 이하입니다.",
        "s는 올바른 괄호 문자열입니다.",
        "s는 회문입니다.",
        "s는 소문자 1글자와 숫자 2글자로 이루어져 있습니다.",
        "n은 9자리 이하입니다.",
        "0 ≤ mm ≤ 59",
        "s는 소문자와 특수문자로 이루어져 있습니다.",
        "a의 인접한 두 원소는 서로 다릅니다.",
        "a의 마지막 원소는 2입니다.",
        "a[i] = a[j]",
        "a의 원소 중 가장 큰 값은 하나뿐입니다.",
        "a의 원소는 최대 두 번까지 나올 수 있습니다.",
        "a에는 1부터 차례로 번호가 담겨 있습니다.",
        "|a[i] - n| ≤ 5",
        "1 ≤ w ≤ 9",
        "답이 하나인 입력만 주어집니다.",
        "정답은 1000 이하입니다.",
        "어느 방에서든 항상 출구로 나갈 수 있습니다.",
        "모든 섬은 다리로 이어져 있습니다.",
    ];
    for rule in rules {
        let lines = format!("1 ≤ n, a의 길이, a의 원소, s의 길이 ≤ 50\n{rule}");
        assert_eq!(draft_page("n a s", r#"4, [1, 2], "aa""#, &lines, "").unread, [rule]);
    }
}

#[test]
fn a_sample_that_breaks_an_alphabet_is_only_a_warning() {
    let draft = draft_page("s", r#""Hi""#, "s는 소문자로 이루어져 있습니다.", "");
    assert_eq!(draft.toml, "[constraints]\ns = { chars = \"a-z\" }\n");
    assert_eq!(draft.contradicted.len(), 1);
}

#[test]
fn a_bound_that_a_sample_breaks_is_kept_but_not_trusted() {
    let draft = draft_page("n k", "0, 2", "1 ≤ n ≤ 9\n1 ≤ k ≤ 5", "");
    assert_eq!(draft.toml, "[constraints]\nn = \"1..9\"\nk = \"1..5\"\nunread = [\"1 ≤ n ≤ 9\"]\n");
    assert_eq!(draft.contradicted, ["1 ≤ n ≤ 9"]);
}

#[test]
fn the_statement_tells_which_parameter_a_noun_means() {
    let statement = "상자의 무게가 담긴 배열 boxes와 수레의 용량 cap이 주어집니다.";
    let lines = "상자는 1개 이상 80개 이하입니다.\n수레의 용량은 10 이상 300 이하입니다.\n각 상자의 무게는 10 이하의 자연수입니다.";
    let expected = "[constraints]\nboxes = { len = \"1..80\", each = \"1..10\" }\ncap = \"10..300\"\n";
    assert_eq!(draft_page("boxes cap", "[4, 6], 20", lines, statement).toml, expected);
}

#[test]
fn the_statement_gives_forms_and_guarantees() {
    let statement = "대문자로 이루어진 문자열 word와 배열 cuts가 있습니다. cuts의 원소는 [p, q] 꼴입니다. 자를 수 없는 입력은 주어지지 않습니다.";
    let draft = draft_page(
        "word cuts",
        r#""AB", [[0, 1]]"#,
        "1 ≤ word의 길이, cuts의 길이 ≤ 9\n0 ≤ p ≤ q < word의 길이",
        statement,
    );
    assert!(draft.toml.contains(r#"word = { len = "1..9", chars = "A-Z" }"#), "{}", draft.toml);
    assert!(draft.toml.contains(r#"["p: 0..len(word) - 1", "q: p..len(word) - 1"]"#), "{}", draft.toml);
    assert_eq!(draft.unread, ["자를 수 없는 입력은 주어지지 않습니다."]);
}

#[test]
fn a_string_is_made_of_digits_when_the_page_calls_it_a_number() {
    let (digits, number) = ("s = { chars = \"0-9\" }\n", "where = [\"s[:1] != '0' or s == '0'\"]\n");
    let pages = [
        (r#""52""#, "자연수 s가 문자열로 주어집니다.", format!("{digits}{number}")),
        (r#""52""#, "s의 자릿수를 구합니다.", format!("{digits}{number}")),
        (r#""052""#, "정수를 나타내는 문자열 s가 주어집니다.", digits.into()),
        (r#""52""#, "전화번호를 담은 문자열 s가 주어집니다.", digits.into()),
        (r#""52""#, "문자열 s가 주어집니다.", String::new()),
        (r#""52""#, "8진법으로 적은 정수 s가 주어집니다.", String::new()),
        (r#""101""#, "정수 s가 주어집니다.", String::new()),
        (r#""-52""#, "정수 s가 주어집니다.", String::new()),
    ];
    for (sample, statement, table) in pages {
        assert_eq!(draft_page("s", sample, "", statement).toml, format!("[constraints]\n{table}"), "{statement}");
    }
}

#[test]
fn a_bound_on_a_column_of_numerals_is_not_taken_for_its_length() {
    let draft = draft_page("jobs", r#"[["a", "30"]]"#, "jobs의 원소는 [name, cost] 꼴입니다.\n1 ≤ cost ≤ 90", "");
    assert_eq!(draft.unread, ["1 ≤ cost ≤ 90"]);
}

#[test]
fn a_starting_point_keeps_what_is_stated_and_admits_the_samples() {
    let params = ["n", "g", "s", "f", "b"].map(String::from);
    let samples = [parse_args(r#"40, [[0, -3]], "a-B", 0.5, true"#).unwrap()];
    let stated: toml::Table = "g = { len = '1..n', distinct = true }\nwhere = 'n > 1'".parse().unwrap();
    let lines = [
        ("n은 소수", "n = '1..40'"),
        ("g는 대칭", "g = { len = '1..n', distinct = true, each = { len = '1..10', each = '-3..10' } }"),
        ("s는 회문", "s = { len = '1..10', chars = 'a-zA-Z-' }"),
        ("f는 확률", "f = { range = '0.5..10', type = 'float' }"),
        ("b는 참", "b = { one_of = [false, true] }"),
        ("s는 n에 따름", "where = ['n > 1', 'n >= len(s)']"),
        ("답은 하나", "where = ['n > 1', 'n >= 40']"),
    ];
    for (line, expected) in lines {
        let StartingPoint { toml: start, has_example_rule } = starting_point(line, &params, &stated, &samples);
        assert_eq!(has_example_rule, expected.starts_with("where"));
        assert_eq!(start, expected.replace('\'', "\""));
        let mut table = stated.clone();
        table.extend(start.parse::<toml::Table>().unwrap());
        assert_eq!(Constraints::parse(&table, &params, &samples).unwrap().check(&samples[0]), Ok(()), "{start}");
    }
}

#[test]
fn a_starting_point_escapes_line_ends() {
    let samples = [parse_args(r#""a\n""#).unwrap()];
    for (stated, expected) in [("", r#"chars = "a-z\n""#), (r#"s = { one_of = ["a\n"] }"#, r#"one_of = ["a\n"]"#)] {
        let start = starting_point("s는 문서", &["s".into()], &stated.parse().unwrap(), &samples).toml;
        assert!(start.contains(expected), "{start}");
    }
}

#[test]
fn all_but_one_is_a_promise_about_the_input() {
    let promise = "책은 한 권을 제외하고 모두 반납되었습니다.";
    assert_eq!(draft_page("lent back", r#"["a", "b"], ["b"]"#, "", promise).unread, [promise]);
}

const PIECES: &str = "(a|s|n|g|[0-9]{1,3}|[ ,.≤<=≠()\\[\\]\"'*@-]|\\[i\\]|\\[0\\]|\\[p, q\\]|의 길이|의 원소|는 | 이상 | 이하|입니다|서로 다릅니다|정사각형|소문자로 이루어져|\n){0,16}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn any_lines_give_a_table_that_parses(lines in PIECES) {
        let draft = draft_page("n a s g", r#"2, [1, 2], "ab", [[1, 2], [3, 4]]"#, &lines, "");
        prop_assert!(draft.unread.iter().all(|line| lines.contains(line.as_str())));
    }
}
