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
