//! Sowing skips any pit that already holds five stones or more.

fn about() {
    #{
        game: "mancala",
        role: "modifier",
        examples: [["1,5,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0", "0,5,1,0,0,0,0,1,0,0,0,0,0,0"]],
    }
}

fn fall(hand, bin) {
    if hand.board().in_pit(bin) >= 5 { "skips" } else { bin }
}
