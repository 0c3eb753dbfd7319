pub(crate) mod ball;
pub(crate) mod explain;
pub(crate) mod lane;
pub(crate) mod sheet;
