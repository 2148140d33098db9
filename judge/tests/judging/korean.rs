use super::*;

#[test]
fn the_flag_or_the_environment_chooses_korean() {
    let folder = one_case();
    let run = |flags: &[&str], locale| {
        Run::of(folder.command(&[&["run", "--cmd", "cat"], flags].concat()).env("LANG", locale))
    };
    run(&[], "ko_KR.UTF-8").says("실패").says("입력값").says("기댓값").says("실행 결과");
    run(&["--locale=ko"], "C").says("틀렸습니다");
    run(&["--locale", "en"], "ko_KR.UTF-8").says("Failed");
    run(&["--format", "json"], "ko_KR.UTF-8").verdicts(&["WA"]);
}

#[test]
fn verdicts_use_the_sites_words() {
    let verdicts = [
        ("nothing", "통과"),
        ("burn 9000", "실패 (시간 초과)"),
        ("abort", "실패 (런타임 에러)"),
        ("hold 100", "실패 (메모리 초과)"),
        ("flood 2", "출력 크기 초과"),
    ];
    for (how, words) in verdicts {
        let limits = ["--time-limit", "500ms", "--memory-limit", "32M", "--output-limit", "1M"];
        one_case().judge(&[&["run", "--locale", "ko", "--cmd", &misbehave(how)], &limits[..]].concat()).says(words);
    }
}

#[test]
fn errors_and_help_are_korean_too() {
    let korean = |arguments: &[&str]| Folder::new().judge(&[&["--locale", "ko"], arguments].concat());
    korean(&["run", "--cmd", "cat"]).exits(2).says("케이스가 없습니다");
    korean(&["run", "--job", "1"]).exits(2).says("혹시 --jobs");
    korean(&["run", "--time-limit", "x"]).exits(2).says("500ms처럼");
    korean(&["stress", "--help"]).exits(0).says("가장 작은 반례");
}

/// The compiler demands two texts; this demands that the second is a translation.
#[test]
fn every_korean_text_is_korean() {
    let literal = r#""(?:[^"\\]|\\.|\\\n)*""#;
    let pair = regex::Regex::new(&format!(r"\bt!\(\s*({literal}),\s*({literal})")).unwrap();
    let (words, hangul) = (regex::Regex::new("[a-z]{3} [a-z]{3}").unwrap(), regex::Regex::new("[가-힣]").unwrap());
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).into_iter().flatten() {
        let source = std::fs::read_to_string(entry.path()).unwrap_or_default();
        for texts in pair.captures_iter(&source) {
            assert!(entry.path().to_string_lossy().contains("report/wording"), "{}", entry.path().display());
            assert!(hangul.is_match(&texts[2]) || !words.is_match(&texts[1]), "{}", &texts[1]);
            checked += 1;
        }
    }
    assert!(checked > 200);
}
