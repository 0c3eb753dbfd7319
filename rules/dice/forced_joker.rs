use houserules::dice::prelude::*;

rule! {
    /// Once your Yahtzee box is filled, even with zero, a roll with all the dice alike is a joker.
    ///
    /// A joker must go in the upper box for its face, if that is open. If not, it must go in an
    /// open lower box, where Full House and the straights score their full points. If no lower box
    /// is open either, it scores zero in another upper box.
    pub struct ForcedJoker: Joker {}
    id = "forced-joker";
    needs = ["yahtzee"];
    examples = [
        "yahtzee:12346,chance:22222" => "BOX_FORBIDDEN",
        "yahtzee:12346,twos:21346,large-straight:22222" => 42,
    ];
}

impl Joker for ForcedJoker {
    fn is_joker(&self, roll: &Roll) -> bool {
        roll.all_alike().is_some()
    }

    fn offer(&self, roll: &Roll, open: &OpenBoxes) -> Option<Offer> {
        let own = open.in_section(Section::Upper(roll.all_alike()?));
        let lower = open.in_section(Section::Lower);
        if !open.named("yahtzee").is_empty() {
            None
        } else if !own.is_empty() {
            Some(Offer::only(own))
        } else if !lower.is_empty() {
            Some(Offer::only(lower).in_full())
        } else {
            Some(Offer::only(open.all()))
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::no_joker_while_the_yahtzee_box_is_open("twos:21346,full-house:22222", "2")]
    #[case::its_upper_box_takes_it("yahtzee:12346,twos:22222", "10")]
    #[case::lower_boxes_come_before_other_upper_ones(
        "yahtzee:12346,twos:21346,ones:22222",
        "BOX_FORBIDDEN"
    )]
    #[case::full_house_scores_in_full("yahtzee:12346,twos:21346,full-house:22222", "27")]
    #[case::small_straight_scores_in_full("yahtzee:12346,twos:21346,small-straight:22222", "32")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ForcedJoker>(moves, expected);
    }
}
