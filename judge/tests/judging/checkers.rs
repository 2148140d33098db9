use super::*;

const ANY_DIVISOR: &str = "import sys
n, got, _ = (int(open(path).read()) for path in sys.argv[1:])
if n == 13: sys.exit(3)
if n == 14: blocks = [b'x' * 2**20 for _ in range(70)]; sys.stdout.buffer.writelines(blocks)
if n % got: print(got, 'does not divide', n, file=sys.stderr); sys.exit(1)
";

#[test]
fn a_checker_decides_by_its_exit_code() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder
        .file("checker.py", ANY_DIVISOR)
        .case("6", "6", "3")
        .case("9", "9", "3")
        .case("13", "13", "1")
        .case("14", "14", "7");
    let run = folder.run_json(&["--cmd", "echo 2", "--checker", "checker.py"]);
    run.exits(2)
        .verdicts(&["AC", "WA", "JE", "JE"])
        .says("2 does not divide 9")
        .says("code 3")
        .says("printed more than");
    folder
        .file("checker.py", "def broken(:")
        .judge(&["run", "--cmd", "echo 2", "--checker", "checker.py"])
        .exits(2)
        .says("checker.py does not compile");
    folder.file("checker.py", "def solution(a, b, c): return False");
    folder.judge(&["run", "--cmd", "echo 2", "--checker", "checker.py"]).exits(2).says("a checker is a program");
}

#[test]
fn stress_asks_the_checker() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder
        .file("problem.toml", "params = ['n']\nchecker = 'checker.py'\n[constraints]\nn = '1..12'")
        .file("checker.py", ANY_DIVISOR)
        .case("1", "6", "3");
    folder
        .file("one.py", "def solution(n): return 1")
        .file("all.py", "def solution(n): return n")
        .file("bad.py", "def solution(n): return min(n, 4)");
    folder.judge(&["stress", "all.py", "--against", "one.py", "--runs", "10"]).exits(0);
    folder.judge(&["stress", "bad.py", "--against", "one.py", "--seed", "1"]).exits(1).says("4 does not divide 5");
}

#[test]
fn testlibs_codes_for_a_bad_output_are_wrong_answers() {
    if common::lacks("python3") {
        return;
    }
    let folder = Folder::new();
    folder.file("checker.py", "import sys\nsys.exit(int(open(sys.argv[1]).read()))");
    ["0", "1", "2", "3", "4", "7", "8"].iter().for_each(|code| _ = folder.case(code, code, "x"));
    let run = folder.run_json(&["--cmd", "cat", "--checker", "checker.py"]);
    run.verdicts(&["AC", "WA", "WA", "JE", "WA", "JE", "WA"]);
}
