//! If your last stone brings an opponent's pit to four stones, you capture them.

fn about() {
    #{
        game: "mancala",
        role: "capture",
        within: "kalah-3",
        examples: [["4", "3,3,3,3,0,4,5,0,3,3,3,3,3,0"]],
    }
}

fn captures(sown) {
    if sown.last.is_pit_of("other") && sown.in_pit(sown.last) == 4 { [sown.last] } else { [] }
}
