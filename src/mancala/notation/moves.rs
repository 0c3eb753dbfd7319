//! A move as text: a pit's number (`3`), a word (`swap`), both (`back:3`), or a name.

use kernel::{Objection, Refusal, text};

use crate::notation::names::names;
use crate::{Action, Bin, Mancala, Side, State};

const NO_SUCH_BIN: &str = "NO_SUCH_BIN";
const STORE_BIN: &str = "STORE_BIN";
const WRONG_PLAYER: &str = "WRONG_PLAYER";
const EMPTY_BIN: &str = "EMPTY_BIN";
const NOT_OFFERED: &str = "NOT_OFFERED";

/// Parses a move of a game record. There, a set with a notation has no use for the bins' numbers.
pub(super) fn parse_recorded_move(
    game: &Mancala,
    state: &State,
    text: &str,
) -> Result<Bin, Refusal> {
    parse_word(game, state, text).unwrap_or_else(|| match &game.notation {
        Some(rule) => parse_name(game, rule.id, state, text),
        None => parse_number(game, state, text),
    })
}

pub(crate) fn move_text(game: &Mancala, state: &State, chosen: Bin) -> String {
    let (pit, special) = chosen.split();
    match game.common.word(special) {
        None => state.number(pit).to_string(),
        Some(word) if pit.is_store() => word.into(),
        Some(word) => format!("{word}:{}", state.number(pit)),
    }
}

/// A bin's number means that bin in every notation.
pub(crate) fn parse_move(game: &Mancala, state: &State, text: &str) -> Result<Bin, Refusal> {
    if game.notation.is_some() && bin_number(game, text).is_none() {
        return parse_recorded_move(game, state, text);
    }
    parse_word(game, state, text).unwrap_or_else(|| parse_number(game, state, text))
}

/// Returns `None` unless `text` begins with a special move's word.
fn parse_word(game: &Mancala, state: &State, text: &str) -> Option<Result<Bin, Refusal>> {
    let (word, pit) = text.split_once([':', ' ']).unwrap_or((text, ""));
    let index = game.specials.iter().position(|rule| rule.word().eq_ignore_ascii_case(word))?;
    Some(parse_special(game, state, index, pit.trim()))
}

fn parse_number(game: &Mancala, state: &State, text: &str) -> Result<Bin, Refusal> {
    let pit = parse_pit(game, state, text)?;
    if pit.side() == Side::Other {
        return Err(Refusal::new(WRONG_PLAYER, format!("pit {text} is the other player's")));
    }
    check_sowing(game, state, pit)
}

fn parse_special(game: &Mancala, state: &State, index: usize, pit: &str) -> Result<Bin, Refusal> {
    let rule = &game.specials[index];
    let board = game.board_for(&rule.slot, &state.stones);
    let refuse = |what: &str| {
        Err(Refusal::new(NOT_OFFERED, format!("`{}` {what}", rule.word())).by(rule.id))
    };
    if !rule.allows(&board) {
        return refuse("may not be played now");
    }
    if rule.action() != Action::Sow {
        return match pit {
            "" => Ok(game.move_without_a_pit(index)),
            _ => refuse("takes no pit"),
        };
    }
    if pit.is_empty() {
        return refuse(&format!("needs a pit: {}:PIT", rule.word()));
    }
    let from = parse_pit(game, state, pit)?;
    if !rule.pits(&board).contains(from) {
        return refuse(&format!("may not sow pit {pit}"));
    }
    check_sowing(game, state, from.with_special(index))
}

fn bin_number(game: &Mancala, text: &str) -> Option<u8> {
    text.parse().ok().filter(|&number| number < 2 * (game.pits + 1))
}

fn parse_pit(game: &Mancala, state: &State, text: &str) -> Result<Bin, Refusal> {
    let Some(number) = bin_number(game, text) else {
        let last = 2 * game.pits + 1;
        let reason = format!("`{}` is not a bin; they run from 0 to {last}", text::excerpt(text));
        return Err(Refusal::new(NO_SUCH_BIN, reason));
    };
    match state.bin(number) {
        bin if bin.is_store() => Err(Refusal::new(STORE_BIN, format!("bin {number} is a store"))),
        pit => Ok(pit),
    }
}

fn check_sowing(game: &Mancala, state: &State, chosen: Bin) -> Result<Bin, Refusal> {
    if state.stones.in_pit(chosen) == 0 {
        return Err(Refusal::new(EMPTY_BIN, format!("pit {} is empty", state.number(chosen))));
    }
    match game.forbidden_by(&state.stones, chosen) {
        Some(rule) => Err(rule.refusal().by(rule.id)),
        None => Ok(chosen),
    }
}

/// Every reason not to sow the bin with this `number`.
pub(crate) fn objections(game: &Mancala, state: &State, number: i64) -> Vec<Objection> {
    let bins = state.bins();
    let Some(stones) = usize::try_from(number).ok().and_then(|number| bins.get(number)) else {
        let is_just_past = number == bins.len() as i64;
        let to = if number < 0 {
            Some("a number below 0")
        } else {
            is_just_past.then_some("the number after the last bin")
        };
        return vec![Objection { code: NO_SUCH_BIN, to }];
    };
    let (bin, owner) = (state.bin(number as u8), usize::from(number > game.pits.into()));
    let reasons = [
        (bin.is_store(), STORE_BIN, Some(["player 1's store", "player 2's store"][owner])),
        (
            bin.side() == Side::Other,
            WRONG_PLAYER,
            Some(["a pit of player 1's", "a pit of player 2's"][owner]),
        ),
        (*stones == 0, EMPTY_BIN, None),
    ];
    reasons
        .into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, code, to)| Objection { code, to })
        .collect()
}

/// The move's first name that would not be taken for a bin's number when it is typed.
pub(crate) fn typed_name(game: &Mancala, state: &State, chosen: Bin) -> Option<String> {
    names(game, state, chosen).into_iter().find(|name| bin_number(game, name).is_none())
}

fn parse_name(
    game: &Mancala,
    rule: &'static str,
    state: &State,
    typed: &str,
) -> Result<Bin, Refusal> {
    let is_typed = |name: &String| name.replace(' ', "") == typed.replace(' ', "");
    let filled = state.stones.filled(Side::Own).bins(game.pits);
    let meant = Vec::from_iter(filled.filter(|&pit| names(game, state, pit).iter().any(is_typed)));
    let why = match meant[..] {
        [pit] => return check_sowing(game, state, pit),
        [] => {
            let legal = game.legal_pits(&state.stones).bins(game.pits);
            let names = legal.filter_map(|pit| names(game, state, pit).into_iter().next());
            format!("is no move here; the moves are {}", text::joined(names, ", "))
        }
        _ => {
            let pits = meant.iter().map(|&pit| state.number(pit));
            format!("could be pit {}", text::joined(pits, " or pit "))
        }
    };
    Err(Refusal::new(NO_SUCH_BIN, format!("`{}` {why}", text::excerpt(typed))).by(rule))
}
