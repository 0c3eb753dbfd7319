//! The questions that Mancala asks its rules.

mod bin;
pub(crate) mod board;

pub use bin::{Bin, Pits, Side};
pub use board::{Board, Hand, Sown};

use crate::Mancala;
use kernel::{Best, Outcome, Refusal, Rule, roles};

/// The board before the first move.
pub trait Layout: Rule {
    /// How many pits a row has, from 1 to 15.
    fn pits(&self) -> u8;

    /// How many stones each holds, from 1 to 100.
    fn stones(&self) -> u8;
}

/// Where the stones of a move go.
pub trait Sowing: Rule {
    /// The bins that get a stone each, in order. With more stones, the sowing goes round again.
    fn lap(&self, from: Bin) -> Vec<Bin>;
}

/// Sends stones to the mover's store.
pub trait Capture: Rule {
    /// The pits whose stones are taken.
    fn captures(&self, sown: &Sown) -> Pits;
}

/// Calls off a capture.
pub trait Reprieve: Rule {
    /// Whether the `captured` pits keep their stones after all.
    fn spares(&self, sown: &Sown, captured: Pits) -> bool;
}

/// Lets the mover move again.
pub trait ExtraTurn: Rule {
    /// Whether this move earns another.
    fn moves_again(&self, sown: &Sown) -> bool;
}

/// Forbids moves. A mover who is left with none ends the game.
pub trait Restriction: Rule {
    /// Whether any move could be forbidden here. If none could, none is tried.
    fn applies(&self, _before: &Board) -> bool {
        true
    }

    /// Whether this move is forbidden.
    fn forbids(&self, sown: &Sown) -> bool;

    /// The code and the reason that a forbidden move gets.
    fn refusal(&self) -> Refusal;
}

/// Ends the game.
pub trait Ending: Rule {
    /// Whether the game is over, as seen by the player who would move next.
    fn ends(&self, board: &Board) -> bool;
}

/// Ends a game that goes round in circles.
pub trait Repetition: Rule {
    /// How many times one position must arise to end it.
    fn times(&self) -> u8;
}

/// Clears the pits at the end. Without one, their stones count for nobody.
pub trait Sweep: Rule {
    /// Who stores the stones left in `pit`, as seen by the player who would move next.
    fn heir(&self, board: &Board, pit: Bin) -> Side;
}

/// Changes where the stones of a sowing go. Each works on what the last one left.
pub trait Modifier: Rule {
    /// The bins that this handful goes round, in place of `lap`.
    fn lap(&self, _hand: &Hand, lap: Vec<Bin>) -> Vec<Bin> {
        lap
    }

    /// What becomes of the stone that is about to fall in `bin`.
    fn fall(&self, _hand: &Hand, bin: Bin) -> Fall {
        Fall::In(bin)
    }
}

/// What becomes of one stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fall {
    /// It falls in this bin.
    In(Bin),
    /// It falls in this pit, whose stones then all go to this side's store.
    Captures(Bin, Side),
    /// It stays in the hand for the next bin. After a whole lap of that, it falls anyway.
    Skips,
}

/// Makes a move go on when its handful is sown. A move has 1,000 handfuls at most.
pub trait Relay: Rule {
    /// The pit, of either row, whose stones are taken up and sown next. An empty one ends the sowing.
    fn sows_on(&self, sown: &Sown) -> Option<Bin>;
}

/// A move that is made with a word: `WORD`, or `WORD:PIT` if it sows.
///
/// Other roles see it through [`Hand::word`] and [`Sown::word`].
pub trait SpecialMove: Rule {
    /// The word, in lower-case letters and dashes.
    fn word(&self) -> &'static str;

    /// What the move does.
    fn action(&self) -> Action;

    /// Whether the mover may make it.
    fn allows(&self, _board: &Board) -> bool {
        true
    }

    /// The pits, of either row, that it may sow.
    fn pits(&self, board: &Board) -> Pits {
        board.row(Side::Own).collect()
    }

    /// Whether neither player can ever make it from here on. While a swap may yet come, the solver
    /// must do without its shortcuts.
    fn is_spent(&self, _board: &Board) -> bool {
        false
    }
}

/// What a special move does. The turn then passes, unless a sowing earns another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It sows a pit, as any move does.
    Sow,
    /// It moves no stone.
    Pass,
    /// The players' rows, stores and memories change places.
    Swap,
}

/// Keeps a number for each player, which the rule's other roles read with [`Board::memory`]. All
/// such rules together have 16 bits for a player.
pub trait Remember: Rule {
    /// How many values the memory can take.
    fn size(&self) -> u16;

    /// What it is before the first move, for a player counted from 0. It is 0 in a position that
    /// does not give it.
    fn first(&self, _player: usize) -> u16 {
        0
    }

    /// What the mover's memory becomes. Every rule sees the old one until the move is over.
    fn remember(&self, sown: &Sown) -> u16;

    /// What the other player's memory becomes.
    fn remember_for_other(&self, sown: &Sown) -> u16 {
        sown.memory(Side::Other)
    }

    /// The pits to show as marked by `side`.
    fn marks(&self, _board: &Board, _side: Side) -> Pits {
        Pits::NONE
    }

    /// What to say of a player who has this memory.
    fn describe(&self, _memory: u16) -> Option<String> {
        None
    }
}

/// Says how the stores decide the game.
pub trait Goal: Rule {
    /// Which store wins. It is the lowest if any rule says so.
    fn best(&self) -> Best {
        Best::Highest
    }

    /// The stones that a player, counted from 0, starts with in their store. A number below zero
    /// goes to the other's.
    fn head_start(&self, _player: usize) -> i16 {
        0
    }
}

/// Ends the game and names the winner, whatever the stores hold. To the solver, such a win is a
/// margin of one more than all the stones.
pub trait Referee: Rule {
    /// How the game has ended, if it has. This is asked after every move, and again after the sweep.
    fn outcome(&self, board: &Board) -> Option<Outcome>;
}

roles! {
    Mancala {
        Layout: "board", Setting;
        Sowing: "sowing", One;
        Capture: "capture", Many;
        Reprieve: "reprieve", Many;
        ExtraTurn: "turn", Many;
        Restriction: "restriction", Many;
        Ending: "ending", Many;
        Repetition: "repetition", One;
        Sweep: "sweep", One;
        Modifier: "modifier", Many;
        Relay: "relay", Many;
        SpecialMove: "special-move", Many;
        Remember: "remember", Many;
        Goal: "goal", Many;
        Referee: "referee", Many;
    }
}
