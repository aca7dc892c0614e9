//! Serves a site from memory, on loopback. No request can reach the disk.

use std::io::Write;
use std::net::Ipv4Addr;
use std::thread;

use anyhow::{Result, anyhow};
use polyseme_site::Files;
use polyseme_site::pages::FRONT_PAGE;
use serde_json::json;
use tiny_http::{Header, Request, Response, Server};

use super::Output;

pub fn serve(site: &Files, port: u16, output: &mut Output) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))?;
    let url = format!("http://{}/", server.server_addr());
    if output.json {
        output.print_json(&json!({ "url": url }))?;
    } else {
        writeln!(output, "{url}")?;
    }
    output.flush()?;
    output.note("Open that address in a browser. Ctrl-C ends the preview.");
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            scope.spawn(|| respond(site, request));
        }
    });
    Ok(())
}

fn respond(site: &Files, request: Request) {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let is_folder = path.is_empty() || path.ends_with('/');
    let name = [path, if is_folder { FRONT_PAGE } else { "" }].concat();
    let (status, kind, body) = match site.get(&name) {
        Some(body) => (200, media_type(&name), &**body),
        None => (404, "text/plain", &b"Not found"[..]),
    };
    let headers = [("Content-Type", kind), ("Cache-Control", "no-cache")];
    let headers = headers.iter().flat_map(|&(name, value)| Header::from_bytes(name, value));
    let response = Response::new(status.into(), headers.collect(), body, Some(body.len()), None);
    // A browser that stops listening is no reason to stop serving.
    let _ = request.respond(response.with_chunked_threshold(usize::MAX));
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("md" | "txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
