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

pub fn solves() -> Fallible {
    for name in ["kalah-3", "kalah", "kalah-empty-capture"] {
        let (solution, seconds) = best_of(1, || {
            RuleSet::built_in(name)?.build()?.start()?.solve(&Effort::default().threads(2))
        });
        println!("{name}: {} in {seconds:.2} s", solution?.value().unwrap_or_default());
    }
    Ok(())
}
