//! What each rule did in a move, in words.

use kernel::{Event, text};

use crate::engine::make_move::Answer;
use crate::roles::moves::Extra;
use crate::{Board, Chess, Colour, Move, Piece, Square, View};

/// A square that an effect changes, and the piece that it removes from there, if any.
type Change = (Square, Option<Piece>);

/// What the rules did as `chosen` led from `before` to `after`.
pub(crate) fn explain_move(
    chess: &Chess,
    before: &Board,
    chosen: Move,
    after: &Board,
) -> Vec<Event> {
    let mut events = vec![Event::new(
        chess.rule_that_offers(before, chosen),
        describe_move(chess, before, chosen),
    )];
    if let Some((kind, choice)) = chess.pieces.kind_on(before, chosen.from).zip(chosen.promotion) {
        let rule = if kind.promotes(chosen)[0] { kind.promotion_rule } else { events[0].rule };
        let verb =
            if chess.pieces.base(kind.piece) == Some(choice) { "demoted" } else { "promoted" };
        events.push(Event::new(rule, format!("it is {verb}: {}", chess.pieces.name(choice))));
    }
    events.extend(explain_effects(chess, before, chosen));
    let other = !before.turn;
    let checking = chess.other_check(after, other).map(|rule| rule.id);
    if let Some(rule) = checking.or(chess.pieces.royalty.map(|(_, rule)| rule))
        && chess.is_in_check(after, other)
    {
        events.push(Event::new(rule, format!("{other} is in check")));
    }
    for side in Colour::BOTH {
        events.extend(explain_memory(chess, before, after, side));
    }
    for (rule, answer) in chess.answers(before, chosen) {
        let text = match answer {
            Answer::Pockets(piece) => {
                format!("the {} goes to {}'s pocket", chess.pieces.name(piece), piece.colour())
            }
            Answer::MovesAgain => format!("{} moves again", before.turn),
        };
        events.push(Event::new(rule, text));
    }
    events
}

/// The restrictions that take some move away from the mover.
pub(crate) fn restricting(chess: &Chess, board: &Board) -> impl Iterator<Item = &'static str> {
    let count_at = move |stage| View { stage, ..chess.view(board) }.moves().count();
    let rules = chess.rules.staged_restrictions();
    rules.filter(move |(stage, _)| count_at(*stage) != count_at(stage + 1)).map(|(_, rule)| rule.id)
}

fn describe_move(chess: &Chess, board: &Board, chosen: Move) -> String {
    let name = |square| chess.notation.write(square);
    match chosen.extra {
        Extra::Drop(piece) => {
            let piece = chosen.promotion.unwrap_or(piece);
            return format!("the {} is dropped on {}", chess.pieces.name(piece), name(chosen.to));
        }
        Extra::Neutral => {
            return format!("the {} is put on {}", chess.rules.neutral_name(), name(chosen.to));
        }
        Extra::Pass => return format!("{} passes", board.turn),
        Extra::None | Extra::Partner(..) => {}
    }
    let mut text = format!("{} moves to {}", chess.describe(board, chosen.from), name(chosen.to));
    if let Some((from, to)) = chosen.partner() {
        text += &format!(", and {} to {}", chess.describe(board, from), name(to));
    }
    if board.victim(chosen).is_some() {
        text += &format!(" and captures {}", chess.describe(board, chosen.taken));
    }
    if let Some((piece, square)) = chosen.placed {
        text += &format!(", and the {} comes in on {}", chess.pieces.name(piece), name(square));
    }
    text
}

/// The ids of the effects that a move sets off, and the squares that they change.
pub(crate) fn effect_changes(
    chess: &Chess,
    before: &Board,
    chosen: Move,
) -> (Vec<&'static str>, Vec<Change>) {
    let (mut moved, mut after, mut rules) = (*before, *before, Vec::new());
    moved.move_pieces(chosen);
    chess.move_with_effects(&mut after, chosen, |rule| rules.push(rule));
    let holds = |board: &Board, square| (board.get(square), board.has_piece(square));
    let changed = chess.rules.shape.squares().filter(|&at| holds(&moved, at) != holds(&after, at));
    let lost = |square| moved.get(square).filter(|_| after.get(square).is_none());
    (rules, changed.map(|square| (square, lost(square))).collect())
}

fn explain_effects(chess: &Chess, before: &Board, chosen: Move) -> Vec<Event> {
    let (rules, changes) = effect_changes(chess, before, chosen);
    if changes.is_empty() {
        return Vec::new();
    }
    let squares = text::joined(changes.iter().map(|&(at, _)| chess.notation.write(at)), ", ");
    let summary = if changes.iter().all(|(_, lost)| lost.is_some()) {
        format!("removes {}, from {squares}", text::counted(changes.len(), "piece"))
    } else {
        format!("changes {squares}")
    };
    rules.into_iter().map(|rule| Event::new(rule, summary.clone())).collect()
}

fn explain_memory(chess: &Chess, before: &Board, after: &Board, side: Colour) -> Vec<Event> {
    let mut events = Vec::new();
    for rule in &chess.rules.rememberers {
        let [old, new] = [before, after].map(|board| rule.slot.get(board.memories[side as usize]));
        if let Some(text) = rule.describe(new)
            && new != old
        {
            events.push(Event::new(rule.id, format!("{side}: {text}")));
        }
    }
    events
}
