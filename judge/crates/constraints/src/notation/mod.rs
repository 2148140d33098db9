//! Reads the `[constraints]` table.

mod describe;
mod entry;
mod guess;

use super::expr::{Expr, Names, closest};
use super::shape;
use super::spec::{Form, Tie};
use super::{
    Axis, ConstraintError, ConstraintFault, Constraints, Elements, NamedSize, Param, Relation, Sequence, Slot,
};
use describe::Describer;
use entry::TableEntry;
use judge_model::value::Value;

const RESERVED: [&str; 3] = ["let", "where", "unread"];

impl Constraints {
    /// Reads `table`, and guesses what it leaves open from `samples`.
    /// Arguments beyond `params` are named `arg1`, `arg2`…
    pub fn parse(table: &toml::Table, params: &[String], samples: &[Vec<Value>]) -> Result<Self, ConstraintError> {
        let count = if params.is_empty() { samples.first().map_or(0, Vec::len) } else { params.len() };
        let name = |index: usize| params.get(index).cloned().unwrap_or_else(|| format!("arg{}", index + 1));
        let param_names: Vec<String> = (0..count).map(name).collect();
        let entry = |key: &str| table.get(key).map(|value| TableEntry { key: key.into(), value });
        reject_unknown_keys(table, &param_names)?;

        let size_entries = entry("let").map_or(Ok(Vec::new()), |sizes| sizes.members())?;
        let size_names: Vec<String> = size_entries.iter().map(|(name, _)| name.to_string()).collect();
        let names = Names { params: &param_names, sizes: &size_names, columns: &[], has_it: false };
        let mut describer = Describer::default();

        let samples: Vec<&[Value]> = samples.iter().map(Vec::as_slice).filter(|args| args.len() == count).collect();
        let (mut params, mut parts) = (Vec::new(), Vec::new());
        for (index, name) in param_names.iter().enumerate() {
            let seen: Vec<&Value> = samples.iter().map(|args| &args[index]).collect();
            let spec = describer.spec(entry(name).as_ref(), &seen, names)?;
            let keys = describe::keys(entry(name).as_ref())?;
            let named_by = |key: &str| {
                let found = keys.iter().find(|(name, _)| *name == key);
                found.map_or(Ok(Vec::new()), |(_, entry)| named_params(entry, &param_names))
            };
            let elements = if matches!(spec.form, Form::Text(_)) { Elements::Letters } else { Elements::Items };
            let sequence = |param: usize| Sequence { param, name: param_names[param].clone(), elements };
            parts.extend(
                named_by("part_of")?.into_iter().map(|whole| Relation::PartOf(sequence(index), sequence(whole))),
            );
            params.push(Param {
                name: name.clone(),
                unrelated: named_by("unrelated")?,
                keys: keys.iter().map(|(key, _)| key.to_string()).collect(),
                seen: seen.into_iter().filter(|_| spec.is_guessed()).cloned().collect(),
                is_guessed: spec.is_guessed(),
                spec,
                forces_a_length: false,
            });
        }
        let mut sizes = Vec::new();
        for (index, (name, entry)) in size_entries.iter().enumerate() {
            if param_names.iter().any(|param| param == name) {
                return Err(entry.fault(ConstraintFault::NameTaken(name.to_string())));
            }
            let source = source_of_size(&params, index).ok_or_else(|| entry.fault(ConstraintFault::UnusedSize))?;
            let shown = |args: &&[Value]| super::values::length_at(args.get(source.param)?, source.depth);
            let guess = guess::lengths(samples.iter().filter_map(shown));
            sizes.push(NamedSize {
                name: name.to_string(),
                range: describer.range(Some(entry), guess, names)?,
                source,
            });
        }
        let mut constraints = Self {
            order: Vec::new(),
            rules: entry("where").map_or(Ok(Vec::new()), |rules| rules.rules(names))?,
            unread: entry("unread").map_or(Ok(Vec::new()), |lines| lines.texts())?,
            params,
            sizes,
            parts,
            relations: Vec::new(),
        };
        constraints.relations = constraints.find_relations(&samples);
        shape::learn(&mut constraints.params, &samples, &constraints.unread);
        mark_length_forcers(&mut constraints.params, &constraints.sizes);
        constraints.order = dependency_order(&constraints.params, &constraints.sizes)?;
        Ok(constraints)
    }
}

fn named_params(entry: &TableEntry, params: &[String]) -> Result<Vec<usize>, ConstraintError> {
    let position = |name: String| {
        params.iter().position(|param| *param == name).ok_or_else(|| {
            let suggestion = closest(&name, params.iter().map(String::as_str));
            entry.fault(ConstraintFault::UnknownParameter { suggestion, params: params.to_vec() })
        })
    };
    entry.texts()?.into_iter().map(position).collect()
}

fn reject_unknown_keys(table: &toml::Table, params: &[String]) -> Result<(), ConstraintError> {
    let known = || params.iter().map(String::as_str).chain(RESERVED);
    let Some(key) = table.keys().find(|key| !known().any(|name| name == *key)) else { return Ok(()) };
    let fault = ConstraintFault::UnknownParameter { suggestion: closest(key, known()), params: params.to_vec() };
    Err(ConstraintError { key: key.clone(), fault })
}

fn mark_length_forcers(params: &mut [Param], sizes: &[NamedSize]) {
    let mut forcers: Vec<Slot> = sizes.iter().flat_map(|size| &size.range.low).flat_map(Expr::mentions).collect();
    for spec in params.iter().flat_map(|param| param.spec.descendants()) {
        forcers.extend(spec.length().iter().flat_map(|length| &length.low).flat_map(Expr::mentions));
        forcers
            .extend(spec.length().iter().flat_map(|length| &length.guess.tie).map(Tie::expr).flat_map(Expr::mentions));
        if let Form::List(list) = &spec.form {
            forcers.extend(list.graph.iter().flat_map(|graph| graph.nodes.mentions()));
        }
    }
    for (index, param) in params.iter_mut().enumerate() {
        param.forces_a_length = forcers.contains(&Slot::Param(index));
    }
}

/// The shallowest place whose `len` is exactly this size.
fn source_of_size(params: &[Param], size: usize) -> Option<Axis> {
    let axes = params.iter().enumerate().filter_map(|(param, Param { spec, .. })| {
        let mut levels =
            std::iter::successors(Some(spec), |spec| matches!(spec.form, Form::List(_)).then(|| spec.child(0)));
        let is_size = |range: &super::Range| range.exact() == Some(&Expr::Slot(Slot::Size(size)));
        Some(Axis { param, depth: levels.position(|spec| spec.length().is_some_and(is_size))? })
    });
    axes.min_by_key(|axis| axis.depth)
}

fn dependency_order(params: &[Param], sizes: &[NamedSize]) -> Result<Vec<Slot>, ConstraintError> {
    let of_sizes = sizes.iter().enumerate().map(|(index, size)| (Slot::Size(index), &size.name, size.range.mentions()));
    let of_params =
        params.iter().enumerate().map(|(index, param)| (Slot::Param(index), &param.name, param.spec.mentions()));
    let mut waiting: Vec<_> = of_sizes.chain(of_params).collect();
    let mut order = Vec::new();
    while let Some(ready) = waiting.iter().position(|(.., needs)| needs.iter().all(|need| order.contains(need))) {
        order.push(waiting.remove(ready).0);
    }
    // What nothing else waits for is only held up by the cycle, and is no part of it.
    while let Some(idle) = waiting.iter().position(|(slot, ..)| !waiting.iter().any(|(.., needs)| needs.contains(slot)))
    {
        waiting.remove(idle);
    }
    let cycle: Vec<String> = waiting.iter().map(|(_, name, _)| name.to_string()).collect();
    match cycle.first() {
        Some(key) => Err(ConstraintError { key: key.clone(), fault: ConstraintFault::Cycle(cycle) }),
        None => Ok(order),
    }
}
