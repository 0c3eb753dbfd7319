use houserules::bowling::prelude::*;

rule! {
    /// B is a Brooklyn: a strike that crossed to the far side of the head pin.
    pub struct Brooklyn: Notation {}
    id = "brooklyn";
    examples = ["B 34" => 24, "3B" => "BAD_PINS"];
}

impl Notation for Brooklyn {
    fn marks(&self) -> &'static [&'static str] {
        &["B"]
    }

    fn pins(&self, view: &View, _mark: &str) -> Option<u8> {
        view.is_fresh_rack().then(|| view.standing())
    }
}
