//! Works out the signature of a function's starter file from its page.

use super::StarterOrigin;
use judge_constraints::{Arrangement, Constraints};
use judge_import::{Page, SiteStarter};
use judge_languages::Starter;
use judge_model::problem::Manifest;
use judge_model::value::Value;

/// The largest inputs miss a bound that is far below zero; this many ordinary ones reach it.
const ORDINARY_INPUTS: u64 = 200;

pub fn starter(
    page: &Page,
    manifest: &Manifest,
    starter: &Starter,
    remark: &dyn Fn(StarterOrigin) -> String,
) -> (String, StarterOrigin) {
    let (mut names, mut calls) = (page.params.clone(), page.calls());
    let declared = page.starter.as_ref().and_then(SiteStarter::declaration);
    let declared = declared.filter(|declared| declared.names().len() == names.len());
    let has_types = declared.as_ref().is_some_and(|declared| declared.has_types());
    if !has_types {
        calls.extend(wide_arguments(page, manifest).map(|arguments| (arguments, Value::Null)));
    }
    // A folder keeps the order that its cases were saved in, which may not be the function's.
    if let Some(places) = declared.as_ref().and_then(|declared| page.places_of(&declared.names())) {
        names = places.iter().map(|at| names[*at].clone()).collect();
        for (arguments, _) in &mut calls {
            *arguments = places.iter().map(|at| arguments[*at].clone()).collect();
        }
    }
    let origin = match has_types {
        true if page.known_constraints.is_some() => StarterOrigin::Catalogue,
        true => StarterOrigin::OtherLanguage,
        false => StarterOrigin::Guessed,
    };
    (starter.function(&names, &calls, page.returns, declared.as_ref(), &remark(origin)), origin)
}

/// For each parameter, a number beyond 32 bits that the constraints allow in it, or else a null, which has no type.
fn wide_arguments(page: &Page, manifest: &Manifest) -> Option<Vec<Value>> {
    let manifest = Some(manifest).filter(|manifest| !manifest.constraints.is_empty())?;
    let samples: Vec<_> = page.calls().into_iter().map(|(arguments, _)| arguments).collect();
    let constraints = Constraints::parse(&manifest.constraints, &manifest.params, &samples).ok()?;
    let largest = [Arrangement::Equal, Arrangement::Random].into_iter().map(|order| constraints.largest(order, 1, 0));
    let ordinary = (0..ORDINARY_INPUTS).map(|index| constraints.input(0, index, &[]));
    let mut widest = vec![Value::Null; samples.first()?.len()];
    for input in largest.chain(ordinary).flatten() {
        let guessed = constraints.doubts(&input).guessed;
        for ((widest, argument), name) in widest.iter_mut().zip(&input).zip(&manifest.params) {
            if let Some(number) = beyond_32_bits(argument).filter(|_| !guessed.contains(name)) {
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
