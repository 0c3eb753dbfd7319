//! [`Mancala`]: a set's rules, sorted by role, and the tables that are compiled from them.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use kernel::goals::Goals;
use kernel::memories::{Memories, WithMemory};
use kernel::{Error, Installed, Monitor, Points, RuleSet, limits};

use crate::roles::*;
use crate::tables::{QuietMoves, SowingTable};
use crate::{MAX_PITS, MAX_STONES};

const MAX_STONES_PER_PIT: u8 = 100;

/// Plays a set of Mancala rules. A move is a pit to sow, or a [special move](crate::SpecialMove).
pub struct Mancala {
    /// How many pits a row has.
    pub(crate) pits: u8,
    pub(crate) stones_per_pit: u8,
    pub(crate) sowing: Installed<dyn Sowing>,
    pub(crate) sowings: SowingTable,
    pub(crate) quiet_moves: Box<QuietMoves>,
    /// Whether the set has no modifier, relay, special move, memory or referee.
    pub(crate) is_simple: bool,
    /// Whether the sowing rule alone lets stones go round for ever.
    pub(crate) sowing_can_cycle: bool,
    pub(crate) modifiers: Vec<WithMemory<dyn Modifier>>,
    pub(crate) relays: Vec<WithMemory<dyn Relay>>,
    pub(crate) specials: Vec<WithMemory<dyn SpecialMove>>,
    pub(crate) rememberers: Vec<WithMemory<dyn Remember>>,
    pub(crate) memories: Memories,
    pub(crate) captures: Vec<WithMemory<dyn Capture>>,
    pub(crate) reprieves: Vec<WithMemory<dyn Reprieve>>,
    pub(crate) extra_turns: Vec<WithMemory<dyn ExtraTurn>>,
    pub(crate) restrictions: Vec<WithMemory<dyn Restriction>>,
    pub(crate) endings: Vec<WithMemory<dyn Ending>>,
    pub(crate) repetition: Option<Installed<dyn Repetition>>,
    pub(crate) sweep: Option<WithMemory<dyn Sweep>>,
    pub(crate) goals: Goals,
    pub(crate) referees: Vec<WithMemory<dyn Referee>>,
    pub(crate) notation: Option<WithMemory<dyn Notation>>,
    /// Whether any rule has yet read a store, or asked who is moving. Until one does, the search may
    /// treat positions with the same pits as one.
    pub(crate) read_store_or_mover: AtomicBool,
    /// The first broken contract that a move has met.
    pub(crate) fault: OnceLock<Error>,
    pub(crate) monitor: Monitor,
}

impl Mancala {
    pub(crate) fn new(set: &RuleSet) -> Result<Self, Error> {
        let (layout, sowing) = (set.one::<dyn Layout>()?, set.one()?);
        let (pits, stones) = (layout.pits(), layout.stones());
        if !(1..=MAX_PITS).contains(&pits) || !(1..=MAX_STONES_PER_PIT).contains(&stones) {
            let reason =
                format!("a row has 1 to {MAX_PITS} pits of 1 to {MAX_STONES_PER_PIT} stones");
            return Err(Error::contract(layout.id, reason));
        }
        let memories = Memories::new(&set.all::<dyn Remember>(), Remember::size, u16::BITS)?;
        let mut game = Self {
            pits,
            stones_per_pit: stones,
            sowing,
            sowings: SowingTable::default(),
            quiet_moves: Box::default(),
            is_simple: false,
            sowing_can_cycle: true,
            modifiers: memories.attach(set.all()),
            relays: memories.attach(set.all()),
            specials: memories.attach(set.all()),
            rememberers: memories.attach(set.all()),
            captures: memories.attach(set.all()),
            reprieves: memories.attach(set.all()),
            extra_turns: memories.attach(set.all()),
            restrictions: memories.attach(set.all()),
            endings: memories.attach(set.all()),
            repetition: set.all().pop(),
            sweep: memories.attach(set.all()).pop(),
            goals: Goals::ask(&set.all::<dyn Goal>(), Goal::best, Goal::head_start),
            referees: memories.attach(set.all()),
            notation: memories.attach(set.all()).pop(),
            memories,
            read_store_or_mover: AtomicBool::new(false),
            fault: OnceLock::new(),
            monitor: set.monitor(),
        };
        let in_pits = 2 * Points::from(pits) * Points::from(stones);
        let in_stores: Points = game.first_stores().iter().sum();
        limits::check("stones", in_pits + in_stores, MAX_STONES.into())?;
        game.check_specials()?;
        game.first_memories()?;
        game.compile_sowings()?;
        game.sowing_can_cycle = game.sowings.can_cycle();
        game.is_simple = game.modifiers.is_empty()
            && game.relays.is_empty()
            && game.specials.is_empty()
            && game.rememberers.is_empty()
            && game.referees.is_empty();
        Ok(game)
    }

    /// Whether a position might repeat. In a set that is not simple, that cannot be ruled out.
    #[inline(always)]
    pub(crate) fn can_cycle(&self) -> bool {
        self.sowing_can_cycle || !self.is_simple
    }
}
