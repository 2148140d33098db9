//! How each language spells a starter's types, and where its templates are.

pub struct Dialect {
    pub file_name: &'static str,
    pub function_template: &'static str,
    pub stdio_template: &'static str,
    /// In the order of [`super::shape::Leaf`].
    pub leaves: [&'static str; 5],
    pub zeros: [&'static str; 5],
    /// `$` stands for the items' type.
    pub array: &'static str,
    /// `$` stands for the array's type.
    pub empty_array: &'static str,
    pub params: ParamStyle,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ParamStyle {
    TypeFirst,
    /// With this between the name and the type.
    NameFirst(&'static str),
    Untyped,
    /// A capital would make a constant of it.
    UntypedLowercase,
    /// Each array is followed by its lengths.
    WithLengths,
    /// A table is `int[,]`.
    Rectangular,
}

const ZEROS: [&str; 5] = ["false", "0", "0", "0.0", "\"\""];
const JVM_LEAVES: [&str; 5] = ["Boolean", "Int", "Long", "Double", "String"];

macro_rules! dialects {
    ($($folder:literal $extension:literal $file:literal: $leaves:expr, $zeros:expr, $array:literal, $empty:literal, $params:expr;)*) => {
        &[$(Dialect {
            file_name: $file,
            function_template: include_str!(concat!("../", $folder, "/starters/function.", $extension)),
            stdio_template: include_str!(concat!("../", $folder, "/starters/stdio.", $extension)),
            leaves: $leaves,
            zeros: $zeros,
            array: $array,
            empty_array: $empty,
            params: $params,
        }),*]
    };
}

pub static DIALECTS: &[Dialect] = dialects! {
    "c" "c" "solution.c": ["bool", "int", "long long", "double", "char*"], ["false", "0", "0", "0.0", "calloc(1, 1)"],
        "$*", "NULL", ParamStyle::WithLengths;
    "cpp" "cpp" "solution.cpp": ["bool", "int", "long long", "double", "string"], ZEROS, "vector<$>", "{}", ParamStyle::TypeFirst;
    "csharp" "cs" "Solution.cs": ["bool", "int", "long", "double", "string"], ZEROS, "$[]", "{}", ParamStyle::Rectangular;
    "go" "go" "solution.go": ["bool", "int", "int64", "float64", "string"], ZEROS, "[]$", "${}", ParamStyle::NameFirst(" ");
    "java" "java" "Solution.java": ["boolean", "int", "long", "double", "String"], ZEROS, "$[]", "{}", ParamStyle::TypeFirst;
    "javascript" "js" "solution.js": ["boolean", "number", "number", "number", "string"], ZEROS, "$[]", "[]", ParamStyle::Untyped;
    "kotlin" "kt" "Solution.kt": JVM_LEAVES, ZEROS, "Array<$>", "arrayOf()", ParamStyle::NameFirst(": ");
    "python" "py" "solution.py": ["bool", "int", "int", "float", "str"], ["False", "0", "0", "0.0", "\"\""],
        "list[$]", "[]", ParamStyle::Untyped;
    "ruby" "rb" "solution.rb": ["bool", "Integer", "Integer", "Float", "String"], ZEROS,
        "Array[$]", "[]", ParamStyle::UntypedLowercase;
    "rust" "rs" "solution.rs": ["bool", "i32", "i64", "f64", "String"], ["false", "0", "0", "0.0", "String::new()"],
        "Vec<$>", "Vec::new()", ParamStyle::NameFirst(": ");
    "scala" "scala" "Solution.scala": JVM_LEAVES, ZEROS, "Vector[$]", "Vector()", ParamStyle::NameFirst(": ");
};

/// The keywords that a page might use as a parameter's name, with the templates' own names.
const RESERVED: [(&str, &str); 12] = [
    ("", "answer solution break case class const continue default do else false for if return true while"),
    ("c", "auto bool char double enum float goto int long register short signed static struct switch union void"),
    (
        "cpp",
        "and auto bool char delete double enum float friend goto int long new not operator or private public register \
         short signed static string struct switch template this throw try union vector void xor",
    ),
    (
        "cs",
        "as base bool byte char checked decimal double enum event fixed float goto in int is lock long new null object \
         operator out params private public ref short static string switch this throw try void",
    ),
    ("go", "bool chan defer func go goto import int interface map package range select string struct switch type var"),
    (
        "java",
        "boolean byte char double enum final float goto import int long native new null package private public short \
         static super switch this throw try void",
    ),
    ("js", "delete enum export function import in let new null super switch this throw try var void with"),
    ("kt", "as fun in interface is null object package super this throw try val var when"),
    ("py", "and as assert def del except from global import in is lambda not or pass raise try with yield"),
    ("rb", "alias and begin def end in module next nil not or redo retry self super then unless until when yield"),
    ("rs", "as box enum final fn in let loop match mod move ref self static struct super try type use where yield"),
    ("scala", "def enum final given import match new null object package super then this try type val var with yield"),
];

impl Dialect {
    pub fn extension(&self) -> &'static str {
        self.file_name.rsplit('.').next().unwrap_or_default()
    }

    pub fn reserves(&self, name: &str) -> bool {
        let lists = RESERVED.iter().filter(|(extension, _)| extension.is_empty() || *extension == self.extension());
        lists.flat_map(|(_, words)| words.split_whitespace()).any(|word| word == name)
    }
}
