//! The computer learns the rules while people play, and nobody waits for it.

use std::io::IsTerminal;
use std::time::Duration;

use kernel::{Effort, Error, Learnt, Session};

use crate::folders;

/// What is learnt is kept after each of these, since the game may end at any moment.
const LESSONS: [u32; 3] = [16, 128, Learnt::COURSE];
const LONGEST: Duration = Duration::from_secs(600);

/// Recalls what was learnt earlier. At a terminal, it then learns more on a thread of its own.
pub fn begin(session: &mut Session) -> Result<(), Error> {
    let game = session.game().clone();
    let has_a_computer = session.players().iter().any(|player| player.level.is_some());
    if !has_a_computer && !game.advises_by_learning() {
        return Ok(());
    }
    let effort = folders::with_the_cache(Effort::default());
    // A script that fails in some other position is no reason not to play this one.
    let Ok(recalled) = game.learn(Learnt::COURSE, &effort.clone().time(Duration::ZERO)) else {
        return session.recover();
    };
    if recalled.is_some() && has_a_computer && std::io::stdin().is_terminal() {
        let effort = effort.threads(1).time(LONGEST);
        // A script that fails here is reported by the game's next move.
        std::thread::spawn(move || LESSONS.map(|lessons| game.learn(lessons, &effort)));
    }
    Ok(())
}
