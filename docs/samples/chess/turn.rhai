//! A player who captures a pawn moves again.

fn about() {
    #{ game: "chess", role: "turn", examples: [["e4,d5,exd5", "player 1 to move"]] }
}

fn moves_again(made) { made.captured?.letter() == 'P' }
