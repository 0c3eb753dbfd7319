//! The question that `playtest` asks: a proof if one comes soon, and then the games.

use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::question::{Answer, Pace, Question, Reading};
use crate::comparison::proven_result;
use crate::playtest::{self, OnGame};
use crate::writeup::Writeup;
use crate::{Effort, Error, Findings, Game, Playtest, text};

/// How long a proof is looked for: in a playtest with no limit on time, and as a share of a limit.
const TIME_TO_PROVE: Duration = Duration::from_secs(2);
const SHARE_TO_PROVE: f64 = 0.1;

/// A playtest's findings, and what is proven about its game.
pub struct Playtested {
    /// Who wins with the best play.
    proof: Option<String>,
    findings: Findings,
    games_wanted: u64,
}

impl Playtested {
    /// Looks for a proof, and plays the games. Each is handed to `keep`, if that is given.
    pub fn of(
        playtest: &Playtest,
        game: &Game,
        effort: &Effort,
        keep: Option<OnGame>,
    ) -> Result<Self, Error> {
        let effort = &effort.started();
        let proof = prove(playtest, game, effort);
        Ok(Self {
            proof,
            findings: playtest.run_one(game, effort, keep)?,
            games_wanted: playtest.games,
        })
    }

    fn proof(&self) -> Option<String> {
        self.proof.as_ref().map(|result| format!("It is proven, with the best play: {result}."))
    }

    fn verdict(&self) -> Vec<String> {
        let mut verdict = self.findings.verdict();
        if let Some((proof, games)) = self.proof().zip(verdict.first_mut()) {
            games.insert_str(0, "Among computers that make mistakes: ");
            verdict.insert(0, proof);
        }
        verdict
    }
}

/// Any fault is left for the games to find.
fn prove(playtest: &Playtest, game: &Game, effort: &Effort) -> Option<String> {
    if game.players() != (2..=2) || playtest.is_random() {
        return None;
    }
    let time = effort.time_limit().map_or(TIME_TO_PROVE, |time| time.mul_f64(SHARE_TO_PROVE));
    let start = playtest.position.as_ref().map_or_else(|| game.start(), |it| game.position(it));
    proven_result(&start.ok()?.solve(&effort.clone().time(time).proof_only()).ok()?, game)
}

impl Question for Playtest {
    type Answer = Playtested;

    fn pace(&self, _game: &Game) -> Pace {
        Pace::Sample
    }

    fn ask(&mut self, game: &Game, effort: &Effort) -> Result<Playtested, Error> {
        Playtested::of(&self.clone().at_usual_strengths(), game, effort, None)
    }
}

impl Answer for Playtested {
    fn reading(&self) -> Option<Reading> {
        let reading = self.findings.reading();
        let proof = self.proof.as_ref().map(|result| format!("proven: {}", result.to_lowercase()));
        Some(Reading { remark: proof.or(reading.remark), ..reading })
    }

    fn writeup(&self) -> Writeup {
        let (mut sentences, findings) = (self.verdict(), &self.findings);
        if sentences.is_empty() {
            let reading = findings.reading();
            sentences.push(format!(
                "{} is {}.",
                text::capitalised(&reading.label),
                reading.in_words()
            ));
        }
        if findings.games < self.games_wanted {
            sentences.push(format!("The time ran out after {}.", findings.games_in_words()));
        }
        Writeup { sentences, parts: playtest::parts(&[""], std::slice::from_ref(findings)) }
    }
}

impl Serialize for Playtested {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = json!(self.findings);
        (json["proof"], json["verdict"]) = (json!(self.proof()), json!(self.verdict().join("\n")));
        json.serialize(serializer)
    }
}
