//! `judge add`: checks new cases against their problem and its reference, then saves them.

mod target;

use std::collections::HashMap;

use super::cases::{SaveStatus, SavedCase, stored_answer, with_same_input};
use super::reference::{ReferenceError, Ruling, consult};
use crate::kind::{self, Typed, TypedFault};
use crate::locate::LocateError;
use judge_constraints::{Constraints, Violation};
use judge_import::{PageError, Pasted};
use judge_model::problem::{
    Case, CaseFiles, FORMAT, IfExists, Kind, MANIFEST_FILE, Manifest, WriteError, check_name, has_manifest, write_whole,
};
use judge_model::value::parse_args;

pub use target::AddTarget;

pub struct Added {
    pub saved: SavedCase,
    pub input: String,
    pub answer: Option<String>,
    pub ruling: Option<Ruling>,
    pub violation: Option<Violation>,
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum AddError {
    Locate(LocateError),
    /// The problems to choose from.
    WhichProblem(Vec<String>),
    /// The pipe reads differently in each kind, and nothing tells the kind.
    WhichKind,
    Pasted(PageError),
    /// `number` counts from 1, and is absent for a lone case.
    Case {
        number: Option<usize>,
        fault: Box<NewCaseFault>,
    },
    Write(#[from] WriteError),
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum NewCaseFault {
    Typed(TypedFault),
    /// The case of this name has the same input and another answer.
    Conflict(String),
    Reference(ReferenceError),
}

impl AddTarget {
    /// Saves the cases, or none of them if one is at fault.
    pub fn add(&mut self, pasted: &Pasted, name: Option<&str>, if_exists: IfExists) -> Result<Vec<Added>, AddError> {
        name.map(check_name).transpose()?;
        let several = pasted.cases.len() > 1;
        let (own_name, prefix) = (name.filter(|_| !several), name.unwrap_or("case"));
        // Each case is held against those before it too.
        let mut planned = self.problem.clone();
        let mut added = Vec::new();
        for (index, (input, answer)) in pasted.cases.iter().enumerate() {
            let at_fault = |fault| AddError::Case { number: several.then_some(index + 1), fault: Box::new(fault) };
            let typed = Typed { input, answer: answer.as_deref(), names: &pasted.params };
            let (input, answer) = self.files(typed).map_err(NewCaseFault::Typed).map_err(at_fault)?;
            let saved = match with_same_input(&planned.cases, self.kind, &input) {
                Some(twin) if if_exists == IfExists::Refuse || own_name.is_none() => {
                    self.repeat_of(twin, answer.as_deref(), if_exists)
                }
                _ => Ok(SavedCase {
                    name: own_name.map_or_else(|| planned.free_name(prefix), Into::into),
                    status: SaveStatus::Written,
                }),
            };
            let saved = self.unless_taken(saved.map_err(at_fault)?, if_exists)?;
            let files = CaseFiles::InMemory { input: input.clone(), answer: answer.clone() };
            planned.cases.retain(|case| case.name != saved.name || saved.status == SaveStatus::AlreadyThere);
            planned.cases.push(Case { name: saved.name.clone(), files });
            added.push(Added { violation: self.violation(&input), saved, input, answer, ruling: None });
        }
        self.ask_reference(&mut added)?;
        super::import::give_a_folder(&mut self.problem)?;
        self.start_manifest(&pasted.params)?;
        self.save(&mut added, own_name.is_none().then_some(prefix))?;
        Ok(added)
    }

    /// What becomes of a case whose input `twin` has already.
    fn repeat_of(&self, twin: &Case, answer: Option<&str>, if_exists: IfExists) -> Result<SavedCase, NewCaseFault> {
        let has_reference = self.problem.manifest.reference.is_some();
        let status = match answer.map(|answer| self.has_answer(twin, answer)) {
            _ if !twin.has_answer() && (answer.is_some() || has_reference) => SaveStatus::Answered,
            None if if_exists == IfExists::Replace && has_reference => SaveStatus::Replaced,
            None | Some(true) => SaveStatus::AlreadyThere,
            Some(false) if if_exists == IfExists::Replace => SaveStatus::Replaced,
            Some(false) => return Err(NewCaseFault::Conflict(twin.name.clone())),
        };
        Ok(SavedCase { name: twin.name.clone(), status })
    }

    fn has_answer(&self, case: &Case, answer: &str) -> bool {
        let is_same =
            |stored: String| (kind::of(self.kind).same_answer)(&stored, answer, self.problem.manifest.returns);
        stored_answer(case).is_some_and(is_same)
    }

    fn unless_taken(&self, saved: SavedCase, if_exists: IfExists) -> Result<SavedCase, AddError> {
        let holder = self.problem.cases.iter().find(|case| case.name.eq_ignore_ascii_case(&saved.name));
        match holder.filter(|_| saved.status == SaveStatus::Written) {
            None => Ok(saved),
            Some(holder) if if_exists == IfExists::Replace => {
                Ok(SavedCase { name: holder.name.clone(), status: SaveStatus::Replaced })
            }
            Some(holder) => Err(AddError::Write(WriteError::Exists(self.problem.save_folder.join(&holder.name)))),
        }
    }

    /// The constraint that `input` breaks. Constraints that do not parse are for `stress` to report.
    fn violation(&self, input: &str) -> Option<Violation> {
        let manifest = &self.problem.manifest;
        let arguments = parse_args(input).ok().filter(|_| kind::of(self.kind).has_arguments)?;
        let constraints = Constraints::parse(&manifest.constraints, &manifest.params, std::slice::from_ref(&arguments));
        constraints.ok()?.check(&arguments).err()
    }

    fn ask_reference(&self, added: &mut [Added]) -> Result<(), AddError> {
        let several = added.len() > 1;
        let Some(mut reference) = consult(&self.problem, self.kind) else { return Ok(()) };
        for (index, case) in
            added.iter_mut().enumerate().filter(|(_, case)| case.saved.status != SaveStatus::AlreadyThere)
        {
            match reference(&case.input, case.answer.as_deref()) {
                Ruling::Failed(error) if case.answer.is_none() || judge_process::interrupt::signalled() => {
                    let fault = Box::new(NewCaseFault::Reference(error));
                    return Err(AddError::Case { number: several.then_some(index + 1), fault });
                }
                ruling => {
                    if let Ruling::Supplied(answer) = &ruling {
                        case.answer = Some(answer.clone());
                    }
                    case.ruling = Some(ruling);
                }
            }
        }
        Ok(())
    }

    /// Gives a new problem its `problem.toml`.
    fn start_manifest(&self, params: &[String]) -> Result<(), WriteError> {
        let folder = &self.problem.save_folder;
        if self.problem.cases.is_empty() && !has_manifest(folder) {
            let kind = self.kind.name();
            let mut manifest = format!("format = {FORMAT}\nkind = \"{kind}\"\n");
            if !params.is_empty() {
                manifest += &format!("params = {}\n", toml::Value::from(params.to_vec()));
            }
            // Another `add` may have just started the same problem.
            let is_started =
                || Manifest::read(folder).is_ok_and(|manifest| manifest.kind.map(Kind::name) == Some(kind));
            write_whole(&folder.join(MANIFEST_FILE), &manifest, IfExists::Refuse)
                .or_else(|error| if is_started() { Ok(()) } else { Err(error) })?;
        }
        Ok(())
    }

    /// Writes the files. With a `prefix`, new cases are numbered only now, since another judge may have taken the planned names.
    fn save(&mut self, added: &mut [Added], prefix: Option<&str>) -> Result<(), WriteError> {
        let mut final_names = HashMap::new();
        for Added { saved, input, answer, ruling, .. } in added {
            if let (SaveStatus::Written, Some(prefix)) = (saved.status, prefix) {
                let (name, _) = self.problem.save_under_free_name(prefix, input, answer.as_deref())?;
                final_names.insert(saved.name.clone(), name);
            }
            saved.name = final_names.get(&saved.name).unwrap_or(&saved.name).clone();
            if saved.status != SaveStatus::AlreadyThere && (saved.status != SaveStatus::Written || prefix.is_none()) {
                saved.write(&mut self.problem, input, answer.as_deref())?;
            }
            if let (Some(Ruling::Supplied(_)), Some(reference)) = (ruling, &self.problem.manifest.reference) {
                let case = self.problem.cases.iter().find(|case| case.name == saved.name);
                case.map_or(Ok(()), |case| case.record_origin(&[reference.name()]))?;
            }
        }
        Ok(())
    }
}
