//! Samples that a page gives only as worked examples: `name : value` lines, then prose that ends in the answer.

use crate::blocks::{Block, Rows, split};

/// A table with a row for each `입출력 예 #N`, if every one of them can be read.
pub fn table(blocks: &[Block]) -> Option<Rows> {
    let lines: Vec<_> = blocks.iter().flat_map(Block::plain_lines).collect();
    let lines: Vec<_> = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect();
    let examples = lines.split(|line| pattern!(r"^입출력 ?예 ?#?[0-9]+$").is_match(line)).skip(1);
    let examples = examples.map(example).collect::<Option<Vec<_>>>()?;
    let header = examples.first()?.0.clone();
    let rows = examples.into_iter().map(|(names, values)| (names == header).then_some(values));
    std::iter::once(Some(header.clone())).chain(rows).collect()
}

/// The names and the values, with the answer last.
fn example(lines: &[&str]) -> Option<(Vec<String>, Vec<String>)> {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    let mut lines = lines.iter().copied().peekable();
    while let Some(found) = pattern!(r"^([A-Za-z_][A-Za-z0-9_]*)\s*:\s*(.*)$").captures(lines.peek()?) {
        names.push(found[1].to_owned());
        lines.next();
        values.push(split::whole_value(&found[2], &mut lines)?);
    }
    let returned = pattern!(r#"(?:^|\s)(-?[0-9][0-9,.]*|"[^"]*"|\[.*\]|true|false) ?[을를] ?(?:리턴|반환|return)"#);
    let mut answers = lines.flat_map(|line| returned.captures_iter(line)).map(|found| found[1].to_owned());
    let answer = answers.next()?;
    if names.is_empty() || answers.any(|other| other != answer) {
        return None;
    }
    names.push("result".into());
    values.push(answer);
    Some((names, values))
}
