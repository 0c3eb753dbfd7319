//! A game's board, as the web page shows it.

/// A board for the web page. If a game gives none, the page shows its picture for the terminal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Drawing {
    /// An SVG image.
    ///
    /// An element with the attribute `data-move="MOVE"` is a button that makes the move, if it is
    /// legal, and a move that has no such element gets a plain button. Draw in `currentColor` to
    /// suit both the light page and the dark. The page runs no script or style sheet of the image.
    Svg(String),
    /// A description for one of the page's own boards, in a form that may change.
    #[doc(hidden)]
    Described(serde_json::Value),
}
