//! The Mancala game: its rules, and a game in progress.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use kernel::goals::Goals;
use kernel::memories::{Memories, WithMemory};
use kernel::{
    Advice, Best, Computer, Drawing, Effort, Error, Evaluator, Event, Installed, Monitor, Outcome,
    Refusal, RuleSet, Solution, Turn, limits, text,
};

use crate::state::play::Deed;
use crate::state::stones::Stones;
use crate::tables::quiet_moves::QuietMoves;
use crate::tables::sowings::Handfuls;
use crate::{Bin, Capture, Ending, ExtraTurn, Layout, Repetition, Reprieve, Restriction, Side};
use crate::{EMPTY_BIN, MOST_PITS, MOST_STONES, NO_SUCH_BIN, STORE_BIN, WRONG_PLAYER};
use crate::{Goal, Modifier, Referee, Relay, Remember, Sowing, SpecialMove, Sweep};
use crate::{NOT_OFFERED, notation::drawing, search};

/// How many stones a computer may give up, to vary an opening.
const OPENING_SLACK: f64 = 2.0;
const FULLEST_PIT: u8 = 100;
/// So many moves in a row that store nothing end any game.
pub(crate) const IDLE_MOVES: usize = 1000;

/// The evaluator for a set of Mancala rules. A move is a pit, or a [special move](SpecialMove).
pub struct Mancala {
    pub(crate) pits: u8,
    stones: u8,
    pub(crate) sowing: Installed<dyn Sowing>,
    pub(crate) handfuls: Handfuls,
    pub(crate) quiet_moves: Box<QuietMoves>,
    /// Whether the set has no modifier, relay, special move, memory or referee.
    pub(crate) is_simple: bool,
    /// Whether the sowing rule lets stones go round for ever. If the set is not simple, they may even so.
    pub(crate) circulates: bool,
    pub(crate) modifiers: Vec<WithMemory<dyn Modifier>>,
    pub(crate) relays: Vec<WithMemory<dyn Relay>>,
    pub(crate) specials: Vec<WithMemory<dyn SpecialMove>>,
    pub(crate) keepers: Vec<WithMemory<dyn Remember>>,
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
    /// Until a rule sets this, the solver may treat positions with the same pits as one.
    pub(crate) looked_past_pits: AtomicBool,
    /// The first broken contract that a move has met.
    pub(crate) fault: OnceLock<Error>,
    pub(crate) monitor: Monitor,
}

/// The stones, and whose move it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) stones: Stones,
    pub(crate) pits: u8,
    ended_by: Option<&'static str>,
    /// The positions since a stone was last stored, where positions can repeat.
    pub(crate) earlier: Vec<Stones>,
}

impl State {
    /// What each bin holds: the first player's pits and store, and then the second's.
    pub fn bins(&self) -> Vec<u16> {
        (0..2 * (self.pits + 1)).map(|number| self.stones.get(self.bin(number))).collect()
    }

    /// The side that a player, counted from 0, has from where the mover sits.
    pub(crate) fn side_of(&self, player: u8) -> Side {
        if player == self.stones.mover { Side::Own } else { Side::Other }
    }

    /// The bin that players know by `number`.
    pub(crate) fn bin(&self, number: u8) -> Bin {
        Bin::new(self.side_of(number / (self.pits + 1)), number % (self.pits + 1), self.pits)
    }

    pub(crate) fn number(&self, bin: Bin) -> u8 {
        (self.stones.mover ^ bin.side() as u8) * (self.pits + 1) + bin.place()
    }
}

impl Mancala {
    /// The state with these bins and each player's memories, which is over at once if the rules say so.
    pub(crate) fn state(&self, bins: &[u16], mover: u8, memories: [u32; 2]) -> State {
        let stones = Stones::none(mover);
        let mut state = State { stones, pits: self.pits, ended_by: None, earlier: Vec::new() };
        for (number, &held) in (0..).zip(bins) {
            state.stones.put(state.bin(number), held);
        }
        for (player, memories) in memories.into_iter().enumerate() {
            state.stones.set_memories(player, memories);
        }
        state.ended_by = self.referee_or_end(&mut state.stones, |_, _| ());
        state
    }

    fn first_memories(&self) -> Result<[u32; 2], Error> {
        let of = |player| {
            self.keepers.iter().try_fold(0, |word, rule| rule.slot.set(word, rule.first(player)))
        };
        Ok([of(0)?, of(1)?])
    }

    fn first_store(&self, player: usize) -> u32 {
        (self.goals.head_start(player).max(0) - self.goals.head_start(1 - player).min(0)) as u32
    }

    /// Makes a move with `advance`, and then ends a game that is going round in circles.
    #[inline(always)]
    fn make(
        &self,
        state: &mut State,
        advance: impl FnOnce(&mut Stones) -> Option<&'static str>,
        mut note: impl FnMut(&'static str, Deed),
    ) {
        let State { stones, ended_by, earlier, .. } = state;
        let can_repeat = self.circulates || !self.is_simple;
        if can_repeat && earlier.is_empty() {
            earlier.push(*stones);
        }
        if let Some(rule) = advance(stones) {
            *ended_by = Some(rule);
        }
        if !can_repeat {
            return;
        }
        if stones.is_over || stones.in_play() != earlier[0].in_play() {
            return earlier.clear();
        }
        let times = 1 + earlier.iter().filter(|&other| other == stones).count();
        earlier.push(*stones);
        if let Some(rule) = self.repetition.as_ref().filter(|rule| times >= rule.times().into()) {
            *ended_by = Some(rule.id);
            note(rule.id, Deed::Ended);
        }
        if ended_by.is_some() || earlier.len() > IDLE_MOVES {
            self.end(stones, note);
        }
    }

    /// Makes a move the plain way, and returns all that the rules did.
    pub(crate) fn make_by_hand(&self, state: &mut State, chosen: Bin) -> Vec<(&'static str, Deed)> {
        let (mut deeds, mut later) = (Vec::new(), Vec::new());
        let advance = |stones: &mut Stones| {
            self.advance_in_full(
                stones,
                chosen,
                &mut Some(&mut |rule, deed| deeds.push((rule, deed))),
            )
        };
        self.make(state, advance, |rule, deed| later.push((rule, deed)));
        [deeds, later].concat()
    }
}

impl Evaluator for Mancala {
    const NAME: &'static str = "mancala";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const HOW_TO_MOVE: &'static str = "Type the number of one of your pits.";

    type State = State;
    type Move = Bin;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        let (layout, sowing) = (set.one::<dyn Layout>()?, set.one()?);
        let (pits, stones) = (layout.pits(), layout.stones());
        if !(1..=MOST_PITS).contains(&pits) || !(1..=FULLEST_PIT).contains(&stones) {
            let reason = format!("a row has 1 to {MOST_PITS} pits of 1 to {FULLEST_PIT} stones");
            return Err(Error::contract(layout.id, reason));
        }
        let memories = Memories::new(&set.all::<dyn Remember>(), Remember::size, u16::BITS)?;
        let mut game = Self {
            pits,
            stones,
            sowing,
            handfuls: Handfuls::default(),
            quiet_moves: Box::default(),
            is_simple: false,
            circulates: true,
            modifiers: memories.give(set.all()),
            relays: memories.give(set.all()),
            specials: memories.give(set.all()),
            keepers: memories.give(set.all()),
            captures: memories.give(set.all()),
            reprieves: memories.give(set.all()),
            extra_turns: memories.give(set.all()),
            restrictions: memories.give(set.all()),
            endings: memories.give(set.all()),
            repetition: set.all().pop(),
            sweep: memories.give(set.all()).pop(),
            goals: Goals::ask(&set.all::<dyn Goal>(), Goal::best, Goal::head_start),
            referees: memories.give(set.all()),
            memories,
            looked_past_pits: AtomicBool::new(false),
            fault: OnceLock::new(),
            monitor: set.monitor(),
        };
        let sown = 2 * u32::from(pits) * u32::from(stones);
        limits::check(
            "stones",
            sown + game.first_store(0) + game.first_store(1),
            MOST_STONES.into(),
        )?;
        game.check_specials()?;
        game.first_memories()?;
        game.compile_handfuls()?;
        game.circulates = game.handfuls.can_circulate();
        let others = [
            game.modifiers.len(),
            game.relays.len(),
            game.specials.len(),
            game.keepers.len(),
            game.referees.len(),
        ];
        game.is_simple = others == [0; 5];
        Ok(game)
    }

    /// Modifiers work on what the last one left, and the first relay or referee to answer decides.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        vec![set.ids::<dyn Modifier>(), set.ids::<dyn Relay>(), set.ids::<dyn Referee>()]
    }

    fn start(&self, _players: usize, _seed: u64) -> State {
        let row = vec![self.stones.into(); self.pits.into()];
        let [first, second] = [0, 1].map(|player| vec![self.first_store(player) as u16]);
        self.state(
            &[row.clone(), first, row, second].concat(),
            0,
            self.first_memories().unwrap_or_default(),
        )
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        if !state.stones.is_over {
            return Turn::Player(state.stones.mover.into());
        }
        if let Some(outcome) = self.refereed(&state.stones) {
            return Turn::Over(outcome);
        }
        let [first, second] =
            state.stones.stores.map(|stones| self.goals.best.sign() * i32::from(stones));
        let mut outcome = if first == second {
            Outcome::draw()
        } else {
            Outcome::win(usize::from(second > first))
        };
        outcome.rule = state.ended_by;
        Turn::Over(outcome)
    }

    #[inline]
    fn moves(&self, state: &State, moves: &mut Vec<Bin>) {
        if state.stones.is_over {
            return;
        }
        self.legal(&state.stones).list_own(self.pits, moves);
        if !self.specials.is_empty() {
            moves.extend(self.special_moves(&state.stones));
        }
    }

    #[inline]
    fn play(&self, state: &mut State, chosen: Bin) {
        self.make(state, |stones| self.advance(stones, chosen), |_, _| ());
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        self.parse_move(state, text)
    }

    fn write_move(&self, state: &State, chosen: Bin) -> String {
        self.move_text(state, chosen)
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        self.parse_position(text)
    }

    fn write_position(&self, state: &State) -> String {
        self.position_text(state)
    }

    fn explain(&self, state: &State, chosen: Bin) -> Vec<Event> {
        self.events(state, chosen)
    }

    /// A restriction is at work where it takes a move away.
    fn rules_at_work(&self, state: &State, chosen: Bin) -> Vec<&'static str> {
        let filled = state.stones.filled(Side::Own).bins(self.pits);
        let forbidders = filled.filter_map(|pit| Some(self.forbidder(&state.stones, pit)?.id));
        let deeds = self.make_by_hand(&mut state.clone(), chosen);
        deeds.into_iter().map(|(rule, _)| rule).chain(forbidders).collect()
    }

    fn countable_rules(set: &RuleSet) -> Vec<&'static str> {
        [
            set.ids::<dyn Relay>(),
            set.ids::<dyn SpecialMove>(),
            set.ids::<dyn Capture>(),
            set.ids::<dyn Reprieve>(),
            set.ids::<dyn ExtraTurn>(),
            set.ids::<dyn Restriction>(),
            set.ids::<dyn Ending>(),
            set.ids::<dyn Referee>(),
        ]
        .concat()
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        drawing::picture(self, state, names)
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        Some(Drawing::Described(drawing::board(self, state)))
    }

    fn account(&self, state: &State, chosen: Bin) -> serde_json::Value {
        drawing::account(self, state, chosen)
    }

    fn scores(&self, state: &State) -> Vec<i64> {
        state.stones.stores.map(i64::from).into()
    }

    fn best(&self) -> Best {
        self.goals.best
    }

    fn case_state(&self, state: &State, _expected: &str) -> String {
        text::joined(state.bins(), ",")
    }

    fn codes(&self) -> Vec<&'static str> {
        let own = self.restrictions.iter().map(|rule| rule.refusal().code);
        [Refusal::GAME_OVER, NO_SUCH_BIN, STORE_BIN, WRONG_PLAYER, EMPTY_BIN]
            .into_iter()
            .chain(self.specials.first().map(|_| NOT_OFFERED))
            .chain(own)
            .collect()
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        self.check_contracts(state)
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        self.monitor.checked(effort.run(|| search::advise(self, state, effort)))
    }

    fn computer_move(&self, state: &State, computer: &mut Computer) -> Result<Bin, Error> {
        let advice = self.advise(state, computer.effort())?;
        computer.follow(self, state, &advice, OPENING_SLACK)
    }

    fn describe_level(&self, computer: &Computer) -> Option<String> {
        computer
            .effort()
            .depth_limit()
            .map(|depth| format!("{} ahead", text::counted(depth, "move")))
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        self.monitor.checked(effort.run(|| search::solve(self, state, effort)))
    }
}
