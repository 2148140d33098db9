//! The report of `judge list`.

use serde::Serialize;

use super::json::SCHEMA;
use super::terminal::{FAINT, paint, record_write, say, screen};
use super::text::{clip_end, pad, width};
use super::wording::{Words, catalogue as words};
use judge_engine::catalogue::{Entry, Signature};

const TITLE_COLUMNS: usize = 36;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ListFormat {
    Human,
    Json,
}

#[derive(Serialize)]
struct ListRecord {
    schema: u32,
    problems: Vec<ProblemRecord>,
}

#[derive(Serialize)]
struct ProblemRecord {
    id: u32,
    title: &'static str,
    level: u8,
    set: &'static str,
    kind: &'static str,
    params: Vec<String>,
    efficiency: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsupported: Option<String>,
}

pub fn show(format: ListFormat, entries: &[&'static Entry]) {
    match format {
        ListFormat::Human => {
            entries.iter().for_each(|entry| say(line(entry)));
            say(words::listed(entries.len()));
        }
        ListFormat::Json => {
            let list = ListRecord { schema: SCHEMA, problems: entries.iter().map(|entry| record(entry)).collect() };
            record_write(serde_json::to_string(&list).map(say).map_err(Into::into));
        }
    }
}

fn line(entry: &Entry) -> String {
    let lead = format!("{:>6}  Lv. {}  {}  ", entry.id, entry.level, pad(entry.title, TITLE_COLUMNS));
    let remark = match entry.obstacle {
        Some(obstacle) => obstacle.words(),
        None if screen().is_terminal => clip_end(entry.set, screen().columns.saturating_sub(width(&lead)).max(8)),
        None => entry.set.into(),
    };
    format!("{lead}{}", paint(FAINT, remark))
}

fn record(entry: &Entry) -> ProblemRecord {
    let Entry { id, title, level, set, efficiency, .. } = *entry;
    let signature = Signature::parse(entry.signature);
    let (kind, unsupported) = (signature.kind.name(), entry.obstacle.map(|obstacle| obstacle.words()));
    let has_params = judge_engine::kind::of(signature.kind).has_arguments;
    let params = if has_params { signature.names() } else { Vec::new() };
    ProblemRecord { id, title, level, set, kind, params, efficiency, unsupported }
}
