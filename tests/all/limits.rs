//! Long jobs report their progress, can be cancelled, and keep to their time and memory.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use houserules::mancala::Mancala;
use houserules::{
    Effort, Error, Evaluator, Player, Playtest, Position, Registry, Session, tree_search,
};
use rstest::rstest;

use crate::support::{Desk, assert_holds, game, set};

const SMALL: &str = "yahtzee dice.count=2";
const ROLLED: &str = "-/25/1";
/// Its machine is large enough to take notice of limits.
const LONG: &str = "five-pin frames.count=100 ball-limit.balls=4";

type Job = fn(&Position, &Effort) -> Result<(), Error>;

const SOLVE: Job = |position, effort| position.solve(effort).map(drop);
const TARGET: Job = |position, effort| position.solve_for_target(100, effort).map(drop);
const ADVISE: Job = |position, effort| position.advise(effort).map(drop);
const AVERAGE: Job = |position, effort| position.solve_for_average(None, effort).map(drop);
const PERFT: Job = |position, effort| position.perft(30, effort).map(drop);
const DEEP: Job = |position, effort| position.advise(&effort.clone().depth(64)).map(drop);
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
#[case::bowling_games_being_counted("five-pin", "", SOLVE, "counting")]
#[case::a_bowlers_calls("five-pin", "", AVERAGE, "calls")]
#[case::a_bowlers_games("five-pin", "", AVERAGE, "bowling")]
#[case::a_mancala_endgame_table("kalah", "", SOLVE, "valuing")]
#[case::perft_of_chess("chess", "", PERFT, "counting")]
#[case::perft_of_any_game("yahtzee", "", PERFT, "counting")]
#[case::a_chess_search("chess", "", DEEP, "3 plies")]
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
#[case::a_count_of_bowling_games("solve tenpin")]
#[case::a_bowlers_scores("solve tenpin --average 150")]
#[case::a_large_build("advise five-pin --set frames.count=100 --set ball-limit.balls=4")]
#[case::perft("perft chess 9")]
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
#[case::from_the_same_card("", true)]
#[case::but_not_from_a_later_one("chance:25", false)]
fn a_dice_solve_goes_on_from_the_values_of_the_last(#[case] card: &str, #[case] reuses: bool) {
    let game = game(SMALL);
    game.start().unwrap().solve(&Effort::default().value_only()).unwrap();
    let again = if card.is_empty() { game.start() } else { game.position(card) }.unwrap();
    assert_eq!(again.solve(&cancelled_at("valuing").0).is_ok(), reuses);
    let [again, afresh] = [again, position(SMALL, card)]
        .map(|from| format!("{:?}", from.solve(&Effort::default()).unwrap()));
    assert_eq!(again, afresh);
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

#[rstest]
fn the_general_search_can_be_cancelled() {
    let oware: Mancala = set("oware").evaluator().unwrap();
    let effort = cancelled_at("played out").0.depth(64);
    assert_eq!(tree_search(&oware, &oware.start(2, 0), &effort), Err(Error::Cancelled));
}

#[rstest]
#[case::between_games("chess", 1, "played")]
#[case::in_a_search("chess", 5, "thinking")]
#[case::in_a_lesson("xiangqi", 1, "learning")]
#[case::while_tables_are_built(SMALL, 3, "valuing")]
fn a_playtest_can_be_cancelled(
    #[case] recipe: &str,
    #[case] level: u8,
    #[case] step: &'static str,
) {
    let playtest = Playtest::default().games(200).levels(&[level]);
    let (effort, reports) = cancelled_at(step);
    assert_eq!(playtest.run(&game(recipe), &effort).err(), Some(Error::Cancelled));
    assert!(reports.load(Relaxed) < 100, "{reports:?} reports");
}

#[rstest]
fn a_bowler_who_was_cancelled_can_bowl_later() {
    let players = vec![Player::computer("Ada", 3)];
    let session = Session::new(&game("tenpin"), players, 7, None).unwrap();
    assert_eq!(session.computer_move(&cancelled_at("calls").0), Err(Error::Cancelled));
    assert!(session.computer_move(&no_time()).is_ok());
}

#[rstest]
#[case::cancelled(cancelled_at("asking").0, "cancelled")]
#[case::out_of_time(no_time(), "--time")]
#[case::out_of_memory(Effort::default().memory_mib(2), "--memory")]
fn a_large_build_keeps_to_its_limits(#[case] effort: Effort, #[case] reason: &str) {
    assert_holds(set(LONG).build_within(&effort).err().unwrap(), reason);
}

#[rstest]
fn every_built_in_set_builds_within_tight_limits() {
    for set in Registry::get().unwrap().sets().unwrap() {
        assert_eq!(set.build_within(&no_time().memory_mib(0)).err(), None, "{}", set.name());
    }
}

#[rstest]
#[case::a_count_of_games(SOLVE)]
#[case::a_bowlers_scores(AVERAGE)]
fn bowling_keeps_to_the_memory(#[case] job: Job) {
    let start = position("five-pin frames.count=60", "");
    assert_holds(job(&start, &Effort::default().memory_mib(1)).unwrap_err(), "--memory");
}

#[rstest]
#[case::dice(SMALL, SOLVE)]
#[case::bowling("five-pin", SOLVE)]
#[case::perft("chess", |position: &Position, effort: &Effort| position.perft(5, effort).map(drop))]
fn progress_rises_to_100_percent(#[case] recipe: &str, #[case] job: Job) {
    let shares = Arc::new(Mutex::new(Vec::new()));
    let seen = shares.clone();
    let observer = move |_: &str, done| seen.lock().unwrap().extend(done);
    job(&position(recipe, ""), &Effort::default().threads(1).on_progress(observer)).unwrap();
    let shares: &Vec<f64> = &shares.lock().unwrap();
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
    assert!(shares.len() > 10 && shares[shares.len() - 1] > 0.99, "{shares:?}");
}
