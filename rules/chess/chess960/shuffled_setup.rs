use houserules::chess::prelude::*;

rule! {
    /// The pieces on the first rank are shuffled, in one of 960 ways. The bishops stand on
    /// different colours, the king stands between the rooks, and Black's pieces mirror White's.
    pub struct ShuffledSetup: Setup {
        /// Which of the 960, by its standard number. With -1 the game's seed chooses, and seed 0
        /// gives 518, the usual setup.
        number: i16 = -1 in -1..=959,
    }
    id = "shuffled-setup";
    within = "chess960";
    examples = ["1k6/8/8/8/8/8/8/RK5R w AH => b1h1" => "1k6/8/8/8/8/8/8/R4RK1"];
}

const USUAL: u64 = 518;

impl Setup for ShuffledSetup {
    fn placement(&self, seed: u64) -> String {
        let number = usize::try_from(self.number).unwrap_or(((seed % 960 + USUAL) % 960) as usize);
        let knights = (0..5).flat_map(|first| (first + 1..5).map(move |second| [first, second]));
        let mut rank = vec!['R', 'K', 'R'];
        knights.skip(number / 96).take(1).flatten().for_each(|place| rank.insert(place, 'N'));
        rank.insert(number / 16 % 6, 'Q');
        let mut bishops = [number % 4 * 2 + 1, number / 4 % 4 * 2];
        bishops.sort();
        bishops.into_iter().for_each(|file| rank.insert(file, 'B'));
        let white = String::from_iter(rank);
        format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white}", white.to_lowercase())
    }

    fn shuffles(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use houserules::RuleSet;
    use rstest::rstest;

    #[rstest]
    #[case::the_first(0, 7, "bbqnnrkr")]
    #[case::the_usual_one(518, 7, "rnbqkbnr")]
    #[case::the_last(959, 7, "rkrnnqbb")]
    #[case::the_seed_counts_on_from_the_usual_one(-1, 960 + 441, "rkrnnqbb")]
    fn sets_up(#[case] number: i16, #[case] seed: u64, #[case] rank: &str) {
        let set = RuleSet::built_in("chess960").unwrap().set("setup.number", number).unwrap();
        assert_eq!(&set.build().unwrap().start_with(2, seed).unwrap().text()[..8], rank);
    }

    #[rstest]
    #[case::the_king_stays("1k6/8/8/8/8/8/8/6KR w K => O-O", "1k6/8/8/8/8/8/8/5RK1")]
    #[case::the_rook_was_a_shield("4k3/8/8/8/8/8/8/rRK5 w B => O-O-O", "ILLEGAL_MOVE")]
    fn castles(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ShuffledSetup>(given, expected);
    }
}
