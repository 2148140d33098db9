//! Recognises, builds and launches solutions: a file per language, over a shared lexer and build cache.
//!
//! This crate is part of `judge`, and is no public interface.

mod build;
mod cache;
mod definition;
mod job;
mod lexer;
mod literal;
mod reply;
mod signature;
mod source;
mod starter;
mod toolchain;

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod native;
mod python;
mod ruby;
mod rust;
mod scala;

use std::ops::Range;
use std::path::Path;

pub use build::{Build, BuildError, Invocation, LaunchMode, Profile};
pub use cache::{CacheKey, root as cache_folder};
pub use definition::Definition;
pub use jvm::without_jvm_optimiser;
pub use reply::DriverReply;
pub use signature::{DataType, Misfit};
pub use source::{SiteIssue, Source};
pub use starter::{Declaration, Starter};

use build::{Built, Tuning};
use job::BuildJob;
use judge_process::Limits;
use lexer::{Code, Syntax};

static ALL: &[&Language] = &[
    &python::PYTHON,
    &java::JAVA,
    &cpp::CPP,
    &javascript::JAVASCRIPT,
    &c::C,
    &kotlin::KOTLIN,
    &csharp::CSHARP,
    &go::GO,
    &ruby::RUBY,
    &scala::SCALA,
    &rust::RUST,
];

pub struct Language {
    /// As typed on the command line, and in `JUDGE_<NAME>_COMPILER`.
    pub name: &'static str,
    pub title: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    pub on_site: bool,
    /// As last seen, where that is known.
    pub site_version: Option<&'static str>,
    /// A solution that returns its one argument, followed by the version that it runs on if it can tell.
    pub probe: &'static str,
    syntax: Syntax,
    fresh_globals: FreshGlobals,
    /// What the runtime prints when it dies for want of memory.
    out_of_memory: &'static [&'static str],
    /// What it prints when it overflows a stack that `--stack-limit` sizes.
    stack_overflow: &'static [&'static str],
    support: &'static dyn Support,
}

/// The cheapest way in which a driver can give a call fresh globals.
#[derive(Clone, Copy, PartialEq)]
enum FreshGlobals {
    Fork,
    Reload,
    Process,
}

/// What differs from language to language.
trait Support: Sync {
    /// Every `solution` that could be called, the likeliest first.
    fn definitions(&self, code: &Code<'_>) -> Vec<Definition>;

    fn has_main(&self, code: &Code<'_>) -> bool;

    /// For an interpreter, where no linker refuses a file that does nothing.
    fn may_print(&self, _code: &Code<'_>) -> bool {
        true
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, BuildError>;

    /// For a language whose probe cannot tell.
    fn compiler_version(&self) -> Option<String> {
        None
    }

    fn can_sanitize(&self) -> bool {
        false
    }

    /// Fits the runtime to the limits and to the way it is entered.
    fn tuning(&self, _entry: LaunchMode<'_>, _limits: &Limits) -> Tuning {
        Tuning::default()
    }

    /// Drops the frames that are not the user's.
    fn without_driver_frames(&self, trace: &str) -> String {
        trace.to_owned()
    }

    fn spelling(&self) -> literal::Spelling {
        literal::Spelling::default()
    }

    fn site_issues(&self, _code: &Code<'_>, _folder: &Path) -> Vec<SiteIssue> {
        Vec::new()
    }

    /// Replacements that do not overlap.
    fn edits_for_upload(&self, _code: &Code<'_>) -> Vec<(Range<usize>, &'static str)> {
        Vec::new()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

impl Language {
    pub fn compiler_version(&self) -> Option<String> {
        self.support.compiler_version()
    }

    /// `JUDGE_CPP_FLAGS` and the like.
    pub fn variable(&self, setting: &str) -> String {
        format!("JUDGE_{}_{setting}", self.name.to_uppercase())
    }
}

pub fn all() -> &'static [&'static Language] {
    ALL
}

pub fn of_path(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    ALL.iter().copied().find(|language| language.extensions.contains(&extension.as_str()))
}

/// By name, title or extension, in any letter case.
pub fn by_name(name: &str) -> Option<&'static Language> {
    let name = name.to_lowercase();
    ALL.iter().copied().find(|language| {
        language.name == name || language.title.to_lowercase() == name || language.extensions.contains(&name.as_str())
    })
}
