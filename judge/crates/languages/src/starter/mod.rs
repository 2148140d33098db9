//! The file that a new solution starts from: a template of `starters/`, with a signature that fits the samples.

mod declaration;
mod dialect;
mod shape;

pub use declaration::Declaration;
use dialect::{DIALECTS, Dialect, ParamStyle};
use shape::{Leaf, Shape};

use super::Language;
use judge_model::problem::Returns;
use judge_model::value::Value;

#[derive(Clone, Copy)]
pub struct Starter(&'static Dialect);

impl Starter {
    pub fn of(language: &Language) -> Option<Self> {
        DIALECTS.iter().find(|dialect| language.extensions.contains(&dialect.extension())).map(Self)
    }

    pub fn file_name(&self) -> &'static str {
        self.0.file_name
    }

    /// `remark` becomes a comment of one line.
    pub fn stdio(&self, remark: &str) -> String {
        self.0.stdio_template.replace("$REMARK", remark)
    }

    /// `samples` are the arguments and the answer of each call. `names` may be empty.
    /// The types of `declared`, which has the same parameters in the same order, win over those of the samples.
    pub fn function(
        &self,
        names: &[String],
        samples: &[(Vec<Value>, Value)],
        returns: Option<Returns>,
        declared: Option<&Declaration>,
        remark: &str,
    ) -> String {
        let count = samples.first().map_or(0, |(arguments, _)| arguments.len());
        let shapes = (0..count).map(|at| Shape::of(samples.iter().filter_map(|(arguments, _)| arguments.get(at))));
        let mut params: Vec<_> = self.identifiers(names, count).into_iter().zip(shapes).collect();
        let mut result = Shape::of(samples.iter().map(|(_, answer)| answer));
        match returns {
            Some(Returns::Float) => result.leaf = Leaf::Double,
            Some(Returns::String) => result.leaf = Leaf::Str,
            None => {}
        }
        if let Some(declared) = declared {
            result.leaf = declared.result.unwrap_or(result.leaf);
            for ((_, shape), (_, leaf)) in params.iter_mut().zip(&declared.params) {
                shape.leaf = leaf.unwrap_or(shape.leaf);
            }
        }
        let list = |style| params.iter().map(|(name, shape)| self.param(name, *shape, style)).collect::<Vec<_>>();
        (self.0.function_template.replace("$PARAMS", &list(self.0.params).join(", ")))
            .replace("$TYPED", &list(ParamStyle::NameFirst(": ")).join(", "))
            .replace("$RESULT", &self.type_name(result))
            .replace("$ZERO", &self.zero(result))
            .replace("$REMARK", remark)
    }

    fn identifiers(&self, names: &[String], count: usize) -> Vec<String> {
        let is_identifier = |name: &&String| {
            name.starts_with(|first: char| first.is_ascii_alphabetic())
                && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
        };
        let mut taken = Vec::new();
        for at in 0..count {
            let mut name = names.get(at).filter(is_identifier).cloned().unwrap_or_else(|| format!("arg{}", at + 1));
            if self.0.params == ParamStyle::UntypedLowercase {
                name[..1].make_ascii_lowercase();
            }
            while self.0.reserves(&name) || taken.contains(&name) {
                name.push('_');
            }
            taken.push(name);
        }
        taken
    }

    fn param(&self, name: &str, shape: Shape, style: ParamStyle) -> String {
        let type_name = self.type_name(shape);
        match style {
            ParamStyle::TypeFirst | ParamStyle::Rectangular => format!("{type_name} {name}"),
            ParamStyle::NameFirst(between) => format!("{name}{between}{type_name}"),
            ParamStyle::Untyped | ParamStyle::UntypedLowercase => name.into(),
            ParamStyle::WithLengths => {
                let constant = if shape.leaf == Leaf::Str { "const " } else { "" };
                match shape.depth {
                    0 => format!("{constant}{type_name} {name}"),
                    1 => format!("{constant}{} {name}[], size_t {name}_len", self.0.leaves[shape.leaf as usize]),
                    _ => format!("{constant}{type_name} {name}, size_t {name}_rows, size_t {name}_cols"),
                }
            }
        }
    }

    fn type_name(&self, shape: Shape) -> String {
        let leaf = self.0.leaves[shape.leaf as usize];
        let wrap = |item: String, depth| (0..depth).fold(item, |item, _| self.0.array.replace('$', &item));
        if self.0.params == ParamStyle::Rectangular && shape.depth == 2 && !shape.jagged {
            format!("{leaf}[,]")
        } else if self.has_primitive_array(shape) {
            wrap(format!("{leaf}Array"), shape.depth - 1)
        } else {
            wrap(leaf.into(), shape.depth)
        }
    }

    /// Kotlin's `IntArray`.
    fn has_primitive_array(&self, shape: Shape) -> bool {
        self.0.extension() == "kt" && shape.depth > 0 && shape.leaf != Leaf::Str
    }

    fn zero(&self, shape: Shape) -> String {
        match shape.depth {
            0 => self.0.zeros[shape.leaf as usize].into(),
            1 if self.has_primitive_array(shape) => format!("{}(0)", self.type_name(shape)),
            _ => self.0.empty_array.replace('$', &self.type_name(shape)),
        }
    }
}
