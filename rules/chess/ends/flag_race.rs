use houserules::chess::prelude::*;

rule! {
    /// A player wins by bringing a piece to their goal.
    pub struct FlagRace: Ending {
        /// White's pieces that count.
        white: Letters = "K",
        /// Black's.
        black: Letters = "K",
        /// White's goal.
        white_goal: Squares = "*8",
        /// Black's goal.
        black_goal: Squares = "*1",
        /// How many must be there.
        count: u8 = 1 in 1..=255,
        /// Whether one is enough, once the goal has no empty square.
        when_full: bool = false,
        /// Whether the other player has one more move. If Black then arrives too, it is a draw.
        last_reply: bool = false,
        /// Whether they count only if no capture could leave too few of them.
        safely: bool = false,
    }
    id = "flag-race";
    examples = ["8/K7/8/8/8/7k/P7/8 w => Ka8" => "player 1 wins"];
}

impl FlagRace {
    fn goal(&self, side: Colour) -> Squares {
        side.pick(self.white_goal, self.black_goal)
    }

    fn runners(&self, board: &Board, side: Colour) -> Squares {
        board.side(side) & board.kinds(side.pick(self.white, self.black))
    }

    fn has_arrived(&self, view: &View, side: Colour, safely: bool) -> bool {
        let there = self.runners(view, side) & self.goal(side);
        let can_be_taken = |square| {
            let mut captors = view.side(!side).filter(|&from| view.attacks(from).contains(square));
            captors.any(|from| {
                let mut after = **view;
                let captor = after.set(from, None);
                after.set(square, captor);
                !view.of(&after).is_side_in_check(!side)
            })
        };
        // One move can take only one of them.
        let count = there.len() - usize::from(safely && there.into_iter().any(can_be_taken));
        count >= self.count.into()
            || (count > 0 && self.when_full && !self.goal(side).meets(view.vacant()))
    }

    /// Whether the player to move gets their reply. A king gets one only if it can arrive.
    fn may_reply(&self, view: &View) -> bool {
        let (side, runners) = (view.turn(), self.runners(view, view.turn()));
        let is_a_king = |square| view.get(square).is_some_and(|piece| view.is_royal(piece));
        if runners.is_empty() || !runners.into_iter().all(is_a_king) {
            return true;
        }
        let arrives =
            |chosen: Move| runners.contains(chosen.from) && self.goal(side).contains(chosen.to);
        side == Colour::Black && view.moves().iter().any(arrives)
    }
}

impl Ending for FlagRace {
    fn finish(&self, view: &View) -> Option<Finish> {
        let side = Some(view.turn()).filter(|_| view.moves_made() == 0)?;
        if self.last_reply && self.has_arrived(view, side, false) {
            let is_level = side == Colour::White && self.has_arrived(view, !side, false);
            return Some(if is_level { Finish::Draw } else { Finish::Win(side) });
        }
        if self.safely && self.has_arrived(view, side, true) {
            return Some(Finish::Win(side));
        }
        let has_arrived = self.has_arrived(view, !side, self.safely);
        (has_arrived && (self.safely || !self.last_reply || !self.may_reply(view)))
            .then_some(Finish::Win(!side))
    }
}

variant_option!(82, |variant| {
    let [white, black] = variant
        .both("flagPiece|flagPiece<Side>", |variant, keys, _| variant.piece_set(keys, &["*"]));
    let keys = "<side>Flag|flagRegion|flagRegion<Side>";
    let [white_goal, black_goal] =
        variant.both(keys, |variant, keys, _| variant.region(keys, Squares::NONE));
    let (count, when_full) =
        (variant.number("flagPieceCount", 1), variant.flag("flagPieceBlockedWin", false));
    let (last_reply, safely) =
        (variant.flag("flagMove", false), variant.flag("flagPieceSafe", false));
    if !(white_goal | black_goal).is_empty() {
        variant.add("flag-race").set("white", white).set("black", black);
        variant.set("white-goal", white_goal).set("black-goal", black_goal).set("count", count);
        variant.set("when-full", when_full).set("last-reply", last_reply).set("safely", safely);
    }
});
