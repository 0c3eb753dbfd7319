//! The roles that stored scripts may still name.

use script::__private::FormerRole;

kernel::inventory::submit!(FormerRole {
    game: "bowling",
    name: "counting",
    successors: &["modifier"],
    adapter: "
        fn adapted_modifier_goes_first() { true }
        fn adapted_modifier_count(view, pins) {
            pins = {counting.count/3}(view.earlier(), view.standing(), pins);
            pins = {modifier.count/2}(view, pins);
            pins
        }",
});
