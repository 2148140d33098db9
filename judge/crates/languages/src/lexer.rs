//! Splits source text well enough to find declarations: comments vanish, and a literal is one token.

use std::ops::Range;

/// The lexical habits of one language.
#[derive(Clone, Copy)]
pub struct Syntax {
    pub line_comment: &'static str,
    /// Openers and closers of block comments.
    pub block_comments: &'static [(&'static str, &'static str)],
    pub comments_nest: bool,
    /// Opener, closer and quoting of the strings that may span lines.
    pub long_strings: &'static [(&'static str, &'static str, Quoting)],
    /// `'` opens a string, and not only a single character.
    pub single_quoted_strings: bool,
    pub regex_literals: bool,
    pub directives: bool,
}

/// Whether a backslash escapes the next character of a string.
#[derive(Clone, Copy, PartialEq)]
pub enum Quoting {
    Escaped,
    Raw,
}

impl Syntax {
    pub const C_LIKE: Self = Self {
        line_comment: "//",
        block_comments: &[("/*", "*/")],
        comments_nest: false,
        long_strings: &[],
        single_quoted_strings: false,
        regex_literals: false,
        directives: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// A name, keyword or number.
    Word,
    Literal,
    /// A whole preprocessor line.
    Directive,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub start: usize,
    /// How many brackets of any shape are open. A bracket is outside itself.
    pub depth: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.class == Class::Word && !self.text.starts_with(|first: char| first.is_ascii_digit())
    }
}

pub struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: &Syntax) -> Self {
        let (mut tokens, mut start, mut depth) = (Vec::<Token<'a>>::new(), 0, 0usize);
        while start < text.len() {
            let (class, length) = next_piece(text, start, syntax, tokens.last());
            let piece = &text[start..start + length];
            if let Some(class) = class {
                depth = depth.saturating_sub(usize::from(matches!(piece, ")" | "]" | "}")));
                tokens.push(Token { class, text: piece, start, depth });
                depth += usize::from(matches!(piece, "(" | "[" | "{"));
            }
            start += length;
        }
        Self { text, tokens }
    }

    /// The text of a token, or nothing past either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    /// Where each run of these tokens starts.
    pub fn find<'b>(&'b self, run: &'b [&str]) -> impl DoubleEndedIterator<Item = usize> + 'b {
        (0..self.tokens.len()).filter(move |start| (*start..).zip(run).all(|(index, text)| self.at(index) == *text))
    }

    pub fn has(&self, run: &[&str]) -> bool {
        self.find(run).next().is_some()
    }

    pub fn has_any(&self, words: &[&str]) -> bool {
        self.tokens.iter().any(|token| words.contains(&token.text))
    }

    /// The bracket that closes the one at `opener`, or the end.
    pub fn closer(&self, opener: usize) -> usize {
        let depth = self.tokens[opener].depth;
        (opener + 1..self.tokens.len()).find(|index| self.tokens[*index].depth <= depth).unwrap_or(self.tokens.len())
    }

    pub fn inside(&self, opener: usize) -> &[Token<'a>] {
        &self.tokens[opener + 1..self.closer(opener)]
    }

    /// What precedes a token on its line.
    pub fn line_before(&self, index: usize) -> &'a str {
        self.text[..self.tokens[index].start].rsplit('\n').next().unwrap_or_default()
    }

    pub fn line_of(&self, index: usize) -> usize {
        self.text[..self.tokens[index].start].matches('\n').count() + 1
    }

    /// The tokens from `index` to the end of its line.
    pub fn rest_of_line(&self, index: usize) -> &[Token<'a>] {
        let start = self.tokens[index].start;
        let end = self.text[start..].find('\n').map_or(self.text.len(), |length| start + length);
        let rest = &self.tokens[index..];
        &rest[..rest.partition_point(|token| token.start < end)]
    }
}

/// The class and length of what starts at `start`. Space and comments have no class.
fn next_piece(text: &str, start: usize, syntax: &Syntax, previous: Option<&Token<'_>>) -> (Option<Class>, usize) {
    let rest = &text[start..];
    let first = rest.chars().next().unwrap_or_default();
    let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
    if let Some((opener, closer)) = syntax.block_comments.iter().find(|(opener, _)| rest.starts_with(opener)) {
        return (None, comment_length(rest, opener, closer, syntax.comments_nest));
    } else if first.is_whitespace() {
        return (None, first.len_utf8());
    } else if rest.starts_with(syntax.line_comment) {
        return (None, line().len());
    } else if let Some((opener, closer, quoting)) = syntax.long_strings.iter().find(|long| rest.starts_with(long.0)) {
        return (Some(Class::Literal), quoted_length(rest, opener, closer, *quoting).unwrap_or(rest.len()));
    } else if first == '#' && syntax.directives {
        return (Some(Class::Directive), directive_length(rest));
    }
    let starts_operand = || {
        previous.is_none_or(|token| token.text == "return" || token.class == Class::Mark && !")]}".contains(token.text))
    };
    let literal = match first {
        '"' => quoted_length(line(), "\"", "\"", Quoting::Escaped),
        '\'' if syntax.single_quoted_strings || rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'') => {
            quoted_length(line(), "'", "'", Quoting::Escaped)
        }
        '/' if syntax.regex_literals && starts_operand() => quoted_length(line(), "/", "/", Quoting::Escaped),
        _ => None,
    };
    let in_word = |character: char| character.is_alphanumeric() || matches!(character, '_' | '$');
    match literal {
        Some(length) => (Some(Class::Literal), length),
        None if in_word(first) => (Some(Class::Word), rest.find(|next| !in_word(next)).unwrap_or(rest.len())),
        None if ["=>", "->", "==", "::"].iter().any(|mark| rest.starts_with(mark)) => (Some(Class::Mark), 2),
        None => (Some(Class::Mark), first.len_utf8()),
    }
}

fn quoted_length(text: &str, opener: &str, closer: &str, quoting: Quoting) -> Option<usize> {
    let (bytes, mut index) = (text.as_bytes(), opener.len());
    while index < bytes.len() {
        if bytes[index..].starts_with(closer.as_bytes()) {
            return Some(index + closer.len());
        }
        index += if quoting == Quoting::Escaped && bytes[index] == b'\\' { 2 } else { 1 };
    }
    None
}

fn comment_length(text: &str, opener: &str, closer: &str, nests: bool) -> usize {
    let (bytes, mut index, mut open) = (text.as_bytes(), opener.len(), 1);
    while open > 0 && index < bytes.len() {
        if bytes[index..].starts_with(closer.as_bytes()) {
            (index, open) = (index + closer.len(), open - 1);
        } else if nests && bytes[index..].starts_with(opener.as_bytes()) {
            (index, open) = (index + opener.len(), open + 1);
        } else {
            index += 1;
        }
    }
    index
}

/// One line with its continuations, or all that an `#if 0` switches off.
fn directive_length(text: &str) -> usize {
    let (mut length, mut switched_off) = (0, 0);
    for line in text.split_inclusive('\n') {
        let mut words = line.trim_start().strip_prefix('#').unwrap_or_default().split_whitespace();
        match (words.next(), words.next()) {
            (Some("if"), Some("0")) if length == 0 => switched_off = 1,
            (Some("if" | "ifdef" | "ifndef"), _) if switched_off > 0 => switched_off += 1,
            (Some("else" | "elif"), _) if switched_off == 1 => switched_off = 0,
            (Some("endif"), _) if switched_off > 0 => switched_off -= 1,
            _ => {}
        }
        if switched_off == 0 && !line.trim_end().ends_with('\\') {
            let open_comment = line.rfind("/*").filter(|start| !line[*start..].contains("*/") && !line.contains("//"));
            return length + open_comment.unwrap_or(line.trim_end().len());
        }
        length += line.len();
    }
    length
}
