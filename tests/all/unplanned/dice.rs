use houserules::dice::prelude::*;

rule! {
    /// Chance scores only if it beats the sixes, and the last box to be filled counts double.
    struct Above: Modifier {}
    id = "test-above";
    examples = ["sixes:66666,chance:12345" => 30];
}

impl Modifier for Above {
    fn points(&self, view: &View, scored: &CardBox, points: u16) -> u16 {
        let is_beaten = scored.name == "chance" && view.points("sixes") >= Some(points);
        let times = if view.filled() + 1 == view.boxes().len() { 2 } else { 1 };
        if is_beaten { 0 } else { points * times }
    }
}

rule! {
    /// A one may be read as a two, and a box on the first roll earns a point.
    struct Lucky: Modifier + Bonus {}
    id = "test-lucky";
    examples = ["roll:13456,twos" => 3];
}

impl Modifier for Lucky {
    fn readings(&self, _view: &View, _scored: &CardBox, roll: Roll) -> Vec<Roll> {
        [roll].into_iter().chain(roll.turned(1, 2)).collect()
    }
}

impl Bonus for Lucky {
    fn memory(&self) -> u16 {
        1
    }

    fn award(&self, memory: u16, fill: &Fill) -> Award {
        Award::remember(memory).pay((fill.roll_number() == 1).into())
    }
}

rule! {
    /// After an odd roll, odd dice may go only in the upper section. Dice that are all alike on a first
    /// roll must stand.
    struct Fussy: Remember + Restriction {}
    id = "test-fussy";
    examples = ["ones:11111,chance:11111" => "BOX_FORBIDDEN"];
}

impl Remember for Fussy {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, _memory: u16, fill: &Fill) -> u16 {
        fill.roll.sum() % 2
    }
}

impl Restriction for Fussy {
    fn allows(&self, view: &View, scored: &CardBox) -> bool {
        scored.section.is_upper() || view.roll().sum().is_multiple_of(2) || view.memory() == 0
    }

    fn allows_another_roll(&self, roll: &Roll, roll_number: u8) -> bool {
        roll_number > 1 || roll.all_alike().is_none()
    }
}

rule! {
    /// The first turn has a roll less, and a zero earns one more in the next.
    struct Tired: Rolls {}
    id = "test-tired";
    examples = ["roll:12345,r,roll:12345,r" => "BAD_DICE"];
}

impl Rolls for Tired {
    fn first(&self, usual: u8) -> u8 {
        usual - 1
    }

    fn next(&self, _view: &View, fill: &Fill, usual: u8) -> u8 {
        usual + u8::from(fill.points == 0)
    }
}

rule! {
    /// The lowest total wins, and everyone starts with three.
    struct Least: Goal {}
    id = "test-least";
    examples = ["ones:11111" => 8];
}

impl Goal for Least {
    fn best(&self) -> Best {
        Best::Lowest
    }

    fn head_start(&self, _player: usize) -> i16 {
        3
    }
}

rule! {
    /// All dice alike must go in a lower box if one is open, and earn nine there.
    struct Jester: Joker {}
    id = "test-jester";
    examples = ["chance:66666" => 9];
}

impl Joker for Jester {
    fn is_joker(&self, roll: &Roll) -> bool {
        roll.all_alike().is_some()
    }

    fn offer(&self, _roll: &Roll, open: &OpenBoxes) -> Option<Offer> {
        Some(Offer::only(open.in_section(Section::Lower)).in_full())
    }

    fn points(&self, _roll: &Roll, _scored: &CardBox, _points: u16) -> u16 {
        9
    }
}
