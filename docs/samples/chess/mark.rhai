//! A piece that has captured is a veteran.

fn about() {
    #{
        game: "chess",
        role: "mark",
        examples: [["e4,d5,exd5", "rnbqkbnr/ppp1pppp/8/3P^4/8/8/PPPP1PPP/RNBQKBNR"]],
    }
}

fn sign() { '^' }

fn marks(made) {
    let veterans = made.after.marked('^');
    if made.captured != () { veterans | made.chosen.to } else { veterans }
}
