//! A solved turn followed forwards: the chance of each outcome, or one outcome drawn by lot.

use kernel::Random;
use multiversion::multiversion;

use crate::search::turn::Turn;
use crate::tables::Tables;
use crate::tables::lanes::Lanes;

/// Room for following a turn forwards.
pub struct Flow {
    keeps: Vec<Lanes>,
    /// For each level, the chance of each whole roll there.
    arriving: Vec<Lanes>,
    /// The chance of each outcome.
    pub outcomes: Vec<Lanes>,
}

impl Flow {
    pub fn new(tables: &Tables) -> Self {
        let outcomes = vec![Lanes::default(); tables.first_outcome[tables.rows.len()]];
        Self {
            keeps: vec![Lanes::default(); tables.lattice.keeps().len()],
            arriving: Vec::new(),
            outcomes,
        }
    }
}

/// Works out `flow.outcomes`, for a turn that was traced up to `most_rolls`. Each start has one of
/// `shares`.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn follow(turn: &Turn, most_rolls: u8, shares: &[Lanes], flow: &mut Flow) {
    let (tables, lattice, plan) = (turn.tables, &turn.tables.lattice, &turn.plan);
    let (rolls, count) = (lattice.rolls(), lattice.rolls().len());
    let chances = &mut flow.keeps[..];
    for &(row, _) in plan.rows(most_rolls) {
        flow.outcomes[tables.first_outcome[row]..tables.first_outcome[row + 1]]
            .fill(Lanes::default());
    }
    flow.arriving.clear();
    flow.arriving.resize(plan.levels(most_rolls).len() * count, Lanes::default());
    for (start, &share) in plan.starts.iter().zip(shares) {
        for (arriving, &chance) in
            flow.arriving[start.level * count..].iter_mut().zip(&lattice.chances)
        {
            *arriving = share * chance;
        }
    }
    for (index, &level) in plan.levels(most_rolls).iter().enumerate().rev() {
        let (own, best) = turn.at(index);
        chances[rolls.clone()].copy_from_slice(&flow.arriving[index * count..][..count]);
        if level.below.is_some() {
            lattice.keep_the_best(chances, own, best);
        }
        if turn.scores_at(level) {
            for roll in 0..count {
                let (mut rest, value) =
                    (std::mem::take(&mut chances[rolls.start + roll]), own[rolls.start + roll]);
                // With a roll to come, most dice are rolled on.
                if level.below.is_some() && rest.is_zero() {
                    continue;
                }
                for (outcome, worth) in turn.weighed(level, roll) {
                    flow.outcomes[outcome] =
                        flow.outcomes[outcome] + rest.take_where_best(worth, value);
                }
            }
        }
        if let Some(below) = level.below {
            lattice.roll_the_rest(chances);
            for (arriving, &chance) in
                flow.arriving[below * count..].iter_mut().zip(&chances[rolls.clone()])
            {
                *arriving = *arriving + chance;
            }
        }
    }
}

/// Plays one lane's turn from the level `index`, and returns its outcome.
pub fn play_out(turn: &Turn, mut index: usize, lane: usize, random: &mut Random) -> usize {
    let (lattice, mut keep) = (&turn.tables.lattice, 0);
    loop {
        let (level, (own, best)) = (turn.plan.levels[index], turn.at(index));
        keep = lattice.throw(keep, random);
        if level.below.is_some() {
            keep = lattice.best_keep(keep, own, best, lane);
        }
        if let Some(roll) =
            keep.checked_sub(lattice.rolls().start).filter(|_| turn.scores_at(level))
        {
            let weighed = turn.weighed(level, roll);
            let mut chosen = weighed.filter(|(_, worth)| worth.0[lane] >= own[keep].0[lane]);
            return chosen.next().expect("the roll's value came from one").0;
        }
        index = level.below.expect("the lowest level scores");
    }
}
