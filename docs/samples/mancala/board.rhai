//! Three pits a side, with two stones in each.

fn about() {
    #{ game: "mancala", role: "board", examples: [["", "2,2,2,0,2,2,2,0"]] }
}

fn pits() { 3 }

fn stones() { 2 }
