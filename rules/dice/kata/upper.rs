use houserules::dice::prelude::*;

rule! {
    /// How many dice show one.
    pub struct KataOnes: Category {}
    id = "kata-ones";
    fills = "ones";
    examples = ["11125" => 3];
}

impl Category for KataOnes {
    fn score(&self, roll: &Roll) -> u16 {
        roll.count(1).into()
    }

    fn section(&self) -> Section {
        Section::Upper(1)
    }
}

rule! {
    /// How many dice show two.
    pub struct KataTwos: Category {}
    id = "kata-twos";
    fills = "twos";
    examples = ["22256" => 3];
}

impl Category for KataTwos {
    fn score(&self, roll: &Roll) -> u16 {
        roll.count(2).into()
    }

    fn section(&self) -> Section {
        Section::Upper(2)
    }
}

rule! {
    /// How many dice show three.
    pub struct KataThrees: Category {}
    id = "kata-threes";
    fills = "threes";
    examples = ["13336" => 3];
}

impl Category for KataThrees {
    fn score(&self, roll: &Roll) -> u16 {
        roll.count(3).into()
    }

    fn section(&self) -> Section {
        Section::Upper(3)
    }
}

rule! {
    /// How many dice show four.
    pub struct KataFours: Category {}
    id = "kata-fours";
    fills = "fours";
    examples = ["14446" => 3];
}

impl Category for KataFours {
    fn score(&self, roll: &Roll) -> u16 {
        roll.count(4).into()
    }

    fn section(&self) -> Section {
        Section::Upper(4)
    }
}

rule! {
    /// How many dice show five.
    pub struct KataFives: Category {}
    id = "kata-fives";
    fills = "fives";
    examples = ["15556" => 3];
}

impl Category for KataFives {
    fn score(&self, roll: &Roll) -> u16 {
        roll.count(5).into()
    }

    fn section(&self) -> Section {
        Section::Upper(5)
    }
}

rule! {
    /// How many dice show six.
    pub struct KataSixes: Category {}
    id = "kata-sixes";
    fills = "sixes";
    examples = ["12666" => 3];
}

impl Category for KataSixes {
    fn score(&self, roll: &Roll) -> u16 {
        roll.count(6).into()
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
    #[case::one_of_each_but_six("12345", [1, 1, 1, 1, 1, 0])]
    #[case::only_sixes("66666", [0, 0, 0, 0, 0, 5])]
    fn each_box_takes_its_own_face(#[case] roll: &str, #[case] points: [u16; 6]) {
        assert_case::<KataOnes>(roll, points[0]);
        assert_case::<KataTwos>(roll, points[1]);
        assert_case::<KataThrees>(roll, points[2]);
        assert_case::<KataFours>(roll, points[3]);
        assert_case::<KataFives>(roll, points[4]);
        assert_case::<KataSixes>(roll, points[5]);
    }
}
