pub(crate) mod drawing;
pub(crate) mod league;
pub(crate) mod marks;
pub(crate) mod named_marks;
pub(crate) mod report;
