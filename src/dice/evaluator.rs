//! The dice game: whose turn it is, and what may be done with it.

use std::ops::RangeInclusive;

use super::roll::MOST_DICE;
use super::solver::Solver;
use super::{BAD_DICE, BOX_FORBIDDEN, BOX_USED, NO_SUCH_BOX, drawing, report};
use super::{Bonus, Boxes, Card, CardBox, Category, Cup, Fallback, Joker, Roll, Scores, Section};
use kernel::{
    Advice, Drawing, Effort, Error, Evaluator, Event, Installed, Outcome, Random, Refusal, Report,
    RuleSet, Solution, Turn,
};
use kernel::{limits, text};

const MOST_ROLLS: u8 = 10;

/// The evaluator for a set of dice rules.
pub struct Dice {
    pub(crate) count: u8,
    pub(crate) rolls: u8,
    pub(super) cup: &'static str,
    pub(super) boxes: Vec<CardBox>,
    pub(super) scorers: Vec<Scorer>,
    pub(crate) bonuses: Vec<Installed<dyn Bonus>>,
    pub(super) joker: Option<Installed<dyn Joker>>,
    pub(super) solver: Solver,
}

pub(super) enum Scorer {
    Category(Installed<dyn Category>),
    Fallback(Installed<dyn Fallback>),
}

/// The cards, and the dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) cards: Vec<Card>,
    pub(super) dice: Roll,
    pub(super) rolls_left: u8,
}

impl State {
    /// Each player's card.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The dice on the table: all of them after a roll, and the kept ones before the next.
    pub fn dice(&self) -> Roll {
        self.dice
    }

    /// How many more times this turn may roll.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    /// The first of the players who have filled the fewest boxes.
    pub(crate) fn mover(&self) -> usize {
        (0..self.cards.len()).min_by_key(|&player| self.cards[player].entries.len()).unwrap_or(0)
    }

    pub(super) fn card(&self) -> &Card {
        &self.cards[self.mover()]
    }
}

/// A step of a turn. A box is its index in [`Dice::boxes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The dice come to rest like this, the kept ones included.
    Roll(Roll),
    /// These dice stay, and the others are rolled again.
    Keep(Roll),
    /// The dice on the table go in this box.
    Score(usize),
    /// A whole turn at once: these dice go in this box.
    Fill(usize, Roll),
}

impl Dice {
    /// The card's boxes, in order.
    pub fn boxes(&self) -> &[CardBox] {
        &self.boxes
    }

    /// What `roll` is worth in each box of a blank card.
    pub fn score(&self, roll: &Roll) -> Result<Scores, Refusal> {
        self.check_size(roll)?;
        let scores =
            self.boxes.iter().enumerate().map(|(index, b)| (*b, self.points(index, roll, false)));
        Ok(Scores(scores.collect()))
    }

    pub(super) fn check_size(&self, roll: &Roll) -> Result<(), Refusal> {
        if roll.size() == self.count {
            return Ok(());
        }
        let reason = format!("the game has {} dice, not {}", self.count, roll.size());
        Err(Refusal::new(BAD_DICE, reason).by(self.cup))
    }

    pub(super) fn is_rolled(&self, state: &State) -> bool {
        state.dice.size() == self.count
    }

    fn explain_fill(&self, card: &Card, index: usize, roll: Roll) -> Vec<Event> {
        let fill = self.fill_of(card, index, roll);
        let joker = self.joker.as_ref().filter(|_| self.joker_offer(&roll, card.open).is_some());
        let mut events =
            Vec::from_iter(joker.map(|joker| Event::new(joker.id, format!("{roll} is a joker"))));
        events.push(Event::new(
            self.boxes[index].rule,
            format!("{roll} scores {} in {}", fill.points, fill.name),
        ));
        let paid =
            self.bonuses.iter().zip(self.awards(card, &fill)).filter(|(_, award)| award.points > 0);
        events.extend(
            paid.map(|(bonus, award)| Event::new(bonus.id, format!("a bonus of {}", award.points))),
        );
        events
    }
}

/// The boxes in the set's order, whichever of the two roles scores each.
fn boxes_of(set: &RuleSet) -> (Vec<CardBox>, Vec<Scorer>) {
    let categories = set.all::<dyn Category>().into_iter().map(|rule| {
        (
            CardBox { name: rule.fills, rule: rule.id, section: rule.section() },
            Scorer::Category(rule),
        )
    });
    let fallbacks = set.all::<dyn Fallback>().into_iter().map(|rule| {
        (
            CardBox { name: rule.fills, rule: rule.id, section: Section::Lower },
            Scorer::Fallback(rule),
        )
    });
    let mut boxes: Vec<_> = categories.chain(fallbacks).collect();
    boxes.sort_by_key(|(scored, _)| set.rules().position(|(rule, _)| rule.about.id == scored.rule));
    boxes.into_iter().unzip()
}

impl Evaluator for Dice {
    const NAME: &'static str = "dice";
    const PLAYERS: RangeInclusive<usize> = 1..=limits::PLAYERS;
    const HOW_TO_MOVE: &'static str =
        "Type the dice to keep (255), `roll` to keep none, or the name of a box to fill it.";
    const REVIEWS: bool = true;

    type State = State;
    type Move = Move;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        let cup = set.one::<dyn Cup>()?;
        let (count, rolls) = (cup.count(), cup.rolls());
        if !(1..=MOST_DICE).contains(&count) || !(1..=MOST_ROLLS).contains(&rolls) {
            let reason = format!("a game has 1 to {MOST_DICE} dice and 1 to {MOST_ROLLS} rolls");
            return Err(Error::contract(cup.id, reason));
        }
        let (boxes, scorers) = boxes_of(set);
        if boxes.is_empty() {
            return Err(set.lacks::<dyn Category>());
        }
        limits::check("boxes", boxes.len(), Boxes::MOST)?;
        let (bonuses, joker) = (set.all(), set.all().pop());
        Ok(Self {
            count,
            rolls,
            cup: cup.id,
            boxes,
            scorers,
            bonuses,
            joker,
            solver: Solver::default(),
        })
    }

    /// Boxes and bonuses add up alike in any order.
    fn sequences(_set: &RuleSet) -> Vec<Vec<&'static str>> {
        Vec::new()
    }

    fn start(&self, players: usize, _seed: u64) -> State {
        State {
            cards: vec![self.blank_card(); players.max(1)],
            dice: Roll::default(),
            rolls_left: self.rolls,
        }
    }

    fn turn(&self, state: &State) -> Turn {
        if state.card().open.is_empty() {
            Turn::Over(Outcome::highest(&self.scores(state)))
        } else if self.is_rolled(state) {
            Turn::Player(state.mover())
        } else {
            Turn::Chance
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        if self.is_rolled(state) {
            moves.extend(
                self.offer(&state.dice, state.card().open).allowed.indices().map(Move::Score),
            );
            if state.rolls_left > 0 {
                moves.extend(state.dice.keeps().into_iter().map(Move::Keep));
            }
        } else if !state.card().open.is_empty() {
            moves.extend(state.dice.completions(self.count).into_iter().map(Move::Roll));
        }
    }

    fn play(&self, state: &mut State, chosen: Move) {
        match chosen {
            Move::Roll(roll) => (state.dice, state.rolls_left) = (roll, state.rolls_left - 1),
            Move::Keep(kept) => state.dice = kept,
            Move::Score(index) => self.play(state, Move::Fill(index, state.dice)),
            Move::Fill(index, roll) => {
                let (mover, fill) = (state.mover(), self.fill_of(state.card(), index, roll));
                self.write_in(&mut state.cards[mover], index, &fill);
                (state.dice, state.rolls_left) = (Roll::default(), self.rolls);
            }
        }
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Move, Refusal> {
        self.parse_move(state, text)
    }

    fn write_move(&self, _state: &State, chosen: Move) -> String {
        match chosen {
            Move::Roll(roll) => format!("roll:{roll}"),
            Move::Keep(kept) => format!("keep:{kept}"),
            Move::Score(index) => format!("score:{}", self.boxes[index].name),
            Move::Fill(index, roll) => format!("{}:{roll}", self.boxes[index].name),
        }
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        self.parse_position(text)
    }

    fn write_position(&self, state: &State) -> String {
        let cards = text::joined(state.cards.iter().map(|card| self.write_card(card)), "|");
        let dice = if state.dice.size() == 0 { "-".into() } else { state.dice.to_string() };
        format!("{cards}/{dice}/{}", state.rolls_left)
    }

    fn explain(&self, state: &State, chosen: Move) -> Vec<Event> {
        match chosen {
            Move::Roll(_) | Move::Keep(_) => Vec::new(),
            Move::Score(index) => self.explain_fill(state.card(), index, state.dice),
            Move::Fill(index, roll) => self.explain_fill(state.card(), index, roll),
        }
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        super::picture::draw(self, state, names)
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(self, state)))
    }

    fn rule_book(&self, set: &RuleSet) -> Option<serde_json::Value> {
        Some(drawing::guide(self, set))
    }

    fn score_text(&self, typed: &str) -> Result<Report, Error> {
        report::of_roll(self, typed)
    }

    fn scores(&self, state: &State) -> Vec<i64> {
        state.cards.iter().map(|card| card.total().into()).collect()
    }

    fn draw_lot(&self, state: &State, random: &mut Random) -> Option<Move> {
        let thrown = state.dice.size()..self.count;
        Some(Move::Roll(thrown.fold(state.dice, |roll, _| roll.with(random.below(6) as u8 + 1))))
    }

    fn case_state(&self, state: &State, _expected: &str) -> String {
        text::joined(self.scores(state), ",")
    }

    fn codes(&self) -> Vec<&'static str> {
        let mut codes = vec![Refusal::GAME_OVER, BAD_DICE, NO_SUCH_BOX, BOX_USED];
        codes.extend(self.joker.as_ref().map(|_| BOX_FORBIDDEN));
        codes
    }

    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let index = self.boxes.iter().position(|scored| scored.rule == rule)?;
        let scores = given.parse().and_then(|roll| self.score(&roll));
        Some(scores.map(|scores| scores.0[index].1.to_string()).map_err(Error::from))
    }

    fn audit(&self, _state: &State) -> Result<(), Error> {
        self.solver.tables(self).map(|_| ())
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        effort.run(|| self.solver.advise(self, state, effort))
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        effort.run(|| self.solver.solve(self, state, effort))
    }
}
