use houserules::chess::prelude::*;

rule! {
    /// The first player to give three checks wins.
    pub struct ThirdCheck: Remember + Ending {
        /// How many checks win the game.
        checks: u8 = 3 in 1..=99,
    }
    id = "third-check";
    fills = "tally";
    needs = ["royalty"];
    within = "three-check";
    examples = ["4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1 => Ra8" => "player 1 wins"];
}

impl Remember for ThirdCheck {
    fn is_tally(&self) -> bool {
        true
    }

    fn size(&self) -> u16 {
        u16::from(self.checks) + 1
    }

    fn first(&self, _side: Colour) -> u16 {
        self.checks.into()
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        let gives_check = side == made.mover() && made.after.is_check();
        made.before.tally(side).saturating_sub(gives_check.into()).into()
    }

    fn describe(&self, checks: u16) -> Option<String> {
        Some(format!("{checks} to go"))
    }
}

impl Ending for ThirdCheck {
    fn finish(&self, view: &View) -> Option<Finish> {
        Colour::BOTH.into_iter().find(|&side| view.tally(side) == 0).map(Finish::Win)
    }
}

variant_option!(84, |variant| {
    if variant.flag("checkCounting", false) && variant.has("royalty") {
        let fen = variant.text("startFen").unwrap_or_default();
        let counts = fen.split_whitespace().skip(1).find_map(|field| field.split_once('+'));
        match counts.unwrap_or(("1", "1")) {
            (white, black) if white == black => _ = variant.add("third-check").set("checks", white),
            _ => variant.refuse("checkCounting", "unless both sides need as many checks"),
        }
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_check_is_counted(
        "4k3/8/8/8/8/8/8/R3K3 w => Ra8",
        "R3k3/8/8/8/8/8/8/4K3 b - - 2+3 1 1"
    )]
    #[case::checks_given_may_stand_last(
        "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+0 => Ra2",
        "4k3/8/8/8/8/8/R7/4K3 b - - 2+3 1 1"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ThirdCheck>(given, expected);
    }
}
