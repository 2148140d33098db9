//! The inner format of strings such as `"05:34 5961 IN"`, as far as the samples show it.

use std::collections::{BTreeMap, BTreeSet};

/// What may part the fields of a string, from the one that binds loosest.
const SEPARATORS: [char; 10] = [' ', ',', ';', '|', '~', '=', '-', '/', ':', '.'];
const MOST_FIELDS: usize = 12;
const LARGEST_VOCABULARY: usize = 12;

#[derive(Debug)]
pub struct StringFormat {
    pub layout: StringLayout,
    /// The samples' own strings.
    pub examples: BTreeSet<String>,
}

#[derive(Debug)]
pub enum StringLayout {
    /// An integer, padded with zeros to `width`.
    Number {
        low: i64,
        high: i64,
        width: usize,
        may_be_zero: bool,
    },
    OneOf(Vec<String>),
    Word {
        letters: Vec<char>,
        shortest: usize,
        longest: usize,
        examples: Vec<String>,
    },
    /// Too intricate to infer: one of these, perhaps with other digits. They are in the form that `renumbered` gives.
    Copy(Vec<String>),
    /// A fixed number of fields. With `is_interval`, the first field is less than the second.
    Fields {
        separator: char,
        fields: Vec<StringLayout>,
        is_interval: bool,
    },
    Repeated {
        separator: char,
        each: Box<StringLayout>,
        fewest: usize,
    },
    Either(Vec<StringLayout>),
}

impl StringFormat {
    /// The format of the samples; `None` for plain strings, which an alphabet and a length describe.
    pub fn infer(strings: &[&str]) -> Option<Self> {
        let is_mark = |letter: char| !letter.is_alphanumeric() && letter != ' ';
        let is_intricate = || {
            strings.iter().all(|text| text.contains(is_mark))
                && strings.iter().any(|text| text.contains(char::is_alphanumeric))
        };
        let is_balanced =
            |text: &&str| text.chars().all(|letter| "()[]{}".contains(letter)) && has_paired_brackets(text);
        // Short words over two or three letters repeat by themselves.
        let has_real_words = || strings.concat().chars().collect::<BTreeSet<_>>().len() > 4;
        let layout =
            split(strings).or_else(|| vocabulary(strings).filter(|_| strings.len() > 5 && has_real_words())).or_else(
                || (is_intricate() || (strings.len() > 2 && strings.iter().all(is_balanced))).then(|| copies(strings)),
            )?;
        Some(Self { layout, examples: strings.iter().map(|text| text.to_string()).collect() })
    }

    pub fn fits(&self, text: &str) -> bool {
        self.layout.fits(text) || self.examples.contains(text)
    }

    pub fn has_fields(&self) -> bool {
        matches!(self.layout, StringLayout::Fields { .. } | StringLayout::Either(_))
    }

    /// Any number of words, which is no format where the table gives the alphabet.
    pub fn is_prose(&self) -> bool {
        matches!(&self.layout, StringLayout::Repeated { each, .. } if !matches!(**each, StringLayout::Number { .. }))
    }
}

impl StringLayout {
    pub fn fits(&self, text: &str) -> bool {
        match self {
            Self::Number { low, high, width, may_be_zero } => text.parse::<i64>().is_ok_and(|number| {
                (*low..=*high).contains(&number) && (number != 0 || *may_be_zero) && format!("{number:0width$}") == text
            }),
            Self::OneOf(words) => words.iter().any(|word| word == text),
            Self::Word { letters, shortest, longest, .. } => {
                (*shortest..=*longest).contains(&text.chars().count())
                    && text.chars().all(|letter| letters.contains(&letter))
            }
            Self::Copy(originals) => originals.binary_search(&renumbered(text)).is_ok(),
            Self::Fields { separator, fields, is_interval } => {
                let parts: Vec<&str> = text.split(*separator).collect();
                parts.len() == fields.len()
                    && fields.iter().zip(&parts).all(|(field, part)| field.fits(part))
                    && (!is_interval || parts[0] < parts[1])
            }
            Self::Repeated { separator, each, fewest } => {
                text.split(*separator).count() >= *fewest && text.split(*separator).all(|part| each.fits(part))
            }
            Self::Either(layouts) => layouts.iter().any(|layout| layout.fits(text)),
        }
    }
}

fn has_paired_brackets(text: &str) -> bool {
    let pairs = [('(', ')'), ('[', ']'), ('{', '}')];
    pairs.into_iter().all(|(open, close)| text.matches(open).count() == text.matches(close).count())
}

fn field(strings: &[&str]) -> StringLayout {
    (number(strings).or_else(|| split(strings)))
        .or_else(|| vocabulary(strings))
        .or_else(|| word(strings))
        .unwrap_or_else(|| copies(strings))
}

fn split(strings: &[&str]) -> Option<StringLayout> {
    SEPARATORS.into_iter().filter(|separator| strings.iter().any(|text| text.contains(*separator))).find_map(
        |separator| {
            let rows: Vec<Vec<&str>> = strings.iter().map(|text| text.split(separator).collect()).collect();
            let is_field = |part: &&str| {
                (part.contains(char::is_alphanumeric) || (separator == ' ' && !part.is_empty()))
                    && has_paired_brackets(part)
                    && !part.contains('\n')
            };
            if !rows.iter().flatten().all(is_field) {
                return None;
            }
            let has_one_width = rows.iter().all(|row| row.len() == rows[0].len() && row.len() <= MOST_FIELDS);
            let is_command = separator == ' ' && (!has_one_width || rows[0].len() == 2);
            (is_command.then(|| commands(&rows)).flatten())
                .or_else(|| has_one_width.then(|| fields(separator, &rows)))
                .or_else(|| repeated(separator, &rows))
        },
    )
}

/// Lines whose first word says what follows, as in `"I 16"` and `"D -1"`.
fn commands(rows: &[Vec<&str>]) -> Option<StringLayout> {
    let keywords: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    let is_keyword = |word: &&str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    let mut kinds: BTreeMap<_, Vec<Vec<&str>>> = BTreeMap::new();
    rows.iter().for_each(|row| kinds.entry((row[0], row.len())).or_default().push(row.clone()));
    let layout = |rows: &Vec<Vec<&str>>| {
        let keyword = StringLayout::OneOf(vec![rows[0][0].into()]);
        let rest = (1..rows[0].len()).map(|index| field(&column(rows, index)));
        StringLayout::Fields {
            separator: ' ',
            fields: std::iter::once(keyword).chain(rest).collect(),
            is_interval: false,
        }
    };
    (keywords.iter().all(is_keyword) && kinds.len() < rows.len() && kinds.len() <= LARGEST_VOCABULARY)
        .then(|| StringLayout::Either(kinds.values().map(layout).collect()))
}

fn column<'a>(rows: &[Vec<&'a str>], index: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row[index]).collect()
}

fn fields(separator: char, rows: &[Vec<&str>]) -> StringLayout {
    let mut fields: Vec<StringLayout> = (0..rows[0].len()).map(|index| field(&column(rows, index))).collect();
    let widths = |row: &Vec<&str>| row.iter().map(|part| part.len()).collect::<Vec<_>>();
    let has_widths = |wanted: &[usize]| rows.iter().all(|row| widths(row) == wanted);
    let calendar: &[Option<(i64, i64)>] = match separator {
        ':' if has_widths(&[2, 2]) || has_widths(&[2, 2, 2]) => &[Some((0, 23)), Some((0, 59)), Some((0, 59))],
        '.' | '-' | '/' if has_widths(&[4, 2, 2]) => &[None, Some((1, 12)), Some((1, 28))],
        _ => &[],
    };
    for (field, range) in fields.iter_mut().zip(calendar) {
        if let (StringLayout::Number { .. }, Some((low, high))) = (&field, *range) {
            *field = StringLayout::Number { low, high, width: 2, may_be_zero: true };
        }
    }
    let is_time = |field: &StringLayout| matches!(field, StringLayout::Fields { separator: ':', .. });
    let is_interval = fields.iter().take(2).all(is_time) && rows.iter().all(|row| row[0] < row[1]);
    StringLayout::Fields { separator, fields, is_interval }
}

fn repeated(separator: char, rows: &[Vec<&str>]) -> Option<StringLayout> {
    let parts = rows.concat();
    let each = number(&parts).or_else(|| vocabulary(&parts)).or_else(|| word(&parts))?;
    let fewest = rows.iter().map(Vec::len).min()?.min(2);
    matches!(separator, ' ' | ',').then(|| StringLayout::Repeated { separator, each: Box::new(each), fewest })
}

fn number(strings: &[&str]) -> Option<StringLayout> {
    let numbers: Vec<i64> = strings.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
    let (least, high) = (*numbers.iter().min()?, *numbers.iter().max()?);
    let width =
        if strings.iter().all(|text| text.len() == strings[0].len()) && least >= 0 { strings[0].len() } else { 1 };
    let low = if width > 1 { least } else { least.min(1) };
    let layout = StringLayout::Number { low, high, width, may_be_zero: numbers.contains(&0) };
    strings.iter().all(|text| layout.fits(text)).then_some(layout)
}

fn different(strings: impl Iterator<Item = String>) -> Vec<String> {
    strings.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Words that come again and again are all that there are.
fn vocabulary(strings: &[&str]) -> Option<StringLayout> {
    let words = different(strings.iter().map(|text| text.to_string()));
    (words.len() <= LARGEST_VOCABULARY && words.len() * 2 <= strings.len()).then_some(StringLayout::OneOf(words))
}

fn word(strings: &[&str]) -> Option<StringLayout> {
    let letters: BTreeSet<char> = strings.iter().flat_map(|text| text.chars()).collect();
    let lengths = || strings.iter().map(|text| text.chars().count());
    let is_one_case = [char::is_lowercase, char::is_uppercase].iter().any(|case| letters.iter().copied().all(case));
    let (shortest, longest) = (lengths().min()?, lengths().max()?);
    let examples = different(strings.iter().map(|text| text.to_string()));
    is_one_case.then(|| StringLayout::Word { letters: letters.into_iter().collect(), shortest, longest, examples })
}

fn copies(strings: &[&str]) -> StringLayout {
    StringLayout::Copy(different(strings.iter().map(|text| renumbered(text))))
}

/// Renames the digits 1 to 9 in the order of their first use. Equal numbers stay equal, and different ones different.
fn renumbered(text: &str) -> String {
    let mut used = Vec::new();
    let rename = |letter: char| {
        if !('1'..='9').contains(&letter) {
            return letter;
        }
        if !used.contains(&letter) {
            used.push(letter);
        }
        char::from(b'1' + used.iter().take_while(|digit| **digit != letter).count() as u8)
    };
    text.chars().map(rename).collect()
}
