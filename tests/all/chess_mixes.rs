//! Random mixes of all chess rules, the built-in ones and those that these tests declare.

use std::collections::HashMap;

use houserules::chess::{Action, Chess, Piece};
use houserules::{Evaluator, Game, Position, Random, Registry, RuleSet};
use rstest::rstest;

use crate::support::stirred;

const MIXES: u64 = 40;
const PLIES: usize = 60;

/// Built-in sets, each with a few rules of any kind swapped in. Those that the factory refuses are
/// left out.
fn mixes(batch: u64) -> Vec<(Game, Random)> {
    let registry = Registry::get().unwrap();
    let mut sets = registry.sets().unwrap();
    sets.retain(|set| set.game() == "chess");
    let rules = registry.rules().iter().filter(|rule| rule.game == "chess");
    let mut ids = Vec::from_iter(rules.map(|rule| rule.about.id));
    // No FEN can tell whether a queen has moved.
    ids.retain(|id| !id.starts_with("bad-") && *id != "test-queens-leap");
    let mix = |seed| {
        let mut random = Random::new(seed);
        let mut set = random.pick(&sets).unwrap().clone();
        for _ in 0..=random.below(8) {
            let more = set.clone().swap_in(random.pick(&ids).unwrap());
            set = more.ok().filter(|more| more.build().is_ok()).unwrap_or(set);
        }
        let set = stirred(with_strange_pieces(set, &mut random), random.below(2), &mut random);
        Some((set.swap_in("test-recount").ok()?.build().ok()?, random))
    };
    let mixes = Vec::from_iter((batch * MIXES..(batch + 1) * MIXES).filter_map(mix));
    assert!(mixes.len() as u64 > MIXES / 2, "only {} mixes could be built", mixes.len());
    mixes
}

/// Half of the time, the first ranks hold fairy pieces, and have open files in front of them.
fn with_strange_pieces(set: RuleSet, random: &mut Random) -> RuleSet {
    let letters = Vec::from_iter("acmlhozghozgqrbn".chars());
    let mut rank: String = (0..6).map(|_| random.pick(&letters).unwrap()).collect();
    rank.insert(3, 'k');
    let placement = format!("r{rank}/pp1p1p1p/8/8/8/8/PP1P1P1P/R{}", rank.to_uppercase());
    let fairies = "archbishop chancellor amazon camel nightrider cannon grasshopper test-moo";
    let strange = fairies.split(' ').try_fold(set.clone(), RuleSet::swap_in);
    let strange = strange.and_then(|strange| strange.set("setup.placement", placement)).ok();
    strange.filter(|strange| random.below(2) == 0 && strange.build().is_ok()).unwrap_or(set)
}

/// The positions that each move leads to.
fn next(position: &Position) -> Vec<Position> {
    let after = |text: &String| {
        let mut next = position.clone();
        next.apply(text).unwrap();
        next
    };
    position.moves().iter().map(after).collect()
}

/// A FEN without its two counts of moves.
fn key(position: &Position) -> String {
    let fen = position.text();
    Vec::from_iter(
        fen.split(' ')
            .enumerate()
            .filter(|(index, field)| *index == 0 || field.parse::<u32>().is_err())
            .map(|(_, field)| field),
    )
    .join(" ")
}

/// Shows `look` each position of a random game, with how often it has arisen and those that follow
/// it. The players like to go back to where they have been.
fn wander(game: &Game, random: &mut Random, mut look: impl FnMut(&Position, usize, &[Position])) {
    let (mut position, mut seen) = (game.start().unwrap(), HashMap::new());
    for _ in 0..PLIES {
        let times = *seen.entry(key(&position)).and_modify(|times| *times += 1).or_insert(1);
        let next = next(&position);
        look(&position, times, &next);
        let known = next.iter().find(|next| seen.contains_key(&key(next)));
        let Some(chosen) = known.or(random.pick(&next)) else { break };
        position = chosen.clone();
    }
}

/// In each position of its random games, `check` checks the tables against the plain path,
/// and reads back the FEN and the move.
#[rstest]
fn the_fast_path_equals_the_plain_one(#[values(0, 1)] batch: u64) {
    for (game, _) in mixes(batch) {
        assert_eq!(game.set().check(), Ok(()), "{}", game.set().to_toml());
    }
}

#[rstest]
fn a_fen_holds_all_that_the_moves_depend_on() {
    for (game, mut random) in mixes(2) {
        wander(&game, &mut random, |position, times, following| {
            let read = game.position(&position.text()).unwrap();
            let texts = |all: &[Position]| Vec::from_iter(all.iter().map(Position::text));
            // No FEN tells of repetitions, and a rule may go by them.
            let is_alike = times > 1 || texts(&next(&read)) == texts(following);
            assert!(is_alike, "{}\n{}", position.text(), game.set().to_toml());
        });
    }
}

#[rstest]
fn no_royal_piece_is_captured() {
    let mut moves = 0;
    for (game, mut random) in mixes(3) {
        if game.set().entries().all(|(rule, _)| rule.role != "royalty") {
            continue;
        }
        let chess: Chess = game.set().evaluator().unwrap();
        wander(&game, &mut random, |position, _, _| {
            let (state, mut actions) = (chess.read_position(&position.text()).unwrap(), Vec::new());
            chess.moves(&state, &mut actions);
            for action in actions {
                let Action::Move(chosen) = action else { continue };
                let victim = state.board().victim(chosen).map(Piece::letter);
                assert_ne!(victim, Some('K'), "{}\n{}", position.text(), game.set().to_toml());
                moves += 1;
            }
        });
    }
    assert!(moves > 10_000, "only {moves} moves were looked at");
}

#[rstest]
fn a_position_that_recurs_is_counted() {
    let mut recurrences = 0;
    for (game, mut random) in mixes(4) {
        wander(&game, &mut random, |position, times, following| {
            if !following.is_empty() {
                let answer = position.clone().play("recount").unwrap_err().reason;
                assert_eq!(answer, times.to_string(), "{}", game.set().to_toml());
                recurrences += usize::from(times > 1);
            }
        });
    }
    assert!(recurrences > 100, "only {recurrences} positions recurred");
}
