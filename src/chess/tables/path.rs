//! A line laid on one board, for one colour, after every modifier has had its say.

use crate::roles::installed::Rules;
use crate::roles::line::{LONGEST_LINE, Manner};
use crate::{Movement, Piece, Square, Squares};
use kernel::{Error, Installed};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Path {
    pub squares: Vec<Square>,
    pub manner: Manner,
}

impl Path {
    /// The squares on which the piece could ever stop.
    pub fn stops(&self) -> Squares {
        let skipped = if self.manner.is_lame { self.squares.len().saturating_sub(1) } else { 0 };
        self.squares.iter().copied().skip(skipped).collect()
    }

    /// The squares that it reaches while pieces on `blockers` are in its way.
    pub fn reach(&self, blockers: Squares) -> Squares {
        let is_open = |square: &Square| !blockers.contains(*square);
        let squares = self.squares.iter().copied();
        let screened =
            self.manner.hop.map_or(0, |_| squares.clone().take_while(is_open).count() + 1);
        let rest = squares.skip(screened).take(self.manner.hop.unwrap_or(LONGEST_LINE));
        self.stops() & rest.clone().take(rest.take_while(is_open).count() + 1).collect::<Squares>()
    }

    /// The squares whose pieces make a difference to [`reach`](Self::reach): all but the last.
    pub fn obstacles(&self) -> Squares {
        self.squares.iter().copied().rev().skip(1).collect()
    }
}

impl Rules {
    /// Asks `rule` and the modifiers for the paths of `piece` from one square.
    pub(crate) fn ask_paths(
        &self,
        rule: &Installed<dyn Movement>,
        piece: Piece,
        from: Square,
    ) -> Result<Vec<Path>, Error> {
        let (shape, mut paths) = (self.shape, Vec::new());
        if !shape.squares().contains(from) {
            return Ok(paths);
        }
        let as_white = shape.seen_by(piece.colour(), from);
        let lines = self
            .modifiers
            .iter()
            .fold(rule.lines(as_white), |lines, modifier| modifier.lines(piece, as_white, lines));
        let wrap = |from, step| self.modifiers.iter().find_map(|rule| rule.wrap(shape, from, step));
        for line in lines.into_iter().map(|line| line.for_side(piece.colour())) {
            let traced = line.trace(shape, wrap).map_err(|fault| self.blame(rule, &fault))?;
            let mirrored = traced.iter().map(|&square| shape.seen_by(piece.colour(), square));
            let squares = Vec::from_iter(mirrored.take_while(|&to| shape.squares().contains(to)));
            let set: Squares = squares.iter().copied().collect();
            if set.len() < squares.len() || set.len() > LONGEST_LINE || set.contains(from) {
                let fault = format!(
                    "a line from {from} comes back to a square, or has more than {LONGEST_LINE}"
                );
                return Err(self.blame(rule, &fault));
            }
            let is_cut_short = line.manner.is_lame && squares.len() < traced.len();
            if !squares.is_empty() && !is_cut_short {
                paths.push(Path { squares, manner: line.manner });
            }
        }
        paths.sort();
        paths.dedup();
        Ok(paths)
    }

    /// A fault in a piece's lines, which may be the work of a modifier.
    pub(crate) fn blame(&self, rule: &Installed<dyn Movement>, fault: &str) -> Error {
        let modifiers = self.modifiers.iter().map(|modifier| format!(", under `{}`", modifier.id));
        Error::contract(rule.id, format!("{fault}{}", String::from_iter(modifiers)))
    }
}
