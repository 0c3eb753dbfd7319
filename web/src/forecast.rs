//! What a set of rules makes of a game: its solution if it has one, and else a playtest.

use std::time::Duration;

use kernel::comparison::{self, Exact};
use kernel::playtest::{self, Tally};
use kernel::{Error, Game, Playtest, Solution};
use serde_json::{Value, json};

use super::games;
use super::solving::{effort, quick};
use super::variant::Variant;

const GAMES: u64 = 2000;
/// The page asks again after so long, and shows what there is so far.
const BATCH: Duration = Duration::from_millis(500);
/// An exact solve that takes longer is put off. A browser's one thread needs most of this.
const QUICK_SOLVE: Duration = Duration::from_secs(5);

/// What the game is worth from its start. Unless the caller is `patient`, a large game is put off.
pub fn solve(game: &Game, patient: bool) -> Result<Value, Error> {
    let start = game.start()?;
    let effort = match (patient, game.reviews()) {
        (true, _) => effort(game),
        (false, true) => quick().time(QUICK_SOLVE),
        (false, false) => quick(),
    };
    let solution = match start.solve(&effort) {
        Err(Error::Unsupported(_)) => return Ok(json!({ "kind": "unsupported" })),
        Err(Error::Limit(_) | Error::OutOfTime { .. }) if !patient => {
            return Ok(json!({ "kind": "large" }));
        }
        solution => solution?,
    };
    let for_average = match start.solve_for_average(None, &quick()) {
        Err(Error::Unsupported(_)) => None,
        solution => Some(solution?),
    };
    let mut forecast = describe(&solution);
    forecast["kind"] = "solved".into();
    forecast["exact"] = json!(Exact::of(for_average.as_ref().unwrap_or(&solution), game));
    forecast["for_average"] = json!(for_average.as_ref().map(describe));
    Ok(forecast)
}

fn describe(solution: &Solution) -> Value {
    let figures = solution.figures.iter().map(|f| json!({ "label": f.label, "value": f.value }));
    json!({ "figures": Vec::from_iter(figures), "distribution": solution.distribution })
}

/// Adds a batch of games to the `tallies` of the original rules and, if they differ, the variant's.
/// A `large` game is played as the solver would have valued it: by as few as may play.
pub fn play(variant: &Variant, mut tallies: Vec<Tally>, large: bool) -> Result<Value, Error> {
    let mut games = vec![games::build(&variant.original()?)?];
    if !games[0].set().differences(&variant.rules()?).is_empty() {
        games.push(variant.game()?);
    }
    let (mut playtest, mut effort) = (Playtest::default().games(GAMES), quick().time(BATCH));
    if large {
        (playtest, effort) = (playtest.players(*games[0].players().start()), effort.memory_mib(0));
    }
    let findings = playtest.run_side_by_side(&games, &mut tallies, &effort)?;
    Ok(json!({
        "tallies": tallies,
        "finished": findings[0].games >= GAMES,
        "method": findings[0].method(),
        "summary": findings.get(1).map(|after| comparison::of_playtests(&findings[0], after)),
        "sections": playtest::sections(&findings),
    }))
}
