//! A bowler who strikes stays on, and bowls their next frame at once.

fn about() {
    #{ game: "bowling", role: "order", examples: [["; => 10", "player 1 to move"]] }
}

fn next(board, usual) {
    let last = board.last_bowler();
    if last != () && board.sheets()[last].frames[-1].cleared_in == 1 { last } else { usual }
}
