//! A knight that reaches the far rank becomes a rook.

fn about() {
    #{
        game: "chess",
        role: "promotion",
        examples: [["4k3/8/1N6/8/8/8/8/4K3 w => b6a8r", "R3k3/8/8/8/8/8/8/4K3"]],
    }
}

fn zone() { ['N', rank(7)] }

fn choices() { "R" }
