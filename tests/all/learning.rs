//! Computers learn a set by playing it, and what they learn is only ever a cache.

use std::time::Duration;

use houserules::{Effort, Error, Game, Player, RuleSet, Session, Turn};
use rstest::rstest;

use crate::support::{Desk, files, game, scripted, set};

fn taught(recipe: &str, lessons: u32) -> Game {
    let game = game(recipe);
    game.learn(lessons, &Effort::default()).unwrap();
    game
}

/// The share of the points that the first of two computers takes, with two random moves to begin.
fn score_of(games: [&Game; 2], level: u8) -> f64 {
    const GAMES: u64 = 40;
    let points = (0..GAMES).map(|number| {
        let begin = |game, level| {
            let players = ["North", "South"].map(|name| Player::computer(name, level));
            Session::new(game, players.into(), number / 2, None).unwrap()
        };
        let mut sessions = [begin(games[0], level), begin(games[1], level), begin(games[0], 0)];
        let own_seat = number as usize % 2;
        while let Turn::Player(seat) = sessions[0].position().turn() {
            let is_opening = sessions[0].history().len() < 2;
            let chooser = if is_opening { 2 } else { usize::from(seat != own_seat) };
            let chosen = sessions[chooser].computer_move(&Effort::default()).unwrap();
            sessions.iter_mut().for_each(|session| _ = session.play(&chosen).unwrap());
        }
        match sessions[0].position().turn().outcome().unwrap().winners[..] {
            [winner] => f64::from(winner == own_seat),
            _ => 0.5,
        }
    });
    points.sum::<f64>() / GAMES as f64
}

#[rstest]
#[case::a_race_of_kings("racing-kings")]
#[case::a_count_of_checks("three-check")]
#[case::a_game_to_lose("antichess")]
#[case::mancala("kalah")]
fn a_computer_that_has_learnt_beats_one_that_has_not(#[case] name: &str) {
    let score = score_of([&taught(name, 32), &game(name)], 2);
    assert!(score > 0.65, "{score}");
}

fn first_values(game: &Game) -> Vec<(String, f64)> {
    let advice = game.start().unwrap().advise(&Effort::default().depth(1)).unwrap();
    advice.moves.into_iter().map(|choice| (choice.text, choice.value)).collect()
}

/// The same rules, with no base to borrow from.
fn afresh(recipe: &str) -> Game {
    let file = set(recipe).named("mine").unwrap().to_toml();
    RuleSet::from_toml(&file).unwrap().build().unwrap()
}

#[rstest]
fn lessons_in_short_spells_teach_what_they_would_in_one() {
    // Nobody resigns in a lesson, so these two play alike, though neither can recall the other's.
    let [whole, in_spells] = ["los-alamos", "los-alamos -resignation"].map(afresh);
    whole.learn(6, &Effort::default().threads(1)).unwrap();
    let spell = Effort::default().threads(3).time(Duration::from_millis(20));
    while !in_spells.learn(6, &spell).unwrap().unwrap().is_finished {}
    assert_eq!(first_values(&whole), first_values(&in_spells));
    assert_ne!(first_values(&whole), first_values(&game("los-alamos")));
}

#[rstest]
fn a_changed_set_starts_from_what_its_base_has_learnt() {
    let (base, changed) = (taught("breakthrough", 8), game("breakthrough -resignation"));
    let recalled = changed.learn(8, &Effort::default().time(Duration::ZERO)).unwrap().unwrap();
    assert_eq!((recalled.lessons, first_values(&changed)), (8, first_values(&base)));
    assert_eq!(changed.learn(8, &Effort::default()).unwrap().unwrap().lessons, 12);
}

#[rstest]
fn a_game_that_is_solved_has_nothing_to_learn() {
    assert_eq!(game("yacht").learn(8, &Effort::default()), Ok(None));
}

#[rstest]
fn learning_can_be_cancelled() {
    let effort = Effort::default().cancel_when(|| true);
    assert_eq!(game("shogi").learn(1000, &effort), Err(Error::Cancelled));
}

#[rstest]
fn a_script_that_fails_in_a_lesson_is_reported() {
    let code = r#"fn finish(view) { if view.move_number() > 70 { throw "too long" } }"#;
    let game = scripted("gardner", "role: \"ending\"", code).build().unwrap();
    let error = game.learn(80, &Effort::default()).unwrap_err();
    assert!(error.to_string().contains("too long"), "{error}");
}

#[rstest]
fn an_outlook_is_the_first_guess() {
    let code = "fn finish(view) { } fn outlook(board, colour, material) { \
                if board.pieces(colour, 'P').contains(\"h4\") { material + 500 } else { material } }";
    let game = scripted("chess", "role: \"ending\"", code).build().unwrap();
    assert_eq!(first_values(&game)[0].0, "h2h4");
}

const PLAYTEST: &str = "playtest gardner --games 64 --level 1 --json";

#[rstest]
#[case::as_it_was_written(|bytes| bytes)]
#[case::cut_short(|bytes: Vec<u8>| bytes[..bytes.len() / 2].to_vec())]
#[case::empty(|_| Vec::new())]
#[case::with_other_weights(|bytes: Vec<u8>| [&bytes[..64], &vec![63; bytes.len() - 64]].concat())]
fn the_cache_changes_no_result(#[case] spoil: fn(Vec<u8>) -> Vec<u8>) {
    let desk = Desk::new();
    let first = desk.run(&format!("{PLAYTEST} --threads 1"), "").json();
    let [file] = &files(&desk.0.path().join("learnt"))[..] else { panic!("one file is kept") };
    std::fs::write(file, spoil(std::fs::read(file).unwrap())).unwrap();
    assert_eq!(desk.run(&format!("{PLAYTEST} --threads 3"), "").json(), first);
}

#[rstest]
fn a_cache_that_cannot_be_written_is_done_without() {
    let run = Desk::new().with("learnt", "not a folder").run(PLAYTEST, "");
    assert_eq!((run.status, run.err.as_str(), &run.json()["lessons"]), (0, "", &8.into()));
}

#[rstest]
#[case::the_same_rules("gardner", "8 lessons")]
#[case::other_rules("losalamos", "0 lessons")]
fn what_was_learnt_is_recalled_by_its_rules(#[case] variant: &str, #[case] lessons: &str) {
    let desk = Desk::new();
    desk.run(PLAYTEST, "");
    let commands = format!(
        "setoption name LearningSeconds value 0\nsetoption name UCI_Variant value {variant}\nucinewgame\n"
    );
    crate::support::assert_holds(desk.run("uci", commands).out, &format!("playing by {lessons}"));
}

#[rstest]
fn computers_among_themselves_first_learn_what_the_goal_is() {
    let run =
        Desk::new().run("play racing-kings --players computer:2,computer:0 --seed 1 --json", "");
    crate::support::assert_holds(run.out, "Computer 1 wins (king-race)");
}
