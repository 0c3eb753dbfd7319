//! The dice game: whose turn it is, and what may be done with it.

use std::ops::RangeInclusive;

use kernel::goals::{Goals, refereed};
use kernel::{
    Advice, Best, Computer, Drawing, Effort, Error, Evaluator, Event, Installed, Monitor, Outcome,
    Random, Refusal, Report, RuleSet, Solution, Turn, limits, text,
};

use crate::notation::{drawing, picture, report};
use crate::roles::roll::{MOST_DICE, MOST_FACES};
use crate::search::{self, Solver};
use crate::state::memory_rule::Keeper;
use crate::state::scoring::Throw;
use crate::{BAD_DICE, BOX_FORBIDDEN, BOX_USED, NO_SUCH_BOX};
use crate::{Bonus, Category, Cup, Fallback, Goal, Joker, Modifier, Referee, Restriction, Rolls};
use crate::{Boxes, Card, CardBox, Roll, Scoreboard, Scores, Section};

const MOST_ROLLS: u8 = 10;
const MOST_KEEPERS: usize = 64;

/// The evaluator for a set of dice rules.
pub struct Dice {
    pub(crate) count: u8,
    pub(crate) faces: u8,
    /// How many rolls a turn usually has.
    pub(crate) rolls: u8,
    pub(crate) cup: &'static str,
    pub(crate) boxes: Vec<CardBox>,
    pub(crate) scorers: Vec<Scorer>,
    pub(crate) keepers: Vec<Keeper>,
    pub(crate) joker: Option<Installed<dyn Joker>>,
    pub(crate) modifiers: Vec<Installed<dyn Modifier>>,
    pub(crate) restrictions: Vec<Installed<dyn Restriction>>,
    pub(crate) roll_givers: Vec<Installed<dyn Rolls>>,
    pub(crate) goals: Goals,
    pub(crate) referees: Vec<Installed<dyn Referee>>,
    pub(crate) monitor: Monitor,
    solver: Solver,
}

pub(crate) enum Scorer {
    Category(Installed<dyn Category>),
    Fallback(Installed<dyn Fallback>),
}

/// The cards, and the dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) cards: Vec<Card>,
    pub(crate) dice: Roll,
    pub(crate) rolls_left: u8,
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

    pub(crate) fn card(&self) -> &Card {
        &self.cards[self.mover()]
    }

    fn end_turn(&mut self) {
        (self.dice, self.rolls_left) = (Roll::default(), self.card().rolls);
    }

    /// The dice on the table, once they are all rolled.
    pub(crate) fn throw(&self) -> Throw {
        let number = self.card().rolls - self.rolls_left;
        Throw { roll: self.dice, number, left: self.rolls_left }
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
    /// A whole turn at once, which has used all its rolls: these dice go in this box.
    Fill(usize, Roll),
    /// The same, as on paper: these points go in this box, and the dice are not noted.
    Write(usize, u16),
}

impl Dice {
    /// The card's boxes, in order.
    pub fn boxes(&self) -> &[CardBox] {
        &self.boxes
    }

    /// What `roll` is worth in each box of a blank card, as a turn's last roll.
    pub fn score(&self, roll: &Roll) -> Result<Scores, Refusal> {
        self.check_roll(roll)?;
        let card = self.blank_card(0);
        let throw = Throw::last(*roll, card.rolls);
        let points = |index| self.judge(&card.standing, index, throw, false, &mut |_, _| ()).points;
        let scores = self.boxes.iter().enumerate().map(|(index, b)| (*b, points(index))).collect();
        self.monitor.allows_a_move().map(|()| Scores(scores))
    }

    pub(crate) fn index_of(&self, name: &str) -> Option<usize> {
        self.boxes.iter().position(|scored| scored.name == name)
    }

    pub(crate) fn every_roll(&self) -> Vec<Roll> {
        Roll::default().completions(self.count, self.faces)
    }

    /// Refuses any but a whole roll of this game's dice.
    pub(crate) fn check_roll(&self, roll: &Roll) -> Result<(), Refusal> {
        self.check_faces(roll)?;
        if roll.size() == self.count {
            return Ok(());
        }
        let reason = format!("the game has {} dice, not {}", self.count, roll.size());
        Err(Refusal::new(BAD_DICE, reason).by(self.cup))
    }

    pub(crate) fn check_faces(&self, roll: &Roll) -> Result<(), Refusal> {
        match roll.dice().find(|&face| face > self.faces) {
            Some(face) => {
                let reason = format!("a die shows 1 to {}, not `{face}`", self.faces);
                Err(Refusal::new(BAD_DICE, reason).by(self.cup))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn is_rolled(&self, state: &State) -> bool {
        state.dice.size() == self.count
    }

    /// What each box would score with the dice on the table, if they may go there.
    pub(crate) fn offers(&self, state: &State) -> Vec<Option<u16>> {
        let mut offers = vec![None; self.boxes.len()];
        if self.is_rolled(state) {
            for index in self.allowed(state.card(), state.throw()).indices() {
                offers[index] = Some(self.verdict(state.card(), index, state.throw()).points);
            }
        }
        offers
    }

    pub(crate) fn outcome(&self, state: &State) -> Option<Outcome> {
        let cards = &state.cards[..];
        let board = |rule| Scoreboard { dice: self, cards, rule };
        let verdicts = self.referees.iter().map(|rule| (rule.id, rule.outcome(&board(rule.id))));
        refereed(verdicts, cards.len()).or_else(|| {
            state.card().standing.open.is_empty().then(|| self.goals.outcome(&self.scores(state)))
        })
    }

    /// Runs one of the solver's jobs, all of whose steps share the time.
    fn spend<T: Send>(
        &self,
        effort: &Effort,
        job: impl FnOnce(&Effort) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let effort = effort.started();
        self.monitor.checked(effort.run(|| job(&effort)))
    }

    /// The box and the dice of a move that ends a turn.
    fn filling(state: &State, chosen: Move) -> Option<(usize, Throw)> {
        match chosen {
            Move::Roll(_) | Move::Keep(_) | Move::Write(..) => None,
            Move::Score(index) => Some((index, state.throw())),
            Move::Fill(index, roll) => Some((index, Throw::last(roll, state.card().rolls))),
        }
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
    boxes.sort_by_key(|(scored, _)| {
        set.entries().position(|(rule, _)| rule.about.id == scored.rule)
    });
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
        let (count, faces, rolls) = (cup.count(), cup.faces(), cup.rolls());
        if !(1..=MOST_DICE).contains(&count) || !(1..=MOST_ROLLS).contains(&rolls) {
            let reason = format!("a game has 1 to {MOST_DICE} dice and 1 to {MOST_ROLLS} rolls");
            return Err(Error::contract(cup.id, reason));
        } else if !(2..=MOST_FACES).contains(&faces.into()) {
            return Err(Error::contract(cup.id, format!("a die has 2 to {MOST_FACES} faces")));
        }
        let (boxes, scorers) = boxes_of(set);
        if boxes.is_empty() {
            return Err(set.lacks::<dyn Category>());
        }
        limits::check("boxes", boxes.len(), Boxes::MOST)?;
        let bonuses = set.all().into_iter().map(Keeper::Bonus);
        let keepers: Vec<_> = bonuses.chain(set.all().into_iter().map(Keeper::Memory)).collect();
        limits::check("bonuses and memories", keepers.len(), MOST_KEEPERS)?;
        Ok(Self {
            count,
            faces,
            rolls,
            cup: cup.id,
            boxes,
            scorers,
            keepers,
            joker: set.all().pop(),
            modifiers: set.all(),
            restrictions: set.all(),
            roll_givers: set.all(),
            goals: Goals::ask(&set.all::<dyn Goal>(), Goal::best, Goal::head_start),
            referees: set.all(),
            monitor: set.monitor(),
            solver: Solver::default(),
        })
    }

    /// Modifiers and givers of rolls work on what the last one left, and the first referee decides.
    /// All those, and restrictions, can also go by the order of the boxes.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        let mut sequences =
            vec![set.ids::<dyn Modifier>(), set.ids::<dyn Rolls>(), set.ids::<dyn Referee>()];
        if !sequences.concat().is_empty() || !set.ids::<dyn Restriction>().is_empty() {
            sequences.push(boxes_of(set).0.iter().map(|scored| scored.rule).collect());
        }
        sequences
    }

    fn start(&self, players: usize, _seed: u64) -> State {
        let cards: Vec<_> = (0..players.max(1)).map(|player| self.blank_card(player)).collect();
        State { rolls_left: cards[0].rolls, dice: Roll::default(), cards }
    }

    fn turn(&self, state: &State) -> Turn {
        match self.outcome(state) {
            Some(outcome) => Turn::Over(outcome),
            None if self.is_rolled(state) => Turn::Player(state.mover()),
            None => Turn::Chance,
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        match self.turn(state) {
            Turn::Player(_) => {
                moves.extend(self.allowed(state.card(), state.throw()).indices().map(Move::Score));
                if self.may_roll_again(state.throw()) {
                    moves.extend(state.dice.keeps().into_iter().map(Move::Keep));
                }
            }
            Turn::Chance => {
                moves.extend(
                    state.dice.completions(self.count, self.faces).into_iter().map(Move::Roll),
                );
            }
            _ => {}
        }
    }

    fn play(&self, state: &mut State, chosen: Move) {
        let mover = state.mover();
        if let Some((index, throw)) = Self::filling(state, chosen) {
            self.fill_in(&mut state.cards[mover], index, throw);
            state.end_turn();
        } else if let Move::Write(index, points) = chosen {
            self.write_points(state, index, points);
            state.end_turn();
        } else if let Move::Roll(roll) = chosen {
            (state.dice, state.rolls_left) = (roll, state.rolls_left - 1);
        } else if let Move::Keep(kept) = chosen {
            state.dice = kept;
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
            Move::Write(index, points) => format!("{}={points}", self.boxes[index].name),
        }
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        self.parse_position(text)
    }

    fn write_position(&self, state: &State) -> String {
        self.position_text(state)
    }

    fn explain(&self, state: &State, chosen: Move) -> Vec<Event> {
        let mut events = match (chosen, Self::filling(state, chosen)) {
            (Move::Write(index, points), _) => self.explain_points(state, index, points),
            (_, Some((index, throw))) => self.explain_fill(state.card(), index, throw),
            (_, None) => return Vec::new(),
        };
        let mut next = state.clone();
        self.play(&mut next, chosen);
        let ender = self.outcome(&next).and_then(|outcome| outcome.rule);
        events.extend(ender.map(|rule| Event::new(rule, "decides the game")));
        events
    }

    /// A box is at work where it scores, and a restriction where it takes a move away.
    fn rules_at_work(&self, state: &State, chosen: Move) -> Vec<&'static str> {
        let mut rules =
            Vec::from_iter(self.explain(state, chosen).into_iter().map(|event| event.rule));
        if let Some((index, throw)) = Self::filling(state, chosen)
            && self.verdict(state.card(), index, throw).points == 0
        {
            rules.retain(|&rule| rule != self.boxes[index].rule);
        }
        if self.is_rolled(state) && !self.restrictions.is_empty() {
            let (card, throw) = (state.card(), state.throw());
            let open = card.standing.open.indices();
            rules.extend(open.filter_map(|index| self.verdict(card, index, throw).forbidden_by));
            rules.extend(self.stopper(&throw.roll, throw.number).filter(|_| throw.left > 0));
        }
        rules
    }

    fn countable_rules(set: &RuleSet) -> Vec<&'static str> {
        [
            set.ids::<dyn Category>(),
            set.ids::<dyn Fallback>(),
            set.ids::<dyn Bonus>(),
            set.ids::<dyn Joker>(),
            set.ids::<dyn Restriction>(),
            set.ids::<dyn Referee>(),
        ]
        .concat()
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        picture::draw(self, state, names)
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(self, state)))
    }

    fn rule_book(&self, set: &RuleSet) -> Option<serde_json::Value> {
        Some(drawing::guide(self, set))
    }

    fn round(&self, state: &State) -> Option<usize> {
        Some(state.card().entries.len() + 1)
    }

    fn account(&self, state: &State, chosen: Move) -> serde_json::Value {
        drawing::account(self, state, chosen)
    }

    fn score_text(&self, typed: &str) -> Result<Report, Error> {
        report::of_roll(self, typed)
    }

    fn scores(&self, state: &State) -> Vec<i64> {
        state.cards.iter().map(Card::score).collect()
    }

    fn best(&self) -> Best {
        self.goals.best
    }

    fn draw_lot(&self, state: &State, random: &mut Random) -> Option<Move> {
        let thrown = state.dice.size()..self.count;
        Some(Move::Roll(
            thrown.fold(state.dice, |roll, _| roll.with(random.below(self.faces.into()) as u8 + 1)),
        ))
    }

    fn case_state(&self, state: &State, _expected: &str) -> String {
        text::joined(self.scores(state), ",")
    }

    fn codes(&self) -> Vec<&'static str> {
        let mut codes = vec![Refusal::GAME_OVER, BAD_DICE, NO_SUCH_BOX, BOX_USED];
        if self.joker.is_some() || !self.restrictions.is_empty() {
            codes.push(BOX_FORBIDDEN);
        }
        codes
    }

    /// A box's example may be just a roll, and its score.
    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let index = self
            .boxes
            .iter()
            .position(|scored| scored.rule == rule && !given.contains([':', '/']))?;
        let scores = given.parse().and_then(|roll| self.score(&roll));
        Some(scores.map(|scores| scores.0[index].1.to_string()).map_err(Error::from))
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        self.solver.audit(self, state)
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        self.spend(effort, |effort| self.solver.advise(self, state, effort))
    }

    fn hint(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        self.spend(effort, |effort| self.solver.hint(self, state, effort))
    }

    fn computer_move(&self, state: &State, computer: &mut Computer) -> Result<Move, Error> {
        // If the clock chose between perfect and approximate play, a seeded game would not repeat.
        let effort = computer.effort().untimed();
        let advice =
            self.spend(&effort, |effort| self.solver.computers_advice(self, state, effort))?;
        if advice.are_chances {
            // Of moves that are as likely to win, the first is the best for points.
            return Ok(self.read_move(state, &advice.moves[0].text)?);
        }
        // The dice make the games differ, so no point need be given up for that.
        computer.follow(self, state, &advice, 0.0)
    }

    fn describe_level(&self, computer: &Computer) -> Option<String> {
        let is_exact = self.solver.can_solve(self, &computer.effort().untimed()).ok()?;
        Some(if is_exact { "perfect play for points" } else { "approximate play" }.into())
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        self.spend(effort, |effort| self.solver.solve(self, state, effort))
    }

    fn solve_for_target(
        &self,
        state: &State,
        target: i64,
        effort: &Effort,
    ) -> Result<Solution, Error> {
        self.spend(effort, |effort| search::solve_for_target(self, state, target, effort))
    }

    fn advise_for_target(
        &self,
        state: &State,
        target: i64,
        effort: &Effort,
    ) -> Result<Advice, Error> {
        self.spend(effort, |effort| search::advise_for_target(self, state, target, effort))
    }
}
