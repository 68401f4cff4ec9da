//! A static server for `www/`, on this machine only.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// The policy that docs/hosting.md recommends, so that the page is always tried under it.
const POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

pub fn forever(port: Option<u16>) -> Result<()> {
    let listen = |port| {
        Server::http(("127.0.0.1", port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen(8000).or_else(|_| listen(0)), listen)?;
    println!("Hanoiscope is at http://{}/  (Ctrl-C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = match load(request.url()) {
            Some((bytes, kind)) => [
                ("Content-Type", kind),
                ("Cache-Control", "no-cache"),
                ("Content-Security-Policy", POLICY),
            ]
            .into_iter()
            .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
            .fold(Response::from_data(bytes), Response::with_header),
            None => Response::from_data("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}

fn load(url: &str) -> Option<(Vec<u8>, &'static str)> {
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
    Some((fs::read(Path::new("www").join(path)).ok()?, kind))
}
