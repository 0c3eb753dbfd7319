//! The dice game as the kernel sees it. It gathers the rules, and hands the work to the five
//! folders.

use std::ops::RangeInclusive;

use kernel::goals::Goals;
use kernel::{
    Advice, Best, Computer, Drawing, Effort, Error, Evaluator, Event, Installed, Monitor, Points,
    Random, Refusal, Report, RuleSet, Solution, Turn, limits, text,
};

use crate::notation::{drawing, guide, picture, report};
use crate::roles::roll::{MAX_DICE, MAX_FACES};
use crate::search::{self, Solver};
use crate::state::memory_rule::MemoryRule;
use crate::state::scoring::{BoxRule, boxes_of};
use crate::tables::audit::Audit;
use crate::{BAD_DICE, BOX_FORBIDDEN, BOX_USED, NO_SUCH_BOX};
use crate::{Bonus, Category, Cup, Fallback, Goal, Joker, Modifier, Referee, Restriction, Rolls};
use crate::{Boxes, Card, CardBox, Move, Roll, Scores, State};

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
    audit: Audit,
    solver: Solver,
}

impl Dice {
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

    /// Runs one of the solver's jobs. All its steps share one time limit.
    fn run_solver<T: Send>(
        &self,
        effort: &Effort,
        job: impl FnOnce(&Effort) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        search::check_memory(self, effort)?;
        let effort = effort.started();
        self.monitor.checked(effort.run(|| job(&effort)))
    }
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
            solver: Solver::default(),
        })
    }

    /// The rules whose order matters. Modifiers and `Rolls` rules each build on the one before, and
    /// the first referee to answer decides. These roles and restrictions can also see the order of
    /// the boxes.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        let mut sequences =
            vec![set.ids::<dyn Modifier>(), set.ids::<dyn Rolls>(), set.ids::<dyn Referee>()];
        if !sequences.concat().is_empty() || !set.ids::<dyn Restriction>().is_empty() {
            sequences.push(boxes_of(set).0.iter().map(|scored| scored.rule).collect());
        }
        sequences
    }

    fn start(&self, players: usize, _seed: u64) -> State {
        self.first_state(players)
    }

    fn turn(&self, state: &State) -> Turn {
        self.whose_turn(state)
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        self.list_moves(state, moves);
    }

    fn play(&self, state: &mut State, chosen: Move) {
        self.make_move(state, chosen);
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Move, Refusal> {
        self.parse_move(state, text)
    }

    fn write_move(&self, _state: &State, chosen: Move) -> String {
        self.move_text(chosen)
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        self.parse_position(text)
    }

    fn write_position(&self, state: &State) -> String {
        self.position_text(state)
    }

    fn explain(&self, state: &State, chosen: Move) -> Vec<Event> {
        self.explain_move(state, chosen)
    }

    fn rules_at_work(&self, state: &State, chosen: Move) -> Vec<&'static str> {
        self.rules_that_act(state, chosen)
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
        Some(guide::guide(self, set))
    }

    fn round(&self, state: &State) -> Option<usize> {
        Some(state.card().entries.len() + 1)
    }

    fn describe_move(&self, state: &State, chosen: Move) -> serde_json::Value {
        drawing::describe_move(self, state, chosen)
    }

    fn score_text(&self, typed: &str) -> Result<Report, Error> {
        report::of_roll(self, typed)
    }

    fn scores(&self, state: &State) -> Vec<Points> {
        state.cards.iter().map(Card::score).collect()
    }

    fn best(&self) -> Best {
        self.goals.best
    }

    fn draw_lot(&self, state: &State, random: &mut Random) -> Option<Move> {
        Some(Move::Roll(self.roll_at_random(state, random)))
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

    /// A box's example may be just a roll, which is then scored in that box.
    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let is_moves_or_a_position = given.contains([':', '/']);
        if is_moves_or_a_position {
            return None;
        }
        let index = self.boxes.iter().position(|scored| scored.rule == rule)?;
        let scores = given.parse().and_then(|roll| self.score(&roll));
        Some(scores.map(|scores| scores.0[index].1.to_string()).map_err(Error::from))
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        self.audit.check(self, state)
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        self.run_solver(effort, |effort| self.solver.advise(self, state, effort))
    }

    fn hint(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        self.run_solver(effort, |effort| self.solver.hint(self, state, effort))
    }

    fn computer_move(&self, state: &State, computer: &mut Computer) -> Result<Move, Error> {
        // If the clock chose between perfect and approximate play, a seeded game would not repeat.
        let effort = computer.effort().untimed();
        let advice =
            self.run_solver(&effort, |effort| self.solver.computers_advice(self, state, effort))?;
        if advice.are_chances {
            // Among moves with the same chance to win, the first is the best for points.
            return Ok(self.read_move(state, &advice.moves[0].text)?);
        }
        // The dice already make each game different, so the computer need not vary its play.
        computer.follow(self, state, &advice, 0.0)
    }

    fn describe_level(&self, computer: &Computer) -> Option<String> {
        let is_exact = self.solver.can_solve(self, &computer.effort().untimed()).ok()?;
        Some(if is_exact { "perfect play for points" } else { "approximate play" }.into())
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        self.run_solver(effort, |effort| self.solver.solve(self, state, effort))
    }

    fn solve_for_target(
        &self,
        state: &State,
        target: Points,
        effort: &Effort,
    ) -> Result<Solution, Error> {
        self.run_solver(effort, |effort| search::solve_for_target(self, state, target, effort))
    }

    fn advise_for_target(
        &self,
        state: &State,
        target: Points,
        effort: &Effort,
    ) -> Result<Advice, Error> {
        self.run_solver(effort, |effort| search::advise_for_target(self, state, target, effort))
    }
}
