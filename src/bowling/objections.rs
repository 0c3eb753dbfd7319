//! Every reason to refuse a case. Programs often treat the last frame apart from the others, and each
//! of its balls apart too, so each such place has an objection of its own.

use kernel::{Objection, Refusal};

use crate::plain::Lane;
use crate::{BAD_PINS, Bowling, INCOMPLETE};

/// Where the next ball would come.
#[derive(Clone, Copy)]
enum Place {
    FirstBall,
    LaterBall,
    LaterInTheLastFrame,
    AfterASpare,
    AfterAStrike,
    SecondAfterAStrike,
}

pub(crate) fn objections(game: &Bowling, lane: &Lane, typed: Option<&str>) -> Vec<Objection> {
    let (rules, cleared_in) =
        (&game.rules, lane.frames.last().and_then(|it| it.frame.cleared_in()));
    let (is_over, is_last) = (rules.is_over(lane), rules.frame_number(lane) == rules.frames);
    let place = match (lane.extra_balls_left, cleared_in) {
        (0, _) if lane.rack.is_empty() => Place::FirstBall,
        (0, _) if is_last => Place::LaterInTheLastFrame,
        (0, _) => Place::LaterBall,
        (1, Some(1)) => Place::SecondAfterAStrike,
        (_, Some(1)) => Place::AfterAStrike,
        _ => Place::AfterASpare,
    };
    let Some(typed) = typed else {
        let to =
            if lane.frames.is_empty() { Some("a game with no balls") } else { unfinished(place) };
        return Vec::from_iter((!is_over).then_some(Objection { code: INCOMPLETE, to }));
    };
    let Ok(pins) = typed.parse::<i64>() else { return Vec::new() };
    let full = i64::from(rules.full_rack);
    let most = if is_over { full } else { rules.standing(lane).into() };
    let bad_pins = Objection { code: BAD_PINS, to: bad_pins(place, pins, most, full) };
    let ending = match is_over {
        true => Objection { code: Refusal::GAME_OVER, to: Some(ball_too_many(cleared_in)) },
        false => Objection { code: INCOMPLETE, to: None },
    };
    (pins < 0 || pins > most).then_some(bad_pins).into_iter().chain([ending]).collect()
}

fn unfinished(place: Place) -> Option<&'static str> {
    match place {
        Place::LaterInTheLastFrame => Some("a game that stops inside its last frame"),
        Place::AfterASpare => Some("a game that stops after a spare in the last frame"),
        Place::SecondAfterAStrike => {
            Some("a game that lacks the last ball that a strike has earned")
        }
        _ => None,
    }
}

/// `most` pins are standing, of a `full` rack.
fn bad_pins(place: Place, pins: i64, most: i64, full: i64) -> Option<&'static str> {
    Some(match (place, pins == most + 1, most == full) {
        (Place::LaterBall, ..) if pins < 0 => "a count below 0 that is not its frame's first",
        (Place::FirstBall, true, _) => "a first ball of one pin too many",
        (Place::LaterBall, true, false) => "a frame of one pin too many",
        (Place::LaterInTheLastFrame, true, false) => "a last frame of one pin too many",
        (Place::AfterASpare, true, _) => "one pin too many, after a spare in the last frame",
        (Place::SecondAfterAStrike, true, true) => {
            "one pin too many, after two strikes in the last frame"
        }
        (Place::SecondAfterAStrike, true, false) => {
            "two extra balls that add up to one pin too many"
        }
        _ => return None,
    })
}

fn ball_too_many(cleared_in: Option<usize>) -> &'static str {
    match cleared_in {
        Some(1) => "a ball too many, after a strike in the last frame",
        Some(_) => "a ball too many, after a spare in the last frame",
        None => "a ball too many, after an open last frame",
    }
}
