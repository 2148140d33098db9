//! Mistakes in a table, and inputs that break it.

use super::*;

#[test]
fn expressions_compute_as_in_python() {
    let input = args("[3, 1, 2], [[1, 0], [1, 1]], \"ab 12\"");
    let holds = |rule: &str| parse("a grid s", &format!("where = \"{rule}\"")).check(&input).is_ok();
    let truths = [
        "1 + 2 * 3 == 7 and 2 ^ 3 ^ 2 == 512 and -2 ^ 2 == -4 and 1e3 == 1_000",
        "7 / 2 == 3 and -7 / 2 == -4 and -7 % 3 == 2 and 7.0 / 2 == 3.5",
        "0 < a[1] < a[-1] <= 2 and not 1 < 3 < 2",
        "sum(grid) == 3 and min(a) == 1 and max(a[1], 9, 4) == 9 and product(a) == 6 and abs(-3) == 3",
        "count(grid, 1) == 3 and count(x > 1 for x in a) == 2 and count(s, 'ab') == 1",
        "all(any(cell == 1 for cell in row) for row in grid) and not all(grid)",
        "[x * 2 for x in a if x > 1] == [6, 4]",
        "all(all(a[i] != a[j] for j in range(i)) for i in range(1, len(a))) and distinct(a)",
        "0 in grid and [1, 0] in grid and 4 not in a and 'b 1' in s",
        "s[0] == 'a' and s[:2] == 'ab' and a[1:] == [1, 2] and int(split(s, ' ')[1]) == 12 and str(12) == s[-2:]",
        "(a[0], a[1]) != (3, 2) and a + [4] == [3, 1, 2, 4] and (len(a) > 5 and a[5] == 0 or true)",
    ];
    for rule in truths {
        assert!(holds(rule), "{rule}");
    }
    for rule in ["a[3] == 0", "not a[3] == 0", "1 / 0 == 0", "10 ^ 19 > 0", "s < 1", "distinct(grid[1])"] {
        assert!(!holds(rule), "{rule}");
    }
}

#[test]
fn mistakes_are_named_with_their_key() {
    use ConstraintFault::*;
    let some = |name: &str| Some(name.to_owned());
    let params = vec!["count".to_owned(), "words".to_owned()];
    let mistakes = [
        ("wrods = '1..2'", "wrods", UnknownParameter { suggestion: some("words"), params }),
        ("words = { each = { char = 'a' } }", "words.each.char", UnknownKey { suggestion: some("chars") }),
        ("words = { len = '1..cuont' }", "words.len", UnknownName { name: "cuont".into(), suggestion: some("count") }),
        ("where = 'lenn(words)'", "where", UnknownFunction { name: "lenn".into(), suggestion: some("len") }),
        ("where = 'len()'", "where", ArgumentCount("len".into())),
        ("where = 'count = 1'", "where", Syntax { text: "count = 1".into(), near: "= 1".into() }),
        ("count = '1..1,000'", "count", Syntax { text: "1,000".into(), near: ",000".into() }),
        ("count = '9..1'", "count", EmptyRange("9..1".into())),
        ("words = '1..9'", "words", Misplaced { type_name: "array" }),
        ("words = { graph = 'tree' }", "words.graph", Needs("nodes")),
        ("words = { each = { pattern = '(' } }", "words.each.pattern", BadPattern("(".into())),
        ("count = '1..len(words)'\nwords = { len = 'count' }", "count", Cycle(vec!["count".into(), "words".into()])),
        ("let = { N = '1..9' }", "let.N", UnusedSize),
        ("let = { count = '1..9' }", "let.count", NameTaken("count".into())),
    ];
    for (table, key, fault) in mistakes {
        let error = try_parse("count words", table, &["1, [\"a\"]"]).unwrap_err();
        assert_eq!(error, ConstraintError { key: key.into(), fault }, "{table}");
    }
    let deep = format!("where = '{}1{}'", "(".repeat(99), ")".repeat(99));
    assert_eq!(try_parse("n", &deep, &[]).unwrap_err().fault, TooComplex);
}

#[test]
fn violations_are_named_with_their_place() {
    let range = |found: &str, range: &str| InputFault::Range { found: found.into(), range: range.into() };
    let violations = [
        (0, "[[0,0,0],[0,0,0],[0,0,0]], [[0,0,0],[0,0,2],[0,0,0]]", "lock[1][2]", range("2", "0..1")),
        (
            0,
            "[[0,0,0],[0,0],[0,0,0]], [[0,0,0],[0,0,0],[0,0,0]]",
            "key[1]",
            InputFault::Length { found: 2, range: "3".into() },
        ),
        (0, "[[0]], [[0,0,0],[0,0,0],[0,0,0]]", "M", range("1", "3")),
        (1, "1", "", InputFault::ArgumentCount { expected: 2, found: 1 }),
        (1, "4, 4", "", InputFault::Rule("a != b".into())),
        (2, "15, 0.5, true", "price", InputFault::Step { found: 15, step: 10 }),
        (2, "10, 0.5, 1", "flag", InputFault::Type("bool")),
        (3, "2, [\"a\", \"a\"]", "names", InputFault::Repeated),
        (3, "1, [\"aB\"]", "names[0]", InputFault::Character('B')),
        (5, "[1, 2], 0", "a", InputFault::Unsorted),
        (7, "4, [[0,1],[1,2],[2,0]]", "edges", InputFault::Graph("connected")),
        (8, "3, [[1,2],[2,3],[3,1]]", "edges", InputFault::Graph("dag")),
        (9, "[\"SE\", \"...\"]", "board", InputFault::Jagged),
        (9, "[\"SE\", \"S.\"]", "board", InputFault::NotOnce("\"S\"".into())),
        (10, "[\"Kimi\"]", "words", InputFault::Missing("\"Kim\"".into())),
        (12, "[\"abc\", \"abd\"], [\"abe\"]", "calls[0]", InputFault::NotOffered),
        (13, "[\"N 1\", \"N 2\"]", "moves", InputFault::Repeated),
        (13, "[\"N 10\"]", "moves[0][1]", range("10", "1..9")),
    ];
    for (table, input, place, fault) in violations {
        let (params, table) = TABLES[table];
        assert_eq!(parse(params, table).check(&args(input)), Err(Violation { place: place.into(), fault }), "{input}");
    }
}

#[test]
fn guesses_cost_trust_and_are_not_enforced() {
    let table = "n = '1..9'\ns = { len = '1..9' }\na = { len = '1..', each = '0..1' }";
    let constraints = try_parse("n s a flag", table, &["1, \"ab\", [0], true"]).unwrap();
    assert_eq!(constraints.unbounded(), ["s", "a"]);
    assert!(!constraints.is_trusted());
    assert_eq!(constraints.check(&args("1, \"XY\", [0,0,0,0,0,0,0,0,0,0,0,0], false")), Ok(()));
    assert!(parse("n", "n = '1..9'").is_trusted());
    assert!(!parse("n", "n = '1..9'\nunread = ['n is prime']").is_trusted());
}
