//! Paths. A rule's [`Line`] is a recipe, such as "north, to the edge". A path is the
//! list of squares that it gives on this board, for one colour, once the modifiers have changed it.

use kernel::{Error, Installed};

use crate::roles::betza;
use crate::roles::installed::Rules;
use crate::roles::line::{LONGEST_LINE, LineMode};
use crate::{Colour, Line, Movement, Piece, Square, Squares};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Path {
    pub squares: Vec<Square>,
    pub mode: LineMode,
    /// A bit for each of `squares`, which is set if the piece could ever stop there.
    stops: u16,
}

impl Path {
    /// The squares on which the piece could ever stop.
    pub fn stops(&self) -> Squares {
        let places = (0..).zip(&self.squares).filter(|(place, _)| self.stops >> place & 1 == 1);
        places.map(|(_, &square)| square).collect()
    }

    /// The squares that it reaches while pieces stand on `blockers`, the first blocker included.
    pub fn reach(&self, blockers: Squares) -> Squares {
        let mut squares = self.squares.iter().copied();
        if self.mode.hop.is_some() {
            // A hopper's squares begin after its screen.
            squares.find(|&square| blockers.contains(square));
        }
        let mut reached = Squares::NONE;
        for square in squares.take(self.mode.hop.unwrap_or(LONGEST_LINE)) {
            reached |= square;
            if blockers.contains(square) {
                break;
            }
        }
        reached & self.stops()
    }

    /// Whether the piece could stop on each of its squares.
    pub fn stops_anywhere(&self) -> bool {
        self.stops.count_ones() as usize == self.squares.len()
    }

    /// The squares whose pieces make a difference to [`reach`](Self::reach): all but the last.
    pub fn blocker_mask(&self) -> Squares {
        self.squares.iter().copied().rev().skip(1).collect()
    }
}

/// Asks `rule` and the modifiers for the paths of `piece` from one square.
pub(crate) fn ask_paths(
    rules: &Rules,
    rule: &Installed<dyn Movement>,
    piece: Piece,
    from: Square,
) -> Result<Vec<Path>, Error> {
    let (shape, mut paths) = (rules.shape, Vec::new());
    if !shape.squares().contains(from) {
        return Ok(paths);
    }
    let as_white = shape.seen_by(piece.colour(), from);
    // A saved game may have been played with lines that were turned only after the rules saw them.
    let side = if rules.is_lenient { Colour::White } else { piece.colour() };
    let mut lines = betza::for_side(side, || {
        let modifiers = rules.modifiers.iter();
        modifiers.fold(rule.lines(as_white), |lines, rule| rule.lines(piece, as_white, lines))
    });
    if side != piece.colour() {
        lines.iter_mut().for_each(Line::turn_for_black);
    }
    let wrap = |from, step| rules.modifiers.iter().find_map(|rule| rule.wrap(shape, from, step));
    let region = rules.region(piece);
    for line in lines {
        let traced =
            line.trace(shape, wrap).map_err(|fault| fault_in_lines(rules, rule, &fault))?;
        let mirrored = traced.iter().map(|&square| shape.seen_by(piece.colour(), square));
        let mut squares = Vec::from_iter(mirrored.take_while(|&to| shape.squares().contains(to)));
        let set: Squares = squares.iter().copied().collect();
        let most = usize::from(shape.grid_side());
        if set.len() < squares.len() || set.len() > most || set.contains(from) {
            let fault =
                format!("a line from {from} comes back to a square, or has more than {most}");
            return Err(fault_in_lines(rules, rule, &fault));
        }
        if line.mode.is_lame && squares.len() < traced.len() {
            continue;
        }
        let first_stop = if line.mode.is_lame { squares.len().saturating_sub(1) } else { 0 };
        let places = (first_stop..squares.len()).filter(|&place| region.contains(squares[place]));
        let stops: u16 = places.map(|place| 1 << place).sum();
        if let Some(last) = stops.checked_ilog2() {
            squares.truncate(last as usize + 1);
            paths.push(Path { squares, mode: line.mode, stops });
        }
    }
    paths.sort();
    paths.dedup();
    Ok(paths)
}

/// A fault in a piece's lines, which may be the work of a modifier.
pub(crate) fn fault_in_lines(rules: &Rules, rule: &Installed<dyn Movement>, fault: &str) -> Error {
    let modifiers = rules.modifiers.iter().map(|modifier| format!(", under `{}`", modifier.id));
    Error::contract(rule.id, format!("{fault}{}", String::from_iter(modifiers)))
}
