use crate::build::{Built, Tuning};
use crate::definition::{self, NamePlace};
use crate::job::BuildJob;
use crate::jvm::{self, Jdk, Recipe};
use crate::lexer::{Code, Syntax};
use crate::literal::Spelling;
use crate::toolchain::Tool;
use crate::{BuildError, DataType, Definition, FreshGlobals, Language, LaunchMode, Support};
use judge_model::problem::folder_name;
use judge_process::Limits;

pub static SCALA: Language = Language {
    name: "scala",
    title: "Scala",
    extensions: &["scala"],
    on_site: true,
    site_version: None,
    probe: "object Solution { def solution(word: String) = word }",
    syntax: Syntax { comments_nest: true, long_strings: &[("\"\"\"", "\"\"\"", false)], ..Syntax::C_LIKE },
    fresh_globals: FreshGlobals::Reload,
    out_of_memory: jvm::OUT_OF_MEMORY,
    stack_overflow: jvm::STACK_OVERFLOW,
    support: &Scala,
};

const LIBRARY: [&str; 2] = ["scala-library", "scala3-library"];
const COMPILER: [&str; 11] = [
    "scala-library",
    "scala3-library",
    "scala-compiler",
    "scala3-compiler",
    "scala3-interfaces",
    "scala-reflect",
    "scala-asm",
    "tasty-core",
    "compiler-interface",
    "util-interface",
    "java-diff-utils",
];
/// Compiled once, to learn which of the compiler's classes a solution needs.
const TYPICAL: &str = "object Solution { case class P(a: Int)\n\
    def solution(a: Vector[Int]): Vector[String] = { var n = 0L; for (v <- a if v > 0) n += v\n\
    a.map(P(_)).sortBy(_.a).map { case P(1) => s\"$n\"; case _ => \"\" } } }";

struct Scala;

impl Support for Scala {
    fn definitions(&self, code: &Code<'_>) -> Vec<Definition> {
        jvm::definitions(code, "def")
    }

    fn has_main(&self, code: &Code<'_>) -> bool {
        code.has(&["def", "main", "("]) || code.has(&["extends", "App"]) || code.has(&["@", "main"])
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, BuildError> {
        let (scalac, jdk) = (job.tool(&["scalac"])?, Jdk::find()?);
        let (compiler, jars) = (jvm::jars(&SCALA, &scalac, &COMPILER)?, jvm::jars(&SCALA, &scalac, &LIBRARY)?);
        let (library, hints) = (jvm::class_path(&jars)?, leaf_types(&job.source.code()));
        let main: &[_] = if jars.iter().any(|jar| folder_name(jar).starts_with("scala3")) {
            // Migration mode takes Scala 2's syntax as well.
            &["dotty.tools.dotc.Main", "-color:never", "-source:3.0-migration"]
        } else {
            &["scala.tools.nsc.Main"]
        };
        let recipe =
            Recipe { compiler: &jvm::identified_by(scalac, &jars), copy: "JudgeSource.scala".into(), jars, hints };
        jdk.build(job, &recipe, |copy, classes| {
            let compiler = jdk.hosted(&recipe, &compiler, TYPICAL, |java| {
                java.args(main).args(["-nowarn", "-encoding", "UTF-8", "-classpath"]).arg(&library)
            })?;
            job.compile(compiler.program.args(&job.flags).arg("-d").arg(classes).arg(copy), copy)
        })
    }

    fn compiler_version(&self) -> Option<String> {
        let jars = jvm::jars(&SCALA, &Tool::find(&SCALA, &["scalac"]).ok()?, &LIBRARY).ok()?;
        let name = jars.iter().map(|jar| folder_name(jar)).max()?;
        name.trim_end_matches(".jar").split('-').nth(2).map(Into::into)
    }

    fn tuning(&self, mode: LaunchMode<'_>, limits: &Limits) -> Tuning {
        jvm::tuning(mode, limits)
    }

    fn without_driver_frames(&self, trace: &str) -> String {
        jvm::without_driver_frames(trace)
    }

    fn spelling(&self) -> Spelling {
        let list = |ty: &DataType, items: &str, _| format!("{}({items})", ty.container().replace("array", "Array"));
        Spelling { callee: "Solution.solution", long_suffix: "L", list, ..Spelling::default() }
    }
}

/// `Int,Long` for `(a: Vector[Int], b: Long)`: the class file says only `Vector[Object]`.
fn leaf_types(code: &Code<'_>) -> String {
    let Some(opener) = jvm::parameter_lists(code, "def").first().copied() else { return String::new() };
    let leaf =
        |param| definition::without_default(param).iter().rfind(|token| token.is_name()).map_or("", |token| token.text);
    definition::split(code.inside(opener), NamePlace::Dynamic).into_iter().map(leaf).collect::<Vec<_>>().join(",")
}
