//! The computer learns the rules while people play, and no player waits for it.

use std::io::IsTerminal;
use std::time::Duration;

use kernel::{Effort, Error, Learnt, Session};

use crate::folders;

/// What is learnt is kept after each of these, since the game may end at any moment.
const LESSONS: [u32; 3] = [16, 128, Learnt::COURSE];
const LONGEST_IN_THE_BACKGROUND: Duration = Duration::from_secs(600);
/// Computers that play among themselves would finish first, so they take the first lessons at once.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Recalls what was learnt earlier. At a terminal, it then learns more on a thread of its own.
pub fn begin(session: &mut Session) -> Result<(), Error> {
    let (game, players) = (session.game().clone(), session.players());
    let has_a_thinker = players.iter().any(|player| player.level > Some(0));
    let has_a_person = players.iter().any(|player| player.level.is_none());
    let may_give_hints = has_a_person && game.advises_by_learning();
    if !has_a_thinker && !may_give_hints {
        return Ok(());
    }
    let effort = folders::with_the_cache(Effort::default());
    let wait = if has_a_person { Duration::ZERO } else { LONGEST_WAIT };
    // A script that fails in some other position is no reason not to play this one.
    let Ok(learnt) = game.learn(LESSONS[0], &effort.clone().time(wait)) else {
        return session.recover();
    };
    if learnt.is_some() && has_a_thinker && has_a_person && std::io::stdin().is_terminal() {
        let effort = effort.threads(1).time(LONGEST_IN_THE_BACKGROUND);
        // A script that fails here is reported by the game's next move.
        std::thread::spawn(move || LESSONS.map(|lessons| game.learn(lessons, &effort)));
    }
    Ok(())
}
