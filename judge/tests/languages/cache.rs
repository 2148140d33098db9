//! The build cache, watched through a compiler that counts its runs.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use crate::common::{Folder, Run};
use crate::{installed, problem};

const COUNTING_COMPILER: &str =
    "#!/bin/sh\ncase \"$*\" in *judge_source.c*) echo >> \"$0.runs\";; esac\nexec cc \"$@\"\n";

struct Bench(Folder);

impl Bench {
    fn new(source: &str) -> Option<Self> {
        let bench = installed(&["cc"]).then(|| Self(problem("a.c", source, &[("1", "2")])))?;
        bench.script("bin/compiler", COUNTING_COMPILER);
        Some(bench)
    }

    fn script(&self, name: &str, text: &str) {
        std::fs::set_permissions(self.0.file(name, text).path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn command(&self, file: &str) -> Command {
        let mut command = self.0.command(&["run", file]);
        command.env("JUDGE_CACHE_DIR", self.0.path(".캐시 폴더")).env("JUDGE_C_COMPILER", self.0.path("bin/compiler"));
        command
    }

    fn run(&self) -> Run {
        Run::of(&mut self.command("a.c"))
    }

    fn compilations(&self) -> usize {
        self.0.read("bin/compiler.runs").len()
    }

    fn entries(&self) -> Vec<std::path::PathBuf> {
        let entries = std::fs::read_dir(self.0.path(".캐시 폴더/builds")).unwrap().map(|entry| entry.unwrap().path());
        entries.filter(|path| path.join("judge_source.c").exists()).collect()
    }
}

#[test]
fn only_a_change_of_content_flags_or_compiler_rebuilds() {
    let Some(bench) = Bench::new("#include \"lib/outer.h\"\nint solution(int a) { return a + STEP; }") else { return };
    bench.0.file("lib/outer.h", "#include \"inner.h\"\n").file("lib/inner.h", "#ifndef STEP\n#define STEP 1\n#endif\n");
    bench.run().exits(0);
    bench.0.file("copy.c", bench.0.read("a.c"));
    Run::of(&mut bench.command("copy.c")).exits(0);
    assert_eq!(bench.compilations(), 1);

    Run::of(bench.command("a.c").env("JUDGE_C_FLAGS", "-DSTEP=5")).exits(1);
    bench.script("bin/compiler", &COUNTING_COMPILER.replace("cc", "cc -DSTEP=6"));
    bench.run().exits(1);
    bench.script("bin/compiler", COUNTING_COMPILER);
    bench.run().exits(0);
    bench.0.file("lib/inner.h", "#define STEP 7\n");
    bench.run().exits(1);
    assert_eq!(bench.compilations(), 5);
}

#[test]
fn judges_at_once_share_one_build() {
    let Some(bench) = Bench::new("int solution(int a) { return a + 1; }") else { return };
    let judges: Vec<_> = (0..4).map(|_| bench.command("a.c").stdout(Stdio::piped()).spawn().unwrap()).collect();
    for judge in judges {
        Run::from(judge.wait_with_output().unwrap()).exits(0);
    }
    assert_eq!(bench.compilations(), 1);
}

#[test]
fn what_a_killed_judge_left_is_built_again() {
    let Some(bench) = Bench::new("int solution(int a) { return a + 1; }") else { return };
    bench.run().exits(0);
    let entry = bench.entries().remove(0);
    std::fs::remove_file(entry.join("receipt")).unwrap();
    std::fs::write(entry.join("solution"), "half a binary").unwrap();
    bench.run().exits(0);
    assert_eq!(bench.compilations(), 2);
}

#[test]
fn a_full_cache_keeps_only_what_is_in_use() {
    let Some(bench) = Bench::new("") else { return };
    for version in 0..3 {
        bench.0.file("a.c", format!("int solution(int a) {{ return a + 1; }} // {version}"));
        Run::of(bench.command("a.c").env("JUDGE_CACHE_LIMIT", "1K")).exits(0);
    }
    assert_eq!(bench.entries().len(), 1);
}

#[test]
fn a_missing_or_broken_compiler_is_not_a_compile_error() {
    let Some(bench) = Bench::new("int solution(int a) { return a + 1; }") else { return };
    Run::of(bench.command("a.c").env_remove("JUDGE_C_COMPILER").env("PATH", ""))
        .exits(2)
        .says("install")
        .never_says("CE");
    Run::of(bench.command("a.c").env("JUDGE_C_FLAGS", "--no-such-flag")).exits(2).says("no-such-flag");
    bench.script("bin/compiler", "#!/bin/sh\necho out of order >&2\nexit 1\n");
    bench.run().exits(2).says("out of order");
}

#[test]
fn a_shim_is_asked_once_for_each_choice_of_version() {
    let Some(bench) = Bench::new("").filter(|_| installed(&["python3"])) else { return };
    let shim =
        format!("#!/bin/sh\necho >> \"$0.runs\"\nexec '{}' \"$@\"\n", which::which("python3").unwrap().display());
    bench.script("manager/shims/python3", &shim);
    bench.0.file("a.py", "def solution(a): return a + 1");
    let asked = || {
        Run::of(bench.command("a.py").env("JUDGE_PYTHON_COMPILER", bench.0.path("manager/shims/python3"))).exits(0);
        bench.0.read("manager/shims/python3.runs").len()
    };
    assert_eq!([asked(), asked()], [1, 1]);
    bench.0.file("manager/version", "another");
    assert_eq!([asked(), asked()], [2, 2]);
}

#[test]
fn whichever_file_is_deleted_or_cut_short_is_made_again() {
    let Some(bench) = Bench::new("int solution(int a) { return a + 1; }") else { return };
    bench.run().exits(0);
    let files =
        walkdir::WalkDir::new(bench.0.path(".캐시 폴더/builds")).into_iter().map(|file| file.unwrap().into_path());
    let is_needed =
        |path: &std::path::PathBuf| ["solution", "receipt", "judge_runtime.so"].iter().any(|name| path.ends_with(name));
    let files: Vec<_> = files.filter(is_needed).collect();
    assert_eq!(files.len(), 4);
    for file in files {
        std::fs::remove_file(&file).unwrap();
        bench.run().exits(0);
        let whole = std::fs::read(&file).unwrap();
        std::fs::write(&file, &whole[..whole.len() / 8]).unwrap();
        bench.run().exits(0);
    }
}

#[test]
fn a_damaged_driver_or_precompiled_header_is_made_again() {
    let cpp = "#include <bits/stdc++.h>\nint solution(int a) { return a + 1; }";
    for (tool, name, source, shared) in [
        ("python3", "a.py", "def solution(a): return a + 1", "judge_driver.pyc"),
        ("javac", "a.java", "class Solution { int solution(int a) { return a + 1; } }", "Driver.class"),
        ("c++", "a.cpp", cpp, "all.h.gch"),
    ] {
        let Some(bench) = Bench::new("").filter(|_| installed(&[tool])) else { continue };
        bench.0.file(name, source);
        Run::of(&mut bench.command(name)).exits(0);
        let mut files =
            walkdir::WalkDir::new(bench.0.path(".캐시 폴더")).into_iter().map(|file| file.unwrap().into_path());
        let shared = files.find(|path| path.ends_with(shared)).unwrap();
        std::fs::write(&shared, "cut").unwrap();
        // Only a new build needs the header.
        bench.0.file("a.cpp", format!("{cpp}\n"));
        Run::of(&mut bench.command(name)).exits(0);
        assert_ne!(std::fs::read(shared).unwrap(), b"cut");
    }
}

#[test]
fn a_change_behind_a_stub_rebuilds() {
    let Some(bench) = Bench::new("int solution(int a) { return a + STEP; }") else { return };
    for step in [1, 2] {
        let compiler = COUNTING_COMPILER
            .replace("exec cc", &format!("[ \"$1\" = --version ] && exec echo {step}\nexec cc -DSTEP={step}"));
        bench.script(&format!("kit{step}/cc"), &compiler);
    }
    bench.script("bin/compiler", "#!/bin/sh\nexec \"$DEVELOPER_DIR/cc\" \"$@\"\n");
    // As in macOS's /usr/bin: a binary, with `xcrun` beside it.
    let stub = "#include <unistd.h>\nint main(int n, char **words) { return execv(\"bin/compiler\", words); }";
    bench.0.file("usr/stub.c", stub).file("usr/xcrun", "");
    assert!(
        Command::new("cc").args(["stub.c", "-o", "cc"]).current_dir(bench.0.path("usr")).status().unwrap().success()
    );
    for stub in ["bin/compiler", "usr/cc"] {
        for (kit, exit) in [("kit1", 0), ("kit2", 1), ("kit1", 0)] {
            let mut command = bench.command("a.c");
            Run::of(command.env("JUDGE_C_COMPILER", bench.0.path(stub)).env("DEVELOPER_DIR", bench.0.path(kit)))
                .exits(exit);
        }
    }
    assert_eq!(bench.0.read("kit1/cc.runs").len(), 2, "one build for each stub");
}

#[test]
fn a_wrapped_interpreter_or_jdk_is_known_by_its_version() {
    for (tool, variable, name, source) in [
        ("python3", "JUDGE_PYTHON_COMPILER", "a.py", "def solution(a): return a + 1"),
        ("javac", "JUDGE_JAVA_COMPILER", "a.java", "class Solution { int solution(int a) { return a + 1; } }"),
    ] {
        let Some(bench) = Bench::new("").filter(|_| installed(&[tool])) else { continue };
        let wrapper = format!("#!/bin/sh\ncase $1 in -VV|-J-fullversion) echo $EDITION;; esac\nexec {tool} \"$@\"\n");
        bench.script("bin/wrapper", &wrapper);
        bench.0.file(name, source);
        let entries = ["old", "old", "new"].map(|edition| {
            Run::of(bench.command(name).env(variable, bench.0.path("bin/wrapper")).env("EDITION", edition)).exits(0);
            std::fs::read_dir(bench.0.path(".캐시 폴더/builds")).unwrap().count()
        });
        assert_eq!(entries, [entries[0], entries[0], 2 * entries[0]]);
    }
}

#[test]
fn a_trace_names_no_cache_file_even_through_a_link() {
    let Some(bench) = Bench::new("") else { return };
    std::fs::create_dir(bench.0.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink("elsewhere", bench.0.path(".캐시 폴더")).unwrap();
    for (tool, name, source) in [
        ("node", "a.js", "function solution(a) { return require('./missing'); }"),
        ("kotlinc", "a.kt", "fun solution(a: Int) = a / (a - 1)"),
    ] {
        if installed(&[tool]) {
            bench.0.file(name, source);
            let run = Run::of(&mut bench.command(name));
            run.exits(1).says("RE").never_says("elsewhere").never_says("builds/").never_says("JudgeSource");
        }
    }
}
