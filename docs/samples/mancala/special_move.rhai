//! A player may sow a pit the other way round.

fn about() {
    #{
        game: "mancala",
        roles: ["special-move", "modifier"],
        examples: [["back:5", "4,5,5,5,5,0,0,4,4,4,4,4,4,0"]],
    }
}

fn word() { "back" }

fn action() { "sow" }

fn lap(hand, lap) {
    if hand.word() != "back" {
        return lap;
    }
    let round = hand.from.backwards().extract(1) + [hand.from];
    round.filter(|bin| bin in lap)
}
