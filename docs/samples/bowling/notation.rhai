//! B is a Brooklyn: a strike that crossed to the far side of the head pin.

fn about() {
    #{ game: "bowling", role: "notation", examples: [["B 34", 24], ["3B", "BAD_PINS"]] }
}

fn marks() { ["B"] }

fn pins(view, mark) {
    if view.is_fresh_rack() { view.standing() }
}
