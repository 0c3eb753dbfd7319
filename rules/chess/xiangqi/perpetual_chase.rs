use houserules::chess::prelude::*;

rule! {
    /// If a game is drawn by repetition, a player who has chased one piece with every move loses
    /// instead, as the Asian Xiangqi Federation has it.
    ///
    /// A move chases a piece if it makes a new threat to capture it, and the piece is unprotected or
    /// worth more than its attacker. The king and soldiers may chase freely, and soldiers that have
    /// not crossed the river may be chased. To attack a piece that can capture the attacker, and is
    /// of its kind, only offers an exchange.
    pub struct PerpetualChase: TieBreak {
        /// The king's letter.
        king: char = 'K',
        /// The soldiers.
        soldiers: Letters = "P",
        /// The pieces that are worth most.
        major: Letters = "R",
        /// Those that are worth less than these, but more than the rest.
        minor: Letters = "CN",
    }
    id = "perpetual-chase";
    within = "xiangqi";
    examples = ["3k5/9/9/c8/9/9/9/9/1R7/4K4 w => b2a2,a7b7,a2b2,b7a7,b2a2,a7b7,a2b2,b7a7" => "player 2 wins"];
}

impl PerpetualChase {
    fn worth(&self, piece: Piece) -> u8 {
        2 * u8::from(self.major.contains(piece.letter()))
            + u8::from(self.minor.contains(piece.letter()))
    }

    /// The board after a capture, unless that would leave the captor's king in check.
    fn capture(&self, view: &View, from: Square, to: Square) -> Option<Board> {
        let mut board = **view;
        let piece = board.set(from, None)?;
        board.set(to, Some(piece));
        (!view.of(&board).is_side_in_check(piece.colour())).then_some(board)
    }

    fn can_capture(&self, view: &View, from: Square, to: Square) -> bool {
        view.attacks(from).contains(to) && self.capture(view, from, to).is_some()
    }

    fn chases(&self, view: &View, from: Square, to: Square) -> Option<bool> {
        let (attacker, victim) = (view.get(from)?, view.get(to)?);
        let has_crossed = 2 * view.shape().rank_of(victim.colour(), to) >= view.shape().ranks();
        let is_exempt = victim.letter() == self.king
            || (self.soldiers.contains(victim.letter()) && !has_crossed);
        let is_an_exchange =
            attacker.letter() == victim.letter() && self.can_capture(view, to, from);
        let after = self.capture(view, from, to).filter(|_| !is_exempt && !is_an_exchange)?;
        let is_protected =
            after.side(victim.colour()).any(|guard| self.can_capture(&view.of(&after), guard, to));
        Some(!is_protected || self.worth(victim) > self.worth(attacker))
    }
}

impl TieBreak for PerpetualChase {
    fn harried(&self, made: &Made) -> Squares {
        let (before, after, side) = (made.after.of(made.before), &made.after, made.mover());
        let attackers = after.side(side) & !after.kind(self.king) & !after.kinds(self.soldiers);
        let chased = attackers.flat_map(|from| {
            let was = if from == made.chosen.to { made.chosen.from } else { from };
            let chases = |view: &View, from, to| {
                view.attacks(from).contains(to) && self.chases(view, from, to) == Some(true)
            };
            (after.attacks(from) & after.side(!side))
                .filter(move |&to| chases(after, from, to) && !chases(&before, was, to))
        });
        chased.collect()
    }
}

variant_option!(111, |variant| {
    if let (true, Some(king)) = (variant.is("chasingRule", "axf"), variant.piece("king")) {
        let [soldiers, major, minor] =
            [&["soldier"][..], &["rook"], &["cannon", "horse"]].map(|it| variant.letters(it));
        variant.add("perpetual-chase").set("king", king.letter).set("soldiers", soldiers);
        variant.set("major", major).set("minor", minor);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_protected_piece_may_be_attacked(
        "3k5/9/9/c7r/9/9/9/9/1R7/4K4 w => b2a2,a7b7,a2b2,b7a7,b2a2,a7b7,a2b2,b7a7",
        "draw"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PerpetualChase>(given, expected);
    }
}
