pub(crate) mod betza;
pub(crate) mod board;
pub(crate) mod layers;
pub(crate) mod line;
pub(crate) mod moves;
pub(crate) mod piece;
pub(crate) mod pockets;
pub(crate) mod shape;
pub(crate) mod square;
pub(crate) mod traits;
pub(crate) mod view;

pub(crate) mod installed;
pub(crate) mod spelling;
