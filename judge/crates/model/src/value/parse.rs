//! Literals as people write them: JSON, plus the spellings of Python, Java and word processors.

use super::Value;

pub const MAX_DEPTH: usize = 64;
const SHOWN_WORD_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
pub struct ParseError {
    pub line: usize,
    pub column: usize,
    pub fault: ParseFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ParseFault {
    Empty,
    Unexpected(char),
    BareWord(String),
    LeadingZero(String),
    OutOfRange(String),
    Unclosed(char),
    BadEscape,
    MissingComma(char),
    SpaceSeparated,
    SecondValue,
    TooDeep,
}

/// Reads arguments parted by line ends, commas or tabs.
pub fn parse_args(text: &str) -> Result<Vec<Value>, ParseError> {
    let mut parser = LiteralParser::new(text, ParseMode::Case);
    let mut arguments = Vec::new();
    parser.skip_blanks();
    while parser.peek().is_some() {
        arguments.push(parser.value(0)?);
        let end = parser.at;
        parser.skip_blanks();
        let gap = &text[end..parser.at];
        let brackets_touch = text[..parser.at].ends_with(']') && parser.peek() == Some('[');
        if parser.eat(b',') {
            parser.skip_blanks();
        } else if let Some(next) = parser.peek()
            && !gap.contains(['\n', '\r', '\t'])
            && !brackets_touch
        {
            let fault = if gap.is_empty() { ParseFault::Unexpected(next) } else { ParseFault::SpaceSeparated };
            return Err(parser.error(parser.at, fault));
        }
    }
    Ok(arguments)
}

pub fn parse_value(text: &str) -> Result<Value, ParseError> {
    LiteralParser::new(text, ParseMode::Case).whole()
}

/// Reads the answer of a function that returns strings: a bare number is its own text.
pub fn parse_value_as_text(text: &str) -> Result<Value, ParseError> {
    LiteralParser::new(text, ParseMode::NumbersAsText).whole()
}

/// Reads what a solution gave. It has no comments, and `N.0` keeps every digit of `N`.
pub fn parse_output(text: &str) -> Result<Value, ParseError> {
    LiteralParser::new(text, ParseMode::Output).whole()
}

#[derive(Clone, Copy, PartialEq)]
enum ParseMode {
    Case,
    NumbersAsText,
    Output,
}

struct LiteralParser<'a> {
    text: &'a str,
    at: usize,
    mode: ParseMode,
}

impl<'a> LiteralParser<'a> {
    fn new(text: &'a str, mode: ParseMode) -> Self {
        Self { text, at: 0, mode }
    }

    fn whole(mut self) -> Result<Value, ParseError> {
        self.skip_blanks();
        let value = self.value(0)?;
        self.skip_blanks();
        if self.mode != ParseMode::Output && self.eat(b',') {
            self.skip_blanks();
        }
        match self.peek() {
            None => Ok(value),
            Some(closer @ (']' | '}' | ')')) => Err(self.error(self.at, ParseFault::Unexpected(closer))),
            Some(_) => Err(self.error(self.at, ParseFault::SecondValue)),
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn next(&mut self) -> Option<char> {
        self.peek().inspect(|character| self.at += character.len_utf8())
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.text.as_bytes().get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    fn error(&self, at: usize, fault: ParseFault) -> ParseError {
        let before = &self.text[..at];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        ParseError { line: before.matches('\n').count() + 1, column: before[line_start..].chars().count() + 1, fault }
    }

    fn skip_blanks(&mut self) {
        while let Some(character) = self.peek() {
            if character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}') {
                self.at += character.len_utf8();
            } else if self.mode != ParseMode::Output && (character == '#' || self.rest().starts_with("//")) {
                self.at += self.rest().find(['\n', '\r']).unwrap_or(self.rest().len());
            } else {
                break;
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, ParseError> {
        match self.peek() {
            None => Err(self.error(self.at, ParseFault::Empty)),
            Some('[') => self.list('[', b']', depth),
            Some('{') => self.list('{', b'}', depth),
            Some('(') => self.list('(', b')', depth),
            Some('"') => self.string(&['"']),
            Some('\'') => self.string(&['\'']),
            Some('“' | '”') => self.string(&['”', '“']),
            Some('‘' | '’') => self.string(&['’', '‘']),
            Some('n') if self.skip_array_type() => self.list('{', b'}', depth),
            Some(first) => self.short_integer().map_or_else(|| self.word(first), Ok),
        }
    }

    /// Steps over Java's `new int[]` to the brace after it.
    fn skip_array_type(&mut self) -> bool {
        let in_type = |character: char| character.is_ascii_alphabetic() || "[] ".contains(character);
        let items = self.rest().strip_prefix("new ").map(|rest| rest.trim_start_matches(in_type));
        let items = items.filter(|items| items.starts_with('{') && self.mode != ParseMode::Output);
        items.inspect(|items| self.at = self.text.len() - items.len()).is_some()
    }

    fn list(&mut self, opener: char, closer: u8, depth: usize) -> Result<Value, ParseError> {
        let start = self.at;
        if depth == MAX_DEPTH {
            return Err(self.error(start, ParseFault::TooDeep));
        }
        self.at += 1;
        let mut items = Vec::new();
        let mut after_comma = true;
        loop {
            self.skip_blanks();
            if self.eat(closer) {
                return Ok(Value::List(items));
            } else if self.at == self.text.len() {
                return Err(self.error(start, ParseFault::Unclosed(opener)));
            } else if !after_comma {
                return Err(self.error(self.at, ParseFault::MissingComma(closer.into())));
            }
            items.push(self.value(depth + 1)?);
            self.skip_blanks();
            after_comma = self.eat(b',');
        }
    }

    fn string(&mut self, closers: &[char]) -> Result<Value, ParseError> {
        let start = self.at;
        let opener = self.next().unwrap_or('"');
        let mut content = String::new();
        loop {
            let here = self.at;
            match self.next() {
                None | Some('\n') => return Err(self.error(start, ParseFault::Unclosed(opener))),
                Some(character) if closers.contains(&character) => return Ok(Value::Str(content)),
                Some('\\') => content.push(self.escape().ok_or_else(|| self.error(here, ParseFault::BadEscape))?),
                Some(character) => content.push(character),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.next()? {
            literal @ ('"' | '\'' | '\\' | '/') => literal,
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            'b' => '\u{8}',
            'f' => '\u{c}',
            'u' => {
                let first = self.code_unit()?;
                if let Some(character) = char::from_u32(first.into()) {
                    return Some(character);
                }
                let second = (self.eat(b'\\') && self.eat(b'u')).then(|| self.code_unit())??;
                char::decode_utf16([first, second]).next()?.ok()?
            }
            _ => return None,
        })
    }

    fn code_unit(&mut self) -> Option<u16> {
        let digits = self.rest().get(..4).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        self.at += 4;
        u16::from_str_radix(digits, 16).ok()
    }

    /// The fast path: nearly every value of a large case is a short integer inside an array.
    fn short_integer(&mut self) -> Option<Value> {
        let bytes = self.rest().as_bytes();
        let sign = usize::from(bytes[0] == b'-');
        let count = bytes[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let plain = (count == 1 || ((2..=18).contains(&count) && bytes[sign] != b'0'))
            && matches!(bytes.get(sign + count), Some(b',' | b']'))
            && self.mode != ParseMode::NumbersAsText;
        plain.then(|| {
            self.at += sign + count;
            let digits = &bytes[sign..sign + count];
            let magnitude = digits.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
            Value::Int(if sign == 1 { -magnitude } else { magnitude })
        })
    }

    fn word(&mut self, first: char) -> Result<Value, ParseError> {
        let start = self.at;
        let in_word = |character: char| character.is_alphanumeric() || "+-−._".contains(character);
        let word = self.rest().split(|character| !in_word(character)).next().unwrap_or_default();
        if word.is_empty() {
            return Err(self.error(start, ParseFault::Unexpected(first)));
        }
        self.at += word.len();
        let plain = if self.mode == ParseMode::Case { plain_number(word) } else { None };
        let spelling = plain.as_deref().unwrap_or(word).replace('−', "-").to_ascii_lowercase();
        let unsigned = spelling.strip_prefix(['+', '-']).unwrap_or(&spelling);
        let shown = || word.chars().take(SHOWN_WORD_CHARS).collect();
        let fault = match (spelling.as_str(), spelling.parse::<f64>()) {
            ("true", _) => return Ok(Value::Bool(true)),
            ("false", _) => return Ok(Value::Bool(false)),
            ("null" | "none" | "nil", _) => return Ok(Value::Null),
            (_, Err(_)) => ParseFault::BareWord(shown()),
            _ if self.mode == ParseMode::NumbersAsText => return Ok(Value::Str(word.into())),
            _ if matches!(unsigned.as_bytes(), [b'0', b'0'..=b'9', ..]) => ParseFault::LeadingZero(shown()),
            _ if unsigned.bytes().all(|byte| byte.is_ascii_digit()) => return Ok(integer(&spelling)),
            (_, Ok(number)) if number.is_infinite() && !unsigned.starts_with('i') => ParseFault::OutOfRange(shown()),
            (_, Ok(number)) => return Ok(self.float(&spelling, number)),
        };
        Err(self.error(start, fault))
    }

    fn float(&self, spelling: &str, number: f64) -> Value {
        const EXACT_INTEGERS_END: f64 = (1u64 << 53) as f64;
        match spelling.trim_end_matches('0').strip_suffix('.') {
            Some(digits) if self.mode == ParseMode::Output && number.abs() >= EXACT_INTEGERS_END => integer(digits),
            _ => Value::Float(number),
        }
    }
}

/// A number without the marks that source code puts on it: `1L`, `1ULL`, `1n`, `0.5f`, `1_000`.
/// `3D` and `1_2` are more likely strings that lack their quotes.
fn plain_number(word: &str) -> Option<String> {
    let number = word.trim_end_matches(|character: char| character.is_ascii_alphabetic());
    let suffixes: &[&str] =
        if number.contains('.') { &["", "f", "F", "d", "D"] } else { &["", "L", "l", "LL", "ll", "UL", "ULL", "n"] };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = number.split('_').skip(1).all(|group| group.len() == 3 && is_digits(group));
    let starts_with_digit =
        number.trim_start_matches(['+', '-', '−', '.']).starts_with(|first: char| first.is_ascii_digit());
    (starts_with_digit && is_grouped && suffixes.contains(&&word[number.len()..])).then(|| number.replace('_', ""))
}

fn integer(digits: &str) -> Value {
    digits.parse().map_or_else(|_| Value::BigInt(digits.trim_start_matches('+').into()), Value::Int)
}
