//! Every sentence the judge shows, in English and Korean.

use std::sync::atomic::{AtomicBool, Ordering};

/// Formats the English or the Korean text. Both are required, so a missing translation does not compile.
macro_rules! t {
    ($english:literal, $korean:literal $(, $($argument:tt)*)?) => {
        if $crate::report::wording::korean() {
            format!($korean $(, $($argument)*)?)
        } else {
            format!($english $(, $($argument)*)?)
        }
    };
}

mod value;

static KOREAN: AtomicBool = AtomicBool::new(false);

pub fn set_korean(korean: bool) {
    KOREAN.store(korean, Ordering::Relaxed);
}

pub fn korean() -> bool {
    KOREAN.load(Ordering::Relaxed)
}

/// A typed fact or error that can be put into the user's language.
pub trait Words {
    fn words(&self) -> String;
}

/// `1 case`, `2 cases`; for English text only.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
