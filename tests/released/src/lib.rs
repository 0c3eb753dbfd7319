//! Rules, sets and a game, in each form that the first release took.

pub mod countdown;

pub mod dice {
    use houserules::dice::prelude::*;
    use houserules::{About, Parameter, Registration, Rule, Settings, inventory};

    rule! {
        /// The dice are five in a row.
        pub struct InOrder: Category {
            /// What the box is worth.
            points: u16 = 33 in 0..=100,
        }
        id = "in-order";
        examples = ["12345" => 33, "12346" => 0];
    }

    impl Category for InOrder {
        fn score(&self, roll: &Roll) -> u16 {
            if roll.longest_run() >= 5 { self.points } else { 0 }
        }
    }

    /// The plain form of a rule.
    pub struct ZeroPenalty(u16);

    impl Rule for ZeroPenalty {
        fn about() -> About {
            About::new("zero-penalty", "The second zero is paid for.")
                .parameter(Parameter::new::<u16>("points", "What it is paid.", 7))
                .example("ones:22345,twos:13345", "7")
        }

        fn new(settings: &Settings) -> Self {
            Self(settings.get("points"))
        }
    }

    impl Bonus for ZeroPenalty {
        fn memory(&self) -> u16 {
            3
        }

        fn award(&self, zeros: u16, fill: &Fill) -> Award {
            match (fill.points, zeros) {
                (0, 1) => Award::remember(2).pay(self.0),
                (0, 0) => Award::remember(1),
                _ => Award::remember(zeros),
            }
        }
    }

    inventory::submit!(Registration::new::<ZeroPenalty, dyn Bonus>(file!()));

    rule! {
        /// Three dice, rolled twice.
        pub struct Sevens: ::houserules::dice::Cup {}
        id = "sevens";
        examples = ["chance:123" => 6];
    }

    impl Cup for Sevens {
        fn count(&self) -> u8 {
            3
        }

        fn rolls(&self) -> u8 {
            2
        }
    }

    houserules::rule_set!("generala.toml");
}

pub mod bowling {
    use houserules::bowling::prelude::*;

    rule! {
        /// Every frame is worth a pin more.
        pub struct Handicap: Bonus {}
        id = "handicap";
        examples = ["34" => 8];
    }

    impl Bonus for Handicap {
        fn points(&self, _frame: &Frame, _next: &[u8]) -> u16 {
            1
        }
    }

    rule! {
        /// A ball that fells nothing ends its frame.
        pub struct Foul: FrameEnd {}
        id = "foul";
        examples = ["- 5/ 2" => 14];
    }

    impl FrameEnd for Foul {
        fn ends(&self, frame: &Frame) -> bool {
            frame.balls().last() == Some(&0)
        }
    }

    rule! {
        /// A ball counts one pin at least.
        pub struct LowBall: Counting {}
        id = "low-ball";
        examples = ["--" => 2];
    }

    impl Counting for LowBall {
        fn count(&self, _earlier: &[u8], standing: u8, pins: u8) -> u8 {
            pins.max(1).min(standing)
        }
    }

    houserules::rule_set!("low-ball.toml");
}

pub mod mancala {
    use houserules::mancala::prelude::*;

    rule! {
        /// A last stone that makes five in an opponent's pit captures them.
        pub struct Avalanche: Capture {}
        id = "avalanche";
        examples = ["3" => "4,4,4,0,5,5,6,0,4,4,4,4,4,0"];
    }

    impl Capture for Avalanche {
        fn captures(&self, sown: &Sown) -> Pits {
            let takes = sown.last.is_pit_of(Side::Other) && sown.in_pit(sown.last) == 5;
            takes.then_some(sown.last).into_iter().collect()
        }
    }

    rule! {
        /// The first pit may not be sown while it holds four.
        pub struct PieRule: Restriction {}
        id = "pie-rule";
        examples = ["0" => "NOT_YET"];
    }

    impl Restriction for PieRule {
        fn forbids(&self, sown: &Sown) -> bool {
            sown.from.place() == 0 && sown.last.place() == 4
        }

        fn refusal(&self) -> Refusal {
            Refusal::new("NOT_YET", "that pit must wait")
        }
    }

    houserules::rule_set!("avalanche.toml");
}

pub mod chess {
    use houserules::chess::prelude::*;

    rule! {
        /// The grasshopper (G) steps one square forwards.
        pub struct Grasshopper: Movement {}
        id = "grasshopper";
        examples = ["a1" => "a2"];
    }

    impl Movement for Grasshopper {
        fn letter(&self) -> char {
            'G'
        }

        fn lines(&self, from: Square) -> Vec<Line> {
            vec![Line::through(from.step((0, 1)))]
        }
    }

    houserules::rule_set!("crazyhouse.toml");
}
