//! A move as text: a pit's number (`3`), a word (`swap`), both (`back:3`), or a name.

use kernel::{Refusal, text};

use crate::{Action, Bin, Mancala, Side, State};

pub(super) const NO_SUCH_BIN: &str = "NO_SUCH_BIN";
const STORE_BIN: &str = "STORE_BIN";
const WRONG_PLAYER: &str = "WRONG_PLAYER";
const EMPTY_BIN: &str = "EMPTY_BIN";
const NOT_OFFERED: &str = "NOT_OFFERED";

impl Mancala {
    pub(crate) fn move_text(&self, state: &State, chosen: Bin) -> String {
        let (pit, special) = chosen.split();
        match self.word(special) {
            None => state.number(pit).to_string(),
            Some(word) if pit.is_store() => word.into(),
            Some(word) => format!("{word}:{}", state.number(pit)),
        }
    }

    /// A bin's number means that bin in every notation.
    pub(crate) fn parse_move(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        if self.notation.is_some() && self.bin_number(text).is_none() {
            return self.parse_recorded_move(state, text);
        }
        self.parse_word(state, text).unwrap_or_else(|| self.parse_number(state, text))
    }

    /// Parses a move of a game record. There, a set with a notation has no use for the bins' numbers.
    pub fn parse_recorded_move(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        self.parse_word(state, text).unwrap_or_else(|| match &self.notation {
            Some(rule) => self.parse_name(rule.id, state, text),
            None => self.parse_number(state, text),
        })
    }

    /// Returns `None` unless `text` begins with a special move's word.
    fn parse_word(&self, state: &State, text: &str) -> Option<Result<Bin, Refusal>> {
        let (word, pit) = text.split_once([':', ' ']).unwrap_or((text, ""));
        let index = self.specials.iter().position(|rule| rule.word().eq_ignore_ascii_case(word))?;
        Some(self.parse_special(state, index, pit.trim()))
    }

    fn parse_number(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        let pit = self.parse_pit(state, text)?;
        if pit.side() == Side::Other {
            return Err(Refusal::new(WRONG_PLAYER, format!("pit {text} is the other player's")));
        }
        self.check_sowing(state, pit)
    }

    fn parse_special(&self, state: &State, index: usize, pit: &str) -> Result<Bin, Refusal> {
        let rule = &self.specials[index];
        let board = self.board_for(&rule.slot, &state.stones);
        let refuse = |what: &str| {
            Err(Refusal::new(NOT_OFFERED, format!("`{}` {what}", rule.word())).by(rule.id))
        };
        if !rule.allows(&board) {
            return refuse("may not be played now");
        }
        if rule.action() != Action::Sow {
            return match pit {
                "" => Ok(self.move_without_a_pit(index)),
                _ => refuse("takes no pit"),
            };
        }
        if pit.is_empty() {
            return refuse(&format!("needs a pit: {}:PIT", rule.word()));
        }
        let from = self.parse_pit(state, pit)?;
        if !rule.pits(&board).contains(from) {
            return refuse(&format!("may not sow pit {pit}"));
        }
        self.check_sowing(state, from.with_special(index))
    }

    pub(super) fn bin_number(&self, text: &str) -> Option<u8> {
        text.parse().ok().filter(|&number| number < 2 * (self.pits + 1))
    }

    fn parse_pit(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        let Some(number) = self.bin_number(text) else {
            let last = 2 * self.pits + 1;
            let reason =
                format!("`{}` is not a bin; they run from 0 to {last}", text::excerpt(text));
            return Err(Refusal::new(NO_SUCH_BIN, reason));
        };
        match state.bin(number) {
            bin if bin.is_store() => {
                Err(Refusal::new(STORE_BIN, format!("bin {number} is a store")))
            }
            pit => Ok(pit),
        }
    }

    pub(super) fn check_sowing(&self, state: &State, chosen: Bin) -> Result<Bin, Refusal> {
        if state.stones.in_pit(chosen) == 0 {
            return Err(Refusal::new(EMPTY_BIN, format!("pit {} is empty", state.number(chosen))));
        }
        match self.forbidden_by(&state.stones, chosen) {
            Some(rule) => Err(rule.refusal().by(rule.id)),
            None => Ok(chosen),
        }
    }

    /// Every code that a move can be refused with.
    pub(crate) fn refusal_codes(&self) -> Vec<&'static str> {
        let mut codes = vec![Refusal::GAME_OVER, NO_SUCH_BIN, STORE_BIN, WRONG_PLAYER, EMPTY_BIN];
        if !self.specials.is_empty() {
            codes.push(NOT_OFFERED);
        }
        codes.extend(self.restrictions.iter().map(|rule| rule.refusal().code));
        codes
    }
}
