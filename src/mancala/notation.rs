//! Moves, positions and the board as text.

use super::play::Deed;
use super::{
    Bin, EMPTY_BIN, MOST_STONES, Mancala, NO_SUCH_BIN, STORE_BIN, Side, State, WRONG_PLAYER,
};
use kernel::{Error, Refusal};
use kernel::{limits, text};

impl Mancala {
    pub(super) fn parse_move(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        let last = 2 * self.pits + 1;
        let Some(number) = text.parse().ok().filter(|number| *number <= last) else {
            let reason =
                format!("`{}` is not a bin; they run from 0 to {last}", text::excerpt(text));
            return Err(Refusal::new(NO_SUCH_BIN, reason));
        };
        let bin = state.bin(number);
        if bin.is_store() {
            Err(Refusal::new(STORE_BIN, format!("bin {number} is a store")))
        } else if bin.side() == Side::Other {
            Err(Refusal::new(WRONG_PLAYER, format!("pit {number} is the other player's")))
        } else if state.stones.get(bin) == 0 {
            Err(Refusal::new(EMPTY_BIN, format!("pit {number} is empty")))
        } else {
            self.forbidder(&state.stones, bin)
                .map_or(Ok(bin), |rule| Err(rule.refusal().by(rule.id)))
        }
    }

    pub(super) fn parse_position(&self, text: &str) -> Result<State, Error> {
        let (bins, mover) = match text.rsplit_once('/').map(|(bins, mover)| (bins, mover.trim())) {
            Some((bins, "1")) => (bins, 0),
            Some((bins, "2")) => (bins, 1),
            _ => return Err(Error::Input("it must end with the player to move: /1 or /2".into())),
        };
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
        Ok(self.state(&bins, mover))
    }
}

impl State {
    /// What a rule did when `from` was sown in this state.
    pub(super) fn describe(&self, from: Bin, deed: Deed) -> String {
        match deed {
            Deed::Sowed(last) => {
                let handful = text::counted(self.stones.get(from), "stone");
                format!(
                    "{handful} from pit {}, the last into bin {}",
                    self.number(from),
                    self.number(last)
                )
            }
            Deed::Captured(pits) => {
                let pits = pits.bins(self.pits).map(|pit| format!("pit {}", self.number(pit)));
                format!("captures {}", text::joined(pits, " and "))
            }
            Deed::Spared => "the capture is called off".into(),
            Deed::MovesAgain => format!("player {} moves again", self.stones.mover + 1),
            Deed::Ended => "the game ends".into(),
            Deed::Swept => "the stones that are left are stored".into(),
        }
    }

    /// The board from the first player's seat, with each pit's number outside it.
    pub(super) fn picture(&self, names: &[String]) -> String {
        let (bins, pits) = (self.bins(), usize::from(self.pits));
        let width = bins.iter().map(|held| held.to_string().len()).fold(2, usize::max) + 1;
        let (near, far): (Vec<_>, Vec<_>) = (0..pits).map(|pit| (pit, 2 * pits - pit)).unzip();
        let (blank, bar) = (" ".repeat(width + 1), "─".repeat(width + 1));
        let bars = |joint| text::joined(vec![&bar; pits], joint);
        let numbers =
            |row: &[usize]| text::joined(row.iter().map(|pit| format!("{pit:>width$} ")), " ");
        let held = |bin: &usize| format!("{:>width$} ", bins[*bin]);
        let stones = |row: &[usize]| text::joined(row.iter().map(held), "│");
        let lines = [
            format!(" {blank} {}  ← {}", numbers(&far), text::player_name(names, 1)),
            format!("╭{bar}┬{}┬{bar}╮", bars("┬")),
            format!("│{blank}│{}│{blank}│", stones(&far)),
            format!("│{}├{}┤{}│", held(&(2 * pits + 1)), bars("┼"), held(&pits)),
            format!("│{blank}│{}│{blank}│", stones(&near)),
            format!("╰{bar}┴{}┴{bar}╯", bars("┴")),
            format!(" {blank} {}  → {}", numbers(&near), text::player_name(names, 0)),
        ];
        lines.join("\n")
    }
}
