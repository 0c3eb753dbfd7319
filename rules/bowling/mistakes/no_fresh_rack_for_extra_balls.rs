use houserules::bowling::prelude::*;

rule! {
    /// The pins are not all set up again for an extra ball, so it cannot be a strike.
    pub struct NoFreshRackForExtraBalls: Pinsetter {}
    id = "no-fresh-rack-for-extra-balls";
    mistake_in = "extra-balls";
    assuming = ["frames.count=1"];
    examples = ["10 10 10" => "BAD_PINS"];
}

impl Pinsetter for NoFreshRackForExtraBalls {
    fn standing(&self, next: &View, left: u8) -> u8 {
        if next.is_extra_ball() && left == 0 {
            (next.full_rack() - 1).max(1)
        } else {
            next.standing()
        }
    }
}
