//! Scores the cells that hold one game's balls.

use std::borrow::Cow;

use bowling::Bowling;
use bowling::marks::{self, Mark, Scorer, Spelling};
use kernel::{Error, Points, text};

use super::layout::Column;

/// A cell that is not empty.
pub(super) struct Cell<'a> {
    pub text: Cow<'a, str>,
    /// Its frame, from 1, if the sheet says.
    pub frame: Option<usize>,
}

/// The score of a whole game, whose `cells` are in columns of one `kind`.
///
/// `10` is ten pins, or a 1 and a miss. If both make a game, the sheet's `total` or its way of
/// writing strikes must tell which.
pub(super) fn score(
    bowling: &Bowling,
    kind: Column,
    cells: &[Cell],
    total: Option<Points>,
) -> Result<Points, Error> {
    let total_in = |spelling| {
        let mut reader = Scorer::new(bowling);
        cells.iter().try_for_each(|cell| read(&mut reader, kind, cell, spelling))?;
        reader.finish()
    };
    let words = || cells.iter().flat_map(|cell| marks::words(&cell.text));
    let is_one_ball =
        |cell: &Cell| cell.text.len() == 1 || marks::reads_two_ways(bowling, &cell.text);
    let has_a_cell_for_each_ball = matches!(kind, Column::Ball | Column::Box)
        || (cells.len() > bowling.frames() + 2 && cells.iter().all(is_one_ball));
    if has_a_cell_for_each_ball
        || !words().any(|word| marks::reads_two_ways(bowling, word))
        || marks::spelling(bowling, words()) == Spelling::Counts
    {
        return total_in(Spelling::Counts);
    }
    let writes_an_x = || words().any(|word| word.contains(['X', 'x']));
    match (total_in(Spelling::Counts), total_in(Spelling::Marks)) {
        (Ok(as_ten), Ok(_)) if total == Some(as_ten) => Ok(as_ten),
        (Ok(_), Ok(as_marks)) if total == Some(as_marks) || writes_an_x() => Ok(as_marks),
        (Ok(as_ten), Ok(as_marks)) => Err(Error::Input(format!(
            "`10` may be a strike, which makes {as_ten}, or a 1 and a miss, which makes \
             {as_marks}; write X or `1-`"
        ))),
        (as_ten, as_marks) => as_ten.or(as_marks),
    }
}

/// Bowls the balls of one cell.
pub(super) fn read(
    game: &mut Scorer,
    kind: Column,
    cell: &Cell,
    spelling: Spelling,
) -> Result<(), Error> {
    let bowling = game.bowling();
    if cell.frame > Some(game.frame()) {
        return Err(game.error("the frame lacks a ball; write a miss as `-`".into()));
    }
    let shown = || text::excerpt(&cell.text);
    let begins_mid_frame = game.is_mid_frame() && game.frame() < bowling.frames();
    let marks = marks::words(&cell.text).flat_map(|word| marks::of_word(bowling, word, spelling));
    for (index, mark) in marks.enumerate() {
        let ended = cell.frame.filter(|&frame| frame < game.frame());
        let is_past_the_end = kind != Column::Line && (ended.is_some() || game.is_over());
        if is_past_the_end && mark == Mark::Pins(0) && ends_in_padding(&cell.text) {
            continue;
        } else if let Some(frame) = ended {
            let error = Error::Input(format!("`{}` goes past the frame's end", shown()));
            return Err(error.at(format!("frame {frame}")));
        } else if index > 0 && matches!(kind, Column::Ball | Column::Box) {
            return Err(game.error(format!("`{}` is not what one ball can knock down", shown())));
        } else if index > 0 && kind == Column::Line && begins_mid_frame {
            return Err(game.error(format!("`{}` begins in the middle of a frame", shown())));
        }
        game.bowl(mark)?;
    }
    Ok(())
}

/// Sheets put a 0 or a dash where no ball was bowled. The 0 of a number such as `150` is not that.
fn ends_in_padding(cell: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() && c != '0';
    cell.ends_with('-') || cell.ends_with('0') && !cell.trim_end_matches('0').ends_with(is_digit)
}
