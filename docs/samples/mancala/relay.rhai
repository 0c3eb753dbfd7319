//! If your last stone lands in a pit of your own that was not empty, pick it up and sow on.

fn about() {
    #{ game: "mancala", role: "relay", examples: [["0", "0,5,5,5,0,5,1,5,5,5,4,4,4,0"]] }
}

fn sows_on(sown) {
    if sown.last.is_pit_of("own") && sown.in_pit(sown.last) > 1 { sown.last }
}
