//! Just enough HTTP/1.1 for a browser on the same machine, with one request for each connection.

use std::io::{self, BufRead, Read};

pub const HEAD_BYTES: u64 = 64 << 10;
const HEADERS: usize = 100;

/// The parts of a request's line and headers that the server uses.
pub struct Head {
    pub method: String,
    pub path: String,
    pub host: String,
    pub media_type: String,
    pub length: Option<u64>,
    /// Whether the client waits to be asked for the body.
    pub expects_continue: bool,
}

impl Head {
    /// The head, or why it is a bad request.
    pub fn read(input: &mut impl BufRead) -> io::Result<Result<Self, &'static str>> {
        let (mut input, mut bytes) = (input.take(HEAD_BYTES), Vec::new());
        // An empty line ends the head, unless it comes first.
        input.read_until(b'\n', &mut bytes)?;
        while input.read_until(b'\n', &mut bytes)? > "\r\n".len() {}
        Ok(Self::parse(&bytes))
    }

    fn parse(bytes: &[u8]) -> Result<Self, &'static str> {
        let mut headers = [httparse::EMPTY_HEADER; HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if !request.parse(bytes).is_ok_and(|status| status.is_complete()) {
            return Err("This is not an HTTP request, or its headers are too long.");
        }
        let values = |name: &'static str| {
            let named = request.headers.iter().filter(move |it| it.name.eq_ignore_ascii_case(name));
            named.map(|header| String::from_utf8_lossy(header.value).to_lowercase())
        };
        let is_http_1_1 = request.version == Some(1);
        let host = match &Vec::from_iter(values("host"))[..] {
            [host] => host.clone(),
            [] if !is_http_1_1 => String::new(),
            _ => return Err("The request must have exactly one `Host` header."),
        };
        let is_encoded = values("transfer-encoding").next().is_some();
        let length = match &Vec::from_iter(values("content-length"))[..] {
            [] => None,
            [length] if is_a_number(length) && !is_encoded => {
                Some(length.parse().unwrap_or(u64::MAX))
            }
            _ => {
                return Err(
                    "Send one `Content-Length` header, as a number, and no `Transfer-Encoding`.",
                );
            }
        };
        let target = request.path.unwrap_or_default().split('?').next().unwrap_or_default();
        // A whole URL names the host, whatever `Host` says.
        let (host, path) = match target.strip_prefix("http://") {
            Some(url) => {
                let (host, path) = url.split_once('/').unwrap_or((url, ""));
                (host.to_lowercase(), format!("/{path}"))
            }
            None => (host, target.into()),
        };
        let content_type = values("content-type").next().unwrap_or_default();
        Ok(Self {
            method: request.method.unwrap_or_default().into(),
            path,
            host,
            media_type: content_type.split(';').next().unwrap_or_default().trim().into(),
            length,
            expects_continue: is_http_1_1 && values("expect").any(|value| value == "100-continue"),
        })
    }
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub struct Response {
    pub head: String,
    pub body: String,
}

impl Response {
    pub fn new(status: &str, media_type: &str, body: &str) -> Self {
        let length = format!("Content-Length: {}\r\n", body.len());
        Self { head: head(status, media_type, &length), body: body.into() }
    }

    pub fn refusal(status: &str, reason: &str) -> Self {
        Self::new(status, "text/plain", reason)
    }

    /// Refuses any method but these.
    pub fn only_for(methods: &str) -> Self {
        let fields = format!("Allow: {methods}\r\nContent-Length: 0\r\n");
        Self { head: head("405 Method Not Allowed", "text/plain", &fields), body: String::new() }
    }
}

/// A response's head, with some more `fields`. If they give no length, the body ends with the
/// connection.
pub fn head(status: &str, media_type: &str, fields: &str) -> String {
    format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: {media_type}; charset=utf-8\r\n\
         {fields}\
         Cache-Control: no-store\r\n\
         X-Content-Type-Options: nosniff\r\n\
         Connection: close\r\n\r\n"
    )
}
