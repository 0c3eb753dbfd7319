use houserules::chess::prelude::*;

rule! {
    /// When the kings face each other along an open line, the player to move must end that, or pass.
    /// The pass ends the game as a draw, even in check.
    pub struct Bikjang: SpecialMove + Restriction + Remember + Ending {
        /// The kings' letter.
        king: char = 'K',
    }
    id = "bikjang";
    examples = ["4k3/8/8/8/8/8/P7/3K4 w => Ke1,pass" => "draw"];
}

impl Bikjang {
    fn do_kings_face(&self, board: &Board) -> bool {
        let kings = board.kind(self.king);
        let sees_a_king = |from: Square, step| {
            let mut line = std::iter::successors(from.step(step), |square| square.step(step));
            line.find(|&square| board.has_piece(square)).is_some_and(|first| kings.contains(first))
        };
        kings.first().is_some_and(|king| sees_a_king(king, (0, 1)) || sees_a_king(king, (1, 0)))
    }
}

impl SpecialMove for Bikjang {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        moves.extend(self.do_kings_face(view).then(Move::pass));
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn passes_in_check(&self) -> bool {
        true
    }
}

impl Restriction for Bikjang {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        if self.do_kings_face(view) {
            moves.retain(|chosen| {
                let mut after = **view;
                let piece = chosen.dropped().or_else(|| after.set(chosen.from, None));
                after.set(chosen.to, piece);
                chosen.is_pass() || !self.do_kings_face(&after)
            });
        }
    }

    fn reason(&self) -> String {
        "the kings face each other, so you must end that or pass".into()
    }
}

impl Remember for Bikjang {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, made: &Made, _side: Colour) -> u16 {
        (made.chosen.is_pass() && self.do_kings_face(made.before)).into()
    }
}

impl Ending for Bikjang {
    fn finish(&self, view: &View) -> Option<Finish> {
        (view.memory(Colour::White) == 1).then_some(Finish::Draw)
    }
}

variant_option!(87, |variant| {
    if let (true, Some(king)) = (variant.flag("bikjangRule", false), variant.piece("king")) {
        variant.add("bikjang").set("king", king.letter);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::another_move_does_not_answer_it("4k3/p7/8/8/8/8/P7/3K4 w => Ke1,a6", "ILLEGAL_MOVE")]
    #[case::the_king_may_step_aside("4k3/8/8/8/8/8/P7/3K4 w => Ke1,Kd8", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Bikjang>(given, expected);
    }
}
