//! Everything that one piece's paths imply, worked out in advance.

use crate::roles::line::Manner;
use crate::tables::magic::Reach;
use crate::tables::path::Path;
use crate::tables::shifts::Shifts;
use crate::{Square, Squares};

pub(crate) struct Tables {
    /// For each square.
    pub paths: Vec<Vec<Path>>,
    /// Where it captures along the paths that any piece blocks.
    pub attacks: Reach,
    /// Where it moves along them without capturing, if that differs.
    quiet: Option<Reach>,
    /// The paths that pass through or capture the piece's own side.
    unusual: Vec<(Manner, Reach)>,
    pub shifts: Option<Shifts>,
    /// For each square, those from which it could ever be attacked.
    pub sources: [Squares; 64],
    /// For each attacked square and each source, the squares on the way.
    pub between: Box<[[Squares; 64]; 64]>,
    /// Whether `between` does not settle an attack: it needs a screen, passes through pieces, or
    /// has two ways to go.
    pub is_irregular: bool,
    /// Whether each attack has one way to go, on which every piece counts.
    pub has_one_way: bool,
    /// For each square, every one on which a path from it could stop.
    pub range: [Squares; 64],
}

impl Manner {
    fn is_unusual(self) -> bool {
        self.passes_own || self.captures_own && self.captures
    }
}

impl Tables {
    /// Nothing, if the paths are too tangled to tabulate.
    pub fn new(paths: Vec<Vec<Path>>) -> Option<Self> {
        let manners = || paths.iter().flatten().map(|path| path.manner);
        let is_divergent = manners().any(|manner| manner.moves != manner.captures);
        let quiet = || Reach::new(&paths, |manner| manner.moves && !manner.passes_own);
        let mut unusual = Vec::from_iter(manners().filter(|manner| manner.is_unusual()));
        unusual.sort();
        unusual.dedup();
        let unusual = unusual
            .into_iter()
            .map(|manner| Some((manner, Reach::new(&paths, |other| other == manner)?)));
        let mut tables = Self {
            attacks: Reach::new(&paths, |manner| manner.captures && !manner.passes_own)?,
            quiet: if is_divergent { Some(quiet()?) } else { None },
            unusual: unusual.collect::<Option<_>>()?,
            shifts: Shifts::new(&paths),
            sources: [Squares::NONE; 64],
            between: Box::new([[Squares::NONE; 64]; 64]),
            is_irregular: false,
            has_one_way: true,
            range: std::array::from_fn(|from| paths[from].iter().map(Path::stops).collect()),
            paths: Vec::new(),
        };
        for (from, paths) in Squares::ALL.zip(&paths) {
            for path in paths.iter().filter(|path| path.manner.captures) {
                tables.add_attacks(from, path);
            }
        }
        Some(Self { paths, ..tables })
    }

    fn add_attacks(&mut self, from: Square, path: &Path) {
        self.has_one_way &= !path.manner.passes_own;
        let (mut way, stops) = (Squares::NONE, path.stops());
        for &to in &path.squares {
            if stops.contains(to) {
                let (sources, between) =
                    (&mut self.sources[to.index()], &mut self.between[to.index()][from.index()]);
                self.has_one_way &= !sources.contains(from) || *between == way;
                *sources |= from;
                *between |= way;
            }
            way |= to;
        }
        self.is_irregular |= path.manner.hop.is_some() || !self.has_one_way;
    }

    /// Whether some path passes through or captures the piece's own side.
    pub fn is_unusual(&self) -> bool {
        !self.unusual.is_empty()
    }

    /// Where the piece on `from` may go along the paths that any piece blocks, but for the
    /// `untouchable` squares.
    #[inline(always)]
    pub fn usual_targets(&self, from: Square, untouchable: Squares, occupied: Squares) -> Squares {
        let attacks = self.attacks.get(from, occupied);
        let reach = match &self.quiet {
            None => attacks,
            Some(quiet) => attacks & occupied | quiet.get(from, occupied) & !occupied,
        };
        reach & !untouchable
    }

    /// Where it may go along any path, if its side is `own` and nothing captures the `immune`.
    #[inline(always)]
    pub fn targets(
        &self,
        from: Square,
        own: Squares,
        immune: Squares,
        occupied: Squares,
    ) -> Squares {
        let mut targets = self.usual_targets(from, own | immune, occupied);
        for (manner, reach) in &self.unusual {
            let victims = occupied & !if manner.captures_own { immune } else { immune | own };
            let ends = victims.only_if(manner.captures) | (!occupied).only_if(manner.moves);
            targets |= reach.get(from, occupied & !own.only_if(manner.passes_own)) & ends;
        }
        targets
    }

    /// Whether it could capture on `to`. Few pieces need this, so it stays out of the hot loops.
    #[cold]
    pub fn attacks_irregularly(
        &self,
        from: Square,
        to: Square,
        own: Squares,
        occupied: Squares,
    ) -> bool {
        self.all_attacks(from, own, occupied).contains(to)
    }

    /// Where it could capture along any path, if its side is `own`.
    #[inline(always)]
    pub fn all_attacks(&self, from: Square, own: Squares, occupied: Squares) -> Squares {
        let passing =
            self.unusual.iter().filter(|(manner, _)| manner.passes_own && manner.captures);
        let passing = passing.map(|(_, reach)| reach.get(from, occupied & !own));
        self.attacks.get(from, occupied) | passing.collect::<Squares>()
    }
}
