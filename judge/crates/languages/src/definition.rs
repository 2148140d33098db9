//! The parameters of a `solution`, as its source spells them.

use std::ops::RangeInclusive;

use super::lexer::Token;

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub params: Vec<String>,
    /// The argument counts that it takes, then those of its overloads.
    pub(super) counts: Vec<RangeInclusive<usize>>,
}

/// Where a parameter's name stands.
#[derive(Clone, Copy, PartialEq)]
pub enum NamePlace {
    /// `int[] a`, `int a[]`
    TypeFirst,
    /// `a: Array<Int>`, `a []int`
    NameFirst,
    /// `a`, `a=1 < 2`, `*rest`: angle brackets are operators.
    Dynamic,
}

impl Definition {
    pub fn accepts(&self, count: usize) -> bool {
        self.counts.iter().any(|counts| counts.contains(&count))
    }

    /// A `solution` that is an alias or the result of a call.
    pub(super) fn opaque() -> Self {
        Self { params: Vec::new(), counts: vec![0..=usize::MAX] }
    }

    pub(super) fn exactly(params: Vec<String>) -> Self {
        Self { counts: vec![params.len()..=params.len()], params }
    }

    /// Reads what stands between the parentheses.
    pub(super) fn read(list: &[Token<'_>], place: NamePlace) -> Self {
        let (mut params, mut required) = (Vec::new(), 0);
        for param in split(list, place) {
            let declared = without_default(param);
            match (place, param[0].text, param.get(1).map(|token| token.text)) {
                (NamePlace::Dynamic, "/" | "&", _) | (NamePlace::TypeFirst, "void", None) => continue,
                (NamePlace::Dynamic, "*", None | Some("*")) => break,
                (NamePlace::Dynamic, "*" | ".", _) => {
                    params.push(name(declared, place));
                    return Self { params, counts: vec![required..=usize::MAX] };
                }
                _ => params.push(name(declared, place)),
            }
            required += usize::from(declared.len() == param.len());
        }
        Self { counts: vec![required..=params.len()], params }
    }
}

/// The parameters of a list, none of them empty.
pub fn split<'a, 'b>(list: &'a [Token<'b>], place: NamePlace) -> Vec<&'a [Token<'b>]> {
    let (depth, mut angles) = (list.first().map_or(0, |token| token.depth), 0usize);
    let is_separator = |token: &Token<'_>| {
        match token.text {
            "<" if place != NamePlace::Dynamic => angles += 1,
            ">" => angles = angles.saturating_sub(1),
            _ => {}
        }
        token.text == "," && token.depth == depth && angles == 0
    };
    list.split(is_separator).filter(|param| !param.is_empty()).collect()
}

pub fn without_default<'a, 'b>(param: &'a [Token<'b>]) -> &'a [Token<'b>] {
    &param[..param.iter().position(|token| token.text == "=" && token.depth == param[0].depth).unwrap_or(param.len())]
}

/// A destructuring pattern is its own name.
pub fn name(param: &[Token<'_>], place: NamePlace) -> String {
    let mut names = param.iter().filter(|token| token.is_name() && token.depth == param[0].depth);
    let name = match place {
        NamePlace::TypeFirst => names.next_back(),
        NamePlace::NameFirst => names.find(|token| !matches!(token.text, "mut" | "vararg")),
        NamePlace::Dynamic => names.next(),
    };
    name.map_or_else(|| param.iter().map(|token| token.text).collect(), |token| token.text.to_owned())
}
