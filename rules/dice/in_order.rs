use houserules::dice::prelude::*;

rule! {
    /// You must fill the boxes in order, from the top of the card to the bottom.
    pub struct InOrder: Restriction {}
    id = "in-order";
    examples = ["ones:11234,twos:22345" => 6, "twos:22345" => "BOX_FORBIDDEN"];
}

impl Restriction for InOrder {
    fn allows(&self, view: &View, scored: &CardBox) -> bool {
        // A card shows its upper section first, wherever the set lists those boxes.
        let section = |upper| view.boxes().iter().filter(move |b| b.section.is_upper() == upper);
        let mut above = section(true).chain(section(false)).take_while(|other| *other != scored);
        above.all(|other| !view.is_open(other.name))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_box_cannot_be_skipped("ones:11234,threes:33345", "BOX_FORBIDDEN")]
    #[case::the_next_box_takes_any_dice_for_zero("ones:23456", "0")]
    #[case::a_filled_box_is_still_just_used("ones:11234,ones:11234", "BOX_USED")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::InOrder>(given, expected);
    }
}
