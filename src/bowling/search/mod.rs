pub(crate) mod bowler;
pub(crate) mod census;
