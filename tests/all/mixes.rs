//! Random mixes of rules that remember, offer moves or decide the result.

use std::collections::BTreeMap;

use houserules::{Effort, Game, Position, Random, RuleSet};
use rstest::rstest;

use crate::support::{Desk, assert_holds, fixture, game, set, stirred, try_set};

fn mixes(base: &str) -> impl Iterator<Item = (Game, Random)> {
    (0..12).filter_map(move |seed| {
        let mut random = Random::new(seed);
        Some((stirred(set(base), random.below(5), &mut random).build().ok()?, random))
    })
}

/// What can be seen of a position, and of each that follows it.
fn outlook(position: &Position) -> Vec<String> {
    let seen = |position: &Position| {
        format!("{} {} {:?}", position.text(), position.turn(), position.scores())
    };
    let next = position.moves().into_iter().take(20).map(|text| {
        let mut next = position.clone();
        next.apply(&text).unwrap();
        seen(&next)
    });
    next.chain([seen(position)]).collect()
}

#[rstest]
#[case::dice("generala +saved-rolls +zero-penalty +test-fussy dice.count=3")]
#[case::columns("triple-yahtzee +in-order +served +test-tired dice.count=2")]
#[case::bowling("five-pin +three-six-nine +handicap +test-double frames.count=4 handicap.pins=5,9")]
#[case::pins_that_stay("low-ball +test-stubborn +foul frames.count=4")]
#[case::mancala("avalanche +tuzdyk +pie-rule +test-reverse board.pits=4")]
fn a_positions_text_holds_all_that_is_remembered(#[case] base: &str) {
    let mut positions = 0;
    for (game, mut random) in mixes(base) {
        let mut position = game.start_with(2, 0).unwrap();
        for _ in 0..50 {
            let read = game.position(&position.text()).unwrap();
            // A repetition is the one thing that goes by the past.
            let has_a_past = game.set().entries().any(|(rule, _)| rule.role == "repetition");
            assert!(has_a_past || outlook(&read) == outlook(&position), "{}", game.set().to_toml());
            let Some(chosen) = random.pick(&position.moves()).cloned() else { break };
            position.play(&chosen).unwrap();
            positions += 1;
        }
    }
    assert!(positions > 100, "only {positions} positions were tried");
}

/// Counts every game by its total, as the sheet gives it, which asks the rules for each ball.
fn count_by_sheet(game: &Game, position: &Position, counts: &mut BTreeMap<i64, u64>) {
    if position.turn().outcome().is_some() {
        let total =
            game.score_text(&position.text().replace("@1", "")).unwrap().json["total"].as_i64();
        *counts.entry(total.unwrap()).or_default() += 1;
    }
    for text in position.moves() {
        let mut next = position.clone();
        next.apply(&text).unwrap();
        count_by_sheet(game, &next, counts);
    }
}

#[rstest]
#[case::a_choice("tenpin +test-double +handicap handicap.pins=-4 frames.count=1")]
#[case::pins_that_stay(
    "low-ball -extra-balls +test-stubborn +three-six-nine three-six-nine.frames=2 frames.count=2"
)]
fn the_bowling_machine_counts_as_the_sheets_do(#[case] base: &str) {
    let mut tried = 0;
    for (game, _) in mixes(base) {
        let start = game.start().unwrap();
        let solution = start.solve(&Effort::default()).unwrap();
        let games: u64 =
            solution.figure("games").unwrap().as_str().unwrap().parse().unwrap_or(u64::MAX);
        if games < 10_000 && solution.figure("left_out").is_none() {
            let mut counts = BTreeMap::new();
            count_by_sheet(&game, &start, &mut counts);
            let scores = solution.distribution.unwrap().scores.into_iter();
            let tuned =
                BTreeMap::from_iter(scores.map(|each| (each.points, each.games.parse().unwrap())));
            assert_eq!(tuned, counts, "{}", game.set().to_toml());
            tried += 1;
        }
    }
    assert!(tried >= 4, "only {tried} sets were counted");
}

#[rstest]
#[case::a_foul_among_counts("tenpin", "10 F 6 3 4", 29)]
#[case::free_strikes_beside_no_tap("no-tap +three-six-nine", "9 1 1 0 2 2", 32)]
#[case::a_foul_with_its_pins("five-pin", "foul:5 5 5", 0)]
fn a_line_scores(#[case] recipe: &str, #[case] line: &str, #[case] total: i64) {
    assert_eq!(game(recipe).score_text(line).unwrap().json["total"], total);
}

#[rstest]
#[case::a_game_that_need_not_end("tenpin +bad-endless", "balls in a game, which must end")]
#[case::a_list_with_a_word_in_it(
    "tenpin +handicap handicap.pins=20,many",
    "with commas between them"
)]
#[case::a_tenth_face("yacht dice.faces=10", "from 2 to 9")]
fn a_set_is_refused(#[case] recipe: &str, #[case] reason: &str) {
    assert_holds(try_set(recipe).and_then(|set| set.build()).err().unwrap(), reason);
}

#[rstest]
fn two_rules_cannot_share_a_word() {
    let set: RuleSet = set("kalah +pie-rule").with("pie-rule as again").unwrap();
    assert_holds(set.build().err().unwrap(), "both decide what `swap` does");
}

#[rstest]
fn the_lowest_score_heads_the_table_where_it_wins() {
    let desk = Desk::new();
    desk.run("play low-ball --set frames.count=1 --players North,South", "3\n3\n1\n1");
    let table = desk.run("high-scores low-ball --set frames.count=1 --json", "").json();
    assert_eq!([&table["scores"][0]["name"], &table["scores"][1]["name"]], ["South", "North"]);
}

#[rstest]
fn a_set_that_has_gained_a_rule_keeps_its_high_scores() {
    let desk = Desk::new().with("high-scores.json", fixture("high-scores-1-five-pin.json"));
    desk.run("play five-pin --players South", "0\n".repeat(30));
    let table = desk.run("high-scores five-pin --json", "").json();
    assert_eq!([&table["scores"][0]["score"], &table["scores"][1]["score"]], [450, 0]);
}
