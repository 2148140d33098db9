//! What Java, Kotlin and Scala share: the JDK, the driver and the launch.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::build::{Built, Tuning};
use super::cache::{self, Held, Key};
use super::job::{Job, ask, write};
use super::signature::Signature;
use super::toolchain::Tool;
use super::{BuildError, Entry, java};
use crate::process::{Limits, Program};

pub const OUT_OF_MEMORY: &[&str] = &["java.lang.OutOfMemoryError", "insufficient memory for the Java Runtime"];
/// For short runs of large programs.
const QUICK_START: [&str; 4] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"];
const MIB: u64 = 1 << 20;
/// What the JVM needs beside its heap.
const RUNTIME_BYTES: u64 = 48 * MIB;
const DRIVER: [(&str, &str); 6] = [
    ("Describe.java", include_str!("../../drivers/jvm/Describe.java")),
    ("Driver.java", include_str!("../../drivers/jvm/Driver.java")),
    ("Input.java", include_str!("../../drivers/jvm/Input.java")),
    ("Output.java", include_str!("../../drivers/jvm/Output.java")),
    ("Shape.java", include_str!("../../drivers/jvm/Shape.java")),
    ("Target.java", include_str!("../../drivers/jvm/Target.java")),
];

pub struct Jdk {
    pub javac: Tool,
    java: Tool,
}

/// What one language brings to a build.
pub struct Recipe<'a> {
    pub compiler: &'a Tool,
    pub copy: String,
    /// The language's own library.
    pub jars: Vec<PathBuf>,
    /// The leaf type of each parameter, where the class file has lost it.
    pub hints: String,
}

impl Jdk {
    pub fn find() -> Result<Self, BuildError> {
        let javac = Tool::find(&java::JAVA, &["javac"])?;
        // The `java` on PATH may be too old for this compiler's classes.
        let beside = Tool::at(&javac.real.with_file_name("java"));
        Ok(Self { java: beside.map_or_else(|| Tool::require(&java::JAVA, &["java"]), Ok)?, javac })
    }

    pub fn javac(&self) -> Program {
        let options = QUICK_START.iter().chain(&["-Duser.language=en", "-Dfile.encoding=UTF-8"]);
        let javac = self.javac.program().args(options.map(|option| format!("-J{option}")));
        in_utf8(javac).args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-g"])
    }

    fn java(&self) -> Program {
        in_utf8(self.java.program()).args([
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
        ])
    }

    fn driver(&self) -> Result<Held, BuildError> {
        cache::get(Key::new("runtime").with(&self.javac.identity).with_all(DRIVER.map(|(_, text)| text)), |folder| {
            let sources = DRIVER.iter().map(|(name, text)| write(folder, name, text)).collect::<Result<Vec<_>, _>>()?;
            // The usual way of joining strings costs 20 ms the first time it runs.
            ask(self.javac().args(["-XDstringConcat=inline", "-d"]).arg(folder).args(sources))
        })
    }

    /// `compile` gets the source's copy and the folder for its classes.
    pub fn build(
        &self,
        job: &Job<'_>,
        recipe: Recipe<'_>,
        compile: impl FnOnce(&Path, &Path) -> Result<(), BuildError>,
    ) -> Result<Built, BuildError> {
        let driver = self.driver()?;
        let with_jars = |first: &Path| class_path([first].into_iter().chain(recipe.jars.iter().map(PathBuf::as_path)));
        let key = job.key(recipe.compiler).with(&self.java.identity).with_path(&driver.folder).with(&recipe.copy);
        let entry = cache::get(key, |folder| {
            let classes = folder.join("classes");
            fs::create_dir(&classes)?;
            compile(&write(folder, &recipe.copy, &job.source.text)?, &classes)?;
            let describer =
                self.java().args(QUICK_START).arg("-cp").arg(with_jars(&driver.folder)?).arg("judge.Describe");
            ask(describer.arg(classes).args([if job.has_driver { "solution" } else { "main" }, &recipe.hints]))
        })?;
        let Some((class, overloads)) = entry.note.split_once('\n') else {
            let missing = if job.has_driver { BuildError::NoSolution } else { BuildError::NoMain };
            return Err(missing(job.source.path.clone()));
        };
        let (classes, java) = (entry.folder.join("classes"), self.java().arg("-cp"));
        let program = if job.has_driver {
            java.arg(with_jars(&driver.folder)?).arg("judge.Driver").arg(classes).args([class, &recipe.hints])
        } else {
            java.arg(with_jars(&classes)?).arg(class)
        };
        let (copy, signatures) = (entry.folder.join(&recipe.copy), Signature::parse_all(overloads));
        Ok(Built { program, copy, signatures, _entries: vec![entry, driver] })
    }
}

fn class_path<'a>(parts: impl IntoIterator<Item = &'a Path>) -> io::Result<OsString> {
    std::env::join_paths(parts).map_err(io::Error::other)
}

/// The JVM decodes paths by the locale.
fn in_utf8(program: Program) -> Program {
    program.env("LC_ALL", "C.UTF-8")
}

pub fn tuning(entry: Entry<'_>, limits: &Limits) -> Tuning {
    let heap = (limits.memory.saturating_sub(RUNTIME_BYTES) / MIB).clamp(8, 30 << 10);
    // A small young generation leaves room for one large array, and keeps garbage out of the memory figure.
    let (young, initial) = ((heap / 8).clamp(2, 64), heap.min(512));
    let mut options =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow"].map(String::from).to_vec();
    options.extend([format!("-Xmx{heap}m"), format!("-Xms{initial}m"), format!("-Xmn{young}m")]);
    options.extend(limits.stack.map(|stack| format!("-Xss{}k", (stack >> 10).clamp(256, 1 << 20))));
    // The optimising compiler would start over for each new copy of the classes.
    options.extend((entry == Entry::Reload).then(|| "-XX:TieredStopAtLevel=1".into()));
    Tuning { options, env: Vec::new() }
}

/// Also folds the repeats of a runaway recursion.
pub fn without_driver_frames(trace: &str) -> String {
    let is_drivers = |line: &str| {
        let marks = [
            "at judge.",
            "jdk.internal.reflect.",
            "java.lang.reflect.",
            "java.lang.Class.forName",
            "jdk.internal.misc.",
        ];
        line.starts_with("\tat ") && marks.iter().any(|mark| line.contains(mark))
    };
    let mut lines: Vec<_> = trace.split_inclusive('\n').filter(|line| !is_drivers(line)).collect();
    lines.dedup_by(|next, previous| next == previous && next.starts_with("\tat "));
    lines.concat()
}
