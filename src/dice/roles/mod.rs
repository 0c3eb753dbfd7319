//! The questions that a dice game asks its rules.

pub(crate) mod boxes;
pub(crate) mod roll;
pub(crate) mod view;

use crate::roles::view::note;
use crate::{Boxes, CardBox, Dice, OpenBoxes, Roll, Scoreboard, Scores, Section, View};
use kernel::{Best, Outcome, Rule, roles};

/// The dice, and how often a turn may roll them.
pub trait Cup: Rule {
    /// How many dice there are, from 1 to 10.
    fn count(&self) -> u8;

    /// How many rolls a turn has, from 1 to 10.
    fn rolls(&self) -> u8;

    /// How many faces a die has, from 2 to 9.
    fn faces(&self) -> u8 {
        6
    }
}

/// A box on the card.
pub trait Category: Rule {
    /// What `roll` is worth in this box.
    fn score(&self, roll: &Roll) -> u16;

    /// Where the box stands on the card.
    fn section(&self) -> Section {
        Section::Lower
    }

    /// What a joker is worth here when it scores in full.
    fn joker_points(&self, roll: &Roll) -> u16 {
        self.score(roll)
    }

    /// What the box scores in this turn, where the dice alone make it `points`.
    fn adjust(&self, _view: &View, points: u16) -> u16 {
        points
    }
}

/// A lower box whose score depends on what the ordinary boxes would give.
pub trait Fallback: Rule {
    /// What `roll` is worth in this box, given its score in every [`Category`].
    fn score(&self, roll: &Roll, others: &Scores) -> u16;
}

/// Points beyond the boxes, awarded from a small memory of the card so far.
pub trait Bonus: Rule {
    /// How many values the memory can take, up to 4,096. It starts at 0.
    fn memory(&self) -> u16;

    /// What the bonus pays, and then remembers, when a box is filled.
    fn award(&self, memory: u16, fill: &Fill) -> Award;

    /// How the bonus stands, for a score card: `12 to go`.
    fn progress(&self, _memory: u16) -> Option<String> {
        None
    }
}

/// Narrows or rescores the open boxes for certain rolls.
pub trait Joker: Rule {
    /// Whether `roll` can be a joker on any card.
    fn is_joker(&self, roll: &Roll) -> bool;

    /// Where such a roll may go on this card, or nothing if it is an ordinary roll here.
    fn offer(&self, roll: &Roll, open: &OpenBoxes) -> Option<Offer>;

    /// What a joker earns in a box where it scores in full, if the box itself says `points`.
    fn points(&self, _roll: &Roll, _scored: &CardBox, points: u16) -> u16 {
        points
    }
}

/// Changes what other rules are asked, or what they answer. Each works on what the last one left.
pub trait Modifier: Rule {
    /// The ways in which a box may read `roll`. It scores the best of them.
    fn readings(&self, _view: &View, _scored: &CardBox, roll: Roll) -> Vec<Roll> {
        vec![roll]
    }

    /// What a box scores in place of `points`.
    fn points(&self, _view: &View, _scored: &CardBox, points: u16) -> u16 {
        points
    }

    /// What the bonus with this id is told of a `fill`, if it is told anything.
    fn shown_to(&self, _bonus: &str, fill: Fill) -> Option<Fill> {
        Some(fill)
    }
}

/// Forbids moves. A player who can neither fill a box nor roll again may fill any open box.
pub trait Restriction: Rule {
    /// Whether the dice may go in this open box.
    fn allows(&self, _view: &View, _scored: &CardBox) -> bool {
        true
    }

    /// Whether a player who has a roll left may use it, after the roll with this number, from 1.
    fn allows_another_roll(&self, _roll: &Roll, _roll_number: u8) -> bool {
        true
    }
}

/// Gives a turn more rolls, or fewer. A turn has from 1 to 255, whatever the answer.
pub trait Rolls: Rule {
    /// How many rolls a player's first turn has, in place of `usual`.
    fn first(&self, usual: u8) -> u8 {
        usual
    }

    /// How many the player's next turn has in place of `usual`, when this one ends with `fill`.
    fn next(&self, view: &View, fill: &Fill, usual: u8) -> u8;
}

/// Keeps a number for each player, which the rule's other roles read with [`View::memory`].
pub trait Remember: Rule {
    /// How many values the memory can take, up to 4,096. It starts at 0.
    fn size(&self) -> u16;

    /// What it becomes when a box is filled.
    fn remember(&self, memory: u16, fill: &Fill) -> u16;

    /// What to show of it on the card.
    fn describe(&self, _memory: u16) -> Option<String> {
        None
    }
}

/// Says how the totals decide the game.
pub trait Goal: Rule {
    /// Which total wins. It is the lowest if any rule says so.
    fn best(&self) -> Best {
        Best::Highest
    }

    /// The points that a player, counted from 0, starts with.
    fn head_start(&self, _player: usize) -> i16 {
        0
    }
}

/// Ends the game and names the winners. The solver, which plays one card, leaves such rules out.
pub trait Referee: Rule {
    /// How the game has ended, if it has. This is asked after every turn, the last included.
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome>;
}

roles! {
    Dice {
        Cup: "dice", Setting;
        Category: "box", Many;
        Fallback: "fallback", Many;
        Bonus: "bonus", Many;
        Joker: "joker", One;
        Modifier: "modifier", Many;
        Restriction: "restriction", Many;
        Rolls: "rolls", Many;
        Remember: "remember", Many;
        Goal: "goal", Many;
        Referee: "referee", Many;
    }
}

/// A box being filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fill {
    /// The box's name.
    pub name: &'static str,
    /// Where the box stands on the card.
    pub section: Section,
    /// The dice.
    pub roll: Roll,
    /// What the box scores.
    pub points: u16,
    pub(crate) roll_number: u8,
}

impl Fill {
    /// Which of its turn's rolls the dice came from, counted from 1.
    pub fn roll_number(&self) -> u8 {
        note(|read| read.roll_number = true);
        self.roll_number
    }
}

/// A bonus's answer to a [`Fill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Award {
    pub(crate) memory: u16,
    pub(crate) points: i32,
}

impl Award {
    /// Pays nothing, and remembers `memory`.
    pub fn remember(memory: u16) -> Self {
        Self { memory, points: 0 }
    }

    /// Pays `points` as well.
    pub fn pay(self, points: u16) -> Self {
        Self { points: points.into(), ..self }
    }

    /// Takes `points` off the total as well, which may go below zero.
    pub fn take(self, points: u16) -> Self {
        Self { points: self.points - i32::from(points), ..self }
    }
}

/// Where a joker may go. An offer of no open box leaves the roll an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub(crate) allowed: Boxes,
    pub(crate) in_full: Boxes,
}

impl Offer {
    /// The roll must go in one of `allowed`, for its ordinary score.
    pub fn only(allowed: Boxes) -> Self {
        Self { allowed, in_full: Boxes::default() }
    }

    /// The allowed boxes give their [`joker_points`](Category::joker_points).
    pub fn in_full(self) -> Self {
        Self { in_full: self.allowed, ..self }
    }
}
