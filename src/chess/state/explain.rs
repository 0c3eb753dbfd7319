//! What each rule did in a move, in words.

use kernel::{Event, text};

use super::make_move::Answer;
use crate::notation::names::describe;
use crate::roles::moves::Extra;
use crate::{Board, Chess, Colour, Move, Piece, Square, View};

/// A square that an effect changes, and the piece that it removes from there, if any.
type Change = (Square, Option<Piece>);

impl Chess {
    /// What the rules did as `chosen` led from `before` to `after`.
    pub(crate) fn explain_move(&self, before: &Board, chosen: Move, after: &Board) -> Vec<Event> {
        let mut events = vec![Event::new(
            self.rule_that_offers(before, chosen),
            self.describe_move(before, chosen),
        )];
        if let Some((kind, choice)) = self.pieces.kind_on(before, chosen.from).zip(chosen.promotion)
        {
            let rule = if kind.promotion_zone.contains(chosen.to) {
                kind.promotion_rule
            } else {
                events[0].rule
            };
            events.push(Event::new(rule, format!("it is promoted: {}", self.pieces.name(choice))));
        }
        events.extend(self.explain_effects(before, chosen));
        let other = !before.turn;
        if let Some((_, rule)) = self.pieces.royalty
            && self.is_in_check(after, other)
        {
            events.push(Event::new(rule, format!("{other} is in check")));
        }
        for side in Colour::BOTH {
            events.extend(self.explain_memory(before, after, side));
        }
        for (rule, answer) in self.answers(before, chosen) {
            let text = match answer {
                Answer::Pockets(piece) => {
                    format!("the {} goes to {}'s pocket", self.pieces.name(piece), piece.colour())
                }
                Answer::MovesAgain => format!("{} moves again", before.turn),
            };
            events.push(Event::new(rule, text));
        }
        events
    }

    /// The restrictions that take some move away from the mover.
    pub(crate) fn restricting(&self, board: &Board) -> impl Iterator<Item = &'static str> {
        let count_at = move |stage| View { stage, ..self.view(board) }.moves().count();
        let rules = self.rules.staged_restrictions();
        rules
            .filter(move |(stage, _)| count_at(*stage) != count_at(stage + 1))
            .map(|(_, rule)| rule.id)
    }

    fn describe_move(&self, board: &Board, chosen: Move) -> String {
        let name = |square| self.notation.write(square);
        match chosen.extra {
            Extra::Drop(piece) => {
                return format!(
                    "the {} is dropped on {}",
                    self.pieces.name(piece),
                    name(chosen.to)
                );
            }
            Extra::Neutral => {
                return format!("the {} is put on {}", self.rules.neutral_name(), name(chosen.to));
            }
            Extra::Pass => return format!("{} passes", board.turn),
            Extra::None | Extra::Partner(..) => {}
        }
        let mut text =
            format!("{} moves to {}", describe(self, board, chosen.from), name(chosen.to));
        if let Some((from, to)) = chosen.partner() {
            text += &format!(", and {} to {}", describe(self, board, from), name(to));
        }
        if board.victim(chosen).is_some() {
            text += &format!(" and captures {}", describe(self, board, chosen.taken));
        }
        text
    }

    /// The ids of the effects that a move sets off, and the squares that they change.
    pub(crate) fn effect_changes(
        &self,
        before: &Board,
        chosen: Move,
    ) -> (Vec<&'static str>, Vec<Change>) {
        let (mut moved, mut after, mut rules) = (*before, *before, Vec::new());
        moved.move_pieces(chosen);
        self.move_with_effects(&mut after, chosen, |rule| rules.push(rule));
        let holds = |board: &Board, square| (board.get(square), board.has_piece(square));
        let changed =
            self.rules.shape.squares().filter(|&at| holds(&moved, at) != holds(&after, at));
        let lost = |square| moved.get(square).filter(|_| after.get(square).is_none());
        (rules, changed.map(|square| (square, lost(square))).collect())
    }

    fn explain_effects(&self, before: &Board, chosen: Move) -> Vec<Event> {
        let (rules, changes) = self.effect_changes(before, chosen);
        if changes.is_empty() {
            return Vec::new();
        }
        let squares = text::joined(changes.iter().map(|&(at, _)| self.notation.write(at)), ", ");
        let summary = if changes.iter().all(|(_, lost)| lost.is_some()) {
            format!("removes {}, from {squares}", text::counted(changes.len(), "piece"))
        } else {
            format!("changes {squares}")
        };
        rules.into_iter().map(|rule| Event::new(rule, summary.clone())).collect()
    }

    fn explain_memory(&self, before: &Board, after: &Board, side: Colour) -> Vec<Event> {
        let mut events = Vec::new();
        for rule in &self.rules.rememberers {
            let [old, new] =
                [before, after].map(|board| rule.slot.get(board.memories[side as usize]));
            if let Some(text) = rule.describe(new)
                && new != old
            {
                events.push(Event::new(rule.id, format!("{side}: {text}")));
            }
        }
        events
    }
}
