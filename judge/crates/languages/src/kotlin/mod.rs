use crate::build::{Built, Tuning};
use crate::job::BuildJob;
use crate::jvm::{self, Jdk, Recipe};
use crate::lexer::{Code, Syntax};
use crate::literal::Spelling;
use crate::{BuildError, DataType, Definition, FreshGlobals, Language, LaunchMode, Support};
use judge_process::Limits;

pub static KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    on_site: true,
    site_version: None,
    probe: "class Solution { fun solution(word: String) = word + KotlinVersion.CURRENT }",
    syntax: Syntax { comments_nest: true, long_strings: &[("\"\"\"", "\"\"\"", false)], ..Syntax::C_LIKE },
    fresh_globals: FreshGlobals::Reload,
    out_of_memory: jvm::OUT_OF_MEMORY,
    stack_overflow: jvm::STACK_OVERFLOW,
    support: &Kotlin,
};

const COMPILER_CLASS: &str = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";
/// Compiled once, to learn which of the compiler's classes a solution needs.
const TYPICAL: &str = "import java.util.*\nclass Solution { data class P(val a: Int)\n\
    fun solution(a: IntArray, s: Array<String>): IntArray { val q = PriorityQueue<P>(compareBy { it.a })\n\
    var n = 0L; for ((i, v) in a.withIndex()) { if (v in 1..9 && i > 0) q.add(P(v)) else n += v }\n\
    while (q.isNotEmpty()) when (q.poll()?.a ?: 0) { 1 -> n++ else -> println(\"$n\") }\n\
    return s.map { it.length }.filter { it > 0 }.sorted().toIntArray() } }";

struct Kotlin;

impl Support for Kotlin {
    fn definitions(&self, code: &Code<'_>) -> Vec<Definition> {
        jvm::definitions(code, "fun")
    }

    fn has_main(&self, code: &Code<'_>) -> bool {
        code.has(&["fun", "main", "("])
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, BuildError> {
        let (kotlinc, jdk) = (job.tool(&["kotlinc"])?, Jdk::find()?);
        let compiler = jvm::jars(&KOTLIN, &kotlinc, &["kotlin-compiler.jar"])?;
        let jars = jvm::jars(&KOTLIN, &kotlinc, &["kotlin-stdlib.jar"])?;
        let library = jvm::class_path(&jars)?;
        let recipe = Recipe {
            compiler: &jvm::identified_by(kotlinc, &jars),
            copy: "JudgeSource.kt".into(),
            jars,
            hints: String::new(),
        };
        jdk.build(job, &recipe, |copy, classes| {
            let compiler = jdk.hosted(&recipe, &compiler, TYPICAL, |java| {
                // Lambdas and joined strings as plain classes and calls spare each launch the JVM's slow linking.
                let options = ["-Xlambdas=class", "-Xsam-conversions=class", "-Xstring-concat=inline"];
                let bare = ["-no-stdlib", "-no-reflect", "-nowarn", "-Xdisable-default-scripting-plugin", "-cp"];
                java.arg(COMPILER_CLASS).args(options).args(bare).arg(&library)
            })?;
            let compile = |options: &[&str]| {
                let program = compiler.program.clone().args(options).args(&job.flags);
                job.compile(program.arg("-d").arg(classes).arg(copy), copy)
            };
            match compile(&[]) {
                // Kotlin 2.1 made errors of `toUpperCase` and the like, which the site accepts.
                Err(BuildError::Compile(first)) if first.contains("is deprecated") => {
                    compile(&["-api-version", "2.0"]).map_err(|_| BuildError::Compile(first))
                }
                compiled => compiled,
            }
        })
    }

    fn tuning(&self, mode: LaunchMode<'_>, limits: &Limits) -> Tuning {
        jvm::tuning(mode, limits)
    }

    fn without_driver_frames(&self, trace: &str) -> String {
        jvm::without_driver_frames(trace)
    }

    fn spelling(&self) -> Spelling {
        let list = |ty: &DataType, items: &str, _| {
            let maker = match (ty.container(), ty.item()) {
                ("array", DataType::Int { bits: 64, .. }) => "longArrayOf",
                ("array", DataType::Int { .. }) => "intArrayOf",
                ("array", DataType::Float { .. }) => "doubleArrayOf",
                ("array", DataType::Bool) => "booleanArrayOf",
                ("array", DataType::Char { .. }) => "charArrayOf",
                ("array", _) => "arrayOf",
                _ => "arrayListOf",
            };
            format!("{maker}({items})")
        };
        Spelling { callee: "Solution().solution", long_suffix: "L", escaped: &['$'], list, ..Spelling::default() }
    }
}
