//! If your last stone lands in your last pit, you move again.

fn about() {
    #{
        game: "mancala",
        role: "turn",
        examples: [["1", "player 1 to move"], ["0", "player 2 to move"]],
    }
}

fn moves_again(sown) { sown.row("own")[-1] == sown.last }
