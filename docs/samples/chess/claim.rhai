//! A player who has more pieces may type `truce` for a draw.

fn about() {
    #{
        game: "chess",
        role: "claim",
        examples: [["4k3/8/8/8/8/8/P7/4K3 w => truce", "draw"], ["truce", "ILLEGAL_MOVE"]],
    }
}

fn words() { ["truce"] }

fn finish(view) {
    let leads = view.side(view.turn()).len() > view.side(!view.turn()).len();
    if leads { "draw" } else { "only the stronger side may" }
}
