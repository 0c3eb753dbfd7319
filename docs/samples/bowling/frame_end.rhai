//! A first ball that misses ends the frame.

fn about() {
    #{ game: "bowling", role: "frame-end", examples: [["0 5 5 3", 16]] }
}

fn ends(frame) { frame.balls() == [0] }
