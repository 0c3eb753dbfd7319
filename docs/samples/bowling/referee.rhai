//! The first bowler to reach fifty wins at once.

fn about() {
    #{ game: "bowling", role: "referee", examples: [["; => 10,1,1,10,1,1,10", "player 1 wins"]] }
}

fn outcome(board) {
    let first = board.totals().index_of(|total| total >= 50);
    if first >= 0 { win(first) }
}
