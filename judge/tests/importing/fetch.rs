//! Importing by URL or id, from a server on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::common::{Folder, Run};

const SITE: &str = include_str!("pages/site.html");

/// Answers every request with `respond(path, stream)`, and returns the address of its lessons.
pub fn serve(respond: fn(&str, &mut TcpStream)) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/lessons", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            respond(head[0].split(' ').nth(1).unwrap(), &mut stream);
        }
    });
    url
}

pub fn reply(stream: &mut TcpStream, status: &str, body: &[u8]) {
    _ = write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
    _ = stream.write_all(body);
}

fn import(folder: &Folder, source: &str, lessons: &str, timeout: &str) -> Run {
    let mut command = folder.command(&["import", source]);
    Run::of(command.env("JUDGE_LESSONS_URL", lessons).env("JUDGE_FETCH_TIMEOUT", timeout).env("NO_PROXY", "127.0.0.1"))
}

#[test]
fn a_url_or_an_id_is_fetched() {
    let lessons = serve(|path, stream| match path {
        "/lessons/90001" => reply(stream, "200 OK", SITE.as_bytes()),
        "/lessons/90001?language=java" => reply(stream, "302 Found\r\nLocation: /lessons/90001", b""),
        _ => reply(stream, "404 Not Found", b""),
    });
    for source in ["90001".into(), format!("{lessons}/90001?language=java")] {
        let folder = Folder::new();
        import(&folder, &source, &lessons, "60").exits(0);
        assert_eq!(folder.read("cases/90001-사탕-나누기/sample-1.out"), "6\n");
    }
    import(&Folder::new(), "5", &lessons, "60").exits(2).says("404");
}

#[test]
fn a_bad_server_gives_a_reason_and_no_folder() {
    let lessons = serve(|path, stream| match path {
        "/lessons/1" => reply(stream, "200 OK", &vec![b'x'; 9 << 20]),
        "/lessons/2" => reply(stream, "200 OK", "<html><p>로그인하세요</p></html>".as_bytes()),
        "/lessons/5" => {
            let page = "<html><title>서비스 접속 오류</title><table><tr><td>429</td><td>1</td></tr></table></html>";
            reply(stream, "200 OK", page.as_bytes());
        }
        "/lessons/6" => reply(stream, "200 OK", "<html><nav>SQL 문제 모음</nav><p>가입하기</p></html>".as_bytes()),
        "/lessons/7" => reply(stream, "200 OK", b"Too many requests"),
        "/lessons/3" => {}
        // Says nothing until the judge hangs up.
        _ => _ = stream.read(&mut [0]),
    });
    for (id, timeout, reason) in [
        ("1", "60", "8 MiB"),
        ("2", "60", "not a problem page"),
        ("5", "60", "not a problem page"),
        ("6", "60", "not a problem page"),
        ("7", "60", "not a problem page"),
        ("3", "60", "save the page"),
        ("4", "200ms", "no answer"),
    ] {
        let folder = Folder::new();
        import(&folder, id, &lessons, timeout).exits(2).says(reason);
        assert!(!folder.path("cases").exists());
    }
}
