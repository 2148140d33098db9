//! Downloads a problem's public page.

use std::time::Duration;

use super::page::identity::lesson_url;
use super::saved::MAX_PAGE_BYTES;

/// Replaces the site's `…/lessons` in the address of a page that is given by its id.
pub const LESSONS_VARIABLE: &str = "JUDGE_LESSONS_URL";
pub const TIMEOUT_VARIABLE: &str = "JUDGE_FETCH_TIMEOUT";
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum FetchError {
    Status(u16),
    Timeout(Duration),
    TooLarge { limit: u64 },
    BadTimeout(judge_model::problem::UnitError),
    Connection(String),
}

pub fn url_of_id(id: &str) -> String {
    let base = std::env::var(LESSONS_VARIABLE).ok().filter(|base| !base.is_empty());
    base.map_or_else(|| lesson_url(id), |base| format!("{}/{id}", base.trim_end_matches('/')))
}

/// `url`, asking for `language` in place of any other.
pub fn url_in_language(url: &str, language: &str) -> String {
    let url = url.split('#').next().unwrap_or(url);
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    let others = query.split('&').filter(|pair| !pair.is_empty() && pair.split('=').next() != Some("language"));
    format!("{path}?{}language={language}", others.flat_map(|pair| [pair, "&"]).collect::<String>())
}

pub fn fetch(url: &str) -> Result<Vec<u8>, FetchError> {
    let timeout = match std::env::var(TIMEOUT_VARIABLE) {
        Ok(text) => judge_model::problem::parse_duration(&text).map_err(FetchError::BadTimeout)?,
        Err(_) => DEFAULT_TIMEOUT,
    };
    let failure = |error| match error {
        ureq::Error::StatusCode(status) => FetchError::Status(status),
        ureq::Error::Timeout(_) => FetchError::Timeout(timeout),
        other => FetchError::Connection(other.to_string()),
    };
    #[cfg(feature = "https")]
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, which a public page does not need")]
    let _already_installed = rustls::crypto::ring::default_provider().install_default();
    let config = ureq::Agent::config_builder()
        .timeout_global(Some(timeout))
        .user_agent(concat!("judge/", env!("CARGO_PKG_VERSION")))
        .build();
    let response = config.new_agent().get(url).call().map_err(failure)?;
    // Counted after decompression, which the client's own limit is not.
    let mut body = std::io::Read::take(response.into_body().into_reader(), MAX_PAGE_BYTES + 1);
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut body, &mut bytes).map_err(|error| failure(error.into()))?;
    if bytes.len() as u64 > MAX_PAGE_BYTES { Err(FetchError::TooLarge { limit: MAX_PAGE_BYTES }) } else { Ok(bytes) }
}
