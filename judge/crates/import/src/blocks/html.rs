//! HTML → blocks. Text outside any block element is Markdown, as in a BaekjoonHub `README.md`.

use scraper::{ElementRef, Html, Node};

use super::markup::{CONTAINERS, UNSEEN, select, text_of, write_text};
use super::{Block, Rows, text};

pub fn blocks(page: &Html) -> Vec<Block> {
    // The site keeps the problem in this element, among its menus and dialogs.
    let root = select(page, ".guide-section-description").next().and_then(|part| ElementRef::wrap(part.parent()?));
    let mut reader = BlockReader::default();
    reader.children(root.unwrap_or(page.root_element()));
    reader.end_line();
    reader.blocks
}

#[derive(Default)]
struct BlockReader {
    blocks: Vec<Block>,
    pending: String,
    open_containers: usize,
    open_lists: usize,
}

impl BlockReader {
    fn children(&mut self, parent: ElementRef) {
        for child in parent.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => self.pending.push_str(text),
                (_, Some(element)) => self.element(element),
                _ => {}
            }
        }
    }

    fn element(&mut self, element: ElementRef) {
        match element.value().name() {
            name if UNSEEN.contains(&name) => {}
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.push(Block::Heading(collapsed(&text_of(element)))),
            "table" => self.push(Block::Table(rows(element))),
            "pre" => self.push(Block::Code(text_of(element))),
            "br" if self.open_containers == 0 => self.pending.push('\n'),
            "br" => self.end_line(),
            "sup" | "sub" | "q" => write_text(element, &mut self.pending),
            name if matches!(name, "ul" | "ol") || CONTAINERS.contains(&name) => {
                let list = usize::from(matches!(name, "ul" | "ol"));
                self.end_line();
                self.open_containers += 1;
                self.open_lists += list;
                self.children(element);
                self.end_line();
                self.open_containers -= 1;
                self.open_lists -= list;
            }
            _ => self.children(element),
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

fn rows(table: ElementRef) -> Rows {
    let cells = |row: ElementRef| -> Vec<_> {
        let cells = row.child_elements().filter(|cell| matches!(cell.value().name(), "th" | "td"));
        cells.map(|cell| unwrapped(text_of(cell).trim())).collect()
    };
    table.child_elements().flat_map(|group| group.child_elements()).map(cells).filter(|row| !row.is_empty()).collect()
}

/// Joins lines but keeps runs of spaces, which matter inside a sample's strings.
fn unwrapped(text: &str) -> String {
    pattern!(r"[ \t]*\n\s*").replace_all(text, " ").into_owned()
}

fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
