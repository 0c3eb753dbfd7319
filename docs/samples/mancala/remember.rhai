//! A player may not sow the same pit twice in a row.

fn about() {
    #{
        game: "mancala",
        roles: ["remember", "restriction"],
        examples: [["0,12,0", "SAME_PIT"]],
    }
}

fn size() { 17 }

fn remember(sown) { sown.from.place() + 1 }

fn forbids(sown) { sown.memory("own") == remember(sown) }

fn refusal() { refusal("SAME_PIT", "you sowed that pit last time") }
