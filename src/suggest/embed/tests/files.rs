use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;

use crate::Result;
use crate::suggest::embed::files::{ModelFile, fetch_from};

const ABC: ModelFile = ModelFile {
    name: "abc.txt",
    path: "texts/abc.txt",
    size: 3,
    sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
};
const WHOLE: &str = "200 OK\r\nContent-Length: 3\r\n\r\nabc";

/// Fetches [`ABC`] from a server that gives one `response`, and returns the progress reported.
fn fetch(dir: &Path, response: &'static str) -> Result<Vec<(u64, u64)>> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let base = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        write!(stream, "HTTP/1.1 {response}").unwrap();
    });
    let mut reports = Vec::new();
    fetch_from(&base, &[ABC], dir, &mut |done, total| reports.push((done, total))).map(|()| reports)
}

#[test]
fn a_file_is_downloaded_only_when_missing_or_damaged() {
    let home = tempfile::tempdir().unwrap();
    let dir = home.path().join("new/model");

    assert_eq!(fetch(&dir, WHOLE), Ok(vec![(0, 3), (3, 3)]));
    assert_eq!(fetch(&dir, WHOLE), Ok(vec![]));

    fs::write(dir.join(ABC.name), "abd").unwrap();
    fetch(&dir, WHOLE).unwrap();
    assert_eq!(fs::read_to_string(dir.join(ABC.name)).unwrap(), "abc");
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 1);
}

#[test]
fn a_failed_download_names_its_cause_and_leaves_no_file() {
    let dir = tempfile::tempdir().unwrap();
    for (response, cause) in [
        ("404 Not Found\r\nContent-Length: 0\r\n\r\n", "404"),
        ("200 OK\r\nContent-Length: 6\r\n\r\n<html>", "wrong SHA-256"),
        ("200 OK\r\nContent-Length: 3\r\n\r\nab", "disconnected"),
    ] {
        let message = fetch(dir.path(), response).unwrap_err().to_string();

        assert!(message.contains(cause) && message.contains(ABC.path), "{message}");
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
    }
}
