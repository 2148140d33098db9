//! The code that the site's editor starts with, as a problem's HTML page carries it.

use scraper::{ElementRef, Html};

use super::blocks::markup::{select, text_of};
use judge_languages::{Declaration, Language};

#[derive(Clone, Debug)]
pub struct SiteStarter {
    /// The site's name for it, such as `python3`.
    pub language: Option<String>,
    pub code: String,
    /// The problem is to fill in each [`super::BLANK`].
    pub has_blanks: bool,
}

impl SiteStarter {
    /// The editor itself and what is typed in the blanks are the user's own code, and are never read.
    pub(super) fn of(page: &Html) -> Option<Self> {
        let is_pre = |element: &ElementRef| element.value().name() == "pre";
        let with_blanks = select(page, "input[name^=input_code]")
            .find_map(|blank| blank.ancestors().filter_map(ElementRef::wrap).find(is_pre));
        let mut initial = select(page, "input[id^=initial_code_]").filter_map(|input| input.attr("value"));
        let code = match with_blanks {
            Some(pre) => text_of(pre).replace('\u{a0}', " "),
            None => initial.find(|code| !code.trim().is_empty())?.into(),
        };
        let code = format!("{}\n", code.replace("\r\n", "\n").trim_end_matches('\n'));
        let stated = select(page, ".challenge-content, input[data-type=code]")
            .find_map(|element| element.attr("data-language").filter(|name| !name.is_empty()));
        let language = stated.or_else(|| judge_languages::site_name_of(&code)).map(Into::into);
        Some(Self { language, code, has_blanks: with_blanks.is_some() })
    }

    pub fn known_language(&self) -> Option<&'static Language> {
        judge_languages::by_site_name(self.language.as_deref()?)
    }

    pub fn declaration(&self) -> Option<Declaration> {
        Declaration::find(&self.code)
    }
}
