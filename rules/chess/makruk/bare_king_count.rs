use houserules::chess::prelude::*;

rule! {
    /// Once no pawn is left, a bare king must be mated within so many moves, or the game is drawn:
    /// 16 against a rook, 44 against a khon, and 64 against a knight. This is ASEAN chess's count.
    ///
    /// In the Cambodian count, a side with three pieces or fewer counts to 63. A bare king counts
    /// afresh if that is sooner, from the number of pieces to 7 against two rooks, 15 against one, 21
    /// against two khons, 31 against two knights, and 43 against one khon.
    pub struct BareKingCount: Remember + Draw {
        /// The khon's letter.
        khon: char = 'B',
        /// Whether it is the Cambodian count.
        cambodian: bool = false,
    }
    id = "bare-king-count";
    within = "asean";
    examples = ["4k3/8/8/8/8/8/8/R3K3 b - - 0 1 bare-king-count=0,2 => Kd8" => "draw"];
}

/// A side's memory is 0 while it does not count, and otherwise one more than the moves it has left.
const RUN_OUT: u16 = 1;

impl BareKingCount {
    /// How many moves `side` would have, if it began to count now.
    fn limit(&self, board: &Board, side: Colour) -> Option<u16> {
        let count = |letter| board.pieces(!side, letter).len();
        let (own, pieces) = (board.side(side).len(), (count('R'), count(self.khon), count('N')));
        let is_bare = own == 1 && board.kind('P').is_empty();
        let from_the_pieces = |limit: u16| limit.saturating_sub(board.occupied().len() as u16);
        Some(match (self.cambodian, is_bare, pieces) {
            (false, true, (1.., _, _)) => 16,
            (false, true, (_, 1.., _)) => 44,
            (false, true, (_, _, 1..)) => 64,
            (true, true, (2.., _, _)) => from_the_pieces(7),
            (true, true, (1, _, _)) => from_the_pieces(15),
            (true, true, (_, 2.., _)) => from_the_pieces(21),
            (true, true, (_, _, 2..)) => from_the_pieces(31),
            (true, true, (_, 1, _)) => from_the_pieces(43),
            (true, ..) if own <= 3 => 63,
            _ => return None,
        })
    }
}

impl Remember for BareKingCount {
    fn size(&self) -> u16 {
        64 + RUN_OUT + 1
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        let Some(limit) = self.limit(&made.after, side) else { return 0 };
        let is_newly_bare = made.before.side(side).len() > 1 && made.after.side(side).len() == 1;
        match made.before.memory(side) {
            0 => limit + RUN_OUT,
            left if is_newly_bare => left.min(limit + RUN_OUT),
            left => (left - u16::from(side == made.mover())).max(RUN_OUT),
        }
    }

    fn describe(&self, memory: u16) -> Option<String> {
        (memory > RUN_OUT).then(|| format!("{} to count for a draw", memory - RUN_OUT))
    }
}

impl Draw for BareKingCount {
    fn is_drawn(&self, view: &View) -> bool {
        Colour::BOTH.into_iter().any(|side| view.memory(side) == RUN_OUT)
    }
}

variant_option!(101, |variant| {
    let cambodian = variant.is("countingRule", "cambodian");
    if variant.is("countingRule", "asean") || cambodian {
        let khon = variant.piece("silver").map_or('S', |piece| piece.letter);
        variant.add("bare-king-count").set("khon", khon).set("cambodian", cambodian);
    }
});
