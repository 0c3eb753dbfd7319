//! Long jobs report their progress, can be cancelled, and keep to their time and memory.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use houserules::{Effort, Error, Player, Position, Session};
use rstest::rstest;

use crate::support::{Desk, assert_holds, game};

const SMALL: &str = "yahtzee dice.count=2";
const ROLLED: &str = "-/25/1";

type Job = fn(&Position, &Effort) -> Result<(), Error>;

const SOLVE: Job = |position, effort| position.solve(effort).map(drop);
const TARGET: Job = |position, effort| position.solve_for_target(100, effort).map(drop);
const ADVISE: Job = |position, effort| position.advise(effort).map(drop);
const HINT: Job = |position, effort| position.hint(effort).map(drop);

fn position(recipe: &str, text: &str) -> Position {
    let game = game(recipe);
    if text.is_empty() { game.start() } else { game.position(text) }.unwrap()
}

fn no_time() -> Effort {
    Effort::default().time(Duration::ZERO)
}

/// Cancels a job once it reports this `step`, and counts the reports from then on.
fn cancelled_at(step: &'static str) -> (Effort, Arc<AtomicUsize>) {
    let reports = Arc::new(AtomicUsize::new(0));
    let (counted, seen) = (reports.clone(), reports.clone());
    let effort = Effort::default().threads(2).on_progress(move |doing, _| {
        if doing.contains(step) || counted.load(Relaxed) > 0 {
            counted.fetch_add(1, Relaxed);
        }
    });
    (effort.cancel_when(move || seen.load(Relaxed) > 0), reports)
}

#[rstest]
#[case::dice_rules_being_asked(SMALL, "", SOLVE, "asking")]
#[case::dice_cards_being_numbered(SMALL, "", SOLVE, "numbering")]
#[case::dice_cards_being_valued(SMALL, "", SOLVE, "valuing")]
#[case::dice_statistics(SMALL, "", SOLVE, "following")]
#[case::the_needs_of_a_target(SMALL, "", TARGET, "needs")]
#[case::the_chances_of_a_target(SMALL, "", TARGET, "chances")]
#[case::dice_advice(SMALL, ROLLED, ADVISE, "valuing")]
#[case::a_dice_hint(SMALL, ROLLED, HINT, "asking")]
fn a_job_stops_at_the_step_where_it_is_cancelled(
    #[case] recipe: &str,
    #[case] text: &str,
    #[case] job: Job,
    #[case] step: &'static str,
) {
    let (effort, reports) = cancelled_at(step);
    assert_eq!(job(&position(recipe, text), &effort), Err(Error::Cancelled));
    assert!(reports.load(Relaxed) < 100, "{reports:?} reports");
}

#[rstest]
fn any_of_several_conditions_cancels() {
    let effort = Effort::default().cancel_when(|| true).cancel_when(|| false);
    assert_eq!(effort.run(|| Ok(())), Err(Error::Cancelled));
}

#[rstest]
#[case::a_dice_solve("solve maxi-yatzy")]
#[case::a_target("solve yahtzee --target 300")]
#[case::advice_for_a_target("advise yahtzee --dice 12346 --rolls-left 2 --target 300")]
fn a_job_with_no_answer_in_time_says_so(#[case] command: &str) {
    let run = Desk::new().run(&format!("{command} --time 0"), "");
    assert_eq!((run.status, &*run.out), (2, ""));
    assert_holds(run.err, "not finished within 0 s (--time allows more)");
}

#[rstest]
#[case::out_of_time(no_time(), Ok(false))]
#[case::cancelled(cancelled_at("asking").0, Err(Error::Cancelled))]
fn a_dice_hint_that_was_cut_short_is_exact_the_next_time(
    #[case] effort: Effort,
    #[case] is_proven: Result<bool, Error>,
) {
    let position = position(SMALL, ROLLED);
    assert_eq!(position.hint(&effort).map(|hint| hint.proven), is_proven);
    assert!(position.hint(&Effort::default()).unwrap().proven);
    assert!(position.hint(&no_time()).unwrap().proven, "the tables are kept");
}

#[rstest]
fn a_dice_computer_plays_the_same_game_in_any_time() {
    let [hurried, patient] = [no_time(), Effort::default()].map(|effort| {
        let players = vec![Player::computer("Ada", 3), Player::computer("Bo", 3)];
        let mut session = Session::new(&game(SMALL), players, 7, None).unwrap();
        while session.mover().is_some() {
            session.play(&session.computer_move(&effort).unwrap()).unwrap();
        }
        session.history().to_vec()
    });
    assert_eq!(hurried, patient);
}

#[rstest]
fn a_review_with_no_time_does_not_blame_the_size_of_the_game() {
    let mut session = Session::new(&game(SMALL), vec![Player::human("Ada")], 7, None).unwrap();
    session.play("chance").unwrap();
    assert!(matches!(session.review(&no_time()), Err(Error::OutOfTime { .. })));
}

#[rstest]
fn sets_that_cannot_be_solved_in_time_are_played() {
    let run = Desk::new().run("compare yacht --without choice --time 0 --json", "");
    assert_holds(&run.json()["playtests"][0]["played_at"], "approximate");
}

#[rstest]
fn a_solve_starts_no_more_threads_than_the_memory_has_room_for() {
    let threads = Arc::new(Mutex::new(HashSet::new()));
    let seen = threads.clone();
    let effort = Effort::default().threads(256).memory_mib(2).on_progress(move |doing, _| {
        if doing.contains("valuing") {
            seen.lock().unwrap().insert(std::thread::current().id());
        }
    });
    position("yacht", "").solve(&effort).unwrap();
    assert_eq!(threads.lock().unwrap().len(), 1);
}

#[rstest]
fn a_turn_that_is_too_large_for_the_memory_is_refused() {
    let start = position("yacht dice.count=10 dice.rolls=10", "");
    assert_holds(start.solve(&Effort::default().memory_mib(2)).unwrap_err(), "--memory");
}
