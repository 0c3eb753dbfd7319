//! Known games, written in every spelling of PGN. Each comes back exactly, and a damaged one is
//! never taken for another in silence.

use houserules::{Game, Random, Recorded};
use rstest::rstest;

use crate::support::game;

const SEEDS: u64 = 300;

struct Known {
    white: Option<&'static str>,
    moves: Vec<String>,
    position: String,
    result: &'static str,
}

impl Known {
    fn any(chess: &Game, random: &mut Random) -> Self {
        let (mut position, mut moves) = (chess.start().unwrap(), Vec::new());
        for _ in 0..*random.pick(&[0, 1, 2, 3, 30, 120]).unwrap() {
            let Some(chosen) = random.pick(&position.moves()).cloned() else { break };
            moves.push(position.play(&chosen).unwrap().label);
        }
        let result = match position.turn().outcome().map(|outcome| &outcome.winners[..]) {
            None => random.pick(&["1-0", "0-1", "1/2-1/2", "*"]).unwrap(),
            Some([0]) => "1-0",
            Some([1]) => "0-1",
            Some(_) => "1/2-1/2",
        };
        let names = ["North", "«O’Süd»", "Team [\"Red\"]", "a\\b; {c}"];
        let has_tags = moves.is_empty() || random.below(3) > 0;
        let white = random.pick(&names).copied().filter(|_| has_tags);
        Self { white, moves, position: position.text(), result }
    }

    /// `skipped` is a move whose two plies are left out.
    fn spelled(&self, skipped: Option<usize>, random: &mut Random) -> String {
        let mut pick = |choices: &[&'static str]| *random.pick(choices).unwrap();
        let mut text = String::new();
        if let Some(white) = self.white {
            let white = white.replace('\\', "\\\\").replace('"', "\\\"");
            let (event, gap) = (pick(&["", "[Event \"?\"]\n"]), pick(&["\n", " ", "\r\n"]));
            text += &format!("{event}[White \"{white}\"]{gap}[Result \"{}\"]\n", self.result);
            text += pick(&["", "\n"]);
        }
        let (stop, zero) = (pick(&[". ", ".", " "]), pick(&["O", "0"]));
        let (knight, capture) = (pick(&["N", "♘"]), pick(&["x", "x", ":"]));
        for (ply, san) in self.moves.iter().enumerate().filter(|(ply, _)| Some(ply / 2) != skipped)
        {
            let number = ply / 2 + 1;
            text += &match (ply % 2, pick(&["", "", "", "...", "… ", ". ... "])) {
                (0, _) => format!("{number}{stop}"),
                (_, "") => String::new(),
                (_, dots) => format!("{number}{dots}"),
            };
            text += &san.replace('O', zero).replace('N', knight).replace('x', capture);
            text +=
                pick(&["", "", "", "!?", "±", "$14", " +/-", "{1-0 ｝ [e4}", " (1. d4 (1. c4) *)"]);
            if ply + 1 < self.moves.len() {
                text += pick(&[" ", " ", " ", "\n", " ; 1. e4\n"]);
            }
        }
        // Without a last word, a game with no moves would take those of an untagged one after it.
        if self.moves.is_empty() || pick(&["with", "with", "without"]) == "with" {
            text += if text.ends_with(['#', '+', '±']) { pick(&["", " "]) } else { " " };
            text += &self
                .result
                .replace('-', pick(&["-", " - ", "–"]))
                .replace("1/2", pick(&["1/2", "½"]));
        }
        text + "\n\n"
    }
}

fn replay(chess: &Game, file: &str) -> Vec<Recorded> {
    let records = chess.records().unwrap().read(Box::new(file.as_bytes()), chess).unwrap();
    records.map(Result::unwrap).collect()
}

#[rstest]
fn known_games_come_back_in_any_spelling() {
    let chess = game("chess");
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let known: Vec<_> = (0..4).map(|_| Known::any(&chess, &mut random)).collect();
        let file: String = known.iter().map(|game| game.spelled(None, &mut random)).collect();
        let read = replay(&chess, &file);
        assert_eq!(read.len(), known.len(), "{file}");
        for (read, known) in read.into_iter().zip(&known) {
            assert_eq!(read.title, format!("{} - ?", known.white.unwrap_or("?")), "{file}");
            assert_eq!(read.position.map(|it| it.text()), Ok(known.position.clone()), "{file}");
            let is_given = known.white.is_some() || read.result.is_some();
            assert!(!is_given || read.result.as_deref().unwrap_or("*") == known.result, "{file}");
            assert_eq!((read.warnings, read.is_contradicted), (vec![], false), "{file}");
        }
    }
}

#[rstest]
fn a_game_that_lacks_a_move_is_refused() {
    let chess = game("chess");
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let known = Known::any(&chess, &mut random);
        if known.moves.len() > 4 {
            let skipped = random.below(known.moves.len() / 2 - 1);
            let file = known.spelled(Some(skipped), &mut random);
            assert!(replay(&chess, &file).iter().all(|read| read.position.is_err()), "{file}");
        }
    }
}
