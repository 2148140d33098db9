//! One spelling for the many that pages use, and the cutting of text into sentences and clauses.

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

/// Each quantity and quoted string is replaced by one private-use character, which patterns treat as a word.
pub const FIRST_QUANTITY: u32 = 0xE000;
pub const FIRST_LITERAL: u32 = 0xE800;
const SYMBOLS: usize = 0x800;

pub fn symbol(first: u32, index: usize) -> char {
    char::from_u32(first + index as u32).filter(|_| index < SYMBOLS).unwrap_or(char::REPLACEMENT_CHARACTER)
}

pub fn symbol_index(first: u32, symbol: char) -> Option<usize> {
    u32::from(symbol).checked_sub(first).map(|index| index as usize).filter(|index| *index < SYMBOLS)
}

/// Expands `{TERM}` (arithmetic), `{VALUE}` (a literal), `{NAMES}` (a list of names), `{AND}` (what parts a list), `{COUNTER}` (a word that counts
/// things), `{TIME}` (`09:30`), `{Q}` (a quantity) and `{S}` (a quoted string). A space in a pattern is optional in the text, since pages
/// space Korean freely.
pub fn compile(pattern: &str) -> Regex {
    let shorthands = [
        ("{TERM}", r"(?:-?{ATOM}(?: [-+*/^] {ATOM})*)"),
        ("{ATOM}", r"(?:[0-9]+(?:\.[0-9]+)?|{Q}|(?:min|max)? \((?:[-+*/^,0-9\x20]|{Q})+\))"),
        ("{NAMES}", "(?:[A-Za-z_][A-Za-z_0-9]*(?:{AND}[A-Za-z_][A-Za-z_0-9]*)*)"),
        ("{VALUE}", r"(?:{S}|-?[0-9]+|true|false|[A-Z]+)"),
        ("{AND}", r"(?: (?:, 그리고|, 또는|,|와|과|또는|혹은|이나|나|및|그리고) )"),
        ("{COUNTER}", "(?:개|명|대|장|편|마리|곳|권|가지|쌍|문제)"),
        ("{TIME}", "(?:[0-9]{2}(?::[0-5][0-9]){1,2})"),
        ("{Q}", r"[\x{E000}-\x{E7FF}]"),
        ("{S}", r"[\x{E800}-\x{EFFF}]"),
        (" ", r"\x20*"),
    ];
    let expanded = shorthands.iter().fold(pattern.to_owned(), |text, (short, long)| text.replace(short, long));
    Regex::new(&expanded).expect("the pattern is valid")
}

pub fn normalise(line: &str) -> String {
    let line = grammar!("[⁰¹²³⁴-⁹]+").replace_all(line, "^$0");
    let letter = |letter| match letter {
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '–' | '—' | '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' | '`' => '\'',
        '×' => '*',
        '∼' | '〜' => '~',
        '\u{E000}'..='\u{F8FF}' | '\u{200B}' | '\t' => ' ',
        _ => letter,
    };
    let text: String = line.nfkc().map(letter).filter(|letter| !letter.is_control()).collect();
    let text =
        text.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠").replace("==", "=").replace("이뤄", "이루어");
    grammar!(r"^[※•·]|(?:\x20[-_]+){3}$|\x20_{3,}$").replace_all(text.trim(), "").trim().to_owned()
}

/// One spelling for numbers. It runs after quoted strings are set aside, whose spaces and commas matter.
pub fn normalise_numbers(text: &str) -> String {
    let text = grammar!(r"\x20{2,}").replace_all(text, " ");
    let text =
        grammar!(r"[0-9]+(?:[,'][0-9]{3})+").replace_all(&text, |found: &Captures| found[0].replace([',', '\''], ""));
    let text = grammar!(r"([0-9]+)(억|천만|백만|십만|만|천)( (?:이상|이하|미만|개|명|[≤<]|$))").replace_all(
        &text,
        |found: &Captures| {
            let zeros =
                [("억", 8), ("천만", 7), ("백만", 6), ("십만", 5), ("만", 4)].iter().find(|unit| unit.0 == &found[2]);
            format!("{}{}{}", &found[1], "0".repeat(zeros.map_or(3, |unit| unit.1)), &found[3])
        },
    );
    text.into()
}

pub fn sentences(text: &str) -> Vec<String> {
    let marked = grammar!(r"([다요])\.|\.(?:\x20|$)").replace_all(text, "$1\n");
    marked.lines().map(|sentence| sentence.trim().to_owned()).filter(|sentence| !sentence.is_empty()).collect()
}

/// Cuts after each connective ending.
pub fn clauses(sentence: &str) -> Vec<String> {
    let ending = grammar!(
        r"([가-힣]며|\x20이며|이고|있고|없고|않고|같고|하나고|지만|으나|므로|(?:배열|문자열|리스트)으?로,|",
        r"배열로|(?:형태|형식)으?로|(?:나타내|의미하|뜻하|주어지|이루어지)고)(?:,\x20?|\x20)"
    );
    let marked = ending.replace_all(sentence, "$1\n");
    let marked = grammar!(r"(문자열로|문자열으로),\x20?").replace_all(&marked, "$1\n");
    let marked = grammar!(r"((?:개수|\x20수|길이|크기|번호|값)으?로),?\x20(-?[0-9]+ (?:이상|이하|≤))")
        .replace_all(&marked, "$1\n$2");
    let marked = grammar!(r"(이하|미만),\x20([가-힣A-Za-z_\x20]+[은는]\x20-?[0-9])").replace_all(&marked, "$1\n$2");
    // In "…형태로 주어집니다" the verb is no clause of its own.
    let marked = grammar!(r"로\n(이루어|구성|주어|되어|표기|표현|저장)").replace_all(&marked, "로 $1");
    marked.lines().map(|clause| clause.trim().to_owned()).filter(|clause| !clause.is_empty()).collect()
}

/// The sentences of the statement, up to its worked examples and its table of test groups.
pub fn statement_sentences(statement: &str) -> Vec<String> {
    let is_before_end =
        |line: &&str| !grammar!(r"^\[?(?:입출력 예|예제 입출력|테스트 케이스 구성)").is_match(line.trim());
    let prose = statement.lines().take_while(is_before_end).filter(|line| !line.contains('\t'));
    let marked: Vec<_> = prose.map(|line| grammar!(r"([다요]\.)\x20").replace_all(line, "$1\n")).collect();
    let sentences = marked.iter().flat_map(|line| line.lines()).map(|sentence| sentence.trim().to_owned());
    sentences
        .filter(|sentence| !grammar!("^(?:예를 들|예시|예제|가령|만약|위의? 예|아래)").is_match(sentence))
        .collect()
}

/// Removes the first match from `text`, and gives its groups; one that took no part is empty.
pub fn take(text: &mut String, pattern: &Regex) -> Option<Vec<String>> {
    let found = pattern.captures(text)?;
    let groups = found.iter().map(|group| group.map_or("", |group| group.as_str().trim()).to_owned()).collect();
    text.replace_range(found.get(0)?.range(), " ");
    Some(groups)
}
