use houserules::dice::prelude::*;

rule! {
    /// The upper section must be full before any lower box is filled.
    pub struct UpperFirst: Restriction {}
    id = "upper-first";
    examples = ["chance:12345" => "BOX_FORBIDDEN"];
}

impl Restriction for UpperFirst {
    fn allows(&self, view: &View, scored: &CardBox) -> bool {
        let mut upper = view.boxes().iter().filter(|other| other.section.is_upper());
        scored.section.is_upper() || upper.all(|other| !view.is_open(other.name))
    }
}
