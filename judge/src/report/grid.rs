//! Draws a rectangular value as a grid, cropped around its marked cell.

use std::ops::Range;

use anstyle::Style;

use super::terminal::{FAINT, paint};
use super::text::{visible, width};
use judge_model::compare::Grid;

/// A title line, then at most `rows - 1` more.
pub fn draw(grid: &Grid, title: &str, style: Style, columns: usize, rows: usize) -> Vec<String> {
    let cells: Vec<Vec<String>> = grid.cells.iter().map(|row| row.iter().map(visible).collect()).collect();
    let cell_width = cells.iter().flatten().map(|cell| width(cell)).max().unwrap_or(1);
    let focus =
        grid.focus.map(|(row, column)| (row.saturating_sub(grid.origin.0), column.saturating_sub(grid.origin.1)));
    let room = columns.saturating_sub(if focus.is_some() || grid.of_strings { 4 } else { 0 });
    let gap = usize::from(!(cell_width == 1 && (grid.of_strings || 2 * cells[0].len() > room + 1)));
    let fitting = (room + gap) / (cell_width + gap);
    let fitting = if fitting < grid.size.1 { room.saturating_sub(3) / (cell_width + gap) } else { fitting };
    let shown_columns = window(cells[0].len(), fitting, focus.map(|focus| focus.1));
    let shown_rows =
        window(cells.len(), rows.saturating_sub(1 + usize::from(focus.is_some())), focus.map(|focus| focus.0));

    let whole = |shown: &Range<usize>, origin: usize| origin + shown.start..origin + shown.end;
    let (whole_rows, whole_columns) = (whole(&shown_rows, grid.origin.0), whole(&shown_columns, grid.origin.1));
    let edge = |is_cut: bool, mark: &'static str| {
        if is_cut {
            mark
        } else if grid.of_strings {
            "\""
        } else {
            ""
        }
    };
    let (left, right) = (edge(whole_columns.start > 0, "… "), edge(whole_columns.end < grid.size.1, " …"));
    let is_cropped = (whole_rows.len(), whole_columns.len()) != grid.size;
    let part = format!(" {}×{}, [{whole_rows:?}][{whole_columns:?}]", grid.size.0, grid.size.1);
    let part =
        if width(title) + width(&part) > columns { format!(" {}×{} …", grid.size.0, grid.size.1) } else { part };
    let mut lines = vec![format!("{title}{}", if is_cropped { paint(FAINT, part) } else { String::new() })];
    for row in shown_rows {
        let cell = |column: usize| {
            let text = format!("{}{}", " ".repeat(cell_width - width(&cells[row][column])), cells[row][column]);
            if focus == Some((row, column)) { paint(style.invert(), text) } else { text }
        };
        let body = shown_columns.clone().map(cell).collect::<Vec<_>>().join(&" ".repeat(gap));
        let pointer = if focus.is_some_and(|focus| focus.0 == row) { paint(style, " <") } else { String::new() };
        lines.push(format!("{left}{body}{right}{pointer}"));
    }
    if let Some((_, column)) = focus {
        let offset = width(left) + column.saturating_sub(shown_columns.start) * (cell_width + gap) + cell_width - 1;
        lines.push(format!("{}{}", " ".repeat(offset), paint(style, "^")));
    }
    lines
}

fn window(len: usize, most: usize, focus: Option<usize>) -> Range<usize> {
    let shown = most.clamp(1, len);
    let start = focus.unwrap_or(0).saturating_sub(shown / 2).min(len - shown);
    start..start + shown
}
