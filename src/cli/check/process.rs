//! Runs someone's program once: it is given all its lines, and then the end of its input. So a program
//! that holds its output back until the end works as well as one that answers at once.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use kernel::text;

/// No result is this long.
const LONGEST_LINE: u64 = 10_000;
/// How long a program gets to end, once it has closed its output or has answered every line.
const TIME_TO_END: Duration = Duration::from_millis(250);

/// The process of each program that is running. Each leads a group, which Ctrl-C does not reach.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub struct Run {
    /// The lines that it printed, without the blank ones. There is at most one too many.
    pub lines: Vec<String>,
    /// How long it took to print the first.
    pub first_after: Duration,
    pub end: End,
}

pub enum End {
    /// It ended by itself, in this way.
    Exited(String),
    /// It printed nothing for so long.
    Silent(Duration),
    Flooded,
}

/// Runs the command with these `words`. It may take `patience` over each line.
pub fn run(words: &[String], input: &[&str], patience: Duration) -> io::Result<Run> {
    let (mut child, began) = (start(words)?, Instant::now());
    let (mut stdin, typed) = (child.stdin.take().expect("it is piped"), input.join("\n") + "\n");
    // No thread here is waited for, since a pipe may outlast the program.
    spawn(move || stdin.write_all(typed.as_bytes()));
    let printed = lines_of(child.stdout.take().expect("it is piped"));
    let last_words = last_line_of(child.stderr.take().expect("it is piped"));

    let (mut lines, mut first_after, mut last_heard) = (Vec::new(), patience, began);
    let end = loop {
        let wait = if lines.len() < input.len() { patience } else { TIME_TO_END };
        match wait
            .checked_sub(last_heard.elapsed())
            .ok_or(RecvTimeoutError::Timeout)
            .and_then(|it| printed.recv_timeout(it))
        {
            Ok(line) if line.len() as u64 >= LONGEST_LINE => break Some(End::Flooded),
            Ok(line) => {
                let line = text::bare(&String::from_utf8_lossy(&line));
                if !line.is_empty() {
                    (first_after, last_heard) = (first_after.min(began.elapsed()), Instant::now());
                    lines.push(line);
                }
            }
            Err(RecvTimeoutError::Timeout) => break Some(End::Silent(patience)),
            Err(RecvTimeoutError::Disconnected) => break None,
        }
        if lines.len() > input.len() {
            break Some(End::Flooded);
        }
    };
    let closed = Instant::now();
    while end.is_none()
        && lines.len() < input.len()
        && child.try_wait()?.is_none()
        && closed.elapsed() < TIME_TO_END
    {
        sleep(Duration::from_millis(1));
    }
    let status = stop(child)?;
    let end = end.unwrap_or_else(|| {
        let said = last_words.recv_timeout(TIME_TO_END).ok().filter(|words| !words.is_empty());
        End::Exited(format!(
            "{status}{}",
            said.map(|it| format!("; it said `{}`", text::excerpt(&it))).unwrap_or_default()
        ))
    });
    Ok(Run { lines, first_after, end })
}

fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = sync_channel(256);
    spawn(move || each_line(pipe).try_for_each(|line| sender.send(line).ok()));
    receiver
}

fn last_line_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    spawn(move || {
        let last = each_line(pipe).filter(|line| !line.trim_ascii().is_empty()).last();
        sender.send(text::one_line(String::from_utf8_lossy(&last.unwrap_or_default()).trim()))
    });
    receiver
}

/// A line that is too long comes in pieces.
fn each_line(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        (reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()? > 0).then_some(line)
    })
}

fn start(words: &[String]) -> io::Result<Child> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    command.spawn().inspect(|child| running.push(child.id()))
}

/// Stops a program, and whatever it has started.
fn stop(mut child: Child) -> io::Result<std::process::ExitStatus> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner).retain(|&id| id != child.id());
    stop_group(child.id());
    child.kill().and_then(|()| child.wait())
}

fn stop_group(_leader: u32) {
    #[cfg(unix)]
    if let Some(leader) = rustix::process::Pid::from_raw(_leader as i32) {
        // It is an error only if they have all ended already.
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
}

/// From now on, Ctrl-C stops the programs too.
pub fn stop_all_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.iter().copied().for_each(stop_group);
        std::process::exit(crate::stored::INTERRUPTED);
    });
}
