//! A player's card, and the plain path that fills it by asking the rules.

use super::evaluator::Scorer;
use super::{Award, BOX_FORBIDDEN, BOX_USED, Boxes, Dice, Fill, Offer, OpenBoxes, Roll, Scores};
use kernel::Refusal;
use kernel::text;

/// One player's score card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// In the order of filling, which a bonus may care about.
    pub(super) entries: Vec<Entry>,
    pub(crate) open: Boxes,
    /// For each bonus, what it remembers and what it has paid.
    pub(crate) memories: Vec<u16>,
    pub(crate) earned: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub index: usize,
    /// A card that was copied from paper has points and no dice.
    pub roll: Option<Roll>,
    pub points: u16,
}

impl Card {
    /// What the box at this index of [`Dice::boxes`] holds, unless it is open.
    pub fn points(&self, index: usize) -> Option<u16> {
        self.entries.iter().find(|entry| entry.index == index).map(|entry| entry.points)
    }

    /// The boxes and the bonuses together.
    pub fn total(&self) -> u32 {
        self.entries
            .iter()
            .map(|entry| u32::from(entry.points))
            .chain(self.earned.iter().copied())
            .sum()
    }
}

impl Dice {
    pub(super) fn blank_card(&self) -> Card {
        let (boxes, bonuses) = (self.boxes.len(), self.bonuses.len());
        let open = Boxes::of(0..boxes);
        Card {
            entries: Vec::with_capacity(boxes),
            open,
            memories: vec![0; bonuses],
            earned: vec![0; bonuses],
        }
    }

    /// What `roll` is worth in a box, as a joker that scores in full or as an ordinary roll.
    pub(crate) fn points(&self, index: usize, roll: &Roll, in_full: bool) -> u16 {
        match &self.scorers[index] {
            Scorer::Category(rule) if in_full => rule.joker_points(roll),
            Scorer::Category(rule) => rule.score(roll),
            Scorer::Fallback(rule) => {
                let others =
                    self.boxes.iter().zip(&self.scorers).filter_map(
                        |(other, scorer)| match scorer {
                            Scorer::Category(rule) => Some((*other, rule.score(roll))),
                            Scorer::Fallback(_) => None,
                        },
                    );
                rule.score(roll, &Scores(others.collect()))
            }
        }
    }

    pub(super) fn is_joker(&self, roll: &Roll) -> bool {
        self.joker.as_ref().is_some_and(|joker| joker.is_joker(roll))
    }

    /// The joker rule's offer, if `roll` is a joker with these boxes open.
    pub(super) fn joker_offer(&self, roll: &Roll, open: Boxes) -> Option<Offer> {
        let joker = self.joker.as_ref().filter(|joker| joker.is_joker(roll))?;
        let offer = joker.offer(roll, &OpenBoxes { boxes: &self.boxes, open })?;
        let allowed = offer.allowed.within(open);
        (!allowed.is_empty()).then_some(Offer { allowed, ..offer })
    }

    pub(super) fn offer(&self, roll: &Roll, open: Boxes) -> Offer {
        self.joker_offer(roll, open).unwrap_or(Offer::only(open))
    }

    /// What `roll` would put in a box of `card`, if it may go there.
    pub(crate) fn try_fill(&self, card: &Card, index: usize, roll: Roll) -> Result<Fill, Refusal> {
        let name = self.boxes[index].name;
        if !card.open.has(index) {
            return Err(Refusal::new(BOX_USED, format!("{name} is already filled"))
                .by(self.boxes[index].rule));
        }
        let allowed = self.offer(&roll, card.open).allowed;
        if let Some(joker) = self.joker.as_ref().filter(|_| !allowed.has(index)) {
            let others =
                text::joined(allowed.indices().map(|other| self.boxes[other].name), " or ");
            let reason = format!("{roll} is a joker, and must go in {others}");
            return Err(Refusal::new(BOX_FORBIDDEN, reason).by(joker.id));
        }
        Ok(self.fill_of(card, index, roll))
    }

    pub(super) fn fill_of(&self, card: &Card, index: usize, roll: Roll) -> Fill {
        self.fill_as(index, roll, self.offer(&roll, card.open).in_full.has(index))
    }

    pub(super) fn fill_as(&self, index: usize, roll: Roll, in_full: bool) -> Fill {
        let filled = self.boxes[index];
        Fill {
            name: filled.name,
            section: filled.section,
            roll,
            points: self.points(index, &roll, in_full),
        }
    }

    /// Each bonus's answer to `fill`.
    pub(super) fn awards(&self, card: &Card, fill: &Fill) -> Vec<Award> {
        self.bonuses
            .iter()
            .zip(&card.memories)
            .map(|(bonus, &memory)| bonus.award(memory, fill))
            .collect()
    }

    pub(super) fn write_in(&self, card: &mut Card, index: usize, fill: &Fill) {
        for (bonus, award) in self.awards(card, fill).into_iter().enumerate() {
            card.memories[bonus] = award.memory;
            card.earned[bonus] += u32::from(award.points);
        }
        card.entries.push(Entry { index, roll: Some(fill.roll), points: fill.points });
        card.open = card.open.without(index);
    }

    /// The sum of the upper boxes, or of the lower ones, without bonuses.
    pub(crate) fn subtotal(&self, card: &Card, upper: bool) -> u32 {
        let entries =
            card.entries.iter().filter(|entry| self.boxes[entry.index].section.is_upper() == upper);
        entries.map(|entry| u32::from(entry.points)).sum()
    }
}
