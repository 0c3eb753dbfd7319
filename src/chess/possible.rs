//! Positions that no game can reach, judged from the setup and the pieces' lines.

use super::{Board, Chess, Colour, Piece};
use kernel::text;
use kernel::{Error, Refusal};

impl Chess {
    pub(super) fn check_possible(&self, board: &Board) -> Result<(), Error> {
        let start = self.set_up(0)?;
        for square in board.occupied() {
            if let Some(piece) = board.get(square).filter(|&piece| self.kind(piece).is_none()) {
                let reason =
                    format!("`{piece}` on {square} is not a piece of this set; add its rule");
                return Err(Refusal::impossible(reason).into());
            }
        }
        self.check_royals(board, &start)?;
        // An effect may put any piece anywhere, and a promotion any of its choices.
        let is_made = |piece| self.kinds.iter().flatten().any(|kind| kind.choices.contains(&piece));
        for kind in self
            .kinds
            .iter()
            .flatten()
            .filter(|kind| self.effects.is_empty() && !is_made(kind.piece))
        {
            self.check_one_way(board, &start, kind.piece)?;
            let [now, first] =
                [board, &start].map(|board| board.pieces(kind.piece.colour(), kind.piece.letter()));
            if let Some(square) = (now & kind.zone & !first).first() {
                let reason = format!("{} would have been promoted", self.describe(board, square));
                return Err(Refusal::impossible(reason).by(kind.promoter).into());
            }
        }
        Ok(())
    }

    fn check_royals(&self, board: &Board, start: &Board) -> Result<(), Refusal> {
        let Some((letter, rule)) = self.royalty else { return Ok(()) };
        let has_ended =
            self.ending(&self.view(board)).is_some() && board.kind(letter).first().is_some();
        for colour in Colour::BOTH {
            let (count, wanted) =
                (board.pieces(colour, letter).len(), start.pieces(colour, letter).len().min(1));
            if count > wanted || count < wanted && !has_ended {
                let name = Piece::new(colour, letter).map_or("", |piece| self.name(piece));
                return Err(Refusal::impossible(format!(
                    "{colour} has {}",
                    text::counted(count, name)
                ))
                .by(rule));
            }
        }
        if self.is_in_check(board, !board.turn) {
            return Err(Refusal::impossible(format!(
                "{} is in check, and it is {}'s move",
                !board.turn, board.turn
            ))
            .by(rule));
        }
        Ok(())
    }

    /// A piece that only goes forwards is never behind where it starts, nor more in number.
    fn check_one_way(&self, board: &Board, start: &Board, piece: Piece) -> Result<(), Refusal> {
        let colour = piece.colour();
        let [now, first] = [board, start].map(|board| board.pieces(colour, piece.letter()));

        let Some(rearmost) = first.seen_by(colour).first().filter(|_| self.is_one_way(Some(piece)))
        else {
            return Ok(());
        };
        if let Some(square) =
            now.seen_by(colour).first().filter(|square| square.rank() < rearmost.rank())
        {
            Err(Refusal::impossible(format!(
                "{} is behind where it starts",
                self.describe(board, square.seen_by(colour))
            )))
        } else if now.len() > first.len() {
            Err(Refusal::impossible(format!(
                "{colour} has {}",
                text::counted(now.len(), self.name(piece))
            )))
        } else {
            Ok(())
        }
    }
}
