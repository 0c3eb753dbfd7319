//! The server, asked by several callers at once.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::{Condvar, Mutex};

use houserules::bowling::Frames;
use houserules::{Player, rule};
use rstest::rstest;
use serde_json::{Value, json};
use web::server::Server;

use crate::support::assert_holds;

/// How far the slow build has got, and how each side learns of a change.
static STAGE: (Mutex<Stage>, Condvar) = (Mutex::new(Stage::Free), Condvar::new());

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Free,
    Wanted,
    Held,
}

rule! {
    /// One frame, which is not given away while a test holds it back.
    struct HeldFrames: Frames {
        /// Other tests build this rule too, and are never held.
        may_be_held: bool = false,
    }
    id = "test-held-frames";
    examples = ["--" => 0];
}

impl Frames for HeldFrames {
    fn count(&self) -> u8 {
        if self.may_be_held && *STAGE.0.lock().unwrap() == Stage::Wanted {
            enter(Stage::Held);
            wait_for(Stage::Free);
        }
        1
    }
}

fn enter(stage: Stage) {
    *STAGE.0.lock().unwrap() = stage;
    STAGE.1.notify_all();
}

fn wait_for(wanted: Stage) {
    drop(STAGE.1.wait_while(STAGE.0.lock().unwrap(), |stage| *stage != wanted));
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
    enter(Stage::Wanted);
    let variant = json!({
        "set": "tenpin",
        "without": ["frames"],
        "with": ["test-held-frames"],
        "values": { "test-held-frames.may-be-held": "true" },
    });
    let slow = begin(server, &start(variant));
    wait_for(Stage::Held);

    let other = finish(begin(server, &start(json!({ "set": "kalah" }))));
    assert_holds(&other["save"], "kalah");
    assert_eq!(*STAGE.0.lock().unwrap(), Stage::Held);

    enter(Stage::Free);
    assert_holds(&finish(slow)["save"], "test-held-frames");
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
