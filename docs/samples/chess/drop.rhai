//! A piece from the pocket may be put on its side's first rank.

fn about() {
    #{
        game: "chess",
        role: "drop",
        examples: [["4k3/8/8/8/8/8/8/4K3[R] w => R@a1", "4k3/8/8/8/8/8/8/R3K3[]"]],
    }
}

fn squares(view, letter) { view.shape().rank(view.turn(), 0) }
