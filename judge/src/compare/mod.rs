//! Expected and actual answers become "equal" or their first difference.

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Value,
    Unordered,
    Lines,
    Tokens,
    Exact,
}
