//! The questions that Mancala asks its rules.

use super::{Bin, Board, Mancala, Pits, Side, Sown};
use kernel::{Refusal, Rule, roles};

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
    }
}
