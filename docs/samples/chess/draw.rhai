//! The game is drawn when no pawn is left.

fn about() {
    #{ game: "chess", role: "draw", examples: [["4k3/8/8/8/8/8/p7/R3K3 w => Rxa2", "draw"]] }
}

fn is_drawn(view) { view.kind('P').is_empty() }
