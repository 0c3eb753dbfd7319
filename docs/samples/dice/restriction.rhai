//! The upper section must be full before any lower box is filled.

fn about() {
    #{ game: "dice", role: "restriction", examples: [["chance:12345", "BOX_FORBIDDEN"]] }
}

fn allows(view, scored) {
    let upper = view.boxes().filter(|other| other.section.is_upper());
    scored.section.is_upper() || upper.all(|other| !view.is_open(other.name))
}
