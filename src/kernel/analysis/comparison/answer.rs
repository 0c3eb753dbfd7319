//! All that a comparison found.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::credit::Credit;
use super::sentences::{Summary, of_playtests, of_values};
use super::solved::Solved;
use crate::playtest::{self, Matchup};
use crate::question::{Answer, Reading};
use crate::writeup::{Part, Writeup, of_solutions};
use crate::{Findings, RuleSet};

/// How two rule sets differ.
pub struct Comparison {
    pub(super) sets: [RuleSet; 2],
    pub(super) solved: [Arc<Solved>; 2],
    pub(super) credit: Option<Credit>,
    /// Whether the solutions alone answer the question.
    pub(super) is_settled: bool,
    /// One for each set, if games were played. So too for `skill`.
    pub(super) playtests: Vec<Findings>,
    pub(super) skill: Vec<Vec<Matchup>>,
}

impl Comparison {
    fn is_exact(&self) -> bool {
        self.solved.iter().all(|it| it.exact.is_some())
    }

    fn summary(&self) -> Summary {
        let [old, new] = self.solved.each_ref().map(|it| it.exact.as_ref());
        let exact = old.zip(new).map(|(old, new)| {
            let mut summary = of_values(old, new);
            summary.remarks.extend(self.credit.iter().map(|credit| credit.sentence.clone()));
            summary
        });
        let sampled = self.playtests.first().zip(self.playtests.last()).map(|(old, new)| {
            let mut summary = of_playtests(old, new);
            // The exact figures may be for other players than these.
            if self.is_exact() {
                summary.remarks.push(format!("Those games were played at {}.", new.played_at));
            }
            summary
        });
        let summaries = if self.is_settled { [exact, sampled] } else { [sampled, exact] };
        let summary = summaries.into_iter().flatten().reduce(Summary::followed_by);
        let mut summary = summary.expect("sets that are not solved are played");
        for (rules, solved) in
            ["first", "second"].iter().zip(&self.solved).filter(|_| !self.is_exact())
        {
            let proof =
                |result| format!("It is proven for the {rules} set, with the best play: {result}.");
            summary.remarks.splice(..0, solved.result.as_ref().map(proof));
        }
        if let [before, after] = &self.skill[..] {
            let strongest = before.last().zip(after.last());
            summary.remarks.extend(strongest.map(|(old, new)| Matchup::compared(old, new)));
        }
        summary
    }
}

/// Its figures are those of the second set.
impl Answer for Comparison {
    fn reading(&self) -> Option<Reading> {
        // A set that is solved has its exact figure, whether or not the other was solved in time.
        let is_solved = |set: usize| self.solved[set].exact.as_ref().is_some_and(|it| it.is_whole);
        let of_set = |set: usize| match self.playtests.get(set) {
            Some(findings) if !is_solved(1) => Some(findings.reading()),
            _ => self.solved[set].preferred().reading().filter(|_| is_solved(set)),
        };
        Some(Reading { before: of_set(0).map(|first| first.in_words()), ..of_set(1)? })
    }

    fn figures(&self) -> Value {
        let mut figures = json!(self.solved[1].preferred());
        if let Value::Object(played) = json!(self.playtests.last()) {
            played.into_iter().for_each(|(name, figure)| figures[name] = figure);
        }
        figures["skill"] = json!(self.skill.last().and_then(|matchups| matchups.last()));
        figures
    }

    fn writeup(&self) -> Writeup {
        let [first, second] = self.sets.each_ref().map(RuleSet::name);
        let names = [first, if first == second { "changed" } else { second }];
        let Summary { headline, remarks, .. } = self.summary();
        let mut parts = vec![Part::Changes(self.sets.clone().into())];
        if self.is_exact() {
            parts.extend(of_solutions(
                &[0, 1].map(|set| (names[set], self.solved[set].preferred())),
            ));
        }
        if !self.playtests.is_empty() {
            parts.extend(playtest::parts(&names, &self.playtests));
        }
        if !self.skill.is_empty() {
            parts.extend(Matchup::parts(&names, &self.skill));
        }
        Writeup { sentences: [vec![headline], remarks].concat(), parts }
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = json!(self.summary());
        json["sets"] = json!(self.sets.each_ref().map(RuleSet::name));
        json["differences"] = json!(self.sets[0].differences(&self.sets[1]));
        json["solutions"] = json!(self.solved.each_ref().map(|it| &it.solution));
        if self.solved[0].for_average.is_some() {
            json["for_average"] = json!(self.solved.each_ref().map(|it| it.preferred()));
        }
        if !self.playtests.is_empty() {
            json["playtests"] = json!(self.playtests);
        }
        if !self.skill.is_empty() {
            json["skill"] = json!(self.skill);
        }
        if let Some(credit) = &self.credit {
            json["credit"] = json!(credit);
        }
        json.serialize(serializer)
    }
}
