//! What cases, examples and the conformance check ask of the game.

use kernel::evaluator::legal_moves;
use kernel::{Checker, Error, Evaluator, Objection, Random, Refusal, Turn, text};

use crate::{BAD_PINS, Bowling, INCOMPLETE, State};

struct BowlingChecker;

kernel::capability!(BowlingChecker: Checker<Bowling>);

impl Checker<Bowling> for BowlingChecker {
    fn audit(&self, game: &Bowling, state: &State) -> Result<(), Error> {
        game.audit_total(state)
    }

    /// The legal balls, and the counts that are just out of reach.
    fn case_moves(&self, game: &Bowling, state: &State, _random: &mut Random) -> Vec<String> {
        let legal = legal_moves(game, state).into_iter().map(|ball| game.write_move(state, ball));
        let limits = [game.rules.standing(&game.lane(state)), game.rules.full_rack];
        let others = [-1, 0].into_iter().chain(limits.map(|most| i16::from(most) + 1));
        legal.chain(others.map(|pins| pins.to_string())).collect()
    }

    fn objections(&self, game: &Bowling, state: &State, typed: Option<&str>) -> Vec<Objection> {
        let (rules, lane) = (&game.rules, game.lane(state));
        let (is_over, is_extra) = (rules.is_over(&lane), lane.frames_ended == rules.frames);
        let is_last = rules.frame_number(&lane) == rules.frames;
        let Some(typed) = typed else {
            let to = match lane.extra_balls_left {
                0 => is_last.then_some("a game that stops just before its last frame, or in it"),
                1 => Some("a game that lacks one extra ball"),
                _ => Some("a game that lacks more than one extra ball"),
            };
            return Vec::from_iter((!is_over).then_some(Objection { code: INCOMPLETE, to }));
        };
        let Ok(pins) = typed.parse::<i64>() else { return Vec::new() };
        let (standing, full) = (i64::from(rules.standing(&lane)), i64::from(rules.full_rack));
        let is_bad = pins < 0 || pins > if is_over { full } else { standing };
        let to = match pins {
            ..0 => Some("a count below 0"),
            _ if pins == full + 1 && is_extra => Some("an extra ball of one more than a full rack"),
            _ if pins == full + 1 => Some("a ball of one more than a full rack"),
            _ if pins > full => None,
            _ if is_extra => Some("an extra ball of more pins than are left"),
            _ if is_last => Some("a ball of more pins than are left, in the last frame"),
            _ => Some("a ball of more pins than are left"),
        };
        let ending = match lane.frames.last().and_then(|last| last.frame.cleared_in()) {
            _ if !is_over => Objection { code: INCOMPLETE, to: None },
            Some(1) => game_over("a ball too many, after a strike in the last frame"),
            Some(_) => game_over("a ball too many, after a spare in the last frame"),
            None => game_over("a ball too many, after an open last frame"),
        };
        is_bad.then_some(Objection { code: BAD_PINS, to }).into_iter().chain([ending]).collect()
    }

    fn case_state(&self, game: &Bowling, state: &State, _expected: &str) -> String {
        match game.turn(state) {
            Turn::Over(_) => text::joined(game.scores(state), ","),
            _ => INCOMPLETE.into(),
        }
    }

    /// A bowling rule's example is one bowler's line, whole or in progress, and gives the total so
    /// far. One that is written `position => balls` is left to the kernel, as in any game.
    fn example(&self, game: &Bowling, _rule: &str, given: &str) -> Option<Result<String, Error>> {
        if given.contains("=>") {
            return None;
        }
        match game.read_line(given).and_then(|balls| game.sheet_of(0, &balls)) {
            Ok(sheet) => Some(Ok(sheet.total.to_string())),
            Err(error) => match error.cause() {
                Error::Refused(refusal) => Some(Ok(refusal.code.into())),
                _ => Some(Err(error)),
            },
        }
    }
}

fn game_over(to: &'static str) -> Objection {
    Objection { code: Refusal::GAME_OVER, to: Some(to) }
}
