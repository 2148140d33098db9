use std::net::TcpListener;

use super::*;

const PROBE: &str = "import socket
def solution(what, where):
    try:
        if what == 'write':
            with open(where, 'x') as file: file.write('x')
        else:
            socket.create_connection(('127.0.0.1', where), timeout=5).close()
        return 'done'
    except PermissionError:
        return 'refused'
";

/// Asks the judge, which is also how a user would know.
fn lacks_landlock(folder: &Folder) -> bool {
    let doctor = Run::of(folder.command(&["doctor"]).env("PATH", ""));
    common::lacks("python3") || common::skips("the sandbox", !doctor.stdout.contains("cannot use TCP"))
}

#[test]
fn a_source_file_writes_only_in_its_scratch_folder_and_opens_no_connection() {
    let folder = Folder::new();
    if lacks_landlock(&folder) {
        return;
    }
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    folder.file("s.py", PROBE);
    folder.case("connect", format!("'connect', {}", server.local_addr().unwrap().port()), "'refused'");
    folder.case("outside", format!("'write', {:?}", folder.path("victim")), "'refused'");
    // The second would fail if the first one's file were still there.
    folder.case("scratch-1", "'write', 'note'", "'done'").case("scratch-2", "'write', 'note'", "'done'");
    folder.run_json(&["s.py", "--jobs", "1"]).verdicts(&["AC"; 4]);
    assert!(!folder.path("victim").exists() && !folder.path("note").exists());

    folder.run_json(&["s.py", "--no-sandbox"]).verdicts(&["WA", "WA", "AC", "AC"]);
    assert!(folder.path("victim").exists());
}
