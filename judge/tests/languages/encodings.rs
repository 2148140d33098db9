//! Sources that were saved as CP949.

use crate::common::Run;
use crate::{installed, problem};

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[test]
fn a_coding_comment_follows_the_text_into_utf8() {
    for (tool, name, source, declared) in [
        ("python3", "a.py", "# -*- coding: NAME -*-\ndef solution(a): return a + '글'\n", "cp949"),
        ("python3", "a.py", "# 메모\n# vim: fileencoding=NAME\ndef solution(a): return a + '글'\n", "euc_kr"),
        ("ruby", "a.rb", "#!/usr/bin/ruby\n# encoding: NAME\ndef solution(a) a + '글' end\n", "EUC-KR"),
    ] {
        let folder = problem(name, "", &[("\"한\"", "\"한글\"")]);
        folder.file(name, cp949(&source.replace("NAME", declared)));
        assert_eq!(folder.judge(&["export", name]).exits(0).stdout, source.replace("NAME", "utf-8"));
        if installed(&[tool]) {
            folder.run_json(&[name]).verdicts(&["AC"]);
        }
    }
}

#[test]
fn a_local_header_is_decoded_like_its_solution() {
    let source = "#include \"lib/outer.h\"\n#include <far.h>\nconst char *solution(int a) { return NEAR FAR; }";
    for name in ["a.c", "a.cpp"].into_iter().filter(|_| installed(&["clang", "gcc"])) {
        let folder = problem(name, source, &[("1", "\"한글\"")]);
        folder.file("lib/outer.h", "#include \"../안.h\"\n").file("안.h", cp949("#define NEAR \"한\"\n"));
        folder.file("include/far.h", cp949("#define FAR \"글\"\n"));
        let flags = ["JUDGE_C_FLAGS", "JUDGE_CPP_FLAGS"].map(|variable| (variable, "-Iinclude"));
        Run::of(folder.command(&["run", name]).envs(flags)).exits(0);
        folder.file("안.h", cp949("// 메모\nbroken here;\n"));
        Run::of(folder.command(&["run", name]).envs(flags)).exits(1).says("안.h:2").never_says("headers/");
    }
}
