//! Random playouts beside OpenSpiel's, and whole solves.

use houserules::mancala::Mancala;
use houserules::{Effort, Evaluator, Random, RuleSet};

use crate::{Fallible, best_of, output_of};

const GAMES: usize = 100_000;

pub fn playouts() -> Fallible {
    for (name, their_name) in [("kalah", "mancala"), ("oware", "oware")] {
        let game: Mancala = RuleSet::built_in(name)?.evaluator()?;
        let (start, mut random, mut moves) = (game.start(2, 0), Random::new(1), Vec::new());
        let (_, ours) = best_of(3, || {
            for _ in 0..GAMES {
                let mut state = start.clone();
                loop {
                    moves.clear();
                    game.moves(&state, &mut moves);
                    let Some(&pit) = random.pick(&moves) else { break };
                    game.play(&mut state, pit);
                }
            }
        });
        // A search of two simulations, each of half of the games, plays them all in C++.
        let script = format!(
            "import pyspiel, timeit\n\
             game = pyspiel.load_game('{their_name}')\n\
             rollouts = pyspiel.RandomRolloutEvaluator({GAMES} // 2, 1)\n\
             bot = pyspiel.MCTSBot(game, rollouts, 2, 2, 100, False, 1, False)\n\
             print(min(timeit.repeat(lambda: bot.step(game.new_initial_state()), number=1, repeat=3)))"
        );
        let theirs: f64 = output_of("python3", &script)?
            .trim()
            .parse()
            .map_err(|_| "python3 lacks open_spiel")?;
        let [rate, their_rate] = [ours, theirs].map(|seconds| GAMES as f64 / seconds);
        println!(
            "{name}: {rate:.0} games a second, and OpenSpiel {their_rate:.0}: {:.1} times",
            rate / their_rate
        );
    }
    Ok(())
}

fn solve(set: &RuleSet, effort: &Effort, rounds: usize) -> Fallible<f64> {
    let (solution, seconds) = best_of(rounds, || set.build()?.start()?.solve(effort));
    println!("{}: {} in {seconds:.2} s", set.name(), solution?.value().unwrap_or_default());
    Ok(seconds)
}

pub fn solves() -> Fallible {
    solve(&RuleSet::built_in("kalah-3")?, &Effort::default().threads(1), 9)?;
    for name in ["kalah", "kalah-empty-capture"] {
        solve(&RuleSet::built_in(name)?, &Effort::default().threads(2), 5)?;
    }
    Ok(())
}

/// `KALAH_PEER` names a program that solves Kalah with empty captures, from nothing, on one thread.
pub fn against_a_peer() -> Fallible {
    let peer = std::env::var("KALAH_PEER").map_err(|_| "KALAH_PEER is not set")?;
    let ours = solve(&RuleSet::built_in("kalah-empty-capture")?, &Effort::default().threads(1), 3)?;
    let (answer, theirs) = best_of(3, || output_of(&peer, ""));
    println!("the peer: {} in {theirs:.1} s, {:.1} times as long", answer?.trim(), theirs / ours);
    Ok(())
}

pub fn five_stones() -> Fallible {
    for name in ["kalah", "kalah-empty-capture"] {
        let set = RuleSet::built_in(name)?.set("board.stones", 5)?;
        solve(&set, &Effort::default().threads(2).memory_mib(4096), 1)?;
    }
    Ok(())
}
