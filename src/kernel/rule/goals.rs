//! How points decide a game. Each game with points has a role `Goal`, and gathers its answers here.

use serde::Serialize;

use crate::{Installed, Outcome, limits};

/// Which total wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    /// The highest.
    #[default]
    Highest,
    /// The lowest.
    Lowest,
}

impl Best {
    /// What to multiply points by, so that more is better: 1 or -1.
    pub fn sign(self) -> i32 {
        if self == Self::Highest { 1 } else { -1 }
    }
}

/// What a set's goals say, asked once.
pub struct Goals {
    /// Which total wins.
    pub best: Best,
    /// The rule that makes it the lowest, if one does.
    decider: Option<&'static str>,
    /// For each player, the rules that give a head start, with its points.
    head_starts: Vec<Vec<(&'static str, i32)>>,
}

impl Goals {
    /// Asks each of `rules` both of a goal's questions.
    pub fn ask<R: ?Sized>(
        rules: &[Installed<R>],
        best: fn(&R) -> Best,
        head_start: fn(&R, usize) -> i16,
    ) -> Self {
        let decider = rules.iter().find(|rule| best(rule) == Best::Lowest).map(|rule| rule.id);
        let head_starts = (0..limits::PLAYERS).map(|player| {
            let given = rules.iter().map(|rule| (rule.id, head_start(rule, player).into()));
            given.filter(|(_, points)| *points != 0).collect()
        });
        let best = if decider.is_some() { Best::Lowest } else { Best::Highest };
        Self { best, decider, head_starts: head_starts.collect() }
    }

    /// Each rule that gives `player` a head start, with its points.
    pub fn head_starts(&self, player: usize) -> &[(&'static str, i32)] {
        self.head_starts.get(player).map_or(&[], Vec::as_slice)
    }

    /// The points that `player` starts with.
    pub fn head_start(&self, player: usize) -> i32 {
        self.head_starts(player).iter().map(|(_, points)| points).sum()
    }

    /// A win for everyone with the best of `scores`.
    pub fn outcome(&self, scores: &[i64]) -> Outcome {
        let merits: Vec<_> =
            scores.iter().map(|score| score * i64::from(self.best.sign())).collect();
        Outcome { rule: self.decider, ..Outcome::highest(&merits) }
    }
}

/// The first of the referees' `verdicts`, each with its rule's id, with no winner who is not playing.
pub fn refereed(
    mut verdicts: impl Iterator<Item = (&'static str, Option<Outcome>)>,
    players: usize,
) -> Option<Outcome> {
    let mut outcome = verdicts.find_map(|(rule, outcome)| Some(outcome?.by(rule)))?;
    outcome.winners.retain(|&winner| winner < players);
    outcome.may_play_on = false;
    Some(outcome)
}
