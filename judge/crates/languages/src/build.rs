//! A built solution: how to launch it, what to send it, and how to read its failures.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::cache::{self, CacheEntry};
use super::job::with_users_path;
use super::signature::{Fault, Signature};
use super::{Definition, FreshGlobals, Language, Misfit, Source, jvm};
use judge_model::problem::{DecodeError, Returns};
use judge_model::value::{Value, write_list};
use judge_process::{CAN_FORK, Ending, Limits, ProcessError, Program};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Release,
    Debug,
    Sanitize,
}

/// What a source is built for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Invocation {
    /// A driver is added, which calls its `solution`.
    Driver,
    Program,
}

/// How a build is entered. All but `Main` need a driver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaunchMode<'a> {
    Main,
    /// Loads the solution once, and answers every request with it.
    Call,
    /// Answers each request in a fork made before any of the user's code has run.
    Fork,
    /// Loads the solution again for each request.
    Reload,
    /// `Call`, leaving stdin and stdout to the terminal.
    CallWithFiles {
        requests: &'a Path,
        replies: &'a Path,
    },
}

/// How linkers and compilers say that a program has no entry point.
const NO_MAIN: [&str; 6] = [
    "undefined reference to `main'",
    "undefined symbol: main",
    "\"_main\", referenced from",
    "function main is undeclared",
    "error CS5001",
    "error[E0601]",
];

/// Only `Compile` and `NoSolution` are the solution's fault.
#[derive(Debug)]
pub enum BuildError {
    Compile(String),
    MissingToolchain { language: &'static Language, tools: String },
    Process(ProcessError),
    ToolFailed { tool: PathBuf, ending: Ending, printed: String },
    Cache { folder: PathBuf, error: io::Error },
    BadFlags { variable: String },
    UnknownLanguage(PathBuf),
    Unreadable { path: PathBuf, error: DecodeError },
    NoSolution(PathBuf),
    NoMain(PathBuf),
    NoSanitizer,
}

impl BuildError {
    pub(super) fn is_for_want_of_main(&self) -> bool {
        match self {
            Self::Compile(diagnostics) => NO_MAIN.iter().any(|sign| diagnostics.contains(sign)),
            other => matches!(other, Self::NoMain(_)),
        }
    }

    pub(super) fn tidied(self, tidy: impl FnOnce(&str) -> String) -> Self {
        if let Self::Compile(diagnostics) = &self { Self::Compile(tidy(diagnostics)) } else { self }
    }
}

/// A build touches no file outside the cache.
impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Cache { folder: cache::root(), error }
    }
}

/// What a language hands back.
pub struct Built {
    /// Lacks the tuning and the driver's arguments.
    pub program: Program,
    /// The file that stands for the user's in traces.
    pub copy: PathBuf,
    /// One for each overload; none if any arguments will do.
    pub signatures: Vec<Signature>,
    pub _entries: Vec<CacheEntry>,
}

#[derive(Default)]
pub struct Tuning {
    /// They go right after the runtime's name.
    pub options: Vec<String>,
    pub env: Vec<(&'static str, String)>,
}

pub struct Build {
    language: &'static Language,
    path: PathBuf,
    definition: Definition,
    built: Built,
}

impl Build {
    pub(super) fn new(source: &Source, built: Built) -> Self {
        let definition = source.definition().unwrap_or_else(Definition::opaque);
        Self { language: source.language, path: source.path.clone(), definition, built }
    }

    pub fn program(&self, mode: LaunchMode<'_>, limits: &Limits) -> Program {
        let (mut program, tuning) = (self.built.program.clone(), self.language.support.tuning(mode, limits));
        program.argv.splice(1..1, tuning.options.into_iter().map(OsString::from));
        program.env.extend(tuning.env.into_iter().map(|(name, value)| (name.into(), value.into())));
        match mode {
            LaunchMode::Main => program,
            LaunchMode::Call => program.arg("call"),
            LaunchMode::Fork => program.arg("fork"),
            LaunchMode::Reload => program.arg("reload"),
            LaunchMode::CallWithFiles { requests, replies } => program.arg("call").args([requests, replies]),
        }
    }

    pub fn forks(&self) -> bool {
        CAN_FORK && self.language.fresh_globals == FreshGlobals::Fork
    }

    pub fn reloads(&self) -> bool {
        self.language.fresh_globals == FreshGlobals::Reload
    }

    /// A C array has no length, so a request must say how much of the result to read.
    pub fn needs_shape(&self) -> bool {
        self.built.signatures.first().is_some_and(|signature| signature.result.is_pointer())
    }

    pub fn returns(&self) -> Option<Returns> {
        self.built.signatures.first()?.result.returns()
    }

    /// Appends one request line, or nothing if the arguments do not fit. `params` are the problem's.
    pub fn request(
        &self,
        params: &[String],
        args: &[Value],
        expected: Option<&Value>,
        out: &mut String,
    ) -> Result<(), Misfit> {
        let (start, args) = (out.len(), self.bind(params, args));
        if self.built.signatures.is_empty() {
            // The language takes any number of arguments. Where no problem states theirs, only the function can.
            if params.is_empty() && !self.definition.params.is_empty() && !self.definition.accepts(args.len()) {
                let signatures = Signature::untyped(Some(self.definition.clone()));
                signatures
                    .first()
                    .map_or(Ok(()), |only| Err(Fault::Count(only).named(&self.definition, args.len())))?;
            }
            write_list(args.clone(), out);
        } else {
            self.write_for_an_overload(args.clone(), out)
                .map_err(|misfit| misfit.named(&self.definition, args.len()))?;
        }
        if self.needs_shape() {
            out.pop();
            out.push_str(if args.len() > 0 { "," } else { "" });
            if self.built.signatures[0].result.write_shape(expected, out).is_none() {
                out.truncate(start);
                return Err(Misfit::NoShape);
            }
            out.push(']');
        }
        out.push('\n');
        Ok(())
    }

    /// The arguments in the order in which the solution takes them.
    fn bind<'a>(&'a self, params: &'a [String], args: &'a [Value]) -> impl ExactSizeIterator<Item = &'a Value> + Clone {
        let own = &self.definition.params;
        let by_name = own.len() == args.len()
            && params.len() == args.len()
            && own != params
            && own.iter().all(|name| params.contains(name))
            && params.iter().all(|name| own.contains(name));
        (0..args.len()).map(move |index| {
            let named = by_name.then(|| params.iter().position(|name| *name == own[index])).flatten();
            &args[named.unwrap_or(index)]
        })
    }

    fn write_for_an_overload<'a>(
        &self,
        args: impl ExactSizeIterator<Item = &'a Value> + Clone,
        out: &mut String,
    ) -> Result<(), Fault<'a, '_>> {
        let (start, mut first_fault) = (out.len(), None);
        for signature in self.built.signatures.iter().filter(|signature| signature.takes(args.len())) {
            match signature.write(args.clone(), out) {
                Ok(()) => return Ok(()),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
            out.truncate(start);
        }
        Err(first_fault.unwrap_or(Fault::Count(&self.built.signatures[0])))
    }

    /// A trace or a runtime's last words, with the user's own path and without the driver's frames.
    pub fn tidy(&self, stderr: &str) -> String {
        with_users_path(&self.language.support.without_driver_frames(stderr), &self.built.copy, &self.path)
    }

    /// For a process that failed without a reply.
    pub fn ran_out_of_memory(&self, stderr: &str) -> bool {
        self.language.out_of_memory.iter().any(|sign| stderr.contains(sign))
    }

    /// `last_words` are a failed process's stderr, or what it threw.
    pub fn overflowed_stack(&self, last_words: &str) -> bool {
        self.language.stack_overflow.iter().any(|sign| last_words.contains(sign))
    }

    /// Whether the JVM itself failed, as it reports on stdout.
    pub fn jvm_crashed(&self, stdout: &str) -> bool {
        jvm::runs(self.language) && stdout.contains(jvm::CRASH_BANNER)
    }

    /// The call in the solution's language, to paste into an IDE.
    pub fn call_as_code(&self, params: &[String], args: &[Value]) -> String {
        let signature = self.built.signatures.iter().find(|signature| signature.takes(args.len()));
        self.language.support.spelling().call(signature, self.bind(params, args))
    }
}
