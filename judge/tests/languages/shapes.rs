//! The shapes that real submissions take, and what must fail because it fails on the site.

use crate::common::Run;
use crate::{installed, judged, passes, problem, rows};

macro_rules! test_in {
    ($language:ident, $name:ident, $body:block) => {
        #[test]
        fn $name() {
            if installed(rows::$language::ROW.tools) $body
        }
    };
}

test_in!(python, python_takes_lambdas_redefinitions_and_module_state, {
    passes("a.py", "solution = lambda a, b=2: a * b", &[("3", "6"), ("3\n3", "9")]);
    passes("a.py", "def solution(): return 0\ndef solution(*values):\n  return sum(values) / 1", &[("1\n2", "3")]);
    passes(
        "a.py",
        "seen = []\ndef solution(a):\n  seen.append(a)\n  return tuple(seen)\nsolution(0)",
        &[("1", "[0,1]"), ("2", "[0,2]")],
    );
    passes("a.py", "def solution(a): return a\nif __name__ == '__main__': raise SystemExit(3)", &[("1", "1")]);
    passes("a.py", "def solution(a): return 10 ** a", &[("5000", &format!("1{}", "0".repeat(5000)))]);
    passes("a.py", "import sys\ndef solution(a):\n  print(a, end='')\n  sys.stdout.close()\n  return a", &[("1", "1")]);
});

test_in!(python, python_returns_what_numpy_computes, {
    // A stand-in, so that the test does not need numpy: the driver knows its values by module and method.
    let source = "class ndarray:\n  __module__ = 'numpy'\n  def tolist(self): return [1, 2]\ndef solution(a): return [ndarray()]";
    passes("a.py", source, &[("1", "[[1,2]]")]);
});

test_in!(python, python_fails_as_on_the_site, {
    let deep = "def solution(n): return 0 if n == 0 else solution(n - 1) + 1";
    problem("a.py", deep, &[("950", "950"), ("1001", "1001")]).run_json(&["a.py"]).verdicts(&["AC", "RE"]);
    passes("a.py", &format!("import sys\nsys.setrecursionlimit(9000)\n{deep}"), &[("5000", "5000")]);
    judged("a.py", "def solution(a): return sys.maxsize", "1", "1").says("NameError").says("a.py:1");
    for (result, name) in [("set(a)", "set"), ("reversed(a)", "iterator"), ("[{1: 1}]", "dict")] {
        judged("a.py", &format!("def solution(a): return {result}"), "[1]", "[1]").says("WA").says(name);
    }
});

test_in!(python, python_is_not_shadowed_by_a_neighbour, {
    let folder = problem("queue.py", "import queue\ndef solution(a): return queue.Queue().qsize()", &[("1", "0")]);
    folder.file("json.py", "raise SystemExit(3)").run_json(&["queue.py"]).verdicts(&["AC"]);
    assert!(!folder.path("__pycache__").exists());
});

test_in!(python, arguments_bind_by_name_only_when_the_names_are_the_same_set, {
    for (params, answer) in [("['b', 'a']", "-2"), ("['b', 'c']", "2")] {
        let folder = problem("a.py", "def solution(a, b): return a - b", &[("5\n3", answer)]);
        folder.file("problem.toml", format!("params = {params}")).run_json(&["a.py"]).verdicts(&["AC"]);
    }
    judged("a.py", "def solution(left, right): return 1", "1", "1").exits(2).says("solution(left, right) takes 2");
});

test_in!(javascript, javascript_takes_arrows_sloppy_code_and_bigints, {
    let arrow = "const solution = (a, b) => { total = a + b; return total }\nconsole.log(solution(1, 1)) // no newline";
    passes("a.js", arrow, &[("1\n2", "3")]);
    passes("a.js", "let solution = n => [2n ** BigInt(n) + 1n]", &[("64", "[18446744073709551617]")]);
    let omits_a_parameter = "const open = /[({'`]/;\nfunction solution(s) { return open.test(s) }";
    let folder = problem("a.js", omits_a_parameter, &[("\"(\"\n\"unused\"", "true")]);
    folder.file("problem.toml", "params = ['s', 'unused']\nkind = 'function'").run_json(&["a.js"]).verdicts(&["AC"]);
    judged("a.js", "function solution(a) { return new Set(a) }", "[1]", "[1]").says("WA").says("Set");
    judged("a.js", "function solution(a) { return fs.constants }", "1", "1").says("ReferenceError");
});

test_in!(javascript, javascript_loses_no_prints_at_exit, {
    let folder = problem("a.js", "console.log('x'.repeat(3e6)); process.exit(0)", &[("", &"x".repeat(3_000_000))]);
    folder.run_json(&["a.js", "--kind", "stdio"]).verdicts(&["AC"]);
});

test_in!(java, java_finds_the_method_wherever_it_is, {
    let local_copy = "package week1.day2;\nimport java.util.*;\npublic class Q42 {\n  static class Solution {\n\
        private static Stack solution(int a[], List<Long> b) { Stack s = new Stack(); s.push(a[0] + b.get(0)); return s; } }\n\
        public static void main(String[] x) { System.exit(3); } }\nclass Helper {}";
    passes("Other.java", local_copy, &[("[1]\n[2]", "[3]")]);
    passes("A.java", "class A { class Solution { char solution(char c) { return c; } } }", &[("\"가\"", "\"가\"")]);
    let overloads = "class Solution {\n  private int solution(int n) { return n * 2; }\n\
        void solution(int[] a, int b) {}\n  public int solution(int[] a) { return solution(a[0]) + 1; } }";
    passes("Solution.java", overloads, &[("[4]", "9")]);
});

test_in!(java, java_fails_as_on_the_site, {
    judged("Solution.java", "class Solution { int solution(int a) { return new ArrayList().size(); } }", "1", "0")
        .says("CE");
    let source = "class Solution { Object solution(int[][] a) { return java.util.Set.of(1); } }";
    judged("Solution.java", source, "[[1]]", "[1]").says("WA").says("Set");
    judged("Solution.java", source, "[[1],[2,3000000000]]", "[1]").exits(2).says("`a[1][1]`").says("3000000000");
});

test_in!(java, one_large_array_fits_under_the_memory_limit, {
    let source = "class Solution { int solution(int mib) { return new byte[mib << 20].length >> 20; } }";
    problem("Solution.java", source, &[("170", "170")])
        .run_json(&["Solution.java", "--memory-limit", "256M"])
        .verdicts(&["AC"]);
});

test_in!(java, the_stack_limit_reaches_the_jvm, {
    let source = "class Solution { int solution(int n) { return n == 0 ? 0 : solution(n - 1) + 1; } }";
    let folder = problem("Solution.java", source, &[("500000", "500000")]);
    folder.run_json(&["Solution.java"]).verdicts(&["RE"]);
    folder.run_json(&["Solution.java", "--stack-limit", "256M"]).verdicts(&["AC"]);
});

test_in!(javascript, the_stack_limit_reaches_node, {
    let folder = problem("a.js", "const solution = n => n && solution(n - 1) + 1", &[("500000", "500000")]);
    folder.run_json(&["a.js"]).verdicts(&["RE"]);
    folder.run_json(&["a.js", "--stack-limit", "256M"]).verdicts(&["AC"]);
});

const CPP_HABITS: &str = "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\n#define value second\n\
    typedef vector<int> vi;\nusing grid = vector<vi>;\nvi numbers_seen = {1};\n\
    int solution(int n) { return n; }\n\
    vi solution(const grid &g, string &s, int extra = 5) { numbers_seen.push_back(solution(g[0][0]) + s.size() + extra); \
    return numbers_seen; }\nsigned main() { return 3; }";

test_in!(cpp, cpp_sees_through_aliases_macros_and_overloads, {
    let cases = [("[[3000000000]]\n\"ab\"", "[1,3000000007]"), ("[[1]]\n\"\"\n1", "[1,2]")];
    passes("a.cpp", CPP_HABITS, &cases);
    if installed(&["g++"]) {
        let folder = problem("a.cpp", &CPP_HABITS.replace("<bits/stdc++.h>", "<vector>\n#include <string>"), &cases);
        Run::of(folder.command(&["run", "a.cpp"]).env("JUDGE_CPP_COMPILER", "g++")).exits(0);
    }
});

test_in!(cpp, cpp_globals_may_take_the_names_of_the_library, {
    let source = "int read[9], write[9], fork, open, mmap, reply, cursor;\nint solution(int a) { return a + read[1]++ + fork++; }";
    passes("a.cpp", source, &[("1", "1"), ("2", "2")]);
    let in_cpp20 = "#include <numbers>\n#include <vector>\nusing namespace std;\nvector<int> numbers;\n\
        int solution(int a) { return numbers.size(); }";
    passes("a.cpp", in_cpp20, &[("1", "0")]);
});

test_in!(cpp, cpp_fails_as_on_the_site, {
    judged("a.cpp", "int solution(int a) { return std::string().size(); }", "1", "0").says("CE");
    judged("a.cpp", "int solution(int a) { return printf(\"\"); }", "1", "0").says("CE");
    judged("a.cpp", "int solution(int a) {\n  if (a) {\n  return 1;\n}", "1", "1").says("a.cpp:4").never_says("judge_");
    judged("a.cpp", "#include <set>\nstd::set<int> solution(int a) { return {a}; }", "1", "[1]")
        .says("WA")
        .says("set<int");
    let source = "#include <cstdio>\nint solution(int a) { printf(\"half a line\"); return *(volatile int *)0; }";
    judged("a.cpp", source, "1", "1").says("SIGSEGV").says("half a line");
});

test_in!(c, c_folds_lengths_into_their_arrays, {
    let source = "#include <stdlib.h>\ntypedef long long ll;\n\
        // solution(a)\nll solution(int a[], size_t a_len, int n, int** g, size_t g_rows, size_t g_cols, const char* s, \
        const char* w[], size_t w_len, const char*** t, size_t t_rows, size_t t_cols, int p[][2], size_t p_rows) {\n\
        return a[a_len - 1] + n + g[g_rows - 1][g_cols - 1] + strlen(s) + strlen(w[w_len - 1]) \
        + strlen(t[t_rows - 1][t_cols - 1]) + p[p_rows - 1][1]; }";
    let input = r#"[0,1], 10, [[0,0,0],[0,0,100]], "ab", ["","abc"], [["","abcd"]], [[0,0],[0,1000]]"#;
    passes("a.c", source, &[(input, "1120")]);
    judged("a.c", source, &input.replace("[0,0,0]", "[0]"), "1120").exits(2).says("`g`").says("rows of one length");
    passes(
        "a.c",
        "#define int long long\nint write, read;\nint solution(int n) { return n + write; }",
        &[("3000000000", "3000000000")],
    );
});

test_in!(c, c_takes_a_results_length_from_the_expected_answer, {
    let folder = problem(
        "a.c",
        "int all[] = {1, 2, 3};\nint* solution(int n) { return n ? all : 0; }",
        &[("1", "[1,2]"), ("0", "[]"), ("0", "[1]")],
    );
    folder.run_json(&["a.c"]).verdicts(&["AC", "AC", "WA"]);
    folder.file("4.in", "1").judge(&["run", "a.c", "--filter", "4"]).exits(2).says("has no length");
});

test_in!(csharp, csharp_takes_rectangular_arrays_on_either_platform, {
    let source = "using System.Collections.Generic;\nnamespace Week1 { public class Solution {\n\
        public int[,] solution(int[,] a, List<string> b) { a[1, 0] = b.Count; return a; } } }";
    let folder = problem("a.cs", source, &[("[[1,2],[3,4]]\n[\"가\"]", "[[1,2],[1,4]]"), ("[[1],[]]\n[]", "[]")]);
    for compiler in ["dotnet", "mcs"].into_iter().filter(|compiler| installed(&[compiler])) {
        Run::of(folder.command(&["run", "a.cs", "--format", "json"]).env("JUDGE_CSHARP_COMPILER", compiler))
            .verdicts(&["AC", "JE"]);
    }
});

test_in!(go, go_takes_any_package_line_and_shared_types, {
    passes(
        "a.go",
        "// note\npackage week1\nvar os = 1\nfunc solution(a, b int) (c []int) { return }",
        &[("1\n2", "[]")],
    );
    judged("a.go", "func solution(a int) int { fmt.Println(); return a }", "1", "1").says("CE");
});

test_in!(ruby, ruby_takes_bare_parameters_and_its_own_names, {
    passes(
        "a.rb",
        "def answer(a) a end\ndef now; 1 end\ndef solution a, b\n  answer(a) ** b + now\nend",
        &[("2\n64", "18446744073709551617")],
    );
    judged("a.rb", "def solution(a) 1..a end", "1", "[1]").says("WA").says("Range");
});

test_in!(rust, rust_takes_borrowed_arguments, {
    let source = "pub fn solution<'a>(a: &mut [i64], b: &'a str, mut c: Vec<&str>, d: &[[u8; 2]]) -> usize {\n\
        c.pop(); a.len() + b.len() + c.len() + d[0][1] as usize }";
    passes("a.rs", source, &[("[1]\n\"ab\"\n[\"\",\"\"]\n[[0,10]]", "14")]);
});

test_in!(python, python_prints_survive_a_crash_and_a_flood, {
    let crash = "import os\ndef solution(a):\n  print('half a line', end='')\n  os.abort()";
    judged("a.py", crash, "1", "1").says("SIGABRT").says("half a line");
    let flood = "def solution(a):\n  for line in range(30000): print('line', line)\n  return 0";
    judged("a.py", flood, "1", "1").says("WA").says("line 0");
});

test_in!(java, a_crash_of_the_jvm_is_not_the_solutions_fault, {
    // The real crash depends on timing, so the solution plays it.
    let source = r##"class Solution { int solution(int a) {
        if (java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("TieredStop")) return a;
        System.out.println("# A fatal error has been detected by the Java Runtime Environment:");
        Runtime.getRuntime().halt(134);
        return 0; } }"##;
    passes("Solution.java", source, &[("1", "1")]);
});

#[test]
fn an_unfinished_line_survives_a_timeout_in_c() {
    if installed(&["clang", "gcc"]) {
        let source = "#include <stdio.h>\n#include <time.h>\nint solution(int n) { printf(\"at %d\", n); while (clock() < 20 * CLOCKS_PER_SEC); return n; }";
        problem("a.c", source, &[("41", "41")])
            .judge(&["run", "a.c", "--time-limit", "200ms"])
            .says("TLE")
            .says("at 41");
    }
}

#[test]
fn javascript_counts_its_arguments_when_the_problem_does_not() {
    if installed(&["node", "nodejs"]) {
        judged("a.js", "const solution = (left, right) => left + right;", "1", "1").exits(2).says("right");
    }
}
