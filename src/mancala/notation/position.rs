//! A position as text: every bin, the player to move, and then any memories.
//!
//! An example with two pits a side is `4,4,0,4,4,0/1/RULE=3,0`.

use kernel::{Error, limits, text};

use crate::{MAX_STONES, Mancala, State};

impl Mancala {
    pub(crate) fn position_text(&self, state: &State) -> String {
        let bins = text::joined(state.bins(), ",");
        let memories = [0, 1].map(|player| state.stones.memories(state.side_of(player)));
        format!("{bins}/{}{}", state.stones.mover + 1, self.memories.write(&memories))
    }

    pub(crate) fn parse_position(&self, text: &str) -> Result<State, Error> {
        let mut parts = text.split('/').map(str::trim);
        let (bins, mover) = match (parts.next(), parts.next()) {
            (Some(bins), Some("1")) => (bins, 0),
            (Some(bins), Some("2")) => (bins, 1),
            _ => {
                let reason = "the bins must be followed by the player to move: /1 or /2";
                return Err(Error::Input(reason.into()));
            }
        };
        let mut memories = [0; 2];
        for part in parts {
            self.memories.read(part, &mut memories)?;
        }
        Ok(self.new_state(&self.parse_bins(bins)?, mover, memories))
    }

    fn parse_bins(&self, text: &str) -> Result<Vec<u16>, Error> {
        let mut bins: Vec<u16> = Vec::new();
        for word in text.split([',', ';', ' ', '\t']).filter(|word| !word.is_empty()) {
            let Ok(stones) = word.parse() else {
                let word = text::excerpt(word);
                let reason = format!("`{word}` is not a number of stones from 0 to {MAX_STONES}");
                return Err(Error::Input(reason));
            };
            bins.push(stones);
        }
        let wanted = 2 * (usize::from(self.pits) + 1);
        if bins.len() != wanted {
            return Err(Error::Input(format!("the board has {wanted} bins, not {}", bins.len())));
        }
        let total: u32 = bins.iter().copied().map(u32::from).sum();
        limits::check("stones", total, MAX_STONES.into())?;
        Ok(bins)
    }
}
