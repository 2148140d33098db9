//! What the site's starter code says of `solution`, in any of the site's languages.

use super::shape::Leaf;
use crate::definition::{self, NamePlace};
use crate::lexer::{Code, Syntax, Token};

/// A leaf is `None` in a language without types.
pub struct Declaration {
    pub(super) params: Vec<(String, Option<Leaf>)>,
    pub(super) result: Option<Leaf>,
}

impl Declaration {
    pub fn find(text: &str) -> Option<Self> {
        let code = Code::new(text, &Syntax::C_LIKE);
        let is_declared = |at: &usize| {
            let start = code.line_before(*at).trim();
            !start.contains(['#', '=', '(', '.']) && !start.ends_with("return")
        };
        let at = code.find(&["solution", "("]).find(is_declared)?;
        let place =
            if matches!(code.before(at), "func" | "fun" | "def") { NamePlace::NameFirst } else { NamePlace::TypeFirst };
        let param = |tokens: &[Token<'_>]| {
            // Swift puts a `_` before the name.
            let name = definition::name(&tokens[usize::from(tokens[0].text == "_")..], place);
            let leaf = tokens.iter().filter(|token| token.text != name).find_map(|token| leaf_named(token.text));
            (name, leaf)
        };
        let params = definition::split(code.inside(at + 1), place).into_iter();
        // C follows an array with its lengths.
        let params = params.filter(|tokens| tokens[0].text != "size_t").map(param).collect();
        let before = code.line_before(at).split(|character: char| !character.is_alphanumeric());
        let after = code.tokens.get(code.closer(at + 1)).map(|_| code.rest_of_line(code.closer(at + 1)));
        let after = after.into_iter().flatten().map(|token| token.text).take_while(|text| *text != "{");
        Some(Self { params, result: before.chain(after).find_map(leaf_named) })
    }

    pub fn names(&self) -> Vec<String> {
        self.params.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn has_types(&self) -> bool {
        self.params.iter().all(|(_, leaf)| leaf.is_some()) && self.result.is_some()
    }
}

fn leaf_named(word: &str) -> Option<Leaf> {
    Some(match word.to_lowercase().trim_end_matches("array") {
        "bool" | "boolean" => Leaf::Bool,
        "int" => Leaf::Int,
        "long" | "int64" => Leaf::Long,
        "double" | "float" | "float64" => Leaf::Double,
        "string" | "char" => Leaf::Str,
        _ => return None,
    })
}
