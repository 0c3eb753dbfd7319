//! Seeded properties: no text panics a parser, and no choice of rules breaks a game.

use std::sync::LazyLock;

use houserules::bowling::League;
use houserules::bowling::{Bowling, Handicap};
use houserules::chess::Record;
use houserules::{Case, Game, Player, Random, RuleSet, Session};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::support::{fixture, game, renumbered, set, stirred};

static GAMES: LazyLock<[Game; 6]> = LazyLock::new(|| {
    ["yahtzee", "five-pin", "oware", "chess-basic", "chess960", "three-check"].map(game)
});

/// Text that is nearly right goes deeper into a parser than noise does.
fn damaged(samples: Vec<String>) -> impl Strategy<Value = String> {
    let insertion = prop_oneof!["[-+=/:;,|(){}\\[\\]\"xXOKkpP0-9 \n]{0,2}", "\\PC{0,2}", "9{1,22}"];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, insertion), 0..4);
    (prop::sample::select(samples), edits).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, cut, insertion) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + cut), insertion.chars());
        }
        String::from_iter(text)
    })
}

/// Positions and moves from a random game of each kind.
fn notations() -> Vec<String> {
    let (mut samples, mut random) = (Vec::new(), Random::new(0));
    for game in GAMES.iter() {
        let mut position = game.start().unwrap();
        for _ in 0..30 {
            let Some(chosen) = random.pick(&position.moves()).cloned() else { break };
            samples.extend([position.play(&chosen).unwrap().label, chosen, position.text()]);
        }
    }
    samples
}

fn files() -> Vec<String> {
    let mut files = Vec::from(
        ["games.pgn", "league.csv", "rule-set-1.toml", "save-1-dice.json", "save-1-mancala.json"]
            .map(fixture),
    );
    files.push(include_str!("../cases/chess.cases").into());
    files
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_position_that_is_read_round_trips(text in damaged(notations())) {
        for game in GAMES.iter() {
            let Ok(mut position) = game.position(&text) else { continue };
            prop_assert_eq!(game.position(&position.text()).unwrap().text(), position.text());
            if let Some(chosen) = position.moves().first() {
                prop_assert_eq!(&position.play(chosen).unwrap().text, chosen);
            }
        }
    }

    #[test]
    fn a_refused_move_leaves_the_game_intact(text in damaged(notations())) {
        for game in GAMES.iter() {
            let mut position = game.start().unwrap();
            let before = position.text();
            prop_assert!(position.play(&text).is_ok() || position.text() == before);
        }
    }

    #[test]
    fn every_reader_takes_any_file_or_says_why_not(text in damaged(files())) {
        let (file, chess) = (text.as_bytes(), &GAMES[5]);
        let outcomes = [
            RuleSet::from_toml(&text).err(),
            Session::from_json(&text).err(),
            League::read(GAMES[1].evaluator::<Bowling>().unwrap(), file, Handicap::default()).err(),
            Case::read(file).and_then(|mut cases| cases.try_for_each(|case| case?.run(chess).map(drop))).err(),
            Record::read(file).and_then(|mut games| games.try_for_each(|record| record?.replay(chess).map(drop))).err(),
        ];
        prop_assert!(outcomes.iter().flatten().all(|error| !error.to_string().is_empty()));
    }
}

#[rstest]
fn any_rules_with_any_numbers_play_or_are_refused(
    #[values("yahtzee", "candlepin", "kalah", "oware", "chess", "atomic")] base: &str,
) {
    let mut played = 0;
    for seed in 0..30 {
        let mut random = Random::new(seed);
        let set = stirred(set(base), random.below(7), &mut random);
        // Bowling at the far end of all its ranges at once takes seconds to build.
        let set = renumbered(set, &mut random);
        let Ok(game) = set.clone().set("frames.count", 1 + seed % 4).unwrap_or(set).build() else {
            continue;
        };
        let players = vec![Player::computer("Random", 0); 2];
        let mut session = Session::new(&game, players, seed, None).unwrap();
        // Only chess without its draws can go on for ever.
        let most = if game.set().game() == "chess" { 200 } else { 90_000 };
        while session.mover().is_some() && session.history().len() < most {
            session.play(random.pick(&session.position().moves()).unwrap()).unwrap();
        }
        assert!(session.mover().is_none() || most == 200, "{}", game.set().to_toml());
        assert_eq!(
            Session::from_json(&session.to_json()).unwrap().position().text(),
            session.position().text()
        );
        played += 1;
    }
    assert!(played >= 5, "only {played} sets were built");
}
