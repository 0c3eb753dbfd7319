use houserules::bowling::prelude::*;

rule! {
    /// After a last strike and then a miss, the next ball may not knock down every pin.
    pub struct NoSpareWithTheExtraBalls: Pinsetter {}
    id = "no-spare-with-the-extra-balls";
    mistake_in = "extra-balls";
    assuming = ["frames.count=1"];
    examples = ["10 0 10" => "BAD_PINS"];
}

impl Pinsetter for NoSpareWithTheExtraBalls {
    fn standing(&self, next: &View, left: u8) -> u8 {
        let is_after_a_miss = next.is_extra_ball() && left == next.full_rack();
        if is_after_a_miss { (left - 1).max(1) } else { next.standing() }
    }
}
