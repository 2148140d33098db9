//! Parses HTML, and gives the text of an element.

use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use crate::PageError;

/// The deepest nesting that is read. Parsing takes time in its square, and reading takes stack.
const MAX_NESTING: usize = 512;
/// How much is parsed between two checks of the nesting.
const CHUNK_BYTES: usize = 4096;
/// Stands for a field of a fill-in-the-blank problem.
pub const BLANK: &str = "____";
/// Elements whose text is no part of the page. `del` is struck out, as beside a corrected value.
pub const UNSEEN: [&str; 9] = ["del", "head", "script", "style", "noscript", "template", "textarea", "svg", "select"];
pub const CONTAINERS: [&str; 14] = [
    "p",
    "div",
    "li",
    "hr",
    "section",
    "article",
    "blockquote",
    "main",
    "nav",
    "header",
    "footer",
    "details",
    "dt",
    "dd",
];

pub fn is_html(source: &str) -> bool {
    let has_markdown_table = || pattern!(r"(?m)^[ :|-]*(-[ :]*\||\|[ :]*-)[ :|-]*$").is_match(source);
    pattern!(r"(?i)<table[\s>][\s\S]*</t[dh]>").is_match(source)
        || (pattern!(r"(?im)^\s*<(!doctype|html|h[1-6]|p|div|pre)[\s>]").is_match(source) && !has_markdown_table())
}

pub fn parse(source: &str) -> Result<Html, PageError> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    let (mut rest, mut checked) = (source, 0);
    while !rest.is_empty() {
        let end = (CHUNK_BYTES..rest.len()).find(|at| rest.is_char_boundary(*at)).unwrap_or(rest.len());
        parser.process(rest[..end].into());
        rest = &rest[end..];
        let page = parser.tokenizer.sink.sink.0.borrow();
        let count = page.tree.nodes().len();
        if page.tree.nodes().rev().take(count - checked).any(|node| node.ancestors().nth(MAX_NESTING).is_some()) {
            return Err(PageError::TooDeep { limit: MAX_NESTING });
        }
        checked = count;
    }
    Ok(parser.finish())
}

pub fn select<'a>(page: &'a Html, selector: &str) -> impl Iterator<Item = ElementRef<'a>> + use<'a> {
    let selector = scraper::Selector::parse(selector).expect("selectors are constants");
    page.select(&selector).collect::<Vec<_>>().into_iter()
}

/// The text of a line of Markdown that has tags or entities in it.
pub fn fragment_text(source: &str) -> String {
    parse(&format!("<body>{source}")).map_or_else(|_| source.into(), |page| text_of(page.root_element()))
}

pub fn text_of(element: ElementRef) -> String {
    let mut text = String::new();
    write_text(element, &mut text);
    text
}

pub fn write_text(element: ElementRef, out: &mut String) {
    match element.value().name() {
        name if UNSEEN.contains(&name) => {}
        "br" => out.push('\n'),
        "input" if element.attr("name").is_some_and(|name| name.starts_with("input_code")) => out.push_str(BLANK),
        "sup" => write_script('^', element, out),
        "sub" => write_script('_', element, out),
        "q" => {
            out.push('"');
            write_children(element, out);
            out.push('"');
        }
        _ if is_block(element) => {
            start_line(out);
            write_children(element, out);
            start_line(out);
        }
        _ => write_children(element, out),
    }
}

fn write_children(element: ElementRef, out: &mut String) {
    for child in element.children() {
        let follows_block = child.prev_sibling().and_then(ElementRef::wrap).is_some_and(is_block);
        match (child.value(), ElementRef::wrap(child)) {
            // The block has ended its line already.
            (Node::Text(text), _) if follows_block => out.push_str(text.strip_prefix('\n').unwrap_or(text)),
            (Node::Text(text), _) => out.push_str(text),
            (_, Some(inner)) => write_text(inner, out),
            _ => {}
        }
    }
}

/// An exponent or an index, in parentheses unless it is one number or name: `10^9`, `10^(n - 1)`, `a_(i + 1)`.
fn write_script(mark: char, element: ElementRef, out: &mut String) {
    let mut text = String::new();
    write_children(element, &mut text);
    // `101_2` would be read as one number.
    let joins_digits = mark == '_' && out.ends_with(|last: char| last.is_ascii_digit());
    let is_term = pattern!(r"^(-?[0-9]+|[A-Za-z][A-Za-z0-9_]*)$").is_match(text.trim()) && !joins_digits;
    match text.trim() {
        "" => out.push_str(&text),
        term if is_term || pattern!(r"^\([^()]*\)$").is_match(term) => out.push_str(&format!("{mark}{term}")),
        terms => out.push_str(&format!("{mark}({terms})")),
    }
}

fn is_block(element: ElementRef) -> bool {
    let name = element.value().name();
    CONTAINERS.contains(&name) || matches!(name, "ul" | "ol" | "tr" | "pre" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6")
}

fn start_line(out: &mut String) {
    if !out.is_empty() && !out.ends_with('\n') {
        out.push('\n');
    }
}
