//! [`Dice`]: a set's rules, sorted by role, and what is worked out from them.

use kernel::goals::Goals;
use kernel::{Error, Installed, Monitor, Refusal, RuleSet, limits};

use crate::roles::roll::{MAX_DICE, MAX_FACES};
use crate::search::Solutions;
use crate::state::memory_rule::MemoryRule;
use crate::state::scoring::{BoxRule, boxes_of};
use crate::tables::audit::Audit;
use crate::{
    Boxes, CardBox, Category, Cup, Goal, Joker, Modifier, Referee, Restriction, Roll, Rolls, Scores,
};

const MAX_ROLLS: u8 = 10;
const MAX_MEMORY_RULES: usize = 64;

/// A dice game, built from a rule set. It scores rolls, plays moves and solves positions.
pub struct Dice {
    /// How many dice there are.
    pub(crate) count: u8,
    pub(crate) faces: u8,
    /// How many rolls a turn usually has.
    pub(crate) rolls: u8,
    /// The id of the rule that gives the dice.
    pub(crate) cup: &'static str,
    pub(crate) boxes: Vec<CardBox>,
    /// The rule of each of the `boxes`.
    pub(crate) box_rules: Vec<BoxRule>,
    pub(crate) memory_rules: Vec<MemoryRule>,
    pub(crate) joker: Option<Installed<dyn Joker>>,
    pub(crate) modifiers: Vec<Installed<dyn Modifier>>,
    pub(crate) restrictions: Vec<Installed<dyn Restriction>>,
    pub(crate) roll_givers: Vec<Installed<dyn Rolls>>,
    pub(crate) goals: Goals,
    pub(crate) referees: Vec<Installed<dyn Referee>>,
    /// Where a script reports a failure.
    pub(crate) monitor: Monitor,
    pub(crate) audit: Audit,
    pub(crate) solutions: Solutions,
}

impl Dice {
    pub(crate) fn new(set: &RuleSet) -> Result<Self, Error> {
        let cup = set.one::<dyn Cup>()?;
        let (count, faces, rolls) = (cup.count(), cup.faces(), cup.rolls());
        if !(1..=MAX_DICE).contains(&count) || !(1..=MAX_ROLLS).contains(&rolls) {
            let reason = format!("a game has 1 to {MAX_DICE} dice and 1 to {MAX_ROLLS} rolls");
            return Err(Error::contract(cup.id, reason));
        }
        if !(2..=MAX_FACES).contains(&faces.into()) {
            return Err(Error::contract(cup.id, format!("a die has 2 to {MAX_FACES} faces")));
        }
        let (boxes, box_rules) = boxes_of(set);
        if boxes.is_empty() {
            return Err(set.lacks::<dyn Category>());
        }
        limits::check("boxes", boxes.len(), Boxes::MOST)?;
        let bonuses = set.all().into_iter().map(MemoryRule::Bonus);
        let memory_rules: Vec<_> =
            bonuses.chain(set.all().into_iter().map(MemoryRule::Remember)).collect();
        limits::check("bonuses and memories", memory_rules.len(), MAX_MEMORY_RULES)?;
        Ok(Self {
            count,
            faces,
            rolls,
            cup: cup.id,
            boxes,
            box_rules,
            memory_rules,
            joker: set.all().pop(),
            modifiers: set.all(),
            restrictions: set.all(),
            roll_givers: set.all(),
            goals: Goals::ask(&set.all::<dyn Goal>(), Goal::best, Goal::head_start),
            referees: set.all(),
            monitor: set.monitor(),
            audit: Audit::default(),
            solutions: Solutions::default(),
        })
    }

    /// The card's boxes, in order.
    pub fn boxes(&self) -> &[CardBox] {
        &self.boxes
    }

    /// What `roll` scores in each box of a blank card, as the last roll of a turn and as no joker.
    pub fn score(&self, roll: &Roll) -> Result<Scores, Refusal> {
        self.check_roll(roll)?;
        let card = self.blank_card(0);
        let points = (0..self.boxes.len()).map(|index| self.ordinary_points(&card, index, *roll));
        let scores = self.boxes.iter().copied().zip(points).collect();
        self.monitor.check_move()?;
        Ok(Scores(scores))
    }

    pub(crate) fn index_of(&self, name: &str) -> Option<usize> {
        self.boxes.iter().position(|scored| scored.name == name)
    }

    pub(crate) fn every_roll(&self) -> Vec<Roll> {
        Roll::default().completions(self.count, self.faces)
    }
}
