//! `judge add`: checks new cases against their problem and its reference, then saves them.

use std::collections::HashMap;
use std::path::Path;

use super::add_kind::{evident_kind, likely_kind};
use super::cases::{Fate, Saved, stored_answer, with_same_input};
use super::reference::{ReferenceError, Ruling, consult};
use crate::kind::{self, Typed, TypedFault};
use crate::locate::{CASES_FOLDER, LocateError, Locator, Need, Seeker, SourceFiles};
use judge_constraints::{Constraints, Violation};
use judge_import::{PageError, Pasted};
use judge_languages::Source;
use judge_model::problem::{
    Case, CaseFiles, FORMAT, IfExists, Kind, MANIFEST_FILE, Manifest, Problem, WriteError, check_name, folder_name,
    has_manifest, write_whole,
};
use judge_model::value::parse_args;

/// Enough of a problem's cases to tell what a new one must look like.
const CASES_TO_GO_BY: usize = 16;

/// The problem that cases are added to. Its folder may not exist yet.
pub struct Target {
    pub problem: Problem,
    pub kind: Kind,
    /// The stored cases suit both kinds, so new ones are saved as they were typed.
    kind_is_guessed: bool,
    /// How many arguments a case has, when the problem or its cases say.
    pub arity: Option<usize>,
}

pub struct Added {
    pub saved: Saved,
    pub input: String,
    pub answer: Option<String>,
    pub ruling: Option<Ruling>,
    pub violation: Option<Violation>,
}

#[derive(Debug)]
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
        fault: Box<CaseFault>,
    },
    Write(WriteError),
}

#[derive(Debug)]
pub enum CaseFault {
    Typed(TypedFault),
    /// The case of this name has the same input and another answer.
    Conflict(String),
    Reference(ReferenceError),
}

impl Target {
    pub fn find(cases: Option<&Path>, kind: Option<Kind>) -> Result<Self, AddError> {
        let problem = find_problem(cases)?;
        let usable = problem.cases.iter().filter(|case| !matches!(case.files, CaseFiles::Unusable(_)));
        let calls: Vec<_> = usable.take(CASES_TO_GO_BY).map(|case| case.arguments(&[]).ok()).collect();
        let stated = Some(problem.manifest.params.len()).filter(|count| *count > 0);
        let arity = stated.or(calls.iter().flatten().next().map(Vec::len));
        let fitting = calls.into_iter().map(|call| call.filter(|arguments| Some(arguments.len()) == arity));
        let known = kind.or(problem.manifest.kind).or_else(|| evident_kind(&problem));
        let (kind, kind_is_guessed) = match (known, fitting.collect::<Option<Vec<_>>>()) {
            (Some(kind), _) => (kind, false),
            (None, Some(calls)) => (likely_kind(&calls), true),
            (None, None) => (Kind::Stdio, false),
        };
        Ok(Self { problem, kind, kind_is_guessed, arity })
    }

    /// What to ask for at a prompt: the problem's names, else those of the solution in its folder.
    pub fn param_names(&self) -> Vec<String> {
        let Problem { save_folder: folder, manifest, .. } = &self.problem;
        let of_solution = || {
            Some(
                Source::open(SourceFiles::read(folder, manifest, &[]).newest_solution()?)
                    .ok()?
                    .definition()?
                    .params
                    .clone(),
            )
        };
        let fits = |names: &Vec<String>| !names.is_empty() && self.arity.is_none_or(|arity| arity == names.len());
        let numbered = || (1..=self.arity.unwrap_or(0)).map(|number| format!("#{number}")).collect();
        Some(manifest.params.clone()).filter(fits).or_else(|| of_solution().filter(fits)).unwrap_or_else(numbered)
    }

    pub fn read_pasted(&self, text: &str) -> Result<Pasted, AddError> {
        let read_as = |kind| (kind::of(kind).read_pasted)(text, &self.problem.manifest.params, self.arity);
        let pasted = read_as(self.kind).map_err(AddError::Pasted)?;
        let has_answers = |pasted: &Pasted| pasted.cases.iter().any(|(_, answer)| answer.is_some());
        let may_be_rows = || read_as(Kind::Function).is_ok_and(|rows| has_answers(&rows));
        if self.kind_is_guessed && !has_answers(&pasted) && may_be_rows() {
            Err(AddError::WhichKind)
        } else {
            Ok(pasted)
        }
    }

    /// Writes nothing unless every case can be saved.
    pub fn add(&mut self, pasted: &Pasted, name: Option<&str>, force: bool) -> Result<Vec<Added>, AddError> {
        name.map(check_name).transpose().map_err(AddError::Write)?;
        let several = pasted.cases.len() > 1;
        let (own_name, prefix) = (name.filter(|_| !several), name.unwrap_or("case"));
        // Each case is held against those before it too.
        let mut planned = self.problem.clone();
        let mut added = Vec::new();
        for (index, (input, answer)) in pasted.cases.iter().enumerate() {
            let at_fault = |fault| AddError::Case { number: several.then_some(index + 1), fault: Box::new(fault) };
            let typed = Typed { input, answer: answer.as_deref(), names: &pasted.params };
            let (input, answer) = self.files(typed).map_err(CaseFault::Typed).map_err(at_fault)?;
            let saved = match with_same_input(&planned.cases, self.kind, &input) {
                Some(twin) if !(force && own_name.is_some()) => self.repeat_of(twin, answer.as_deref(), force),
                _ => Ok(Saved {
                    name: own_name.map_or_else(|| planned.free_name(prefix), Into::into),
                    fate: Fate::Written,
                }),
            };
            let saved = self.unless_taken(saved.map_err(at_fault)?, force)?;
            let files = CaseFiles::InMemory { input: input.clone(), answer: answer.clone() };
            planned.cases.retain(|case| case.name != saved.name || saved.fate == Fate::AlreadyThere);
            planned.cases.push(Case { name: saved.name.clone(), files });
            added.push(Added { violation: self.violation(&input), saved, input, answer, ruling: None });
        }
        self.ask_reference(&mut added)?;
        self.start_manifest(&pasted.params).map_err(AddError::Write)?;
        self.save(&mut added, own_name.is_none().then_some(prefix)).map_err(AddError::Write)?;
        Ok(added)
    }

    /// The text of the two files.
    fn files(&mut self, typed: Typed<'_>) -> Result<(String, Option<String>), TypedFault> {
        let mut files_as = |kind| (kind::of(kind).files)(typed, &self.problem.manifest, &mut self.arity);
        let files = files_as(self.kind)?;
        if self.kind_is_guessed { files_as(Kind::Stdio) } else { Ok(files) }
    }

    fn repeat_of(&self, twin: &Case, answer: Option<&str>, force: bool) -> Result<Saved, CaseFault> {
        let has_reference = self.problem.manifest.reference.is_some();
        let fate = match answer.map(|answer| self.has_answer(twin, answer)) {
            _ if !twin.has_answer() && (answer.is_some() || has_reference) => Fate::Answered,
            None if force && has_reference => Fate::Replaced,
            None | Some(true) => Fate::AlreadyThere,
            Some(false) if force => Fate::Replaced,
            Some(false) => return Err(CaseFault::Conflict(twin.name.clone())),
        };
        Ok(Saved { name: twin.name.clone(), fate })
    }

    fn has_answer(&self, case: &Case, answer: &str) -> bool {
        let is_same =
            |stored: String| (kind::of(self.kind).same_answer)(&stored, answer, self.problem.manifest.returns);
        stored_answer(case).is_some_and(is_same)
    }

    fn unless_taken(&self, saved: Saved, force: bool) -> Result<Saved, AddError> {
        let holder = self.problem.cases.iter().find(|case| case.name.eq_ignore_ascii_case(&saved.name));
        match holder.filter(|_| saved.fate == Fate::Written) {
            None => Ok(saved),
            Some(holder) if force => Ok(Saved { name: holder.name.clone(), fate: Fate::Replaced }),
            Some(holder) => Err(AddError::Write(WriteError::Exists(self.problem.save_folder.join(&holder.name)))),
        }
    }

    /// Constraints that do not parse are for `stress` to report.
    fn violation(&self, input: &str) -> Option<Violation> {
        let manifest = &self.problem.manifest;
        let arguments = parse_args(input).ok().filter(|_| kind::of(self.kind).has_arguments)?;
        let constraints = Constraints::parse(&manifest.constraints, &manifest.params, std::slice::from_ref(&arguments));
        constraints.ok()?.check(&arguments).err()
    }

    fn ask_reference(&self, added: &mut [Added]) -> Result<(), AddError> {
        let several = added.len() > 1;
        let Some(mut reference) = consult(&self.problem, self.kind) else { return Ok(()) };
        for (index, case) in added.iter_mut().enumerate().filter(|(_, case)| case.saved.fate != Fate::AlreadyThere) {
            match reference(&case.input, case.answer.as_deref()) {
                Ruling::Failed(error) if case.answer.is_none() || judge_process::interrupt::signalled() => {
                    let fault = Box::new(CaseFault::Reference(error));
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

    /// With a `prefix`, new cases are numbered only now, since another judge may have taken the planned names.
    fn save(&mut self, added: &mut [Added], prefix: Option<&str>) -> Result<(), WriteError> {
        let mut final_names = HashMap::new();
        for Added { saved, input, answer, ruling, .. } in added {
            if let (Fate::Written, Some(prefix)) = (saved.fate, prefix) {
                let (name, _) = self.problem.save_under_free_name(prefix, input, answer.as_deref())?;
                final_names.insert(saved.name.clone(), name);
            }
            saved.name = final_names.get(&saved.name).unwrap_or(&saved.name).clone();
            if saved.fate != Fate::AlreadyThere && (saved.fate != Fate::Written || prefix.is_none()) {
                saved.write(&mut self.problem, input, answer.as_deref())?;
            }
            if let (Some(Ruling::Supplied(_)), Some(reference)) = (ruling, &self.problem.manifest.reference) {
                let case = self.problem.cases.iter().find(|case| case.name == saved.name);
                case.map_or(Ok(()), |case| case.record_origin(&[folder_name(reference)]))?;
            }
        }
        Ok(())
    }
}

/// The problem that is found, or else a new one in the folder that was named, or in `cases/`.
fn find_problem(cases: Option<&Path>) -> Result<Problem, AddError> {
    match (Locator { cases, need: Need::Folder }).problem_for(Seeker::WorkingFolder) {
        Err(LocateError::Ambiguous { problems, .. }) => Err(AddError::WhichProblem(problems)),
        Err(LocateError::NoSuchFolder(folder)) => Ok(Problem::empty(&folder)),
        Err(LocateError::NothingNear(_)) => Ok(Problem::empty(CASES_FOLDER.as_ref())),
        found => found.map_err(AddError::Locate),
    }
}
