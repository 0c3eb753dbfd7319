//! You may not sow your first pit while your store is empty.

fn about() {
    #{
        game: "mancala",
        role: "restriction",
        examples: [["0", "TOO_EARLY"], ["2,0", "player 2 to move"]],
    }
}

fn applies(before) { before.stored("own") == 0 }

fn forbids(sown) { sown.from.place() == 0 }

fn refusal() { refusal("TOO_EARLY", "store a stone before you sow the first pit") }
