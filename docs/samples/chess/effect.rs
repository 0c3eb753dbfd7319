use houserules::chess::prelude::*;

rule! {
    /// A piece that captures is removed from the board too.
    pub struct Kamikaze: Effect {}
    id = "kamikaze";
    examples = ["e4,d5,exd5" => "rnbqkbnr/ppp1pppp/8/8/8/8/PPPP1PPP/RNBQKBNR"];
}

impl Effect for Kamikaze {
    fn triggers(&self, before: &Board) -> Squares {
        before.side(!before.turn())
    }

    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        board.set(made.to, None);
    }
}
