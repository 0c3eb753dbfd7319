//! Each side starts with a king and eight pawns.

fn about() {
    #{ game: "chess", role: "setup", examples: [["", "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3"]] }
}

fn placement(seed) { "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3" }
