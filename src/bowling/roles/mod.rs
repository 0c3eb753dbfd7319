pub(crate) mod frame;
pub(crate) mod traits;
pub(crate) mod view;

pub(crate) use traits::{MOST_AHEAD, MOST_BALLS};
