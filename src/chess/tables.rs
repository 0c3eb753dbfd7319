//! Everything that one piece's lines imply, worked out in advance.

use super::magic::Reach;
use super::shifts::Shifts;
use super::{Colour, Line, Movement, Shape, Square, Squares};
use kernel::{Error, Installed};

const LONGEST_LINE: usize = 8;

pub(super) struct Tables {
    pub attacks: Reach,
    /// Where it moves without capturing, if that differs.
    quiet: Option<Reach>,
    pub shifts: Option<Shifts>,
    /// For each square, those from which it could ever be attacked.
    pub sources: [Squares; 64],
    /// For each attacked square and each source, the squares on the way.
    pub between: Box<[[Squares; 64]; 64]>,
    /// Whether an attack needs a screen, or has two ways to go, so that `between` does not settle it.
    pub is_irregular: bool,
    /// For each square, every one that a line from it holds.
    pub range: [Squares; 64],
}

/// The lines of a piece of `colour`, from each square.
pub(super) fn all_lines(
    rule: &Installed<dyn Movement>,
    shape: Shape,
    colour: Colour,
) -> Result<Vec<Vec<Line>>, Error> {
    let from_each = Squares::ALL.map(|from| {
        let mut lines = lines_from(rule, shape, colour, from);
        lines.sort();
        let is_simple = |line: &Line| {
            let squares: Squares = line.squares.iter().copied().collect();
            squares.len() == line.squares.len()
                && squares.len() <= LONGEST_LINE
                && !squares.contains(from)
        };
        let fault = || {
            format!("a line from {from} comes back to a square, or has more than {LONGEST_LINE}")
        };
        if lines.iter().all(is_simple) { Ok(lines) } else { Err(Error::contract(rule.id, fault())) }
    });
    from_each.collect()
}

pub(super) fn lines_from(
    rule: &Installed<dyn Movement>,
    shape: Shape,
    colour: Colour,
    from: Square,
) -> Vec<Line> {
    if !shape.squares().contains(from) {
        return Vec::new();
    }
    let lines = rule.lines(shape.seen_by(colour, from));
    lines.into_iter().map(|line| line.on(shape, colour)).collect()
}

impl Tables {
    pub fn new(rule: &'static str, lines: &[Vec<Line>]) -> Result<Self, Error> {
        let reach = |wanted: fn(&Line) -> bool| {
            Reach::new(lines, wanted)
                .ok_or_else(|| Error::contract(rule, "its lines are too tangled to tabulate"))
        };
        let is_divergent = lines.iter().flatten().any(|line| line.moves != line.captures);
        let mut tables = Self {
            attacks: reach(|line| line.captures)?,
            quiet: is_divergent.then(|| reach(|line| line.moves)).transpose()?,
            shifts: Shifts::new(lines),
            sources: [Squares::NONE; 64],
            between: Box::new([[Squares::NONE; 64]; 64]),
            is_irregular: false,
            range: std::array::from_fn(|from| {
                lines[from].iter().flat_map(|line| line.squares.clone()).collect()
            }),
        };
        for (from, lines) in Squares::ALL.zip(lines) {
            lines
                .iter()
                .filter(|line| line.captures)
                .for_each(|line| tables.add_attacks(from, line));
        }
        Ok(tables)
    }

    fn add_attacks(&mut self, from: Square, line: &Line) {
        let mut way = Squares::NONE;
        for &to in &line.squares {
            let (sources, between) =
                (&mut self.sources[to.index()], &mut self.between[to.index()][from.index()]);
            self.is_irregular |= line.needs_screen || sources.contains(from) && *between != way;
            *sources |= from;
            *between |= way;
            way |= to;
        }
    }

    /// Where the piece on `from` may go, if nothing else matters.
    #[inline(always)]
    pub fn targets(&self, from: Square, untouchable: Squares, occupied: Squares) -> Squares {
        let attacks = self.attacks.get(from, occupied) & !untouchable;
        match &self.quiet {
            None => attacks,
            Some(quiet) => attacks & occupied | quiet.get(from, occupied) & !occupied,
        }
    }
}
