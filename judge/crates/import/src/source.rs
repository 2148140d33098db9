//! Where a page comes from: a file, a folder that holds one, standard input, a URL or an id.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::fetch::{FetchError, fetch, url_in_language, url_of_id};
use super::page::identity::id_in_url;
use super::saved::MAX_PAGE_BYTES;
use super::{Page, PageError, SavedPageError, read_page, saved_page};
use judge_languages::Language;
use judge_model::problem::{DecodeError, decode, read_text};

#[derive(Clone, Debug)]
pub enum PageSource {
    Stdin,
    Path(PathBuf),
    Url(String),
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum SourceError {
    Unreadable(PageSource, DecodeError),
    Fetch(String, FetchError),
    Page(PageSource, PageError),
    Saved(SavedPageError),
    NoPageIn(PathBuf),
}

impl PageSource {
    /// What a word on the command line names. An existing path beats an id.
    pub fn named(name: &Path) -> Self {
        match name.to_str().filter(|_| !name.exists()).unwrap_or_default().trim() {
            "-" => Self::Stdin,
            id if pattern!("^[0-9]+$").is_match(id) => Self::Url(url_of_id(id)),
            url if pattern!("(?i)^https?://").is_match(url) => Self::Url(url.into()),
            url if pattern!(r"^(\w+\.)?programmers\.co\.kr/").is_match(url) => Self::Url(format!("https://{url}")),
            _ => Self::Path(name.into()),
        }
    }

    /// The id of the site's own page, unless the user has named another site to fetch it from.
    pub fn id_on_the_site(&self) -> Option<u32> {
        let Self::Url(url) = self else { return None };
        id_in_url(url).filter(|_| pattern!(r"^https?://(\w+\.)?programmers\.co\.kr/").is_match(url))?.parse().ok()
    }

    /// Reads the page. One that is fetched is asked for in `language`.
    pub fn read(&self, language: Option<&Language>) -> Result<Page, SourceError> {
        let text = match self {
            Self::Path(folder) if folder.is_dir() => {
                return saved_page(folder).map_err(SourceError::Saved)?.ok_or(SourceError::NoPageIn(folder.clone()));
            }
            Self::Path(file) => read_text(file),
            Self::Stdin => read_stdin(MAX_PAGE_BYTES),
            Self::Url(url) => decode(fetch_in(url, language).map_err(|error| SourceError::Fetch(url.clone(), error))?),
        };
        let text = text.map_err(|error| SourceError::Unreadable(self.clone(), error))?;
        let mut page = read_page(&text).map_err(|error| SourceError::Page(self.clone(), error))?;
        if let Self::Url(url) = self
            && let Some(id) = id_in_url(url)
        {
            page.set_id(id);
        }
        Ok(page)
    }
}

fn fetch_in(url: &str, language: Option<&Language>) -> Result<Vec<u8>, FetchError> {
    match language.map(|language| fetch(&url_in_language(url, language.site_name_to_ask_for()))) {
        // Not every problem offers every language.
        None | Some(Err(FetchError::Status(400 | 404 | 422))) => fetch(url),
        Some(fetched) => fetched,
    }
}

pub fn read_stdin(limit: u64) -> Result<String, DecodeError> {
    let mut bytes = Vec::new();
    std::io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(DecodeError::TooLarge { limit }) } else { decode(bytes) }
}
