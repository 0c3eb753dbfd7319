//! The bowling game: bowlers take a frame each in turn.

use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use kernel::goals::{Goals, refereed};
use kernel::memories::{Memories, WithMemory};
use kernel::{
    Advice, Best, Choice, Computer, Drawing, Effort, Error, Evaluator, Event, Outcome, Refusal,
    Report, RuleSet, Solution, Turn, limits, text,
};

use crate::notation::named_marks::NamedMarks;
use crate::notation::{drawing, report};
use crate::search::bowler::{Bowler, USUAL_AVERAGE};
use crate::search::census;
use crate::state::ball::Ball;
use crate::state::lane::{Lane, Rules};
use crate::tables::machine::{DEAD, Machine};
use crate::{BAD_PINS, INCOMPLETE, NOT_OFFERED, Scoreboard, Sheet};
use crate::{Bonus, Counting, ExtraBalls, FrameEnd, Frames, Goal, Modifier, Order, Pinsetter};
use crate::{Rack, Referee, Remember, SpecialMove};

const MOST_FRAMES: u8 = 100;
const FULLEST_RACK: u8 = 30;
/// What the computer averages at each level from 1.
const AVERAGES: [f64; 5] = [90.0, 120.0, USUAL_AVERAGE, 180.0, 210.0];

/// The evaluator for a set of bowling rules. A move is the pins that a ball fells, or a number from
/// 128 up for a [special move](crate::SpecialMove).
pub struct Bowling {
    pub(super) rules: Rules,
    pub(super) machine: Machine,
    pub(super) goals: Goals,
    order: Option<WithMemory<dyn Order>>,
    referees: Vec<WithMemory<dyn Referee>>,
    /// The computer at each level from 1, once it has had to bowl.
    computers: [OnceLock<Bowler>; AVERAGES.len()],
}

/// Each bowler's game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    lines: Vec<Line>,
    /// It is kept only where a rule could ask.
    last_bowler: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    balls: Vec<u8>,
    state: u32,
    total: i32,
}

impl State {
    /// Each bowler's balls.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.lines.iter().map(|line| &line.balls[..])
    }
}

impl Bowling {
    /// The score of a whole game, or nothing if the balls are not one; [`sheet`](Self::sheet) says
    /// why not. It has no head start, and is 0 if it would be less.
    #[inline]
    pub fn total(&self, balls: &[u8]) -> Option<u32> {
        let (state, total) = self.machine.run(balls);
        self.machine.facts(state).is_over.then_some(total.max(0) as u32)
    }

    /// What a full rack is worth.
    pub fn full_rack(&self) -> u8 {
        self.rules.full
    }

    fn line(&self, balls: Vec<u8>) -> Line {
        let (state, total) = self.machine.run(&balls);
        Line { balls, state, total }
    }

    /// How many frames of the sheet are finished, in a state of the machine.
    pub(super) fn finished(&self, state: u32) -> usize {
        let facts = self.machine.facts(state);
        facts.frames_ended.min(self.rules.frames - usize::from(!facts.is_over))
    }

    /// Each bowler's sheet, with the referees' notes.
    pub(super) fn sheets_to_show(&self, state: &State) -> Vec<Sheet> {
        let (sheets, last_bowler) = (&self.sheets(state), state.last_bowler);
        let mut shown = sheets.clone();
        for (player, sheet) in shown.iter_mut().enumerate() {
            for rule in &self.referees {
                sheet.notes.extend(
                    rule.describe(&Scoreboard { sheets, last_bowler, slot: rule.slot }, player),
                );
            }
        }
        shown
    }

    fn sheets(&self, state: &State) -> Vec<Sheet> {
        let sheets = state.lines().enumerate().map(|(player, balls)| self.sheet_of(player, balls));
        sheets.map(|sheet| sheet.expect("the machine was built from these rules")).collect()
    }

    /// Whoever is in the middle of a frame, or else the first with the fewest frames.
    fn usual_mover(&self, state: &State) -> usize {
        let in_a_frame = state.last_bowler.filter(|&player| {
            let sheet = self.sheet(&state.lines[player].balls);
            sheet.is_ok_and(|sheet| sheet.frames.len() > sheet.finished)
        });
        let frames = |&player: &usize| self.finished(state.lines[player].state);
        in_a_frame.or_else(|| (0..state.lines.len()).min_by_key(frames)).unwrap_or(0)
    }

    fn mover(&self, state: &State) -> usize {
        let usual = self.usual_mover(state);
        let Some(rule) = &self.order else { return usual };
        let (sheets, last_bowler) = (&self.sheets(state), state.last_bowler);
        let named = rule.next(&Scoreboard { sheets, last_bowler, slot: rule.slot }, usual);
        if sheets.get(named).is_some_and(|sheet| !sheet.complete) { named } else { usual }
    }

    fn refereed(&self, state: &State) -> Option<Outcome> {
        if self.referees.is_empty() {
            return None;
        }
        let (sheets, last_bowler) = (&self.sheets(state), state.last_bowler);
        let verdicts = self.referees.iter().map(|rule| {
            (rule.id, rule.outcome(&Scoreboard { sheets, last_bowler, slot: rule.slot }))
        });
        refereed(verdicts, sheets.len())
    }

    /// One bowler's game is worked out with no regard to the others', and so to the referees.
    fn left_out(&self) -> Vec<&'static str> {
        self.referees.iter().map(|rule| rule.id).collect()
    }

    /// The mover's state of the machine, and their total with any head start.
    fn standing(&self, state: &State) -> (u32, i32) {
        let mover = self.mover(state);
        (state.lines[mover].state, self.scores(state)[mover] as i32)
    }

    /// There is no hurried way to bowl, so a computer's first ball takes the time that it needs.
    fn bowler_for(&self, computer: &Computer) -> Result<&Bowler, Error> {
        let index = usize::from(computer.level()) - 1;
        if let Some(bowler) = self.computers[index].get() {
            return Ok(bowler);
        }
        let bowler = Bowler::new(self, AVERAGES[index], &computer.effort().untimed())?;
        Ok(self.computers[index].get_or_init(|| bowler))
    }

    fn keeps_the_last_bowler(&self) -> bool {
        self.order.is_some() || !self.referees.is_empty()
    }

    /// The mover's game, on the plain path.
    pub(super) fn lane(&self, state: &State) -> Lane {
        state.lines[self.mover(state)].balls.iter().fold(Lane::default(), |lane, &number| {
            let ball = self.rules.ball(number);
            self.rules.after(&lane, ball).expect("the machine was built from these rules")
        })
    }
}

impl Evaluator for Bowling {
    const NAME: &'static str = "bowling";
    const PLAYERS: RangeInclusive<usize> = 1..=limits::PLAYERS;
    const HOW_TO_MOVE: &'static str = "Type what one ball felled: a number, or X, / or -.";

    type State = State;
    type Move = u8;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        Self::build_within(set, &Effort::default())
    }

    fn build_within(set: &RuleSet, effort: &Effort) -> Result<Self, Error> {
        let (frames, rack) = (set.one::<dyn Frames>()?, set.one::<dyn Rack>()?);
        if !(1..=MOST_FRAMES).contains(&frames.count()) {
            return Err(Error::contract(
                frames.id,
                format!("a game has 1 to {MOST_FRAMES} frames"),
            ));
        } else if !(1..=FULLEST_RACK).contains(&rack.full()) {
            return Err(Error::contract(rack.id, format!("a rack is worth 1 to {FULLEST_RACK}")));
        }
        let memories = Memories::new(&set.all::<dyn Remember>(), Remember::size, u32::BITS)?;
        let mut rules = Rules {
            frames: frames.count().into(),
            full: rack.full(),
            rack,
            counting: set.all().pop(),
            modifiers: memories.give(set.all()),
            ends: memories.give(set.all()),
            bonuses: memories.give(set.all()),
            extra: memories.give(set.all()).pop(),
            pinsetter: memories.give(set.all()).pop(),
            specials: memories.give(set.all()),
            named: NamedMarks::new(memories.give(set.all())),
            keepers: memories.give(set.all()),
            frames_keep_words: false,
        };
        rules.check_specials()?;
        rules.check_named_marks()?;
        let machine = match Machine::new(&mut rules, &effort.started()) {
            Err(Error::Missing { .. }) => Err(set.lacks::<dyn FrameEnd>()),
            machine => machine,
        };
        Ok(Self {
            machine: machine?,
            rules,
            goals: Goals::ask(&set.all::<dyn Goal>(), Goal::best, Goal::head_start),
            order: memories.give(set.all()).pop(),
            referees: memories.give(set.all()),
            computers: Default::default(),
        })
    }

    /// Modifiers work on what the last one left, and the first referee decides.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        vec![set.ids::<dyn Modifier>(), set.ids::<dyn Referee>()]
    }

    fn start(&self, players: usize, _seed: u64) -> State {
        State { lines: vec![self.line(Vec::new()); players.max(1)], last_bowler: None }
    }

    fn turn(&self, state: &State) -> Turn {
        let mover = self.mover(state);
        match self.refereed(state) {
            Some(outcome) => Turn::Over(outcome),
            None if self.machine.facts(state.lines[mover].state).is_over => {
                Turn::Over(self.goals.outcome(&self.scores(state)))
            }
            None => Turn::Player(mover),
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<u8>) {
        if self.refereed(state).is_none() {
            moves.extend(
                self.machine.legal(state.lines[self.mover(state)].state).map(|(ball, _)| ball),
            );
        }
    }

    fn play(&self, state: &mut State, ball: u8) {
        let mover = self.mover(state);
        let line = &mut state.lines[mover];
        let step = self.machine.step(line.state, ball);
        line.balls.push(ball);
        (line.state, line.total) = (step.to, line.total + step.gain);
        state.last_bowler = self.keeps_the_last_bowler().then_some(mover);
    }

    fn read_move(&self, state: &State, text: &str) -> Result<u8, Refusal> {
        let is_legal =
            |pins| self.machine.step(state.lines[self.mover(state)].state, pins).to != DEAD;
        match text.parse() {
            Ok(pins) if pins <= self.rules.full && is_legal(pins) => Ok(pins),
            Ok(pins) => {
                self.rules.check(&self.lane(state), Ball { pins, special: None }).map(|()| pins)
            }
            Err(_) => match self.rules.marks(text)[..] {
                [mark] => {
                    self.rules.resolve(&self.lane(state), mark).map(|ball| self.rules.number(ball))
                }
                _ => Err(Refusal::new(
                    BAD_PINS,
                    format!("`{}` is not what one ball can fell", text::excerpt(text)),
                )),
            },
        }
    }

    fn write_move(&self, _state: &State, ball: u8) -> String {
        self.rules.write(self.rules.ball(ball))
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        let marked = text.rsplit_once('@').filter(|_| self.keeps_the_last_bowler());
        let (lines, last) = marked.map_or((text, None), |(lines, last)| (lines, Some(last)));
        limits::check("players", lines.split(';').count(), limits::PLAYERS)?;
        let lines = lines.split(';').map(|line| Ok(self.line(self.read_line(line)?)));
        let lines: Vec<Line> = lines.collect::<Result<_, Error>>()?;
        let last_bowler = last.map(|number| {
            let player = number.trim().parse().ok().and_then(|number: usize| number.checked_sub(1));
            let has_bowled =
                |&player: &usize| lines.get(player).is_some_and(|line| !line.balls.is_empty());
            player.filter(has_bowled).ok_or_else(|| {
                Error::Input("after `@` stands the number of who bowled last".into())
            })
        });
        Ok(State { last_bowler: last_bowler.transpose()?, lines })
    }

    fn write_position(&self, state: &State) -> String {
        let line = |balls: &[u8]| {
            text::joined(balls.iter().map(|&ball| self.write_move(state, ball)), ",")
        };
        let last = state.last_bowler.map(|player| format!("@{}", player + 1));
        text::joined(state.lines().map(line), ";") + &last.unwrap_or_default()
    }

    fn label(&self, state: &State, number: u8) -> String {
        let (lane, ball) = (self.lane(state), self.rules.ball(number));
        if self.rules.counted(&lane, ball, |_, _| ()) == ball.pins {
            self.rules.mark(&lane, ball)
        } else {
            self.rules.write(ball)
        }
    }

    fn explain(&self, state: &State, ball: u8) -> Vec<Event> {
        let (mut events, mut next) =
            (self.rules.explain(&self.lane(state), self.rules.ball(ball)), state.clone());
        self.play(&mut next, ball);
        match (self.turn(&next), &self.order) {
            (Turn::Over(outcome), _) => {
                events.extend(outcome.rule.map(|rule| Event::new(rule, "decides the game")))
            }
            (Turn::Player(player), Some(rule)) if player != self.usual_mover(&next) => {
                events.push(Event::new(rule.id, format!("player {} bowls next", player + 1)));
            }
            _ => {}
        }
        events
    }

    fn countable_rules(set: &RuleSet) -> Vec<&'static str> {
        [
            set.ids::<dyn Counting>(),
            set.ids::<dyn Modifier>(),
            set.ids::<dyn FrameEnd>(),
            set.ids::<dyn Bonus>(),
            set.ids::<dyn ExtraBalls>(),
            set.ids::<dyn Pinsetter>(),
            set.ids::<dyn SpecialMove>(),
            set.ids::<dyn Order>(),
            set.ids::<dyn Referee>(),
        ]
        .concat()
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        let sheets = self.sheets_to_show(state).into_iter().enumerate();
        text::joined(
            sheets.map(|(player, sheet)| format!("{}\n{sheet}", text::player_name(names, player))),
            "\n\n",
        )
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(self, state)))
    }

    fn round(&self, state: &State) -> Option<usize> {
        Some((self.lane(state).ended + 1).min(self.rules.frames))
    }

    fn account(&self, state: &State, ball: u8) -> serde_json::Value {
        drawing::account(self, state, ball)
    }

    fn score_text(&self, typed: &str) -> Result<Report, Error> {
        report::of_line(self, typed)
    }

    fn score_file(&self, file: &mut dyn Read, options: &[(&str, &str)]) -> Result<Report, Error> {
        report::of_league(self, file, options)
    }

    fn scores(&self, state: &State) -> Vec<i64> {
        let lines = state.lines.iter().enumerate();
        lines.map(|(player, line)| (line.total + self.goals.head_start(player)).into()).collect()
    }

    fn best(&self) -> Best {
        self.goals.best
    }

    fn case_state(&self, state: &State, _expected: &str) -> String {
        match self.turn(state) {
            Turn::Over(_) => text::joined(self.scores(state), ","),
            _ => INCOMPLETE.into(),
        }
    }

    fn codes(&self) -> Vec<&'static str> {
        let mut codes = vec![Refusal::GAME_OVER, BAD_PINS, INCOMPLETE];
        codes.extend(self.rules.specials.first().map(|_| NOT_OFFERED));
        codes
    }

    /// A bowling rule's example is a line, whole or in progress, and its total so far. One that
    /// begins with a position is moves, as in any game.
    fn example(&self, _rule: &str, given: &str) -> Option<Result<String, Error>> {
        if given.contains("=>") {
            return None;
        }
        match self.read_line(given).and_then(|balls| self.sheet_of(0, &balls)) {
            Ok(sheet) => Some(Ok(sheet.score.to_string())),
            Err(error) => match error.cause() {
                Error::Refused(refusal) => Some(Ok(refusal.code.into())),
                _ => Some(Err(error)),
            },
        }
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        if self.rules.total(&self.lane(state)) == state.lines[self.mover(state)].total {
            return Ok(());
        }
        let modifiers = self.rules.modifiers.iter().map(|rule| rule.id);
        let suspects =
            text::joined(self.rules.bonuses.iter().map(|rule| rule.id).chain(modifiers), ", ");
        Err(Error::Input(format!(
            "a rule has changed its answer since the game was built: one of {suspects}"
        )))
    }

    fn advise(&self, state: &State, _effort: &Effort) -> Result<Advice, Error> {
        if self.turn(state).outcome().is_some() {
            return Err(Refusal::game_over().into());
        }
        let (at, total) = self.standing(state);
        let choices = self.machine.legal(at).map(|(ball, step)| {
            let facts = self.machine.facts(step.to);
            let to_come = if self.goals.best == Best::Lowest { facts.least } else { facts.most };
            Choice::new(self.write_move(state, ball), (total + step.gain + to_come).into())
        });
        let mut advice =
            Advice::new(choices.collect(), "the best total that is still possible", true);
        advice.left_out = self.left_out();
        Ok(advice.ordered(self.goals.best))
    }

    /// A computer that chose its ball would bowl a perfect game, so it bowls as a person does.
    fn computer_move(&self, state: &State, computer: &mut Computer) -> Result<u8, Error> {
        let bowler = self.bowler_for(computer)?;
        Ok(bowler
            .bowl(self, self.standing(state).0, computer.random())
            .ok_or_else(Refusal::game_over)?)
    }

    fn describe_level(&self, computer: &Computer) -> Option<String> {
        Some(format!("a bowler who averages {}", AVERAGES[usize::from(computer.level()) - 1]))
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        let ((at, total), effort) = (self.standing(state), &effort.started());
        let census = || census::census(&self.machine, at, total, self.goals.best, effort);
        Ok(effort.run(census)?.leaving_out(&self.left_out()))
    }

    fn solve_for_average(
        &self,
        state: &State,
        average: Option<f64>,
        effort: &Effort,
    ) -> Result<Solution, Error> {
        let ((at, total), effort) = (self.standing(state), &effort.started());
        let bowler = Bowler::new(self, average.unwrap_or(USUAL_AVERAGE), effort)?;
        Ok(bowler.forecast(self, at, total, effort)?.leaving_out(&self.left_out()))
    }
}
