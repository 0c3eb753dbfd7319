//! The roles that stored scripts may still name.

use script::__private::FormerRole;

kernel::inventory::submit!(FormerRole {
    game: "chess",
    name: "shelter",
    successors: &["protection"],
    adapter: "
        fn adapted_protection_protects(letter) { true }
        fn adapted_protection_squares(view, piece) {
            let is_protected = true;
            is_protected = {protection.protects/1}(piece.letter());
            let safe = [];
            if is_protected { safe.push({protection.squares/2}(view, piece)); }
            if view.is_royal(piece) {
                let other = view.pieces(!piece.colour(), piece.letter());
                safe.push({shelter.squares/1}(other.get(0)));
            }
            safe
        }",
});

kernel::inventory::submit!(FormerRole {
    game: "chess",
    name: "tally",
    successors: &["remember", "ending"],
    adapter: r#"
        fn adapted_remember_is_tally() { true }
        fn adapted_remember_size() { 256 }
        fn adapted_remember_first(side) { {tally.target/0}() }
        fn adapted_remember_describe(to_go) { `${to_go} to go` }
        fn adapted_remember_remember(made, side) {
            let to_go = made.before.tally(side);
            let is_counted = to_go > 0 && side == made.mover() && {tally.counts/1}(made.after);
            if is_counted { to_go - 1 } else { to_go }
        }
        fn adapted_ending_finish(view) {
            for side in ["white", "black"] {
                if view.tally(side) == 0 { return win(side); }
            }
            {ending.finish/1}(view)
        }
        fn adapted_ending_outlook(board, side, material) {
            material -= 250 * board.tally(side);
            material = {ending.outlook/3}(board, side, material);
            material
        }"#,
});
