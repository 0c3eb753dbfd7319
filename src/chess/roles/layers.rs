//! [`Tally`] and [`Shelter`] are narrow roles, which are easy to write. Each is turned into general
//! roles here, so the engine asks only those.

use super::traits::*;
use crate::{Board, Colour, Made, Piece, Squares, View};
use kernel::{About, Installed, Rule, RuleSet, Settings};

/// What one move that counts is worth to the computer, in hundredths of a pawn.
const CENTIPAWNS_PER_COUNT: i32 = 250;

/// A stand-in for a rule. It is never registered, so nothing reads its text or makes an empty one.
struct Layer<T>(T);

impl<T: Default + Send + Sync + 'static> Rule for Layer<T> {
    fn about() -> About {
        About::new("layer", "Stands in for another rule.")
    }

    fn new(_settings: &Settings) -> Self {
        Self(T::default())
    }
}

/// A tally is a memory that counts down, and an ending when that is 0.
pub(crate) fn tally(set: &RuleSet) -> Option<(Installed<dyn Remember>, Installed<dyn Ending>)> {
    let [counter, ending] = [set.all::<dyn Tally>().pop()?, set.all().pop()?];
    Some((
        counter.adapt::<dyn Remember>(|rule| Box::new(Layer(Some(rule)))),
        ending.adapt::<dyn Ending>(|_| Box::new(Layer(()))),
    ))
}

impl Remember for Layer<Option<Box<dyn Tally>>> {
    /// A whole byte, which is where [`Board::tally`] looks.
    fn size(&self) -> u16 {
        256
    }

    fn first(&self, _side: Colour) -> u16 {
        self.0.as_ref().map_or(0, |rule| rule.target().into())
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        let counts =
            side == made.mover() && self.0.as_ref().is_some_and(|rule| rule.counts(&made.after));
        let to_go = made.before.tally(side);
        u16::from(if counts { to_go.saturating_sub(1) } else { to_go })
    }

    fn describe(&self, memory: u16) -> Option<String> {
        Some(format!("{memory} to go"))
    }
}

impl Ending for Layer<()> {
    fn finish(&self, view: &View) -> Option<Finish> {
        Colour::BOTH.into_iter().find(|&side| view.tally(side) == 0).map(Finish::Win)
    }

    fn outlook(&self, board: &Board, colour: Colour, material: i32) -> i32 {
        material - CENTIPAWNS_PER_COUNT * i32::from(board.tally(colour))
    }
}

#[derive(Default)]
struct Shelters {
    royal: Option<char>,
    rule: Option<Box<dyn Shelter>>,
}

/// A shelter is a steady protection of the piece with the `royal` letter.
pub(crate) fn shelter(set: &RuleSet, royal: Option<char>) -> Option<Installed<dyn Protection>> {
    let rule = set.all::<dyn Shelter>().pop()?;
    Some(rule.adapt::<dyn Protection>(|rule| Box::new(Layer(Shelters { royal, rule: Some(rule) }))))
}

impl Protection for Layer<Shelters> {
    fn squares(&self, view: &View, piece: Piece) -> Squares {
        let other = view.pieces(!piece.colour(), piece.letter()).first();
        self.0.rule.as_ref().map_or(Squares::NONE, |rule| rule.squares(other))
    }

    fn protects(&self, letter: char) -> bool {
        self.0.royal == Some(letter)
    }

    fn is_steady(&self) -> bool {
        true
    }
}
