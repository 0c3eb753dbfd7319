//! A player may not fill two upper boxes in a row.

fn about() {
    #{
        game: "dice",
        roles: ["remember", "restriction"],
        examples: [["ones:11234,twos:22345", "BOX_FORBIDDEN"]],
    }
}

fn size() { 2 }

fn remember(memory, fill) {
    if fill.section.is_upper() { 1 } else { 0 }
}

fn describe(memory) {
    if memory == 1 { "lower box next" }
}

fn allows(view, scored) { !scored.section.is_upper() || view.memory() == 0 }
