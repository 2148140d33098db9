//! The checks that every language must pass.

use crate::common::{Folder, Run};
use crate::{installed, problem};

/// Samples of each value type, in the order of [`Row::types`].
const VALUES: [&[&str]; 12] = [
    &["-2147483648", "2147483647", "0"],
    &["9007199254740993", "-9223372036854775808", "9223372036854775807", "7"],
    &["0.1", "5", "-1.7976931348623157e308", "2.5e-7"],
    &["true", "false"],
    &[r#""한글 😀""#, r#""""#, r#""\"\\ \n\t\u0001 ],[ #{a} $a %d \\u0041""#],
    &["[3,-1,2]", "[]", "[0]"],
    &["[9007199254740993,1]", "[]"],
    &["[0.30000000000000004,2]"],
    &["[true,false,true]"],
    &[r#"["a,b","","]","\\","가"]"#, "[]"],
    &["[[1,2],[3,4]]", "[[1],[],[2,3,4]]", "[]", "[[]]"],
    &[r#"[["a","b"],["[","\""]]"#, "[]"],
];
const GRID: usize = 10;
/// A solution named by `verdicts` misbehaves as its argument says.
const BEHAVIOURS: [(&str, &str); 7] = [
    ("exit", "RE"),
    ("flood", "OLE"),
    ("memory", "MLE"),
    ("recurse", "RE"),
    ("right", "AC"),
    ("throw", "RE"),
    ("wrong", "WA"),
];
const RECURSE: usize = 3;
const LIMITS: [&str; 4] = ["--memory-limit", "256M", "--output-limit", "1M"];

pub enum Echo {
    /// One solution takes a value of every type, and returns the one that `which` picks.
    Any(&'static str),
    /// A solution for each type.
    Each(&'static str),
}

/// What the report of a crash shows.
pub enum Crash {
    /// The line of `verdicts` that ends in "fails here".
    Line,
    /// An optimised native program leaves no trace, only this cause.
    Cause(&'static str),
}

pub struct Row {
    pub tools: &'static [&'static str],
    pub extension: &'static str,
    pub echo: Echo,
    pub param: &'static str,
    pub types: &'static str,
    pub verdicts: &'static str,
    pub crash: Crash,
    /// Its second line does not compile.
    pub broken: &'static str,
    /// Part of the call that `--debug` prints.
    pub call: &'static str,
}

impl Row {
    pub fn if_installed(&self, check: fn(&Self)) {
        if installed(self.tools) {
            check(self);
        }
    }

    /// A name that a shell, a compiler's option or a C locale would trip over.
    fn file(&self) -> String {
        format!("내 풀이 $(x).{}", self.extension)
    }

    fn samples(&self, kind: usize) -> impl Iterator<Item = &'static str> {
        // JavaScript's arguments are doubles, as on the site.
        let is_beyond_doubles = |value: &str| value.contains("9007199254740993") || value.contains("92233720368547758");
        VALUES[kind].iter().copied().filter(move |value| self.extension != "js" || !is_beyond_doubles(value))
    }

    pub fn echoes_every_value(&self) {
        let (file, types) = (self.file(), self.types.split("; ").chain([""; 12]).take(12).collect::<Vec<_>>());
        let check = |source: &str, cases: &[(&str, &str)], shows_call: bool| {
            let folder = problem(&file, source, cases);
            let run = Run::of(folder.command(&["run", &file, "--format", "json", "--tolerance", "0"]).env("LANG", "C"));
            run.exits(0).verdicts(&vec!["AC"; cases.len()]);
            if shows_call {
                folder.judge(&["run", &file, "--debug", "1"]).exits(0).says(self.call);
            }
        };
        match self.echo {
            Echo::Each(template) => {
                for (kind, name) in types.iter().enumerate() {
                    let cases: Vec<_> = self.samples(kind).map(|value| (value, value)).collect();
                    check(&template.replace("TYPE", name), &cases, kind == GRID);
                }
            }
            Echo::Any(template) => {
                let names: Vec<_> = (0..types.len()).map(|kind| format!("a{kind}")).collect();
                let params =
                    names.iter().zip(types).map(|(name, kind)| self.param.replace("NAME", name).replace("TYPE", kind));
                let source = template.replace("PARAMS", &params.collect::<Vec<_>>().join(", "));
                let input = |kind: usize, value| {
                    let mut arguments = VALUES.map(|samples| samples[0]);
                    arguments[kind] = value;
                    (format!("{kind}\n{}", arguments.join("\n")), value)
                };
                let cases: Vec<_> =
                    (0..12).flat_map(|kind| self.samples(kind).map(move |value| input(kind, value))).collect();
                let cases: Vec<_> = cases.iter().map(|(input, answer)| (input.as_str(), *answer)).collect();
                check(&source.replace("NAMES", &names.join(", ")), &cases, true);
            }
        }
    }

    fn misbehaving(&self, kind: &str, spell: fn(&str) -> String) -> Folder {
        let folder = Folder::new();
        folder.file("problem.toml", format!("kind = \"{kind}\"\n")).file(&self.file(), self.verdicts);
        for (mode, _) in BEHAVIOURS {
            folder.case(&format!("once/{mode}"), spell(mode), "1\n");
        }
        folder.case("loop", spell("loop"), "1\n");
        folder
    }

    #[track_caller]
    fn explains_the_crash(&self, folder: &Folder) {
        let run = folder.judge(&["run", &self.file(), "--filter", "throw"]);
        run.exits(1).says("안녕 throw").never_says("judge_").never_says("judge-cache").never_says("reflect");
        if let Crash::Cause(cause) = self.crash {
            run.says(cause);
            return;
        }
        let index = self.verdicts.lines().position(|line| line.ends_with("fails here")).unwrap();
        let spellings = [":", "\", line ", ":line "].map(|between| format!("{}{between}{}", self.file(), index + 1));
        let shown = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(spellings.iter().any(|place| shown.contains(place)), "no {spellings:?} in\n{}", run.stdout);
    }

    /// Python stops at its recursion limit, which the flag does not lift.
    #[track_caller]
    fn names_the_stack_limit(&self, run: &Run) {
        let message = &run.column("message")[RECURSE];
        assert_eq!(message.contains("--stack-limit"), self.extension != "py", "{message}");
    }

    pub fn says_that_solution_is_missing(&self) {
        let (file, Echo::Any(template) | Echo::Each(template)) = (self.file(), &self.echo);
        let (kind, name) = (self.types.split(';').next().unwrap(), "a");
        let param = self.param.replace("NAME", name).replace("TYPE", kind);
        let right = template.replace("PARAMS", &param).replace("NAMES", name).replace("TYPE", kind);
        let misnamed = right.replace("class Solution", "class Other").replace("solution(", "Solution(");
        for (source, manifest) in [("", "kind = 'function'"), (&misnamed, "kind = 'function'"), (&misnamed, "")] {
            let run = problem(&file, source, &[("1", "1")]).file("problem.toml", manifest).run_json(&[&file]);
            assert_eq!(run.exits(1).says("defines no `solution`").never_says("main").json()["verdict"], "CE");
        }
    }

    pub fn is_named_as_the_other_solution(&self) {
        if !installed(&["python3"]) {
            return;
        }
        let other = format!("other.{}", self.extension);
        let folder = problem(&other, self.verdicts, &[("\"right\"", "1")]);
        folder
            .file("mine.py", "def solution(mode): return 1")
            .file("gen.py", "def solution(seed, size): return ['throw']");
        let run = folder.judge(&["stress", "mine.py", "--against", &other, "--generator", "gen.py", "--runs", "2"]);
        run.exits(2).says(&other).never_says("judge_").never_says("JudgeSource").never_says("judge-cache");
    }

    pub fn judges_a_function(&self) {
        let (file, folder) = (self.file(), self.misbehaving("function", |mode| format!("\"{mode}\"")));
        let run = folder.run_json(&[&[&file, "--filter", "once/"], &LIMITS[..]].concat());
        run.verdicts(&BEHAVIOURS.map(|(_, verdict)| verdict));
        self.names_the_stack_limit(&run);
        self.explains_the_crash(&folder);
        folder.judge(&["run", &file, "--filter", "loop", "--time-limit", "1s"]).says("TLE").says("안녕 loop");
        // The solution returns how often it has been called.
        (1..=3).for_each(|number| _ = folder.case(&format!("fresh/{number}"), "\"right\"", "1"));
        folder.run_json(&[&file, "--filter", "fresh/", "--jobs", "1"]).verdicts(&["AC"; 3]);
        if !self.types.is_empty() {
            folder.case("misfit", "[1]", "1").judge(&["run", &file, "--filter", "misfit"]).exits(2).says("`mode`");
        }
    }

    pub fn judges_a_program(&self) {
        let (file, folder) = (self.file(), self.misbehaving("stdio", |mode| format!("{mode}\n")));
        let run = folder.run_json(&[&[&file, "--filter", "once/"], &LIMITS[..]].concat());
        run.verdicts(&BEHAVIOURS.map(|(mode, verdict)| if mode == "exit" { "WA" } else { verdict }));
        self.names_the_stack_limit(&run);
        self.explains_the_crash(&folder);
        folder.run_json(&[&file, "--filter", "loop", "--time-limit", "300ms"]).verdicts(&["TLE"]);
    }

    pub fn names_the_line_that_does_not_compile(&self) {
        let file = self.file();
        let run = problem(&file, self.broken, &[("1", "1")]).run_json(&[&file]);
        let report = run.exits(1).never_says("judge_").never_says("judge-cache").json();
        assert_eq!(report["verdict"], "CE");
        let message = report["message"].as_str().unwrap();
        assert!([":2", "\", line 2", "(2,"].iter().any(|line| message.contains(&format!("{file}{line}"))), "{message}");
    }
}
