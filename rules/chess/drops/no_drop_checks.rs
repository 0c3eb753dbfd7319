use houserules::chess::prelude::*;

rule! {
    /// A drop may not give check.
    pub struct NoDropChecks: Restriction {}
    id = "no-drop-checks";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@f6" => "ILLEGAL_MOVE"];
}

impl Restriction for NoDropChecks {
    fn allows(&self, view: &View, chosen: Move) -> bool {
        chosen.dropped().is_none() || !view.gives_check(chosen)
    }

    fn reason(&self) -> String {
        "a drop may not give check".into()
    }
}

variant_option!(72, |variant| {
    if !variant.flag("dropChecks", true) && variant.has("royalty") {
        variant.add("no-drop-checks");
    }
});
