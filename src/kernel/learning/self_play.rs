//! The computer plays itself, and notes what each position turned out to be worth.
//!
//! The result of a game says little about a position long before it. So a position is judged by the
//! searches of the next few moves, and by the result only if that comes soon. This is temporal
//! difference learning, or TD(λ).

use super::network::score_of;
use super::{Input, Learner, Network};
use crate::evaluator::legal_moves;
use crate::{Effort, Random, Turn};

/// So many moves at most are random, at the start of a game.
const RANDOM_OPENING: usize = 8;
/// After those, one move in so many is.
const MOVES_TO_A_SLIP: usize = 40;
const LONGEST_GAME: usize = 300;
/// How far a position is judged by what follows it, and not by its own search.
const LAMBDA: f32 = 0.7;
/// A win is worth a little less for each ply that it is away, so that a won game gets on.
const DISCOUNT: f32 = 0.997;
/// With a lead of this much, the leader's chance is over 99%.
const DECISIVE_LEAD: f32 = 5.0;

/// A position, and the share of the points that its mover should expect.
pub(super) struct Sample {
    pub input: Input,
    pub score: f32,
}

/// One game after another. It can be stopped between any two moves, and go on later.
pub(super) struct SelfPlay<E: Learner> {
    random: Random,
    memory: E::Memory,
    state: E::State,
    steps: Vec<Step>,
    opening: usize,
    finished_games: usize,
    /// How many positions it may still search in this lesson.
    pub allowance: u64,
    /// What the games that it has finished in this lesson teach.
    pub samples: Vec<Sample>,
    /// Whether this game goes on after it is decided, so that winning it is learnt too.
    is_played_out: bool,
}

struct Step {
    mover: usize,
    input: Option<Input>,
    /// The first player's score, as the search saw it.
    score: f32,
    is_random: bool,
}

impl<E: Learner> SelfPlay<E> {
    pub fn new(game: &E, random: Random) -> Self {
        let (memory, state, steps) = (E::Memory::default(), game.start(2, 0), Vec::new());
        let (opening, allowance, samples) = (0, 0, Vec::new());
        let mut new = Self {
            random,
            memory,
            state,
            steps,
            opening,
            finished_games: 0,
            allowance,
            samples,
            is_played_out: false,
        };
        new.begin_a_game(game);
        new
    }

    fn begin_a_game(&mut self, game: &E) {
        self.state = game.start(2, self.random.bits());
        self.opening = 1 + self.random.below(RANDOM_OPENING);
        self.is_played_out = self.finished_games < 4 || self.finished_games.is_multiple_of(4);
    }

    /// Plays until its allowance is spent, or `effort` says to stop.
    pub fn play(&mut self, game: &E, network: &Network, effort: &Effort) {
        while self.allowance > 0 && effort.check().is_ok() {
            self.allowance -= 1;
            let result = match game.turn(&self.state) {
                Turn::Player(mover) => {
                    let Some((lead, positions)) = self.make_a_move(game, network, mover) else {
                        break;
                    };
                    self.allowance = self.allowance.saturating_sub(positions);
                    let is_decided = lead.abs() > DECISIVE_LEAD && !self.is_played_out;
                    let is_given_up = is_decided || self.steps.len() == LONGEST_GAME;
                    self.steps.last().filter(|_| is_given_up).map(|step| step.score)
                }
                turn => Some(match turn.outcome().map(|outcome| &outcome.winners[..]) {
                    Some(&[winner]) => f32::from(winner == 0),
                    _ => 0.5,
                }),
            };
            if let Some(result) = result {
                self.look_back(result);
                self.begin_a_game(game);
            }
        }
    }

    /// Returns the mover's lead, and how many positions were searched.
    fn make_a_move(&mut self, game: &E, network: &Network, mover: usize) -> Option<(f32, u64)> {
        let thought = game.think(&self.state, network, &mut self.memory)?;
        // A slip now and then shows the computer positions that it would otherwise avoid.
        let is_random = self.steps.len() < self.opening || self.random.below(MOVES_TO_A_SLIP) == 0;
        let chosen = match is_random {
            true => *self.random.pick(&legal_moves(game, &self.state))?,
            false => thought.best,
        };
        game.play(&mut self.state, chosen);
        let score = for_player(mover, score_of(thought.lead));
        self.steps.push(Step { mover, input: thought.input, score, is_random });
        Some((thought.lead, thought.positions))
    }

    /// Goes back through a game in which the first player has scored `later`.
    fn look_back(&mut self, mut later: f32) {
        // The first searches know little, so the first games are judged more by their results.
        let lambda = LAMBDA + (1.0 - LAMBDA) / (1.0 + self.finished_games as f32 / 2.0);
        self.finished_games += 1;
        for Step { mover, input, score, is_random } in self.steps.drain(..).rev() {
            // What follows a random move says nothing of the position before it.
            let trust = if is_random { 0.0 } else { lambda };
            later = score + trust * (0.5 + DISCOUNT * (later - 0.5) - score);
            self.samples
                .extend(input.map(|input| Sample { input, score: for_player(mover, later) }));
        }
    }
}

/// Turns the first player's score into that of `player`, or back.
fn for_player(player: usize, score: f32) -> f32 {
    if player == 0 { score } else { 1.0 - score }
}
