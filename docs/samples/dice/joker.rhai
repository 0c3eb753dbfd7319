//! Five sixes may go in any open box, and score in full there.

fn about() {
    #{
        game: "dice",
        role: "joker",
        examples: [["large-straight:66666", 40], ["large-straight:55555", 0]],
    }
}

fn is_joker(roll) { roll.all_alike() == 6 }

fn offer(roll, open) { only(open.all()).in_full() }
