use houserules::dice::prelude::*;

rule! {
    /// The sum of the dice that show one.
    pub struct Ones: Category {}
    id = "ones";
    examples = ["11125" => 3];
}

impl Category for Ones {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(1)
    }

    fn section(&self) -> Section {
        Section::Upper(1)
    }
}

rule! {
    /// The sum of the dice that show two.
    pub struct Twos: Category {}
    id = "twos";
    examples = ["22256" => 6];
}

impl Category for Twos {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(2)
    }

    fn section(&self) -> Section {
        Section::Upper(2)
    }
}

rule! {
    /// The sum of the dice that show three.
    pub struct Threes: Category {}
    id = "threes";
    examples = ["13336" => 9];
}

impl Category for Threes {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(3)
    }

    fn section(&self) -> Section {
        Section::Upper(3)
    }
}

rule! {
    /// The sum of the dice that show four.
    pub struct Fours: Category {}
    id = "fours";
    examples = ["14446" => 12];
}

impl Category for Fours {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(4)
    }

    fn section(&self) -> Section {
        Section::Upper(4)
    }
}

rule! {
    /// The sum of the dice that show five.
    pub struct Fives: Category {}
    id = "fives";
    examples = ["15556" => 15];
}

impl Category for Fives {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(5)
    }

    fn section(&self) -> Section {
        Section::Upper(5)
    }
}

rule! {
    /// The sum of the dice that show six.
    pub struct Sixes: Category {}
    id = "sixes";
    examples = ["12666" => 18];
}

impl Category for Sixes {
    fn score(&self, roll: &Roll) -> u16 {
        roll.sum_of(6)
    }

    fn section(&self) -> Section {
        Section::Upper(6)
    }
}

#[cfg(test)]
mod tests {
    use houserules::assert_case;
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::one_of_each_but_six("12345", [1, 2, 3, 4, 5, 0])]
    #[case::only_sixes("66666", [0, 0, 0, 0, 0, 30])]
    fn each_box_takes_its_own_face(#[case] roll: &str, #[case] points: [u16; 6]) {
        assert_case::<Ones>(roll, points[0]);
        assert_case::<Twos>(roll, points[1]);
        assert_case::<Threes>(roll, points[2]);
        assert_case::<Fours>(roll, points[3]);
        assert_case::<Fives>(roll, points[4]);
        assert_case::<Sixes>(roll, points[5]);
    }
}
