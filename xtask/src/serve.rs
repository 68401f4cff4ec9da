//! A static server for `www/`, on this machine only.
//!
//! Every connection has a thread and one request. Browsers open connections in bursts and leave
//! some idle, so no connection may ever wait for another.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Component, Path};
use std::time::Duration;

use anyhow::{Context, Result};

/// The policy that docs/hosting.md recommends, so that the page is always tried under it.
const POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

const LONGEST_REQUEST_BYTES: u64 = 64 * 1024;
const LONGEST_SILENCE: Duration = Duration::from_secs(120);

pub fn forever(port: Option<u16>) -> Result<()> {
    let listen = |port| {
        TcpListener::bind(("127.0.0.1", port))
            .with_context(|| format!("cannot listen on port {port}"))
    };
    let listener = match port {
        Some(port) => listen(port)?,
        None => listen(8000).or_else(|_| listen(0))?,
    };
    println!("Hanoiscope is at http://{}/  (Ctrl-C stops it)", listener.local_addr()?);
    serve(&listener, Path::new("www"));
    Ok(())
}

fn serve(listener: &TcpListener, folder: &Path) {
    std::thread::scope(|scope| {
        for connection in listener.incoming().flatten() {
            // A browser that has gone away is no reason to stop.
            scope.spawn(move || _ = answer(&connection, folder));
        }
    });
}

fn answer(mut connection: &TcpStream, folder: &Path) -> io::Result<()> {
    connection.set_read_timeout(Some(LONGEST_SILENCE))?;
    let mut lines = BufReader::new(connection.take(LONGEST_REQUEST_BYTES)).split(b'\n');
    let Some(request) = lines.next().transpose()? else { return Ok(()) };
    // Closing with headers unread would reset the connection and lose the answer.
    while lines.next().transpose()?.is_some_and(|header| !header.trim_ascii().is_empty()) {}

    let request = String::from_utf8_lossy(&request);
    let url = request.split_whitespace().nth(1).unwrap_or_default();
    let (status, kind, body) = match load(folder, url) {
        Some((body, kind)) => ("200 OK", kind, body),
        None => ("404 Not Found", "text/plain", b"Not found".to_vec()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nContent-Security-Policy: {POLICY}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    connection.write_all(head.as_bytes())?;
    if request.starts_with("HEAD ") { Ok(()) } else { connection.write_all(&body) }
}

fn load(folder: &Path, url: &str) -> Option<(Vec<u8>, &'static str)> {
    let name = url.split('?').next()?.trim_start_matches('/');
    let path = Path::new(if name.is_empty() { "index.html" } else { name });
    if !path.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let kind = match path.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    };
    Some((fs::read(folder.join(path)).ok()?, kind))
}

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;

    use super::*;

    fn start() -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || serve(&listener, &crate::shell::root().join("www")));
        address
    }

    fn ask(mut connection: &TcpStream, url: &str) -> String {
        connection.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        write!(connection, "GET {url} HTTP/1.1\r\nConnection: keep-alive\r\n\r\n").unwrap();
        io::read_to_string(connection).unwrap()
    }

    #[test]
    fn a_burst_is_answered_while_earlier_connections_stay_idle() {
        let address = start();
        let script = fs::read_to_string(crate::shell::root().join("www/main.js")).unwrap();
        let burst: Vec<_> = (0..60).map(|_| TcpStream::connect(address).unwrap()).collect();
        for connection in burst.iter().rev() {
            let answer = ask(connection, "/main.js?fresh");
            assert!(answer.starts_with("HTTP/1.1 200 ") && answer.ends_with(&script));
        }
    }

    #[test]
    fn only_files_in_the_folder_are_served() {
        let address = start();
        for url in ["/../Cargo.toml", "/missing.js", "/style"] {
            let answer = ask(&TcpStream::connect(address).unwrap(), url);
            assert!(answer.starts_with("HTTP/1.1 404 "), "{url}");
        }
    }
}
