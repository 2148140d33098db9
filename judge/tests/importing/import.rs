//! `judge import`: every form of page, and what becomes of a folder that already exists.

use crate::common::{Folder, Run};

const SAVED: &str = include_str!("pages/saved.md");
const SITE: &str = include_str!("pages/site.html");
const COPIED: &str = include_str!("pages/copied.txt");
const HOME: &str = "cases/90001-사탕-나누기";

/// Imports `page` as problem 7 into a new folder.
fn import(page: impl AsRef<[u8]>) -> (Folder, Run) {
    let folder = Folder::new();
    folder.file("p/problem.toml", "");
    let run = folder.judge_with_stdin(&["import", "-", "--cases", "p"], page);
    (folder, run)
}

/// Each sample as `argument;argument -> answer`.
fn samples(folder: &Folder, problem: &str) -> Vec<String> {
    let names = (1..).map(|number| format!("{problem}/sample-{number}"));
    let text = |name: String| folder.read(&name).trim_end_matches('\n').replace('\n', ";");
    let found = names.take_while(|name| folder.path(&format!("{name}.in")).exists());
    found.map(|name| format!("{} -> {}", text(format!("{name}.in")), text(format!("{name}.out")))).collect()
}

#[track_caller]
fn reads(page: &str, expected: &[&str]) -> (Folder, Run) {
    let (folder, run) = import(page);
    run.exits(0);
    assert_eq!(samples(&folder, "p"), expected, "{page}");
    (folder, run)
}

#[track_caller]
fn refuses(page: &str, reason: &str) {
    let (folder, run) = import(page);
    run.exits(2).says(reason);
    assert_eq!(samples(&folder, "p"), [""; 0]);
    assert_eq!(folder.read("p/problem.toml"), "");
}

/// Rows are parted by `;` and cells by `|`.
fn html_table(rows: &str) -> String {
    let row = |row: &str| format!("<tr>\n<td>{}</td>\n</tr>\n", row.replace('|', "</td>\n<td>"));
    format!("<table class=\"table\">\n{}</table>\n", rows.split(" ; ").map(row).collect::<String>())
}

fn page_with(rows: &str) -> String {
    format!("<p>값을 구하세요.</p>\n<h5>입출력 예</h5>\n{}", html_table(rows))
}

#[test]
fn every_form_of_a_page_gives_the_same_problem() {
    for (name, page) in [("README.md", SAVED), ("page.html", SITE), ("copy.txt", COPIED)] {
        let folder = Folder::new();
        folder.file(name, page).judge(&["import", name, "--id", "90001"]).exits(0).says("사탕 나누기").says("sample-2");
        assert_eq!(samples(&folder, HOME), ["[3,4,5];2 -> 6", "[1];3 -> 0"], "{name}");
        let manifest = folder.read(&format!("{HOME}/problem.toml"));
        for line in ["id = 90001", "title = \"사탕 나누기\"", "kind = \"function\"", "params = [\"bags\", \"k\"]"]
        {
            assert!(manifest.contains(line), "{name}: {manifest}");
        }
        assert!(manifest.contains("1..10000") && !manifest.contains("unread"), "{name}: {manifest}");
    }
}

#[test]
fn a_page_names_its_own_id() {
    for page in [SAVED, SITE] {
        let folder = Folder::new();
        folder.file("page", page).judge(&["import", "page"]).exits(0);
        assert!(folder.read(&format!("{HOME}/problem.toml")).contains("/lessons/90001"));
    }
}

#[test]
fn pages_are_decoded_as_case_files_are() {
    let crlf = COPIED.replace('\n', "\r\n");
    let utf16: Vec<_> = format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, encoding_rs::EUC_KR.encode(&crlf).0.into(), format!("\u{feff}{SAVED}").into()] {
        let (folder, run) = import(bytes);
        run.exits(0).says("사탕 나누기");
        assert_eq!(samples(&folder, "p").len(), 2);
    }
}

#[test]
fn the_table_under_any_sample_heading_is_taken() {
    let (before, wanted, after) =
        (html_table("x|result ; 8|8"), html_table("n|return ; 1|2"), html_table("y|result ; 9|9"));
    for heading in ["입출력 예", "[입출력 예]", "입출력 예제", "예제 입출력", "<strong>입출력 예시</strong>"]
    {
        for tag in ["h3", "h5", "p"] {
            reads(&format!("{before}<{tag}>{heading}</{tag}>{wanted}<h5>입출력 예 설명</h5>{after}"), &["1 -> 2"]);
        }
    }
    refuses(&format!("<h5>입출력 예</h5><p>없음</p><p>입출력 예 #1</p>{after}"), "no sample table");
}

#[test]
fn irregular_tables_are_read_and_each_guess_is_told() {
    let irregular: [(&str, &[&str], &str); 8] = [
        ("won|result ; 12,500|1,000,000 ; 7|[1,200]", &["12500 -> 1000000", "7 -> [1,200]"], "thousands"),
        (
            "s|answer ; two words|1 ; 12|0 ; (())|2",
            &[r#""two words" -> 1"#, r#""12" -> 0"#, r#""(())" -> 2"#],
            "unquoted",
        ),
        ("names|result ; [kim, lee jr]|[1]", &[r#"["kim","lee jr"] -> [1]"#], "unquoted"),
        ("no|s|result ; 예1|\"a\"|1 ; 예2|\"b\"|2", &[r#""a" -> 1"#, r#""b" -> 2"#], "column `no`"),
        ("예제|s|answer|설명 ; 1|2X#|4|2<sup>2</sup>", &[r#""2X#" -> 4"#], "column `설명`"),
        ("s|result ; \"&nbsp;a&nbsp;&nbsp;b\"|\"&lt;  &gt;\"", &[r#"" a  b" -> "<  >""#], "no-break"),
        ("a|return ; [1,2]|1.5 ; [4,4]|4", &["[1,2] -> 1.5", "[4,4] -> 4"], "returns = \"float\""),
        ("크기(size)|걸린 시간 ; 3|50", &["3 -> 50"], "last column"),
    ];
    for (rows, expected, note) in irregular {
        reads(&page_with(rows), expected).1.says(note);
    }
    reads(
        &page_with("n|s|result ; 1|<q>a</q>|<code>true</code> ; 2|\"b\"|false"),
        &[r#"1;"a" -> true"#, r#"2;"b" -> false"#],
    )
    .1
    .never_says("note");
}

#[test]
fn each_case_may_have_a_table_or_lines_of_its_own() {
    let tables = html_table("매개변수|값 ; n|2 ; a|[1, 2] ; 출력|[\"#  #\"]")
        + &html_table("변수명|값 ; n|1 ; a|[3] ; answer|[]");
    let (folder, _) = reads(&format!("<h3>입출력 예제</h3>{tables}"), &[r##"2;[1,2] -> ["#  #"]"##, "1;[3] -> []"]);
    assert!(folder.read("p/problem.toml").contains(r#"params = ["n", "a"]"#));
    let lines = "<h3>입출력 예제</h3><h4>예제1</h4><p>입력: [<br>\"b\",<br>\"a\"<br>]</p><p>출력: 2</p><h4>예제2</h4><p>입력: []<br>출력: 0</p>";
    reads(lines, &[r#"["b","a"] -> 2"#, "[] -> 0"]);
    let listed =
        "<h5>입출력 예제</h5><ul><li>word : cat</li><li>texts :<pre>[\"a\\nb\"]</pre></li><li>result : 0</li></ul>";
    reads(listed, &[r#""cat";["a\u000ab"] -> 0"#]);
}

#[test]
fn bare_numbers_are_strings_where_the_statement_says_so() {
    let page = page_with("n|result ; 5|101").replace("값을 구하세요", "이진수를 문자열로 return 하세요");
    let (folder, _) = reads(&page, &["5 -> 101"]);
    folder.file("p/a.py", "def solution(n): return bin(n)[2:]").judge(&["run", "p/a.py"]).exits(0);
}

#[test]
fn stdio_pages_give_text_cases() {
    let block =
        |label, text| format!("<p>{label}</p>\n<div class=\"highlight\"><pre><code>{text}\n</code></pre></div>\n");
    let html =
        ["<h5>입출력 예</h5>".into(), block("입력 #1", "2 3"), block("출력 #1", " *\n\n&lt;"), block("출력 #2", "hi")];
    let (folder, _) = reads(&html.concat(), &["2 3 ->  *;;<", " -> hi"]);
    assert!(folder.read("p/problem.toml").contains("kind = \"stdio\""));
    reads(&["<h5>예시</h5>".into(), block("입력", "1"), block("출력", "2")].concat(), &["1 -> 2"]);
    reads(
        "입출력 예\n입력 #1\n\n2\n# .\n출력 #1\n\n#\n입력 #2\n\n0\n출력 #2\n\n-\nsolution.py\n1\n",
        &["2;# . -> #", "0 -> -"],
    );
    reads("### 입출력 예\n입력 #1\n```\na\n\nb\n```\n출력 #1\n```\nc\n```\n", &["a;;b -> c"]);
    reads("입력 #1\na\n출력 #1\nA\n※ 알림이 있습니다.\n", &["a -> A"]).1.says("where the last output ends");
    refuses("입출력 예\n매개변수\n값\nn\n1\n출력\n2\n", "no sample table");
    refuses(&block("입력 #1", "1"), "sample 1 has an input but no output");
}

#[test]
fn markdown_cells_keep_their_text() {
    let table = "| s | a | result |\n|:--|---|--:|\n| \"2*3*4\" | \\[1, 2\\] | `\"a\\|b\"` |\n| \"_x|y_\" | [] | **\"<z>\"** |\n";
    reads(table, &[r#""2*3*4";[1,2] -> "a|b""#, r#""_x|y_";[] -> "<z>""#]);
    reads("```\nresult\tn\n1\t2\n```\n", &["2 -> 1"]);
    reads("n | result | who\n-|-|-\n1 | 2 | me\n", &["1 -> 2"]).1.says("column `who`");
    reads("n | result\n--- | ---\n1 | 2\n", &["1 -> 2"]);
    reads("설명입니다.\n\n| a | b |\n|-|-|\n| 0 | 0 |\n\n| n | result |\n|-|-|\n| 1 | 2 |\n", &["1 -> 2"])
        .1
        .says("heading");
}

#[test]
fn a_copy_that_lost_its_tabs_is_split_only_where_there_is_no_doubt() {
    let statement = "지도 board와 경로 path가 주어집니다.\n\n입출력 예\n\n";
    let (folder, run) =
        reads(&format!("{statement}boardpathresult\n[[1], [2]][\"]\"]true\n\n풀이\n"), &[r#"[[1],[2]];["]"] -> true"#]);
    run.says("lost its tabs");
    assert!(folder.read("p/problem.toml").contains(r#"params = ["board", "path"]"#));
    reads(&format!("{statement}boardpathresult\n[1]25[2]\n"), &["[1];25 -> [2]"]);
    reads("xsnresult\n[1]2[3]\n[4]56[7]\n", &["[1];2 -> [3]", "[4];56 -> [7]"]).1.says("no names");
    reads("a s result\n[1, 2] \"x y\" 1,500\n", &[r#"[1,2];"x y" -> 1500"#]);
    reads("n\nk\nresult\n1\n[2]\n3\n4\n[5]\n6\n", &["1;[2] -> 3", "4;[5] -> 6"]);
    reads("s result\n\"**1**`&lt;`\" \"***\"\n", &[r#""**1**`&lt;`" -> "***""#]);
    refuses("xsnresult\n[1]25\n", "more than one way");
    refuses(&format!("{statement}boardpathresult\n[1]25\n"), "more than one way");
    refuses("nkresult\n10330\n", "more than one way");
}

#[test]
fn a_page_that_cannot_be_read_says_why_and_writes_nothing() {
    refuses("", "empty");
    refuses("<h5>입출력 예</h5><p>3이면 9를 반환합니다.</p>", "judge add");
    refuses(&format!("<p>이름을 조회하는 SQL문을 작성하세요.</p><h5>예시</h5>{}", html_table("ID|NAME ; 1|a")), "SQL");
    refuses(&page_with("n|result ; 1|2").replace("값을 구하세요", "<code>ask</code> 함수가 주어집니다"), "`ask`");
    refuses("# [Bronze V] 합 - 1\n\n[문제 링크](https://www.acmicpc.net/problem/1)\n", "Baekjoon");
    refuses(&page_with("a|result ; [1]|2 ; [1, ...]|3"), "row 2 of the table, column `a`");
    refuses("a\tb\tresult\n1\t2\t3\n4\t5\n", "row 2 of the table");
    refuses("a\tresult\n1\t2\n3\t1 500\n", "column `result`");
    refuses("a\tresult\n1\t2\n34\n", "row 2 of the table");
    Folder::new().judge(&["import", "absent.html"]).exits(2).says("absent.html");
}

#[test]
fn a_remark_in_a_cell_makes_no_strings() {
    for cells in [
        ["6", "10", "풀이를 보세요"],
        ["6", "10", "N/A"],
        ["true", "false", "?"],
        ["6", "위와 같음", "위와 같음"],
        ["\"a\"", "\"b\"", "see below"],
        ["[1, 2]", "[3]", "[4, 이하 동일]"],
    ] {
        let [first, second, third] = cells;
        refuses(&page_with(&format!("n|result ; 1|{first} ; 2|{second} ; 3|{third}")), "column `result`");
        refuses(&format!("n\tresult\n{first}\t1\n{second}\t2\n{third}\t3\n"), "column `n`");
    }
    reads("s\tresult\n0110\t1\n10\t2\n11\t3\n", &[r#""0110" -> 1"#, r#""10" -> 2"#, r#""11" -> 3"#]);
    reads("s\tresult\n사과\t1\n배\t2\n", &[r#""사과" -> 1"#, r#""배" -> 2"#]);
}

#[test]
fn struck_and_coloured_values_are_read_as_they_are_seen() {
    reads(&page_with("n|result ; 1|<del>3</del>4"), &["1 -> 4"]);
    reads("| s | result |\n|-|-|\n| \"<span>\" | <span style=\"color:red\">2</span> |\n", &[r#""<span>" -> 2"#]);
}

#[test]
fn blocks_inside_a_pre_are_lines() {
    for lines in [
        "<div>1 2</div><div><br></div><div>3</div>",
        "<code><p>1 2</p>\n<p><br></p>\n<p>3</p>\n</code>",
        "1 2<ol><li><br></li><li><div>3\n</div></li></ol>",
    ] {
        reads(&format!("<p>입력 #1</p><pre>{lines}</pre><p>출력 #1</p><pre><div>4</div>5</pre>"), &["1 2;;3 -> 4;5"]);
    }
    refuses(&page_with("n|result ; 1|<p>2</p><p>3</p>"), "column `result`");
}

#[test]
fn exponents_and_indices_keep_their_parentheses() {
    let line = "\"x\"의 무게는 10<sup>k - 1</sup>, 2<sup>2k</sup>, 3<sup>k</sup>, w<sub>i + 1</sub>, 11<sub>2</sub> 중 최대입니다.";
    let html = format!("<h5>제한사항</h5><ul><li>{line}</li></ul>{}", page_with("n|result ; 1|2"));
    for page in [html, format!("## 제한사항\n- {line}\n## 입출력 예\nn\tresult\n1\t2\n")] {
        let manifest = reads(&page, &["1 -> 2"]).0.read("p/problem.toml");
        assert!(manifest.contains("10^(k - 1), 2^(2k), 3^k, w_(i + 1), 11_(2)"), "{manifest}");
    }
}

#[test]
fn worked_examples_are_samples_when_each_states_its_answer() {
    let example = |number, tag, ending| {
        format!(
            "<h5>입출력 예 #{number}</h5><ul><li>tag : {tag}</li><li>texts :</li></ul><pre>[\"&lt;b&gt;\",\n\"i\"]</pre>\
            <ul><li>texts에는 2개의 글이 있다.</li><li>b : 7점</li></ul><p>{ending}</p>"
        )
    };
    let first = example(1, "b", "그러므로 첫 글의 번호인 0을 리턴 하면 된다.");
    let page = first.clone() + &example(2, "em", "없으므로 -1을 반환한다.");
    reads(&page, &[r#""b";["<b>","i"] -> 0"#, r#""em";["<b>","i"] -> -1"#]).1.says("explanation");
    for ending in ["답은 없다.", "1을 반환하거나 2를 반환한다."] {
        refuses(&format!("<h5>문제 설명</h5>{first}{}", example(2, "em", ending)), "no sample table");
    }
}

#[test]
fn nesting_has_a_limit() {
    let page = page_with("n|result ; 1|2");
    reads(&("<div>".repeat(400) + &page), &["1 -> 2"]);
    reads(&("<p>닫지 않은 문단".repeat(1000) + &page), &["1 -> 2"]);
    for opener in ["<div>", "<div></span>", "<ul><li>"] {
        refuses(&(opener.repeat(300_000) + &page), "more than 512 deep");
    }
}

#[test]
fn importing_again_keeps_cases_and_edits_unless_forced() {
    let folder = Folder::new();
    folder.file("README.md", SAVED).judge(&["import", "README.md"]).exits(0);
    std::fs::rename(folder.path(HOME), folder.path("cases/candy")).unwrap();
    let manifest =
        format!("# mine\ntolerance = 0.5\n{}", folder.read("cases/candy/problem.toml").replace("사탕 나누기", "Candy"));
    folder.file("cases/candy/problem.toml", &manifest).case("cases/candy/own", "[9]\n9\n", "1\n");
    folder.file("cases/candy/sample-1.out", "7\n").file("cases/candy/sample-2.in", "[2]\n3\n");

    folder.judge(&["import", "README.md"]).exits(0).says("--force").says("title");
    assert_eq!(samples(&folder, "cases/candy"), ["[3,4,5];2 -> 7", "[2];3 -> 0", "[1];3 -> 0"]);
    assert_eq!(folder.read("cases/candy/problem.toml"), manifest);
    assert!(!folder.path(HOME).exists());

    folder.judge(&["import", "README.md", "--force"]).exits(0);
    assert_eq!(samples(&folder, "cases/candy")[0], "[3,4,5];2 -> 6");
    let forced = folder.read("cases/candy/problem.toml");
    assert!(forced.starts_with("# mine\ntolerance = 0.5\n") && forced.contains("사탕 나누기"), "{forced}");
    assert_eq!(folder.read("cases/candy/own.in"), "[9]\n9\n");
}

#[test]
fn different_problems_never_share_a_folder() {
    let folder = Folder::new();
    for table in ["n\tresult\n1\t2\n", "n\tresult\n5\t6\n", "n\tresult\n1\t2\n"] {
        folder.judge_with_stdin(&["import", "-"], table).exits(0);
    }
    assert_eq!([samples(&folder, "cases/problem"), samples(&folder, "cases/problem-2")], [["1 -> 2"], ["5 -> 6"]]);
    folder
        .file("README.md", SAVED)
        .judge(&["import", "README.md", "--cases", "cases/problem"])
        .exits(2)
        .says("another");
}

#[test]
fn a_title_cannot_lead_out_of_the_folder() {
    let folder = Folder::new();
    folder.file("README.md", SAVED.replace("사탕 나누기", "../../[1차] a/b")).judge(&["import", "README.md"]).exits(0);
    assert_eq!(samples(&folder, "cases/90001-1차-a-b").len(), 2);
    folder.judge(&["import", "README.md", "--id", "../x"]).exits(2);
}

#[test]
fn a_page_beside_a_solution_needs_no_import() {
    let folder = Folder::new();
    folder.file("README.md", SAVED).file("a.py", "def solution(bags, k): return sum(bags) // k");
    folder.run_json(&["a.py"]).exits(0).verdicts(&["AC", "AC"]);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
    folder.file("page.txt", "입출력 예\nn\tresult\n1\t2\n").judge(&["run", "a.py"]).exits(2).says("page.txt");
}

#[test]
fn other_parameter_names_are_another_problem_unless_the_id_matches() {
    let (folder, other) = (Folder::new(), "x\tresult\n\"a\"\t\"b\"\n");
    folder.file("cases/p/problem.toml", "id = 7\nparams = [\"n\"]\n").file("other.txt", other);
    folder.judge(&["import", "other.txt", "--cases", "cases/p"]).exits(2).says("another problem");
    let mut inside = folder.command(&["new", "../../other.txt", "--language", "java"]);
    Run::of(inside.current_dir(folder.path("cases/p"))).exits(0);
    assert_eq!([samples(&folder, "cases/p").len(), samples(&folder, "cases/problem").len()], [0, 1]);
    folder.judge(&["import", "other.txt", "--id", "7"]).exits(0);
    assert_eq!(samples(&folder, "cases/p").len(), 1);
}

#[test]
fn cases_may_name_a_problem_by_its_id() {
    let folder = Folder::new();
    folder.file("README.md", SAVED).judge(&["import", "README.md", "--cases", "90001"]).exits(0);
    folder.judge_with_stdin(&["import", "-", "--cases", "90001"], "bags\tk\tresult\n[8]\t2\t4\n").exits(0);
    assert_eq!(samples(&folder, HOME).len(), 3);
    assert!(!folder.path("90001").exists());
}

#[test]
fn a_sample_answers_a_stored_input() {
    let folder = Folder::new();
    folder.file("p/mine.in", "1\n").judge_with_stdin(&["import", "-", "--cases", "p"], "n\tresult\n1\t2\n").exits(0);
    assert_eq!(folder.read("p/mine.out"), "2\n");
}

#[test]
fn a_spreadsheets_quotes_do_not_make_strings() {
    let export = r#""a"|"s"|"result"
"[1,2]"|"""x;y"""|"3"
"#;
    for (heading, separator) in [("", "\t"), ("", ","), ("입출력 예\n", ";")] {
        reads(&format!("{heading}{}", export.replace('|', separator)), &[r#"[1,2];"x;y" -> 3"#]).1.says("spreadsheet");
    }
    refuses("\"n\"\t\"count\"\n\"1\"\t\"2\"\n", "every cell is quoted");
    refuses("\"[1,2]\"\t\"3\"\n", "every cell is quoted");
    reads("\"12\"\t\"21\"\n", &[r#""12" -> "21""#]).1.says("read as strings");
    reads("s\tresult\n\"1\"\t\"answer\"\n", &[r#""1" -> "answer""#]).1.never_says("note");
}
