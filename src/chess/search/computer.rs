//! The computer's move. It needs only the best one, so it can search less than advice does.

use kernel::learning::{Learner, Network, Thought, Tutor};
use kernel::{Computer, Deadline, Error, limits, text};

use super::context::{Notes, Search};
use super::move_order::is_quiet;
use super::node::WIN;
use super::root::{RootMove, deadline, root_moves};
use crate::learning::Knowledge;
use crate::learning::mobility::POINTS_PER_LEAD;
use crate::{Action, Chess, Finish, State};

/// A computer that looks no more plies ahead than this tries every move. Any other is selective.
const FULL_WIDTH: u32 = 2;
/// How many points it may give up to vary an opening.
const OPENING_SLACK: usize = 30;
/// While it learns, many quick games teach it more than a few good ones.
const PRACTICE_POSITIONS: u64 = 100;

/// A selective computer's depth stands for a number of positions, so that it takes as long in any
/// position, and sees further when few pieces are left.
pub(super) fn positions_for(depth: u32) -> u64 {
    64 << depth.min(40)
}

pub(crate) fn choose(
    chess: &Chess,
    state: &State,
    computer: &mut Computer,
) -> Result<Action, Error> {
    let mut moves = root_moves(chess, state)?;
    computer.shuffle(&mut moves, |root, random| root.noise = random.below(OPENING_SLACK) as i32);
    let (effort, network) = (computer.effort(), chess.tutor().network());
    let depth = effort.depth_limit().unwrap_or(limits::DEPTH);
    let mut notes = Notes::new(positions_for(depth).min(1 << 20), effort.memory_bytes());
    let mut search = Search::new(chess, state, &network, &mut notes);
    (search.is_selective, search.effort) = (depth > FULL_WIDTH, Some(effort));
    effort.report("thinking", None);
    match search.is_selective {
        true => {
            deepen(&mut search, &mut moves, limits::DEPTH, positions_for(depth), deadline(effort))
        }
        false => deepen(&mut search, &mut moves, depth, u64::MAX, deadline(effort)),
    }
    effort.check_cancelled()?;
    Ok(claim(chess, state, moves[0].value).unwrap_or(Action::Move(moves[0].chosen)))
}

/// Brings the best move to the front. The first ply has no limit, so that there is always one.
fn deepen(
    search: &mut Search,
    moves: &mut [RootMove],
    plies: u32,
    positions: u64,
    deadline: Deadline,
) {
    for depth in 1..=plies.max(1) as i32 {
        let is_finished = search.bring_best_forward(moves, depth).is_some();
        let is_decided = (moves.len() == 1 && depth > 1) || moves[0].value.abs() >= WIN - depth;
        // The next ply would take about as long as all before it.
        if !is_finished || is_decided || search.positions > positions / 3 * 2 {
            break;
        }
        (search.most_positions, search.deadline) = (positions.saturating_mul(3) / 2, deadline);
    }
}

impl Learner for Chess {
    type Memory = Notes;

    fn tutor(&self) -> &Tutor<Self> {
        &Knowledge::of(self).tutor
    }

    fn think(
        &self,
        state: &State,
        network: &Network,
        notes: &mut Notes,
    ) -> Option<Thought<Action>> {
        let (mut moves, board) = (root_moves(self, state).ok()?, &state.board);
        let mut search = Search::new(self, state, network, notes);
        deepen(&mut search, &mut moves, limits::DEPTH, PRACTICE_POSITIONS, Deadline::after(None));
        let RootMove { chosen, value, .. } = moves[0];
        let is_calm = is_quiet(board, chosen) && !self.is_in_check(board, board.turn);
        let input = is_calm.then(|| {
            search.evaluate(board);
            search.notes.input.clone()
        });
        let (lead, positions) = (value as f32 / POINTS_PER_LEAD, search.positions);
        (!self.monitor.has_failed()).then_some(Thought {
            best: Action::Move(chosen),
            lead,
            positions,
            input,
        })
    }
}

pub(crate) fn describe(computer: &Computer) -> Option<String> {
    Some(match computer.effort().depth_limit()? {
        1 => "1 ply ahead".into(),
        depth @ ..=FULL_WIDTH => format!("{depth} plies ahead"),
        depth => {
            format!("about {} positions a move", text::grouped(positions_for(depth) / 1000 * 1000))
        }
    })
}

/// A claim that wins, or that draws a game whose `value` is no better.
fn claim(chess: &Chess, state: &State, value: i32) -> Option<Action> {
    let board = &state.board;
    let is_worthwhile = |finish| match finish {
        Finish::Win(winner) => winner == board.turn,
        Finish::Draw => value <= 0 && chess.rules.tie_breaks.is_empty(),
    };
    let index =
        chess.rules.claims.iter().position(|rule| {
            chess.ask(rule, board, |view| rule.finish(view)).is_ok_and(is_worthwhile)
        });
    index.map(Action::Claim)
}
