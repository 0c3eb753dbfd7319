//! The server, asked by several callers at once.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::{Condvar, Mutex};

use houserules::bowling::Frames;
use houserules::{Player, rule};
use rstest::rstest;
use serde_json::{Value, json};
use web::server::Server;

/// Whether a build is being held up, and how it learns that it may go on.
static IS_HELD: (Mutex<bool>, Condvar) = (Mutex::new(false), Condvar::new());

rule! {
    /// One frame, which is not given away while a test holds it back.
    struct HeldFrames: Frames {}
    id = "test-held-frames";
    examples = ["--" => 0];
}

impl Frames for HeldFrames {
    fn count(&self) -> u8 {
        drop(IS_HELD.1.wait_while(IS_HELD.0.lock().unwrap(), |is_held| *is_held));
        1
    }
}

fn hold(is_held: bool) {
    *IS_HELD.0.lock().unwrap() = is_held;
    IS_HELD.1.notify_all();
}

fn serve() -> SocketAddr {
    let server = Server::bind(0).unwrap();
    let address = server.address().unwrap();
    std::thread::spawn(|| server.run());
    address
}

/// Sends a call, and reads the head of its answer. For a slow call, that comes while it is under way.
fn begin(server: SocketAddr, request: &Value) -> BufReader<TcpStream> {
    let (mut stream, body) = (TcpStream::connect(server).unwrap(), request.to_string());
    let head = "POST /call HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    // A caller that has no more to say is still waiting.
    stream.shutdown(Shutdown::Write).unwrap();
    let mut response = BufReader::new(stream);
    while response.read_line(&mut String::new()).unwrap() > "\r\n".len() {}
    response
}

fn finish(response: impl Read) -> Value {
    let mut answer: Value = serde_json::from_reader(response).unwrap();
    assert_eq!(answer["error"], Value::Null);
    answer["ok"].take()
}

fn start(variant: Value) -> Value {
    let players = [Player::human("Ada"), Player::human("Bo")];
    json!({ "call": "start", "variant": variant, "players": players, "seed": "7" })
}

#[rstest]
fn a_slow_build_holds_up_no_other_game() {
    let server = serve();
    hold(true);
    let variant = json!({ "set": "tenpin", "without": ["frames"], "with": ["test-held-frames"] });
    let slow = begin(server, &start(variant));
    finish(begin(server, &start(json!({ "set": "kalah" }))));
    hold(false);
    finish(slow);
}

#[rstest]
fn a_large_solve_holds_up_no_hint() {
    let (server, values) = (serve(), json!({ "dice.count": "10", "dice.faces": "9" }));
    let large = finish(begin(server, &start(json!({ "set": "yatzy", "values": values }))));
    let mut slow = begin(server, &json!({ "call": "hint", "save": large["save"] }));

    let small = finish(begin(server, &start(json!({ "set": "yacht" }))));
    let hint = finish(begin(server, &json!({ "call": "hint", "save": small["save"] })));
    assert_eq!(hint["proven"], true);
    slow.get_ref().set_nonblocking(true).unwrap();
    let unfinished = slow.read_to_end(&mut Vec::new()).unwrap_err();
    assert_eq!(unfinished.kind(), ErrorKind::WouldBlock);
}

#[rstest]
fn a_quick_forecast_puts_off_a_game_that_fits_in_memory_but_takes_long() {
    let values = json!({ "dice.count": "10", "dice.rolls": "10" });
    let variant = json!({ "set": "yahtzee", "values": values });
    let request = json!({ "call": "forecast", "variant": variant, "patient": false });
    assert_eq!(finish(begin(serve(), &request))["kind"], "large");
}
