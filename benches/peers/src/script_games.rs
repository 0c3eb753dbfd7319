//! How fast computers play a chess rule as a script, beside the same rule in Rust. The rules are the
//! manual's samples.

#[path = "../../../docs/samples/chess/mod.rs"]
mod samples;

use houserules::{Effort, Player, Registry, RuleSet, Session};

use crate::{Fallible, best_of};

/// The two play the same games, so these plies stand for the games.
const PLIES: usize = 120;
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/samples/chess");

fn seconds_to_play(set: &RuleSet) -> Fallible<f64> {
    let (game, mut plies) = (set.build()?, 0);
    let (played, seconds) = best_of(1, || {
        for seed in 0.. {
            let players = ["North", "South"].map(|name| Player::computer(name, 3));
            let mut session = Session::new(&game, players.into(), seed, None)?;
            while session.mover().is_some() && plies < PLIES {
                session.play(&session.computer_move(&Effort::default())?)?;
                plies += 1;
            }
            if plies == PLIES {
                break;
            }
        }
        Ok::<(), houserules::Error>(())
    });
    Ok(played.map(|()| seconds)?)
}

pub fn every_role() -> Fallible {
    for rule in Registry::get()?.rules().iter().filter(|rule| rule.file.contains("samples")) {
        let (id, file) = (rule.about.id, rule.file.rsplit('/').next().unwrap_or_default());
        let source = std::fs::read_to_string(format!("{SAMPLES}/{file}"))?;
        let script =
            std::fs::read_to_string(format!("{SAMPLES}/{}", file.replace(".rs", ".rhai")))?;
        let home = source.split("within = \"").nth(1).and_then(|rest| rest.split('"').next());
        let rust = RuleSet::built_in(home.unwrap_or("chess"))?.swap_in(id)?;
        let scripted = rust.clone().without(id)?.with_script(&format!("{id}.rhai"), &script)?;
        let share = seconds_to_play(&rust)? / seconds_to_play(&scripted)?;
        println!("{}: a script plays {:.0}% as fast", rule.role, 100.0 * share);
    }
    Ok(())
}
