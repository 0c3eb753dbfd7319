use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when both players pass, one after the other.
    pub struct TwoPasses: Remember + Ending {}
    id = "two-passes";
    within = "janggicasual";
    examples = ["pass,pass" => "draw"];
}

impl Remember for TwoPasses {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        if side == made.mover() { made.chosen.is_pass().into() } else { made.before.memory(side) }
    }
}

impl Ending for TwoPasses {
    fn finish(&self, view: &View) -> Option<Finish> {
        Colour::BOTH.iter().all(|&side| view.memory(side) == 1).then_some(Finish::Draw)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_move_between_them_lets_it_go_on("pass,a7a6,pass", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::TwoPasses>(given, expected);
    }
}
