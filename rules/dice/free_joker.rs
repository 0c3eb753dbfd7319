use houserules::dice::prelude::*;

rule! {
    /// Once your Yahtzee box is filled, a roll with all the dice alike is a joker, and may go in
    /// any open box.
    ///
    /// A joker scores the full points for Full House or a straight only if the upper box for its
    /// face is already filled.
    pub struct FreeJoker: Joker {}
    id = "free-joker";
    needs = ["yahtzee"];
    examples = [
        "yahtzee:12346,large-straight:22222" => 0,
        "yahtzee:12346,twos:21346,large-straight:22222" => 42,
    ];
}

impl Joker for FreeJoker {
    fn is_joker(&self, roll: &Roll) -> bool {
        roll.all_alike().is_some()
    }

    fn offer(&self, roll: &Roll, open: &OpenBoxes) -> Option<Offer> {
        let own = open.in_section(Section::Upper(roll.all_alike()?));
        let are_both_filled = own.is_empty() && open.named("yahtzee").is_empty();
        if are_both_filled { Some(Offer::only(open.all()).in_full()) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_may_pass_over_its_upper_box("yahtzee:12346,chance:22222", 10)]
    #[case::it_may_zero_another_upper_box("yahtzee:12346,twos:21346,ones:22222", 2)]
    #[case::no_joker_while_the_yahtzee_box_is_open("twos:21346,full-house:22222", 2)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::FreeJoker>(moves, points);
    }
}
