//! Playtests: what they find, and what they write.

use houserules::{Effort, Findings, Playtest, Session};
use rstest::rstest;

use crate::support::{Desk, assert_holds, game, scripted, solved_value};

fn findings(recipe: &str, games: u64) -> Findings {
    Playtest::default().games(games).run(&game(recipe), &Effort::default()).unwrap()
}

#[rstest]
#[case::chess("chess", 4)]
#[case::mancala("oware", 12)]
#[case::dice("yacht", 12)]
#[case::bowling("tenpin", 12)]
fn a_seed_gives_the_same_games_on_any_number_of_threads(#[case] name: &str, #[case] games: u64) {
    let run = |seed, threads| {
        let playtest = Playtest::default().games(games).seed(seed);
        playtest.run(&game(name), &Effort::default().threads(threads)).unwrap()
    };
    let alone = run(7, 1);
    assert_eq!(alone, run(7, 3));
    assert_ne!((alone.plies, &alone.scores), (run(8, 3).plies, &run(8, 3).scores));
    assert_eq!(alone.different_games, games);
}

#[rstest]
fn queen_odds_decide_the_game() {
    let odds = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let playtest = Playtest::default().games(60).position(odds);
    let wins = playtest.run(&game("chess"), &Effort::default()).unwrap().wins[0];
    assert!(wins.value > 0.9, "{wins:?}");
}

#[rstest]
fn kalah_favours_the_first_player_and_the_pie_rule_narrows_that() {
    let [usual, pie] =
        ["kalah", "kalah +pie-rule"].map(|recipe| findings(recipe, 200).first_player);
    assert!(usual.low > 0.5 && (pie.value - 0.5).abs() < usual.value - 0.5, "{usual:?} {pie:?}");
}

#[rstest]
fn the_interval_of_a_dice_playtest_contains_the_exact_value() {
    let exact = solved_value("yacht");
    let mean = findings("yacht", 200).scores[0];
    assert!((mean.low..=mean.high).contains(&exact), "{mean:?} for {exact}");
}

#[rstest]
fn the_counts_add_up() {
    let found = findings("oware", 40);
    let count = |shares: Vec<_>| shares.into_iter().map(|share| found.count(share)).sum::<u64>();
    assert_eq!(count(found.wins.iter().chain([&found.draws]).collect()), 40);
    assert_eq!(count(found.endings.values().collect()), 40);
    assert!(
        (found.first_player.value - found.wins[0].value - found.draws.value / 2.0).abs() < 1e-5
    );
}

#[rstest]
fn a_rule_that_never_acts_is_listed() {
    let set = scripted("yacht -ones -twos -threes -fours", "role: \"box\"", "fn score(roll) { 0 }");
    let rules =
        Playtest::default().games(5).run(&set.build().unwrap(), &Effort::default()).unwrap().rules;
    assert_eq!((rules["mine"].value, rules["choice"].value), (0.0, 1.0));
}

#[rstest]
fn a_game_that_nothing_ends_is_stopped_and_counted_as_drawn() {
    let endless = game(
        "chess -insufficient-material -fivefold-repetition -seventy-five-moves -threefold-repetition -fifty-moves",
    );
    let playtest =
        Playtest::default().games(2).levels(&[0]).position("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    let found = playtest.run(&endless, &Effort::default()).unwrap();
    assert_eq!((found.unfinished(), found.draws.value, found.plies.value), (2, 1.0, 1000.0));
}

#[rstest]
#[case::few_games_to_choose_from("kalah --set board.pits=2 --set board.stones=1", true)]
#[case::a_few_repeats("oware", false)]
fn the_command_warns_when_many_games_are_the_same(#[case] set: &str, #[case] warns: bool) {
    let run = Desk::new().run(&format!("playtest {set} --games 600 --level 2"), "");
    assert_eq!(run.out.contains("of the games were different"), warns, "{}", run.out);
}

#[rstest]
fn the_command_says_when_the_time_ran_out() {
    let run = Desk::new().run("playtest oware --games 100000 --time 0.1", "");
    // A busy machine may not finish even one game.
    let is_said = run.out.contains("\nThe time ran out after ")
        || run.err.contains("no game was finished in time");
    assert!(is_said, "{}{}", run.out, run.err);
}

#[rstest]
fn a_games_length_is_never_thought_to_be_below_zero() {
    let playtest = Playtest::default().games(2).levels(&[1]).seed(4);
    assert_eq!(playtest.run(&game("chess"), &Effort::default()).unwrap().plies.low, 0.0);
}

#[rstest]
fn the_command_writes_the_fields_of_its_contract() {
    let json = Desk::new().run("playtest kalah --games 30 --level 2 --seed 5 --json", "").json();
    let whole = |pointer| json.pointer(pointer).unwrap().as_u64().unwrap();
    assert_eq!(whole("/wins/0") + whole("/wins/1") + whole("/draws"), whole("/games"));
    assert_eq!(whole("/endings/empty-row"), 30);
    let number = |pointer| json.pointer(pointer).unwrap().as_f64().unwrap();
    assert!(number("/first_player/low") < number("/first_player/score"));
    assert!(number("/first_player/score") < number("/first_player/high"));
    assert!(number("/plies") > 20.0 && number("/rules/empty-row") == 1.0);
}

#[rstest]
fn games_written_as_pgn_replay() {
    let desk = Desk::new();
    let plies =
        desk.run("playtest chess --games 3 --level 1 --save games.pgn --json", "").json()["plies"]
            .take();
    let replayed = desk.run("replay chess --file games.pgn --json", "");
    assert_eq!((replayed.status, replayed.err.as_str(), replayed.out.lines().count()), (0, "", 3));
    assert!(plies.as_f64().unwrap() > 10.0);
}

#[rstest]
fn games_written_as_saves_open_at_their_end() {
    let desk = Desk::new();
    let json = desk.run("playtest yacht --games 2 --save games --json", "").json();
    let totals = ["1", "2"].map(|number| {
        let session = Session::from_json(&desk.read(&format!("games/game-{number}.json"))).unwrap();
        assert!(session.mover().is_none());
        session.position().scores()[0] as f64
    });
    assert_eq!(json["scores"][0]["mean"], (totals[0] + totals[1]) / 2.0);
}

#[rstest]
#[case::no_games("kalah --games 0", "at least one game")]
#[case::too_many_games("kalah --games 100001", "the limit is 100000")]
#[case::no_such_level("kalah --level 6", "0..=5")]
#[case::too_many_levels("kalah --level 1,2,3", "2 players")]
#[case::a_finished_game("tenpin --position XXXXXXXXXXXX", "over")]
#[case::pgn_of_another_game("kalah --save new.pgn", "only chess")]
#[case::a_file_that_is_there("chess --save old.pgn", "left as it is")]
#[case::a_folder_that_is_in_use("kalah --save .", "left as it is")]
fn bad_input_is_refused_and_nothing_is_lost(#[case] arguments: &str, #[case] reason: &str) {
    let desk = Desk::new().with("old.pgn", "1. e4");
    let run = desk.run(&format!("playtest {arguments}"), "");
    assert_ne!(run.status, 0);
    assert_holds(run.err, reason);
    assert_eq!(desk.read("old.pgn"), "1. e4");
}
