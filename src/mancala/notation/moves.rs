//! Moves and positions as text.

use kernel::{Error, Refusal, limits, text};

use crate::{Action, Bin, Mancala, Side, State};
use crate::{EMPTY_BIN, MOST_STONES, NO_SUCH_BIN, NOT_OFFERED, STORE_BIN, WRONG_PLAYER};

impl Mancala {
    pub(crate) fn move_text(&self, state: &State, chosen: Bin) -> String {
        let (pit, special) = chosen.split();
        match self.word(special) {
            None => state.number(pit).to_string(),
            Some(word) if pit.is_store() => word.into(),
            Some(word) => format!("{word}:{}", state.number(pit)),
        }
    }

    pub(crate) fn parse_move(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        let (word, pit) = text.split_once([':', ' ']).unwrap_or((text, ""));
        if let Some(index) =
            self.specials.iter().position(|rule| rule.word().eq_ignore_ascii_case(word))
        {
            return self.parse_special(state, index, pit.trim());
        }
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
        match (rule.action() == Action::Sow, pit) {
            _ if !rule.allows(&board) => refuse("may not be played now"),
            (false, "") => Ok(Bin::new(Side::Own, self.pits, self.pits).with_special(index)),
            (false, _) => refuse("takes no pit"),
            (true, "") => refuse(&format!("needs a pit: {}:PIT", rule.word())),
            (true, _) => match self.parse_pit(state, pit)? {
                bin if rule.pits(&board).contains(bin) => {
                    self.check_sowing(state, bin.with_special(index))
                }
                _ => refuse(&format!("may not sow pit {pit}")),
            },
        }
    }

    fn parse_pit(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        let last = 2 * self.pits + 1;
        let Some(number) = text.parse().ok().filter(|number| *number <= last) else {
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

    fn check_sowing(&self, state: &State, chosen: Bin) -> Result<Bin, Refusal> {
        if state.stones.in_pit(chosen) == 0 {
            return Err(Refusal::new(EMPTY_BIN, format!("pit {} is empty", state.number(chosen))));
        }
        self.forbidder(&state.stones, chosen)
            .map_or(Ok(chosen), |rule| Err(rule.refusal().by(rule.id)))
    }

    pub(crate) fn position_text(&self, state: &State) -> String {
        let memories =
            self.memories.write(&[0, 1].map(|player| state.stones.memories(state.side_of(player))));
        format!("{}/{}{memories}", text::joined(state.bins(), ","), state.stones.mover + 1)
    }

    /// Reads `BINS/MOVER`, and after it `/RULE=FIRST,SECOND` for each rule that remembers anything.
    pub(crate) fn parse_position(&self, text: &str) -> Result<State, Error> {
        let mut parts = text.split('/').map(str::trim);
        let (bins, mover) = match (parts.next(), parts.next()) {
            (Some(bins), Some("1")) => (bins, 0),
            (Some(bins), Some("2")) => (bins, 1),
            _ => {
                return Err(Error::Input(
                    "the bins must be followed by the player to move: /1 or /2".into(),
                ));
            }
        };
        let mut memories = [0; 2];
        parts.try_for_each(|part| self.memories.read(part, &mut memories))?;
        let words = bins.split([',', ';', ' ', '\t']).filter(|word| !word.is_empty());
        let stones = words.map(|word| {
            let fault = || {
                format!(
                    "`{}` is not a number of stones from 0 to {MOST_STONES}",
                    text::excerpt(word)
                )
            };
            word.parse().map_err(|_| Error::Input(fault()))
        });
        let bins = stones.collect::<Result<Vec<u16>, _>>()?;
        let wanted = 2 * (usize::from(self.pits) + 1);
        if bins.len() != wanted {
            return Err(Error::Input(format!("the board has {wanted} bins, not {}", bins.len())));
        }
        limits::check(
            "stones",
            bins.iter().copied().map(u32::from).sum::<u32>(),
            MOST_STONES.into(),
        )?;
        Ok(self.state(&bins, mover, memories))
    }
}
