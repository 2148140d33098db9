//! `judge new`: puts a starter file in an imported problem's folder.

use std::path::PathBuf;

use super::import::Imported;
use judge_constraints::{Arrangement, Constraints};
use judge_import::SiteStarter;
use judge_languages::{Language, Starter};
use judge_model::problem::{Kind, Manifest, WriteError, write_whole};
use judge_model::value::Value;

/// The largest inputs miss a bound that is far below zero; this many ordinary ones reach it.
const ORDINARY_INPUTS: u64 = 200;

pub struct Started {
    pub path: PathBuf,
    /// The file was there already, and is untouched.
    pub kept: bool,
    pub language: &'static Language,
    pub origin: Origin,
}

/// Where a starter file's signature comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The file is the site's own starter code.
    Site,
    /// The site's starter code in another language gave the order and the types.
    OtherLanguage,
    Guessed,
}

/// `remark` gives the one comment of a file that is not the site's own.
pub fn write_starter(
    imported: &Imported,
    language: &'static Language,
    starter: Starter,
    remark: impl Fn(Origin) -> String,
) -> Result<Started, WriteError> {
    let (text, origin) = match (&imported.page.starter, imported.page.kind) {
        (Some(site), _) if site.known_language() == Some(language) => (site.code.clone(), Origin::Site),
        (_, Kind::Function) => function_starter(imported, starter, remark),
        (_, Kind::Stdio) => (starter.stdio(&remark(Origin::Guessed)), Origin::Guessed),
    };
    let path = imported.folder.join(starter.file_name());
    let kept = match write_whole(&path, &text, false) {
        Ok(()) => false,
        Err(WriteError::Exists(_)) => true,
        Err(error) => return Err(error),
    };
    Ok(Started { path, kept, language, origin })
}

fn function_starter(imported: &Imported, starter: Starter, remark: impl Fn(Origin) -> String) -> (String, Origin) {
    let page = &imported.page;
    let (mut names, mut calls) = (page.params.clone(), page.calls());
    let declared = page.starter.as_ref().and_then(SiteStarter::declaration);
    let declared = declared.filter(|declared| declared.names().len() == names.len());
    let has_types = declared.as_ref().is_some_and(|declared| declared.has_types());
    if !has_types {
        calls.extend(wide_arguments(imported).map(|arguments| (arguments, Value::Null)));
    }
    // A folder keeps the order that its cases were saved in, which may not be the function's.
    if let Some(places) = declared.as_ref().and_then(|declared| page.places_of(&declared.names())) {
        names = places.iter().map(|at| names[*at].clone()).collect();
        for (arguments, _) in &mut calls {
            *arguments = places.iter().map(|at| arguments[*at].clone()).collect();
        }
    }
    let origin = if has_types { Origin::OtherLanguage } else { Origin::Guessed };
    (starter.function(&names, &calls, page.returns, declared.as_ref(), &remark(origin)), origin)
}

/// For each parameter, a number beyond 32 bits that the constraints allow in it, or else a null, which has no type.
fn wide_arguments(imported: &Imported) -> Option<Vec<Value>> {
    let manifest = Manifest::read(&imported.folder).ok().filter(|manifest| !manifest.constraints.is_empty())?;
    let samples: Vec<_> = imported.page.calls().into_iter().map(|(arguments, _)| arguments).collect();
    let constraints = Constraints::parse(&manifest.constraints, &manifest.params, &samples).ok()?;
    let largest = [Arrangement::Equal, Arrangement::Random].into_iter().map(|order| constraints.largest(order, 1, 0));
    let ordinary = (0..ORDINARY_INPUTS).map(|index| constraints.input(0, index, &[]));
    let mut widest = vec![Value::Null; samples.first()?.len()];
    for input in largest.chain(ordinary).flatten() {
        for (widest, argument) in widest.iter_mut().zip(&input) {
            if let Some(number) = beyond_32_bits(argument) {
                *widest = number.clone();
            }
        }
    }
    Some(widest)
}

fn beyond_32_bits(value: &Value) -> Option<&Value> {
    match value {
        Value::Int(number) => i32::try_from(*number).is_err().then_some(value),
        _ => value.as_list()?.iter().find_map(beyond_32_bits),
    }
}
