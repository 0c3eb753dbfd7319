//! Everything that follows from one piece's paths, worked out in advance.
//!
//! An *ordinary* line is blocked by any piece, and captures only the enemy. An *own-side* line
//! passes through or captures the piece's own side. Few sets have one, so those are kept apart.
//!
//! The answers must equal `plain_targets` and `plain_attacks` in `engine/plain.rs`.

use super::path::Path;
use super::reach::ReachTable;
use super::routes::Routes;
use super::shifts::Shifts;
use crate::roles::bitboard::Bitboard;
use crate::roles::line::LineMode;
use crate::{Square, Squares};

pub(crate) struct MoveTables {
    /// The paths from each square.
    pub paths: Vec<Vec<Path>>,
    /// Where it captures along the paths that any piece blocks.
    pub attacks: ReachTable,
    /// Where it moves along them without capturing, if that differs.
    quiet: Option<ReachTable>,
    /// The paths that pass through or capture the piece's own side.
    own_side_lines: Vec<(LineMode, ReachTable)>,
    /// A way to count all such pieces' moves at once, if its lines allow that.
    pub shifts: Option<Shifts>,
    /// For each square, the squares from which the piece could ever attack it.
    pub attack_sources: BySquare,
    /// The squares that each such attack passes over.
    routes: Routes,
    /// Whether empty squares in `between` are not the test of an attack. That is so if it needs a
    /// screen, passes through pieces, or has two routes.
    pub has_irregular_attacks: bool,
    /// Whether each attack has just one route, on which a piece of either side counts.
    pub has_single_route: bool,
    /// For each square, every square on which a path from it could ever stop.
    pub max_reach: BySquare,
    /// Every square if a piece can block it on a square where it cannot stop, and otherwise none.
    passed_over: Squares,
}

/// A set for each square, by its number.
pub(crate) type BySquare = [Squares; 256];

impl LineMode {
    fn involves_own_side(self) -> bool {
        self.passes_own || (self.captures_own && self.captures)
    }
}

impl MoveTables {
    /// Returns `None` if the paths cannot be tabulated.
    pub fn new(paths: Vec<Vec<Path>>) -> Option<Self> {
        let modes = || paths.iter().flatten().map(|path| path.mode);
        let captures_differ_from_moves = modes().any(|mode| mode.moves != mode.captures);
        let quiet = || ReachTable::new(&paths, |mode| mode.moves && !mode.passes_own);
        let mut own_side_lines = Vec::from_iter(modes().filter(|mode| mode.involves_own_side()));
        own_side_lines.sort();
        own_side_lines.dedup();
        let own_side_lines = own_side_lines
            .into_iter()
            .map(|mode| Some((mode, ReachTable::new(&paths, |other| other == mode)?)));
        let mut tables = Self {
            attacks: ReachTable::new(&paths, |mode| mode.captures && !mode.passes_own)?,
            quiet: if captures_differ_from_moves { Some(quiet()?) } else { None },
            own_side_lines: own_side_lines.collect::<Option<_>>()?,
            shifts: Shifts::new(&paths),
            attack_sources: [Squares::NONE; 256],
            routes: Routes::new(paths.len()),
            has_irregular_attacks: false,
            has_single_route: true,
            max_reach: std::array::from_fn(|from| {
                paths.get(from).into_iter().flatten().map(Path::stops).collect()
            }),
            passed_over: Squares::ALL.only_if(
                paths
                    .iter()
                    .flatten()
                    .any(|path| !path.stops_anywhere() || path.mode.hop.is_some()),
            ),
            paths: Vec::new(),
        };
        for (from, paths) in Squares::ALL.zip(&paths) {
            for path in paths.iter().filter(|path| path.mode.captures) {
                tables.add_attacks(from, path);
            }
        }
        Some(Self { paths, ..tables })
    }

    fn add_attacks(&mut self, from: Square, path: &Path) {
        self.has_single_route &= !path.mode.passes_own;
        let (mut passed, stops) = (Squares::NONE, path.stops());
        for &to in &path.squares {
            if stops.contains(to) {
                let between = Squares(self.between(to, from));
                let attack_sources = &mut self.attack_sources[to.index()];
                self.has_single_route &= !attack_sources.contains(from) || between == passed;
                *attack_sources |= from;
                self.routes.add(to, from, passed);
            }
            passed |= to;
        }
        self.has_irregular_attacks |= path.mode.hop.is_some() || !self.has_single_route;
    }

    /// The squares that an attack from `source` on `target` passes over.
    #[inline(always)]
    pub fn between<const WORDS: usize>(&self, target: Square, source: Square) -> Bitboard<WORDS> {
        self.routes.get(target, source)
    }

    /// Whether some path passes through or captures the piece's own side.
    pub fn involves_own_side(&self) -> bool {
        !self.own_side_lines.is_empty()
    }

    /// Where the piece on `from` may go along the paths that any piece blocks, leaving out the
    /// `untouchable` squares.
    #[inline(always)]
    pub fn ordinary_targets<const WORDS: usize>(
        &self,
        from: Square,
        untouchable: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> Bitboard<WORDS> {
        let attacks = self.attacks.get(from, occupied);
        let reach = match &self.quiet {
            None => attacks,
            Some(quiet) => (attacks & occupied) | (quiet.get(from, occupied) & !occupied),
        };
        reach & !untouchable
    }

    /// Where it may go along any path. Its side is `own`, and the `immune` cannot be captured.
    #[inline(always)]
    pub fn targets<const WORDS: usize>(
        &self,
        from: Square,
        own: Bitboard<WORDS>,
        immune: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> Bitboard<WORDS> {
        let mut targets = self.ordinary_targets(from, own | immune, occupied);
        for (mode, reach) in &self.own_side_lines {
            let untouchable = if mode.captures_own { immune } else { immune | own };
            let victims = occupied & !untouchable;
            let ends = victims.only_if(mode.captures) | (!occupied).only_if(mode.moves);
            targets |= reach.get(from, occupied & !own.only_if(mode.passes_own)) & ends;
        }
        targets
    }

    /// The squares whose pieces, or lack of one, decide its ordinary targets and attacks.
    #[inline(always)]
    pub fn watched<const WORDS: usize>(
        &self,
        from: Square,
        occupied: Bitboard<WORDS>,
    ) -> Bitboard<WORDS> {
        let quiet = self.quiet.as_ref().map_or(Bitboard::NONE, |quiet| quiet.get(from, occupied));
        self.attacks.get(from, occupied) | quiet | self.passed_over
    }

    /// Where it may go on an empty board.
    pub fn free_targets(&self, from: Square) -> Squares {
        self.targets(from, Squares::NONE.0, Squares::NONE.0, Squares::NONE.0).into()
    }

    /// Whether it could capture on `to`. Few pieces need this, so it stays out of the hot loops.
    #[cold]
    pub fn attacks_irregularly<const WORDS: usize>(
        &self,
        from: Square,
        to: Square,
        own: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> bool {
        self.all_attacks(from, own, occupied).contains(to)
    }

    /// Where it could capture along any path, if its side is `own`.
    #[inline(always)]
    pub fn all_attacks<const WORDS: usize>(
        &self,
        from: Square,
        own: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> Bitboard<WORDS> {
        let passing =
            self.own_side_lines.iter().filter(|(mode, _)| mode.passes_own && mode.captures);
        let passing = passing.map(|(_, reach)| reach.get(from, occupied & !own));
        passing.fold(self.attacks.get(from, occupied), |all, more| all | more)
    }
}
