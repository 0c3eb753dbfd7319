//! The local server: the page's files from memory, and the one call.
//!
//! It speaks just enough HTTP for a browser on the same machine, one request to a connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use super::{REQUEST_BYTES, answer, files};
use kernel::Error;

const HEAD_BYTES: u64 = 64 << 10;
const HEADERS: usize = 100;
/// How long a connection may stay silent.
const PATIENCE: Duration = Duration::from_secs(30);
const JSON: &str = "application/json";

/// A port that is open, and not yet answered.
pub struct Server(TcpListener);

impl Server {
    /// Listens on loopback only. Port 0 is any free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map(Self)
    }

    /// Where it listens.
    pub fn address(&self) -> Result<SocketAddr, Error> {
        Ok(self.0.local_addr()?)
    }

    /// Serves until the process ends, a thread to a connection, so that no solve holds up a move.
    pub fn run(self) {
        for stream in self.0.incoming().flatten() {
            // A connection that fails concerns only itself.
            let _ = thread::Builder::new().spawn(move || converse(&stream));
        }
    }
}

fn converse(mut stream: &TcpStream) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.write_all(respond(&mut BufReader::new(stream))?.as_bytes())?;
    // Closing with a refused request unread would reset the connection, and lose the reason.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(2 * REQUEST_BYTES as u64), &mut io::sink()).map(drop)
}

fn respond(input: &mut impl BufRead) -> io::Result<String> {
    let Some(head) = Head::read(input)? else {
        return Ok(refusal("400 Bad Request", "This is not HTTP, or its head is too long."));
    };
    // Another site can point its own name at this machine, but cannot change what `Host` says.
    if !is_loopback(&head.host) {
        return Ok(refusal("403 Forbidden", "Ask for localhost or 127.0.0.1."));
    }
    Ok(match (head.method.as_str(), head.path.as_str()) {
        ("POST", "/call") => call(&head, input)?,
        ("GET", path) => match files::at(path) {
            Some(file) => response("200 OK", file.media_type(), file.text),
            None => refusal("404 Not Found", "The page has no such file."),
        },
        _ => refusal("405 Method Not Allowed", "The page does not make this request."),
    })
}

fn call(head: &Head, input: &mut impl Read) -> io::Result<String> {
    Ok(match head.length {
        // A browser lets another site send this type only if we agree to it, which we never do.
        _ if head.media_type != JSON => refusal("415 Unsupported Media Type", "Send JSON."),
        None => refusal("411 Length Required", "Say how long the request is."),
        Some(length) if length > REQUEST_BYTES as u64 => {
            refusal("413 Content Too Large", &format!("The limit is {REQUEST_BYTES} bytes."))
        }
        Some(length) => {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body)?;
            response("200 OK", JSON, &answer(&String::from_utf8_lossy(&body)))
        }
    })
}

/// Any port will do, since a tunnel may forward another one here.
fn is_loopback(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    ["localhost", "127.0.0.1"].contains(&name) && port.parse::<u16>().is_ok()
}

fn refusal(status: &str, reason: &str) -> String {
    response(status, "text/plain", reason)
}

fn response(status: &str, media_type: &str, body: &str) -> String {
    format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: {media_type}; charset=utf-8\r\n\
         Content-Length: {}\r\n\
         Cache-Control: no-store\r\n\
         X-Content-Type-Options: nosniff\r\n\
         Connection: close\r\n\r\n{body}",
        body.len()
    )
}

/// What matters of a request before its body.
struct Head {
    method: String,
    path: String,
    host: String,
    media_type: String,
    length: Option<u64>,
}

impl Head {
    fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let (mut input, mut bytes) = (input.take(HEAD_BYTES), Vec::new());
        while input.read_until(b'\n', &mut bytes)? > "\r\n".len() {}
        Ok(Self::parse(&bytes))
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut headers = [httparse::EMPTY_HEADER; HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        request.parse(bytes).ok().filter(httparse::Status::is_complete)?;
        let header = |name: &str| {
            let found = request.headers.iter().find(|h| h.name.eq_ignore_ascii_case(name));
            String::from_utf8_lossy(found.map_or(&[], |header| header.value)).to_lowercase()
        };
        Some(Self {
            method: request.method?.into(),
            path: request.path?.split('?').next()?.into(),
            host: header("host"),
            media_type: header("content-type").split(';').next()?.trim().into(),
            length: header("content-length").parse().ok(),
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const POST: &str = "POST /call HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";

    fn get(path: &str, host: &str) -> String {
        format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n")
    }

    #[rstest]
    #[case::front_page(get("/", "127.0.0.1:8080"), 200)]
    #[case::query_is_ignored(get("/js/main.js?fresh", "LOCALHOST"), 200)]
    #[case::another_name(get("/", "games.example:8080"), 403)]
    #[case::name_that_only_begins_well(get("/", "localhost.example"), 403)]
    #[case::no_host("GET / HTTP/1.0\r\n\r\n".into(), 403)]
    #[case::file_in_the_working_folder(get("/Cargo.toml", "localhost"), 404)]
    #[case::path_that_climbs(get("/js/../../package.json", "localhost"), 404)]
    #[case::other_method("PUT / HTTP/1.1\r\nHost: localhost\r\n\r\n".into(), 405)]
    #[case::not_http("\u{16}\u{3}\u{1}hello\r\n\r\n".into(), 400)]
    #[case::endless_head(get(&"/a".repeat(HEAD_BYTES as usize), "localhost"), 400)]
    #[case::call(format!("{POST}\r\nContent-Length: 2\r\n\r\n{{}}"), 200)]
    #[case::call_of_no_length(format!("{POST}\r\n\r\n{{}}"), 411)]
    #[case::call_too_large(format!("{POST}\r\nContent-Length: {}\r\n\r\n", u64::MAX), 413)]
    #[case::form_from_another_site(POST.replace(JSON, "text/plain") + "\r\n\r\n", 415)]
    fn a_request_gets_its_status(#[case] request: String, #[case] status: u16) {
        let response = respond(&mut request.as_bytes()).unwrap();
        assert!(response.starts_with(&format!("HTTP/1.1 {status} ")), "{response}");
    }

    #[rstest]
    fn the_server_listens_on_loopback_only() {
        assert!(Server::bind(0).unwrap().address().unwrap().ip().is_loopback());
    }
}
