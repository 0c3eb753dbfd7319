use houserules::dice::prelude::*;

rule! {
    /// In a straight, a one may stand for any face.
    pub struct WildOne: Modifier {}
    id = "wild-one";
    examples = ["large-straight:12356" => 40];
}

impl Modifier for WildOne {
    fn readings(&self, view: &View, scored: &CardBox, roll: Roll) -> Vec<Roll> {
        let mut readings = vec![roll];
        if scored.name.contains("straight") {
            readings.extend((2..=view.faces()).filter_map(|face| roll.turned(1, face)));
        }
        readings
    }
}
