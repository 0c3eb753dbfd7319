//! The Universal Chess Interface (UCI), by which GUIs and match runners drive an engine. It is spoken
//! as Fairy-Stockfish speaks it.
//!
//! | file | job |
//! | --- | --- |
//! | `engine.rs` | The options, the variant and the position. |
//! | `go.rs` | The command `go`: clocks, `info` lines and `perft`. |
//! | `voice.rs` | Writing a line, from either thread. |

mod engine;
mod go;
mod voice;

use std::io::{BufRead, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::{self, ScopedJoinHandle};

use kernel::{Effort, Error, Protocol, text};

use self::engine::Engine;
use self::go::Go;
use self::voice::Voice;

kernel::inventory::submit!(Protocol {
    name: "uci",
    about: "Play chess and its variants under a GUI or a match runner",
    speak,
});

/// A search, which runs beside the reader so that it can be stopped.
struct Thinking<'a> {
    thread: ScopedJoinHandle<'a, ()>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

impl Thinking<'_> {
    /// Waits for its move. One that has a limit is left to reach it, unless it `must_stop`.
    fn finish(self, must_stop: bool) {
        self.stop.fetch_or(must_stop || self.is_endless, Relaxed);
        self.thread.thread().unpark();
        let _ = self.thread.join();
    }
}

fn speak(
    input: &mut dyn BufRead,
    output: &mut (dyn Write + Send),
    effort: &Effort,
) -> Result<(), Error> {
    let (voice, mut engine) = (&Voice(Mutex::new(output)), Engine::new(effort)?);
    thread::scope(|scope| {
        let mut thinking: Option<Thinking> = None;
        for line in input.split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            let (command, rest) =
                line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
            if !["isready", ""].contains(&command)
                && let Some(search) = thinking.take()
            {
                search.finish(["stop", "quit"].contains(&command));
            }
            match command {
                "quit" => break,
                "uci" => voice.say(engine.introduction()),
                "isready" => voice.say("readyok"),
                "setoption" => voice.complain(engine.set_option(rest, voice)),
                "ucinewgame" => voice.complain(engine.begin_a_game(voice)),
                "position" => voice.complain(engine.set_position(rest)),
                "go" => match Go::read(&mut engine, rest) {
                    Ok(go) => {
                        let (stop, is_endless) = (go.stop.clone(), go.is_endless);
                        thinking = Some(Thinking {
                            thread: scope.spawn(move || go.run(voice)),
                            stop,
                            is_endless,
                        });
                    }
                    Err(error) => {
                        voice.complain(Err(error));
                        voice.say(if rest.contains("perft") {
                            "Nodes searched: 0"
                        } else {
                            go::NO_MOVE
                        });
                    }
                },
                "" | "stop" | "debug" => {}
                _ => voice.complain(Err(Error::Input(format!(
                    "`{}` is no command",
                    text::excerpt(command)
                )))),
            }
        }
        thinking.into_iter().for_each(|search| search.finish(false));
    });
    Ok(())
}
