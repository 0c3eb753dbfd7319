use houserules::chess::prelude::*;

rule! {
    /// A player who has more pieces may type `truce` for a draw.
    pub struct Truce: Claim {}
    id = "truce";
    examples = ["4k3/8/8/8/8/8/P7/4K3 w => truce" => "draw", "truce" => "ILLEGAL_MOVE"];
}

impl Claim for Truce {
    fn words(&self) -> &'static [&'static str] {
        &["truce"]
    }

    fn finish(&self, view: &View) -> Result<Finish, String> {
        let leads = view.side(view.turn()).len() > view.side(!view.turn()).len();
        if leads { Ok(Finish::Draw) } else { Err("only the stronger side may".into()) }
    }
}
