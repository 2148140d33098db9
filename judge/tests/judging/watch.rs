use super::*;

struct Watching<'a>(Child, &'a Folder);

impl<'a> Watching<'a> {
    fn start(folder: &'a Folder) -> Self {
        let report = std::fs::File::create(folder.path(".report")).unwrap();
        let arguments = ["run", "--cmd", "sh solution.sh", "--watch", "--format", "json", "--jobs", "1"];
        Self(folder.command(&arguments).stdout(report).stderr(std::process::Stdio::null()).spawn().unwrap(), folder)
    }

    /// Waits for a finished run with these cases and verdicts, after the ones that were seen before.
    #[track_caller]
    fn shows(&self, seen: &mut usize, expected: &[(&str, &str)]) {
        let matches = |line: &str| {
            let Ok(report) = serde_json::from_str::<serde_json::Value>(line) else { return false };
            let cases = report["cases"]
                .as_array()
                .unwrap()
                .iter()
                .map(|case| (case["name"].as_str().unwrap(), case["verdict"].as_str().unwrap()));
            report["interrupted"] == false && cases.eq(expected.iter().copied())
        };
        wait_until(|| self.1.read(".report").lines().skip(*seen).position(matches).map(|at| *seen += at + 1).is_some());
    }
}

impl Drop for Watching<'_> {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn save_by_rename(folder: &Folder, text: &str) {
    std::fs::rename(folder.file(".swap", text).path(".swap"), folder.path("solution.sh")).unwrap();
}

#[test]
fn every_save_is_judged_with_failed_cases_first() {
    let folder = Folder::new();
    folder.case("a", "1", "1").case("b", "2", "2").file("solution.sh", "echo 1");
    let (mut watching, mut seen) = (Watching::start(&folder), 0);
    watching.shows(&mut seen, &[("a", "AC"), ("b", "WA")]);
    save_by_rename(&folder, "cat");
    watching.shows(&mut seen, &[("b", "AC"), ("a", "AC")]);
    folder.file("a.out", "7");
    watching.shows(&mut seen, &[("a", "WA"), ("b", "AC")]);
    signal(&watching.0, "INT");
    assert_eq!(watching.0.wait().unwrap().code(), Some(130));
}

#[test]
fn a_save_cancels_the_run_that_it_outdates() {
    let folder = Folder::new();
    folder.case("a", "1", "1").file("solution.sh", "echo $$ > pids; exec sleep 25");
    let watching = Watching::start(&folder);
    wait_until(|| noted_pids(&folder).len() == 1);
    save_by_rename(&folder, "cat");
    watching.shows(&mut 0, &[("a", "AC")]);
    assert!(!is_alive(&noted_pids(&folder)[0]));
}
