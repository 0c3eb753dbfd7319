//! The local server. It serves the page's files from memory, and answers the page at `/call`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::call::answer_within;
use super::http::{self, Head, Response};
use super::{REQUEST_BYTES, files};
use kernel::{Effort, Error, limits, threads};

/// How long a connection may stay silent.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// How often a slow call checks that its caller is still waiting.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// How long to wait when no connection can be accepted, as when too many files are open.
const RETRY_DELAY: Duration = Duration::from_millis(50);
const JSON: &str = "application/json";

/// A server that is listening, but does not answer until it is [`run`](Self::run).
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

    /// Serves until the process ends. Each connection has a thread, so that no solve holds up a
    /// move.
    pub fn run(self) {
        for stream in self.0.incoming() {
            match stream {
                // A connection that fails concerns only itself.
                Ok(stream) => {
                    drop(thread::Builder::new().spawn(move || handle_connection(&stream)))
                }
                Err(_) => thread::sleep(RETRY_DELAY),
            }
        }
    }
}

fn handle_connection(mut stream: &TcpStream) -> io::Result<()> {
    stream.set_read_timeout(Some(IDLE_TIMEOUT))?;
    stream.set_write_timeout(Some(IDLE_TIMEOUT))?;
    stream.set_nodelay(true)?;
    respond(&mut BufReader::new(stream), &mut stream)?;
    // Closing with a refused request unread would reset the connection, and lose the reason.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(2 * REQUEST_BYTES as u64), &mut io::sink()).map(drop)
}

fn respond(input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
    let head = match Head::read(input)? {
        Ok(head) => head,
        Err(reason) => return send(Response::refusal("400 Bad Request", reason), output),
    };
    let mut response = match (head.method.as_str(), head.path.as_str()) {
        // Another site can point its own name at this machine, but cannot change what `Host` says.
        _ if !is_loopback(&head.host) => Response::refusal(
            "403 Forbidden",
            "This server answers only as localhost or 127.0.0.1.",
        ),
        ("POST", "/call") => match read_call(&head, input, output)? {
            Ok(request) => return call(move |effort| answer_within(&request, effort), output),
            Err(refusal) => refusal,
        },
        (_, "/call") => Response::only_for("POST"),
        ("GET" | "HEAD", path) => match files::at(path) {
            Some(file) => Response::new("200 OK", file.media_type, file.text),
            None => Response::refusal("404 Not Found", "The page has no such file."),
        },
        _ => Response::only_for("GET, HEAD"),
    };
    if head.method == "HEAD" {
        response.body.clear();
    }
    send(response, output)
}

fn send(response: Response, output: &mut impl Write) -> io::Result<()> {
    output.write_all((response.head + &response.body).as_bytes())
}

/// The body of a call, or its refusal.
fn read_call(
    head: &Head,
    input: &mut impl Read,
    output: &mut impl Write,
) -> io::Result<Result<String, Response>> {
    let refusal = |status, reason: &str| Ok(Err(Response::refusal(status, reason)));
    let length = match head.length {
        // A browser lets another site send this type only if we agree to it, which we never do.
        _ if head.media_type != JSON => {
            return refusal(
                "415 Unsupported Media Type",
                "The request's `Content-Type` must be application/json.",
            );
        }
        None => {
            return refusal("411 Length Required", "The request needs a `Content-Length` header.");
        }
        Some(length) if length > REQUEST_BYTES as u64 => {
            let reason = format!("The request is too large. The limit is {REQUEST_BYTES} bytes.");
            return refusal("413 Content Too Large", &reason);
        }
        Some(length) => length,
    };
    if head.expects_continue {
        output.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = Vec::new();
    if (input.take(length).read_to_end(&mut body)? as u64) < length {
        return refusal("400 Bad Request", "The request is shorter than its `Content-Length`.");
    }
    Ok(Ok(String::from_utf8_lossy(&body).into()))
}

/// Sends the result of `answer`, and cancels it if the caller disconnects first.
///
/// Only a failed write shows a disconnection, since a caller that has closed its sending half may
/// still be reading. So while a slow answer is being worked out, the caller is sent spaces, which
/// JSON ignores.
fn call(
    answer: impl FnOnce(&Effort) -> String + Send + 'static,
    output: &mut impl Write,
) -> io::Result<()> {
    let is_abandoned = Arc::new(AtomicBool::new(false));
    let (seen, (sender, answers)) = (is_abandoned.clone(), mpsc::channel());
    // Threads of its own keep it from waiting behind another call's solve.
    let effort = Effort::default().threads(threads::cores().min(limits::THREADS));
    let effort = effort.cancel_when(move || seen.load(Relaxed));
    thread::Builder::new().spawn(move || sender.send(answer(&effort)))?;

    if let Ok(answer) = answers.recv_timeout(HEARTBEAT) {
        return send(Response::new("200 OK", JSON, &answer), output);
    }
    let mut sent = output.write_all(http::head("200 OK", JSON, "").as_bytes());
    while sent.is_ok() {
        match answers.recv_timeout(HEARTBEAT) {
            Ok(answer) => return output.write_all(answer.as_bytes()),
            Err(RecvTimeoutError::Timeout) => sent = output.write_all(b" "),
            Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other("a rule panicked")),
        }
    }
    is_abandoned.store(true, Relaxed);
    sent
}

/// Any port will do, since a tunnel may forward another one here.
fn is_loopback(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    ["localhost", "127.0.0.1"].contains(&name) && port.parse::<u16>().is_ok()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const POST: &str = "POST /call HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";

    fn get(path: &str, host: &str) -> String {
        format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n")
    }

    fn response_to(request: &str) -> String {
        let mut response = Vec::new();
        respond(&mut request.as_bytes(), &mut response).unwrap();
        String::from_utf8(response).unwrap()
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
    #[case::endless_head(get(&"/a".repeat(http::HEAD_BYTES as usize), "localhost"), 400)]
    #[case::call(format!("{POST}\r\nContent-Length: 2\r\n\r\n{{}}"), 200)]
    #[case::call_of_no_length(format!("{POST}\r\n\r\n{{}}"), 411)]
    #[case::call_too_large(format!("{POST}\r\nContent-Length: {}\r\n\r\n", u64::MAX), 413)]
    #[case::head(get("/", "localhost").replace("GET", "HEAD"), 200)]
    #[case::empty_line_first(format!("\r\n{}", get("/", "localhost")), 200)]
    #[case::whole_url(get("http://localhost:8080/js/main.js", "localhost:8080"), 200)]
    #[case::whole_url_of_another_name(get("http://games.example/", "localhost"), 403)]
    #[case::modern_request_with_no_host("GET / HTTP/1.1\r\n\r\n".into(), 400)]
    #[case::two_hosts(get("/", "localhost\r\nHost: games.example"), 400)]
    #[case::two_lengths(format!("{POST}\r\nContent-Length: 2\r\nContent-Length: 1\r\n\r\n{{}}"), 400)]
    #[case::length_with_a_sign(format!("{POST}\r\nContent-Length: +2\r\n\r\n{{}}"), 400)]
    #[case::length_and_chunks(format!("{POST}\r\nContent-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n{{}}"), 400)]
    #[case::short_body(format!("{POST}\r\nContent-Length: 3\r\n\r\n{{}}"), 400)]
    #[case::caller_waits_to_send(format!("{POST}\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n{{}}"), 100)]
    #[case::form_from_another_site(POST.replace(JSON, "text/plain") + "\r\n\r\n", 415)]
    fn a_request_gets_its_status(#[case] request: String, #[case] status: u16) {
        let response = response_to(&request);
        assert!(response.starts_with(&format!("HTTP/1.1 {status} ")), "{response}");
    }

    #[rstest]
    #[case::a_file("/")]
    #[case::a_refusal("/nothing")]
    fn head_gets_what_get_does_without_the_body(#[case] path: &str) {
        let request = get(path, "localhost");
        let (head, whole) = (response_to(&request.replace("GET", "HEAD")), response_to(&request));
        assert_eq!(whole.split_inclusive("\r\n\r\n").next(), Some(&*head));
    }

    #[rstest]
    fn a_refused_method_is_told_which_are_allowed() {
        assert!(response_to(&get("/call", "localhost")).contains("\r\nAllow: POST\r\n"));
    }

    #[rstest]
    fn a_call_is_cancelled_once_nobody_waits_for_it() {
        let (sender, ended) = mpsc::channel();
        let endless = move |effort: &Effort| {
            while !effort.is_cancelled() {
                thread::sleep(RETRY_DELAY);
            }
            sender.send(()).map(|()| String::new()).unwrap()
        };
        let mut closed: &mut [u8] = &mut [];
        assert!(call(endless, &mut closed).is_err());
        assert_eq!(ended.recv(), Ok(()));
    }

    #[rstest]
    fn the_server_listens_on_loopback_only() {
        assert!(Server::bind(0).unwrap().address().unwrap().ip().is_loopback());
    }
}
