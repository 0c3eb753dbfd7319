//! The fields of a FEN that hold what rules remember.
//!
//! A tally is `2+3`, before the counts of moves. Any other memory is `RULE=WHITE,BLACK`, after
//! them, and is left out while it is what the rule starts with. Within a turn, `moves-made=1` comes
//! last.

use kernel::{Error, text};

use crate::roles::installed::Rules;
use crate::{Board, Colour};

const MOVES_MADE: &str = "moves-made=";

pub(crate) fn read_memory(rules: &Rules, board: &mut Board, field: &str) -> Result<(), Error> {
    if let Some(count) = field.strip_prefix(MOVES_MADE) {
        return read_moves_made(rules, count).map(|count| board.moves_made = count);
    } else if field.contains('=') {
        return rules.memories.read(field, &mut board.memories);
    }
    let Some(rule) = rules.tally() else {
        return Err(Error::Input("the FEN has too many fields for this set".into()));
    };
    let targets @ [white, black] = Colour::BOTH.map(|side| rule.first(side));
    let Some(tallies) = read_tallies(field, targets) else {
        let fault = format!("the counts are written {white}+{black} (to go) or +0+0 (made)");
        return Err(Error::Input(fault));
    };
    for (word, tally) in board.memories.iter_mut().zip(tallies) {
        *word = rule.slot.set(*word, tally)?;
    }
    Ok(())
}

fn read_moves_made(rules: &Rules, count: &str) -> Result<u8, Error> {
    if rules.turns.is_empty() {
        return Err(Error::Input(
            "the FEN stands within a turn, and here a turn is one move".into(),
        ));
    }
    count.parse().map_err(|_| {
        let count = text::excerpt(count);
        Error::Input(format!("`{count}` is not a count of moves from 0 to {}", u8::MAX))
    })
}

pub(crate) fn write_tallies(rules: &Rules, board: &Board) -> Option<String> {
    rules.tally().map(|_| text::joined(Colour::BOTH.map(|side| board.tally(side)), "+"))
}

pub(crate) fn write_memories(rules: &Rules, board: &Board) -> Vec<String> {
    // A tally has a field of its own.
    let tally = rules.tally().map(|rule| rule.slot);
    let mut fields = rules.memories.write(&board.memories, |slot| {
        let read = |words: [u32; 2]| words.map(|word| slot.get(word));
        Some(slot) != tally && read(board.memories) != read(rules.first_memories)
    });
    if board.moves_made > 0 {
        fields.push(format!("{MOVES_MADE}{}", board.moves_made));
    }
    fields
}

/// `2+3` is what each side has to go, and `+1+0` what each has made.
fn read_tallies(text: &str, targets: [u16; 2]) -> Option<[u16; 2]> {
    let (white, black) = text.strip_prefix('+').unwrap_or(text).split_once('+')?;
    let read = |count: &str, target: u16| {
        let count: u16 = count.parse().ok().filter(|count| *count <= target)?;
        Some(if text.starts_with('+') { target - count } else { count })
    };
    Some([read(white, targets[0])?, read(black, targets[1])?]).filter(|left| *left != [0, 0])
}
