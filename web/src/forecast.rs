//! What a set of rules makes of a game: its solution if it has one, and else a playtest.

use std::cmp::Ordering;
use std::time::Duration;

use kernel::comparison::{self, Exact};
use kernel::playtest::{self, Tally};
use kernel::{Effort, Error, Game, Playtest, Solution};
use serde_json::{Value, json};

use super::games;
use super::solving::quick;
use super::variant::Variant;

const GAMES: u64 = 2000;
/// The page asks again after so long, and shows what there is so far.
const BATCH: Duration = Duration::from_millis(500);
/// An exact solve is put off if it is known to need more steps than this, or turns out to need more time.
const QUICK_STEPS: u64 = 500_000_000;
const QUICK_TIME: Duration = Duration::from_secs(20);
/// How long a search may try for a proof, unless the caller is patient.
const PROOF_TIME: Duration = Duration::from_secs(2);

/// What the game is worth from its start. Unless the caller is `patient`, a large game is put off.
pub fn solve(game: &Game, patient: bool, effort: &Effort) -> Result<Value, Error> {
    let proof_time = if patient { QUICK_TIME } else { PROOF_TIME };
    let (start, search) = (game.start()?, quick(effort).time(proof_time).proof_only());
    let mut exact = vec![search.clone().steps(QUICK_STEPS).time(QUICK_TIME)];
    exact.extend(patient.then(|| effort.clone()));
    // A search uses all the time that it is given, so only a solve that has no answer gets more.
    let efforts = (!game.reviews()).then_some(&search).into_iter().chain(&exact);
    let solutions =
        first_to_fit(efforts, |effort| start.solve(effort)).and_then(
            |solution| match first_to_fit(&exact, |effort| start.solve_for_average(None, effort)) {
                Err(Error::Unsupported(_)) => Ok((solution, None)),
                for_average => Ok((solution, Some(for_average?))),
            },
        );
    let (solution, for_average) = match solutions {
        Err(Error::Unsupported(_)) => return Ok(json!({ "kind": "unsupported" })),
        Err(error) if is_large(&error) && !patient => return Ok(json!({ "kind": "large" })),
        solutions => solutions?,
    };
    let mut forecast = describe(&solution);
    forecast["kind"] = "solved".into();
    forecast["exact"] = json!(Exact::of(for_average.as_ref().unwrap_or(&solution), game));
    forecast["for_average"] = json!(for_average.as_ref().map(describe));
    forecast["result"] = json!(result(&solution, game));
    Ok(forecast)
}

/// Who wins with the best play, if that is proven and the value is a margin between two players.
fn result(solution: &Solution, game: &Game) -> Option<String> {
    solution.figure("proven").filter(|&proven| proven == true && game.players() == (2..=2))?;
    game.start().ok().filter(|start| !start.scores().is_empty())?;
    let lead = solution.value()? * f64::from(game.best().sign());
    Some(match lead.partial_cmp(&0.0)? {
        Ordering::Greater => format!("The first player wins by {lead}"),
        Ordering::Less => format!("The second player wins by {}", -lead),
        Ordering::Equal => "It is a draw".into(),
    })
}

/// Tries each of the `efforts` in turn, for as long as the game is too large for it.
fn first_to_fit<'a>(
    efforts: impl IntoIterator<Item = &'a Effort>,
    solve: impl Fn(&Effort) -> Result<Solution, Error>,
) -> Result<Solution, Error> {
    let mut solution = Ok(Solution::default());
    for effort in efforts {
        solution = solve(effort);
        if !solution.as_ref().is_err_and(is_large) {
            break;
        }
    }
    solution
}

fn is_large(error: &Error) -> bool {
    matches!(error, Error::Limit(_) | Error::OutOfTime { .. })
}

fn describe(solution: &Solution) -> Value {
    let figures = solution.figures.iter().map(|f| json!({ "label": f.label, "value": f.value }));
    json!({ "figures": Vec::from_iter(figures), "distribution": solution.distribution })
}

/// Adds a batch of games to the `tallies` of the original rules and, if they differ, the variant's.
/// A `large` game is played as the solver would have valued it: by as few as may play.
pub fn play(
    variant: &Variant,
    mut tallies: Vec<Tally>,
    large: bool,
    effort: &Effort,
) -> Result<Value, Error> {
    let mut games = vec![games::build(&variant.original()?, effort)?];
    if !games[0].set().differences(&variant.rules()?).is_empty() {
        games.push(variant.game(effort)?);
    }
    let (mut playtest, mut effort) = (Playtest::default().games(GAMES), quick(effort).time(BATCH));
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
