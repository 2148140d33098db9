//! HTML → blocks. Text outside any block element is Markdown, as in a BaekjoonHub `README.md`.

use scraper::{ElementRef, Html, Node};

use super::document::{Block, Rows};
use super::text;

/// Deeper elements are ignored, so that no page can exhaust the stack.
const MAX_NESTING: usize = 200;
const UNSEEN: [&str; 8] = ["head", "script", "style", "noscript", "template", "textarea", "svg", "select"];
const CONTAINERS: [&str; 14] = [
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

pub fn blocks(page: &Html) -> Vec<Block> {
    // The site keeps the problem in this element, among its menus and dialogs.
    let root = select(page, ".guide-section-description").next().and_then(|part| ElementRef::wrap(part.parent()?));
    let mut reader = Reader::default();
    reader.children(root.unwrap_or(page.root_element()), 0);
    reader.end_line();
    reader.blocks
}

pub fn select<'a>(page: &'a Html, selector: &str) -> impl Iterator<Item = ElementRef<'a>> + use<'a> {
    let selector = scraper::Selector::parse(selector).expect("selectors are constants");
    page.select(&selector).collect::<Vec<_>>().into_iter()
}

/// The text of a line of Markdown that has tags or entities in it.
pub fn fragment_text(source: &str) -> String {
    text_of(Html::parse_fragment(source).root_element(), 0)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    pending: String,
    open_containers: usize,
    open_lists: usize,
}

impl Reader {
    fn children(&mut self, parent: ElementRef, nesting: usize) {
        for child in parent.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => self.pending.push_str(text),
                (_, Some(element)) if nesting < MAX_NESTING => self.element(element, nesting + 1),
                _ => {}
            }
        }
    }

    fn element(&mut self, element: ElementRef, nesting: usize) {
        match element.value().name() {
            name if UNSEEN.contains(&name) => {}
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.push(Block::Heading(collapsed(&text_of(element, nesting)))),
            "table" => self.push(Block::Table(rows(element, nesting))),
            "pre" => self.push(Block::Code(text_of(element, nesting))),
            "br" if self.open_containers == 0 => self.pending.push('\n'),
            "br" => self.end_line(),
            "sup" | "q" => write_text(element, nesting, &mut self.pending),
            name if matches!(name, "ul" | "ol") || CONTAINERS.contains(&name) => {
                let list = usize::from(matches!(name, "ul" | "ol"));
                self.end_line();
                self.open_containers += 1;
                self.open_lists += list;
                self.children(element, nesting);
                self.end_line();
                self.open_containers -= 1;
                self.open_lists -= list;
            }
            _ => self.children(element, nesting),
        }
    }

    fn push(&mut self, block: Block) {
        self.end_line();
        self.blocks.push(block);
    }

    fn end_line(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        let line = pending.trim();
        if line.is_empty() {
        } else if self.open_containers == 0 {
            self.blocks.extend(text::blocks(line));
        } else {
            self.blocks.push(Block::Line { text: unwrapped(line), depth: self.open_lists.saturating_sub(1) });
        }
    }
}

fn rows(table: ElementRef, nesting: usize) -> Rows {
    let cells = |row: ElementRef| -> Vec<_> {
        let cells = row.child_elements().filter(|cell| matches!(cell.value().name(), "th" | "td"));
        cells.map(|cell| unwrapped(text_of(cell, nesting).trim())).collect()
    };
    table.child_elements().flat_map(|group| group.child_elements()).map(cells).filter(|row| !row.is_empty()).collect()
}

fn text_of(element: ElementRef, nesting: usize) -> String {
    let mut text = String::new();
    write_text(element, nesting, &mut text);
    text
}

fn write_text(element: ElementRef, nesting: usize, out: &mut String) {
    let (before, after) = match element.value().name() {
        name if nesting > MAX_NESTING || UNSEEN.contains(&name) => return,
        "br" => ("\n", ""),
        "sup" => ("^", ""),
        "q" => ("\"", "\""),
        _ => ("", ""),
    };
    out.push_str(before);
    for child in element.children() {
        match (child.value(), ElementRef::wrap(child)) {
            (Node::Text(text), _) => out.push_str(text),
            (_, Some(inner)) => write_text(inner, nesting + 1, out),
            _ => {}
        }
    }
    out.push_str(after);
}

/// Joins lines but keeps runs of spaces, which matter inside a sample's strings.
fn unwrapped(text: &str) -> String {
    pattern!(r"[ \t]*\n\s*").replace_all(text, " ").into_owned()
}

fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
