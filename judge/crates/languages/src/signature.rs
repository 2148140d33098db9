//! The types that a compiled `solution` declares, and the fitting of arguments to them.
//!
//! A driver describes each overload on a line: the result, then the parameters, parted by spaces. A type is
//! its containers and its leaf, parted by colons: `array:List:i32`. A `?` marks a parameter with a default.

use super::Definition;
use judge_model::problem::Returns;
use judge_model::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum DataType {
    Any,
    Bool,
    Int {
        bits: u32,
        signed: bool,
    },
    Float {
        bits: u32,
    },
    Char {
        bits: u32,
    },
    Str,
    /// The container is the language's own name for it, or `array`, [`GRID`] or [`POINTER`].
    List {
        container: String,
        item: Box<DataType>,
    },
    /// Something that no case can supply, such as a map or a callback.
    Other,
}

/// An array whose rows must be equally long.
pub const GRID: &str = "grid";
/// A result that does not know its own length.
pub const POINTER: &str = "pointer";

pub struct Signature {
    pub result: DataType,
    pub params: Vec<DataType>,
    required: usize,
    variadic: bool,
}

/// Why a case cannot be passed to a solution.
#[derive(Clone, Debug)]
pub enum Misfit {
    Count {
        found: usize,
        takes: usize,
        params: Vec<String>,
    },
    /// `place` is the path to `value` inside the argument, such as `[2][0]`.
    Type {
        param: String,
        place: String,
        expected: DataType,
        value: Value,
    },
    NoShape,
}

/// A [`Misfit`] before the parameters' names are known.
pub enum Fault<'value, 'signature> {
    Count(&'signature Signature),
    Type { position: usize, place: String, expected: &'signature DataType, value: &'value Value },
}

impl Fault<'_, '_> {
    pub fn named(self, definition: &Definition, found: usize) -> Misfit {
        match self {
            Self::Count(signature) => {
                Misfit::Count { found, takes: signature.required, params: definition.params.clone() }
            }
            Self::Type { position, place, expected, value } => {
                let param = definition.params.get(position).cloned().unwrap_or_else(|| format!("#{}", position + 1));
                Misfit::Type { param, place, expected: expected.clone(), value: value.clone() }
            }
        }
    }
}

impl Signature {
    pub fn parse_all(description: &str) -> Vec<Self> {
        description.lines().filter_map(Self::parse).collect()
    }

    fn parse(line: &str) -> Option<Self> {
        let mut types = line.split_whitespace();
        let result = DataType::parse(types.next()?);
        let required = types.clone().filter(|text| !text.ends_with('?')).count();
        let params = types.map(|text| DataType::parse(text.trim_end_matches('?'))).collect();
        Some(Self { result, params, required, variadic: false })
    }

    /// For a language that checks only the number of arguments.
    pub fn untyped(definition: Option<&Definition>) -> Vec<Self> {
        let counts = definition.into_iter().flat_map(|definition| definition.counts.clone());
        let signature = |(required, most)| {
            let variadic = most == usize::MAX;
            let params = vec![DataType::Any; if variadic { required } else { most }];
            Self { result: DataType::Any, params, required, variadic }
        };
        counts.map(|counts| signature(counts.into_inner())).collect()
    }

    pub fn takes(&self, count: usize) -> bool {
        count >= self.required && (self.variadic || count <= self.params.len())
    }

    pub fn write<'a>(&self, args: impl Iterator<Item = &'a Value>, out: &mut String) -> Result<(), Fault<'a, '_>> {
        out.push('[');
        for (position, value) in args.enumerate() {
            out.push_str(if position > 0 { "," } else { "" });
            let written = self.params.get(position).unwrap_or(&DataType::Any).write(value, out);
            written.map_err(|(place, expected, value)| Fault::Type { position, place, expected, value })?;
        }
        out.push(']');
        Ok(())
    }
}

impl DataType {
    fn parse(text: &str) -> Self {
        if let Some((container, item)) = text.split_once(':') {
            return Self::List { container: container.to_owned(), item: Box::new(Self::parse(item)) };
        }
        match (text, text.get(1..).and_then(|bits| bits.parse().ok())) {
            ("any", _) => Self::Any,
            ("bool", _) => Self::Bool,
            ("str", _) => Self::Str,
            (_, Some(bits)) if text.starts_with('f') => Self::Float { bits },
            (_, Some(bits)) if text.starts_with('c') => Self::Char { bits },
            (_, Some(bits @ 8..=128)) => Self::Int { bits, signed: text.starts_with('i') },
            _ => Self::Other,
        }
    }

    pub(super) fn leaf(&self) -> &Self {
        match self {
            Self::List { item, .. } => item.leaf(),
            leaf => leaf,
        }
    }

    pub(super) fn returns(&self) -> Option<Returns> {
        match self.leaf() {
            Self::Float { .. } => Some(Returns::Float),
            Self::Str | Self::Char { .. } => Some(Returns::String),
            _ => None,
        }
    }

    pub(super) fn item(&self) -> &Self {
        if let Self::List { item, .. } = self { item } else { &Self::Any }
    }

    /// Empty for a leaf.
    pub(super) fn container(&self) -> &str {
        if let Self::List { container, .. } = self { container } else { "" }
    }

    pub fn is_grid(&self) -> bool {
        self.container() == GRID
    }

    pub(super) fn is_pointer(&self) -> bool {
        self.container() == POINTER
    }

    /// Writes a list's length, or a list of its rows' shapes.
    pub(super) fn write_shape(&self, expected: Option<&Value>, out: &mut String) -> Option<()> {
        let items = expected?.as_list()?;
        match self {
            Self::List { item: row, .. } if row.is_pointer() => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index > 0 { "," } else { "" });
                    row.write_shape(Some(item), out)?;
                }
                out.push(']');
            }
            _ => out.push_str(itoa::Buffer::new().format(items.len())),
        }
        Some(())
    }

    /// Fails with the place, the type and the value that disagree.
    fn write<'a>(&self, value: &'a Value, out: &mut String) -> Result<(), (String, &Self, &'a Value)> {
        match (self, value) {
            (Self::List { item: ty, .. }, Value::List(items)) if !self.is_grid() || is_rectangular(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        out.push(',');
                    }
                    ty.write(item, out).map_err(|(place, ty, value)| (format!("[{index}]{place}"), ty, value))?;
                }
                out.push(']');
            }
            (Self::Int { .. }, Value::Float(number)) if is_exact_integer(*number) && self.holds(*number as i128) => {
                Value::Int(*number as i64).write_to(out);
            }
            _ if self.fits(value) => value.write_to(out),
            _ => return Err((String::new(), self, value)),
        }
        Ok(())
    }

    fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Int { .. }, Value::Int(number)) => self.holds(i128::from(*number)),
            (Self::Int { .. }, Value::BigInt(digits)) => digits.parse().is_ok_and(|number| self.holds(number)),
            (Self::Any, _) | (Self::Bool, Value::Bool(_)) | (Self::Str, Value::Str(_)) => true,
            (Self::Float { .. }, _) => value.is_number(),
            (Self::Char { bits }, Value::Str(text)) => match bits {
                8 => text.len() == 1,
                16 => text.encode_utf16().count() == 1,
                _ => text.chars().count() == 1,
            },
            _ => false,
        }
    }

    fn holds(&self, number: i128) -> bool {
        match *self {
            Self::Int { bits, signed: true } => matches!(number >> (bits - 1), 0 | -1),
            Self::Int { bits, signed: false } => number >= 0 && number >> bits.min(127) == 0,
            _ => false,
        }
    }
}

fn is_exact_integer(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() <= (1u64 << f64::MANTISSA_DIGITS) as f64
}

fn is_rectangular(rows: &[Value]) -> bool {
    let mut lengths = rows.iter().filter_map(Value::as_list).map(<[Value]>::len);
    lengths.next().is_none_or(|first| lengths.all(|length| length == first))
}
