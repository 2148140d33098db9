//! Asks for a case on the terminal, and asks again after a typing mistake.

use super::Failure;
use crate::report::terminal::{self, STRONG, paint};
use crate::report::wording::{Words, add as words};
use judge_engine::kind::{self, Typing, answer_parser};
use judge_engine::workflow::add::AddTarget;
use judge_import::read_stdin;
use judge_model::problem::MAX_FUNCTION_CASE_BYTES;
use judge_model::value::{ParseError, ParseFault, parse_args, parse_value};

/// Linux's terminals drop the rest of a longer line without a word.
const LONGEST_TYPED_LINE: usize = 4095;

pub fn input(target: &AddTarget) -> Result<String, Failure> {
    terminal::remark(words::adding_to(&target.problem.name));
    match (kind::of(target.kind).typing, &target.param_names()[..]) {
        (Typing::Text, _) => text(&words::ask_text_input()),
        (Typing::Values, []) => literal(&words::ask_arguments(), |text| parse_args(text).map(drop)),
        (Typing::Values, names) => names.iter().map(|name| literal(name, |text| parse_value(text).map(drop))).collect(),
    }
}

pub fn answer(target: &AddTarget) -> Result<Option<String>, Failure> {
    let (typing, manifest) = (kind::of(target.kind).typing, &target.problem.manifest);
    let (label, parse) = (words::ask_answer(typing, manifest), answer_parser(manifest.returns));
    let is_skipped = |text: &str| text.trim().is_empty();
    let typed = match typing {
        Typing::Text => text(&label)?,
        Typing::Values => literal(&label, |text| if is_skipped(text) { Ok(()) } else { parse(text).map(drop) })?,
    };
    Ok(Some(typed).filter(|typed| !is_skipped(typed)))
}

fn text(label: &str) -> Result<String, Failure> {
    terminal::remark(paint(STRONG, format!("{label}:")));
    Ok(read_stdin(MAX_FUNCTION_CASE_BYTES)?)
}

/// Reads on while a bracket is open; an empty line gives that up.
fn literal(label: &str, check: impl Fn(&str) -> Result<(), ParseError>) -> Result<String, Failure> {
    let mut typed = String::new();
    loop {
        terminal::ask(if typed.is_empty() { label } else { "…" });
        let length = std::io::stdin().read_line(&mut typed)?;
        if length == 0 {
            terminal::remark("");
            return Err(Failure(words::given_up()));
        } else if length > LONGEST_TYPED_LINE {
            return Err(Failure(words::line_too_long()));
        }
        match check(&typed) {
            Ok(()) => return Ok(typed),
            Err(ParseError { fault: ParseFault::Unclosed('[' | '{' | '('), .. }) if length > 1 => {}
            Err(error) => {
                terminal::error(&error.fault.words());
                typed.clear();
            }
        }
    }
}
