//! The value table, from nothing.

use houserules::{Effort, RuleSet};

use crate::{Fallible, best_of, output_of};

fn solve(name: &str, threads: usize, rounds: usize) -> Fallible<f64> {
    let effort = Effort::default().threads(threads).value_only();
    let (solution, seconds) =
        best_of(rounds, || RuleSet::built_in(name)?.build()?.start()?.solve(&effort));
    println!(
        "{name} on {threads} threads: {:?} in {seconds:.3} s",
        solution?.value().unwrap_or_default()
    );
    Ok(seconds)
}

/// `DICE_PEER` names a program that solves free-joker Yahtzee on one thread, and exits.
pub fn value_table() -> Fallible {
    let (one, two) = (solve("yahtzee-free-joker", 1, 20)?, solve("yahtzee-free-joker", 2, 20)?);
    println!("two threads are {:.2} times as fast", one / two);
    // Two cores that share their units, or a busy host, put a ceiling on that.
    let alone = || {
        RuleSet::built_in("yahtzee-free-joker")?
            .build()?
            .start()?
            .solve(&Effort::default().threads(1).value_only())
    };
    let (_, both) =
        best_of(20, || std::thread::scope(|scope| drop([scope.spawn(alone), scope.spawn(alone)])));
    println!("two separate solves at once do {:.2} times the work of one", 2.0 * one / both);
    let peer = std::env::var("DICE_PEER").map_err(|_| "DICE_PEER is not set")?;
    let (answer, theirs) = best_of(3, || output_of(&peer, ""));
    println!("the peer: {} in {theirs:.3} s, {:.1} times as long", answer?.trim(), theirs / one);
    Ok(())
}

pub fn maxi() -> Fallible {
    solve("maxi-yatzy", 2, 1).map(|_| ())
}

pub fn saved_rolls() -> Fallible {
    for (figures, effort) in
        [("value", Effort::default().value_only()), ("every figure", Effort::default())]
    {
        let solve =
            |set: RuleSet| best_of(1, || set.build()?.start()?.solve(&effort.clone().threads(2)));
        let (_, plain) = solve(RuleSet::built_in("yatzy")?);
        let (solution, seconds) = solve(RuleSet::built_in("yatzy")?.with("saved-rolls")?);
        let value = solution?.value().unwrap_or_default();
        println!(
            "{figures}: {value} in {seconds:.1} s, {:.0} times as long as yatzy",
            seconds / plain
        );
    }
    Ok(())
}
