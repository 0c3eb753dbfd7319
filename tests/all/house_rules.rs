//! Rules from outside the library, which no solver has heard of.

mod dice {
    use houserules::dice::prelude::*;

    rule! {
        /// The sum of the odd dice.
        pub struct Odds: Category {}
        id = "test-odds";
        examples = ["12345" => 9];
    }

    impl Category for Odds {
        fn score(&self, roll: &Roll) -> u16 {
            roll.sum_of(1) + roll.sum_of(3) + roll.sum_of(5)
        }
    }

    rule! {
        /// A box that scores, straight after two that did, earns seven more.
        pub struct Streak: Bonus {}
        id = "test-streak";
        examples = ["ones:11111,twos:22222,threes:33333" => 37];
    }

    impl Bonus for Streak {
        fn memory(&self) -> u16 {
            3
        }

        fn award(&self, streak: u16, fill: &Fill) -> Award {
            match (fill.points, streak) {
                (0, _) => Award::remember(0),
                (_, 2) => Award::remember(2).pay(7),
                _ => Award::remember(streak + 1),
            }
        }
    }
}

mod mancala {
    use houserules::mancala::prelude::*;

    rule! {
        /// A player who is behind captures the opponent's pit that their last stone falls in.
        pub struct Underdog: Capture {}
        id = "test-underdog";
        examples = ["1,0,0,0,0,2,0,3,1,0,0,0,0,3/1 => 5" => "1,0,0,0,0,0,5,0,1,0,0,0,0,3"];
    }

    impl Capture for Underdog {
        fn captures(&self, sown: &Sown) -> Pits {
            let takes = sown.last.is_pit_of(Side::Other)
                && sown.stored(Side::Own) < sown.stored(Side::Other);
            takes.then_some(sown.last).into_iter().collect()
        }
    }

    rule! {
        /// Stones are sown into both stores, but not into the pit that they came from.
        pub struct Skipping: Sowing {}
        id = "test-skipping";
        examples = ["9,0,0,0,0,9,0,1,0,0,0,0,0,0/1 => 5" => "10,0,0,0,0,0,1,2,1,1,1,1,1,1"];
    }

    impl Sowing for Skipping {
        fn lap(&self, from: Bin) -> Vec<Bin> {
            from.onwards().filter(|&bin| bin != from).collect()
        }
    }

    rule! {
        /// The second player moves again after sowing their first pit.
        pub struct Handicap: ExtraTurn {}
        id = "test-handicap";
        examples = ["0,7" => "player 2 to move"];
    }

    impl ExtraTurn for Handicap {
        fn moves_again(&self, sown: &Sown) -> bool {
            sown.from.place() == 0 && sown.mover() == 1
        }
    }
}

mod chess {
    use houserules::chess::prelude::*;

    rule! {
        /// The moo (Z) goes as a knight does, by either of two ways that can each be blocked.
        pub struct Moo: Movement {}
        id = "test-moo";
        examples = ["a1" => "a2 b1 b2 b3 c2"];
    }

    impl Movement for Moo {
        fn letter(&self) -> char {
            'Z'
        }

        fn lines(&self, from: Square) -> Vec<Line> {
            let ways = directions(1, 2).flat_map(|(files, ranks)| {
                [(files / 2, ranks / 2), (files.signum(), ranks.signum())].map(|first| {
                    Line::through(
                        [first, (files, ranks)].into_iter().map_while(|step| from.step(step)),
                    )
                })
            });
            ways.collect()
        }
    }
}
