//! What stops a command before it judges: no problem, no solution, or one that cannot be built.

use std::path::{Path, PathBuf};

use super::problem::layouts;
use super::{Words, listed};
use judge_engine::locate::{LocateError, Sign, SourceFiles};
use judge_engine::run::SolutionError;
use judge_engine::workflow::run::RunError;

const MOST_NAMED_FILES: usize = 5;

/// What to tell the user who named no solution, unless there was nothing to choose.
pub fn choice(sources: &SourceFiles) -> Option<String> {
    let solutions: Vec<_> = sources.solutions().map(|path| path.display().to_string()).collect();
    let (helpers, mut parts) = (sources.passed_over(), Vec::new());
    if let [newest, _, ..] = &solutions[..] {
        let all = listed(&solutions, solutions.len(), MOST_NAMED_FILES);
        parts.push(t!("took {newest}, the newest of {all}", "{all} 중 가장 최근에 저장한 {newest}을(를) 골랐습니다"));
    }
    if !helpers.is_empty() {
        parts.push(t!("passed over {}", "건너뛴 파일: {}", with_signs(&helpers)));
    }
    (!parts.is_empty()).then(|| {
        t!("{}; to take another file, name it", "{}. 다른 파일을 쓰려면 이름을 지정하세요", parts.join(&t!("; ", ". ")))
    })
}

pub fn only_helpers(helpers: &[(PathBuf, Sign)]) -> String {
    t!(
        "cannot tell which file is the solution; name it. These seem to be helpers: {}",
        "어느 파일이 풀이인지 알 수 없으니 이름을 지정하세요. 보조 파일로 보이는 것: {}",
        with_signs(helpers)
    )
}

fn with_signs(helpers: &[(PathBuf, Sign)]) -> String {
    let each: Vec<_> = helpers.iter().map(|(path, sign)| format!("{} ({})", path.display(), sign.words())).collect();
    listed(&each, each.len(), MOST_NAMED_FILES)
}

pub fn exported(path: &Path) -> String {
    t!("Exported {}", "내보낸 파일: {}", path.display())
}

impl Words for Sign {
    fn words(&self) -> String {
        match self {
            Self::Stated => t!("one of the problem's helpers", "문제의 보조 파일"),
            Self::Reference => t!("the problem's reference", "문제의 기준 풀이"),
            Self::EarlierFlag => t!("an earlier flag named it as a helper", "앞서 옵션으로 지정한 보조 파일"),
            Self::ToolName => t!("named like a generator, validator or checker", "생성기, 검증기, 체커에 흔한 이름"),
            Self::BruteForceName => t!("named like a brute force", "비교용 풀이에 흔한 이름"),
            Self::Code => t!("written like a generator or checker", "생성기나 체커 형태의 코드"),
            Self::Test => t!("a test file", "테스트 파일"),
        }
    }
}

impl Words for LocateError {
    fn words(&self) -> String {
        match self {
            Self::Problem(error) => error.words(),
            Self::Page(error) => error.words(),
            Self::Unreadable { path, error } => format!("{}: {}", path.display(), error.words()),
            Self::NoSuchFolder(path) => t!(
                "--cases {}: there is no such folder, and no problem with that id under cases/ or built in",
                "--cases {}: 그런 폴더가 없고, cases/ 아래에도 내장 문제에도 그 번호가 없습니다",
                path.display()
            ),
            Self::NotAFolder(path) => t!(
                "--cases {}: this is a file; name its folder, and pick a case with --filter",
                "--cases {}: 파일입니다. 폴더를 지정하고, 케이스는 --filter로 고르세요",
                path.display()
            ),
            Self::NoCasesIn(folder) => t!(
                "no cases in {}\nLooked for {}.\n`judge add` writes a case, and `judge import` takes a page's samples.",
                "{}에 케이스가 없습니다\n찾아본 형식: {}.\n`judge add`로 케이스를 추가하거나 `judge import`로 문제 페이지의 예제를 가져오세요.",
                folder.display(),
                layouts()
            ),
            Self::NothingNear(folder) => t!(
                "no cases found in {}, its test/ or tests/, or a cases/ folder above\nLooked for a saved page, and for {}.\nName a folder with --cases, or start with `judge add` or `judge import`.",
                "{}, 그 안의 test/와 tests/, 상위의 cases/ 어디에도 케이스가 없습니다\n찾아본 형식: 저장한 문제 페이지, {}.\n--cases로 폴더를 지정하거나 `judge add` 또는 `judge import`로 시작하세요.",
                std::path::absolute(folder).unwrap_or_default().display(),
                layouts()
            ),
            Self::Unrecognised { solution, candidates } => super::catalogue::unrecognised(solution, candidates),
            Self::CannotBeJudged(id) => super::catalogue::cannot_be_judged(*id),
            Self::Ambiguous { solution, problems } => t!(
                "cannot tell which problem {solution} solves; pass one to --cases, or put its id in the file's name: {}",
                "{solution}이(가) 어느 문제의 풀이인지 알 수 없습니다. --cases로 고르거나 파일 이름에 문제 번호를 넣으세요: {}",
                listed(problems, problems.len(), 30)
            ),
        }
    }
}

impl Words for RunError {
    fn words(&self) -> String {
        let some = |names: &[String]| listed(names, names.len(), 5);
        match self {
            Self::Locate(error) => error.words(),
            Self::Solution(error) => error.words(),
            Self::NoSolution(problems) => t!(
                "no solution to judge: name a file, or set [reference] path in the problem.toml of {}",
                "채점할 풀이가 없습니다. 파일을 지정하거나 {}의 problem.toml에 [reference] path를 적으세요",
                some(problems)
            ),
            Self::NoCaseMatches { wanted, some_names } => t!(
                "no case has {wanted:?} in its name; the cases are {}",
                "이름에 {wanted:?}이(가) 들어간 케이스가 없습니다. 케이스: {}",
                some(some_names)
            ),
            Self::SeveralCasesMatch { wanted, some_names } => t!(
                "several cases have {wanted:?} in their name; give one in full: {}",
                "이름에 {wanted:?}이(가) 들어간 케이스가 여럿입니다. 하나를 정확히 적으세요: {}",
                some(some_names)
            ),
            Self::EmptyArchive(folders) => t!(
                "there is no source file in or below {}; to judge on a folder's cases, pass it to --cases",
                "{} 아래에 소스 파일이 없습니다. 이 폴더의 케이스로 채점하려면 --cases로 지정하세요",
                folders.iter().map(|folder| folder.display().to_string()).collect::<Vec<_>>().join(", ")
            ),
            Self::OnlyHelpers(helpers) => only_helpers(helpers),
            Self::NeedsOneSolution => t!(
                "this takes one solution and one problem; name the file, and the problem with --cases",
                "풀이 하나와 문제 하나가 필요합니다. 파일을 지정하고 문제는 --cases로 고르세요"
            ),
            Self::Watch(error) => error.words(),
            Self::Interrupted => super::run::interrupted(),
        }
    }
}

impl Words for SolutionError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable { path, error } => format!("{}: {}", path.display(), error.words()),
            Self::NotRunnable(path) => {
                let extensions: Vec<_> =
                    judge_languages::all().iter().map(|language| format!(".{}", language.extensions[0])).collect();
                t!(
                    "{} is not a source file ({}), an executable or a Cargo package; make it executable, or run it with --cmd",
                    "{}은(는) 소스 파일({})도, 실행 파일도, Cargo 패키지도 아닙니다. 실행 권한을 주거나 --cmd로 실행하세요",
                    path.display(),
                    extensions.join(" ")
                )
            }
            Self::BadCommand(line) => t!(
                "--cmd {line:?} names no program, or has an unclosed quote",
                "--cmd {line:?}에 실행할 프로그램이 없거나 따옴표가 닫히지 않았습니다"
            ),
            Self::CommandNotFound(name) => t!(
                "--cmd: {name} was not found, or is not executable; no shell is used, so for pipes and the like write sh -c '…'",
                "--cmd: {name}을(를) 찾을 수 없거나 실행 권한이 없습니다. 셸을 거치지 않으므로 파이프 등은 sh -c '…'로 감싸세요"
            ),
            Self::CheckerIsAFunction(path) => t!(
                "the checker {} only defines solution; a checker is a program that gets the files INPUT OUTPUT ANSWER as arguments, and exits 0 to accept or 1 to reject",
                "체커 {}에 solution 함수만 있습니다. 체커는 INPUT OUTPUT ANSWER 파일을 인자로 받아, 정답이면 0, 오답이면 1로 종료하는 프로그램입니다",
                path.display()
            ),
            Self::NoCargo => t!(
                "cargo is needed to build a Cargo package, and is not on PATH; install Rust with rustup",
                "Cargo 패키지를 빌드하려면 cargo가 필요한데 PATH에 없습니다. rustup으로 Rust를 설치하세요"
            ),
            Self::NoSingleBinary { package, binaries } => t!(
                "the package {} must build one binary, but builds [{}]; set default-run in its Cargo.toml",
                "패키지 {}은(는) 실행 파일 하나를 만들어야 하는데 [{}]을(를) 만듭니다. Cargo.toml에 default-run을 지정하세요",
                package.display(),
                binaries.join(", ")
            ),
            Self::Build(error) => error.words(),
            Self::HelperDoesNotCompile { path, diagnostics } => {
                t!("{} does not compile:\n{diagnostics}", "{} 컴파일에 실패했습니다:\n{diagnostics}", path.display())
            }
        }
    }
}

impl Words for notify::Error {
    fn words(&self) -> String {
        t!("cannot watch for saves: {self}", "파일 변경을 감시할 수 없습니다: {self}")
    }
}
