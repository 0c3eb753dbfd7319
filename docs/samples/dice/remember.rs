use houserules::dice::prelude::*;

rule! {
    /// A player may not fill two upper boxes in a row.
    pub struct MixItUp: Remember + Restriction {}
    id = "mix-it-up";
    examples = ["ones:11234,twos:22345" => "BOX_FORBIDDEN"];
}

impl Remember for MixItUp {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, _memory: u16, fill: &Fill) -> u16 {
        if fill.section.is_upper() { 1 } else { 0 }
    }

    fn describe(&self, memory: u16) -> Option<String> {
        if memory == 1 { Some("lower box next".into()) } else { None }
    }
}

impl Restriction for MixItUp {
    fn allows(&self, view: &View, scored: &CardBox) -> bool {
        !scored.section.is_upper() || view.memory() == 0
    }
}
