//! An end that no move led to, as when a clock runs out or the players agree a draw.

use serde::{Deserialize, Serialize};

use crate::{Error, Outcome, Refusal, Session, limits, names};

/// A [concluded](Session::conclude) game's result, as a save holds it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Conclusion {
    /// Counted from 0. A draw has none.
    pub winners: Vec<usize>,
    /// In a word or two.
    pub reason: String,
}

impl Session {
    /// Ends the game where it stands. The `winners` are counted from 0, and a draw has none. The
    /// `reason` takes the place of a rule's id in the [`Outcome`].
    ///
    /// ```
    /// use houserules::{Player, RuleSet, Session};
    ///
    /// let players = vec![Player::human("North"), Player::human("South")];
    /// let mut session = Session::new(&RuleSet::built_in("chess")?.build()?, players, 0, None)?;
    /// session.conclude(&[1], "time forfeit")?;
    /// assert_eq!(session.position().turn().to_string(), "player 2 wins");
    /// # Ok::<(), houserules::Error>(())
    /// ```
    pub fn conclude(&mut self, winners: &[usize], reason: &str) -> Result<(), Error> {
        if self.position.turn().outcome().is_some() {
            return Err(Refusal::game_over().into());
        }
        if winners.iter().any(|&winner| winner >= self.players().len()) {
            return Err(Error::Input("a winner is not one of the players".into()));
        }
        limits::check("characters in a reason", reason.chars().count(), limits::NAME_CHARS)?;
        let outcome = Outcome { winners: winners.into(), ..Outcome::default() };
        self.position.concluded = Some(outcome.by(names::intern(reason)?));
        Ok(())
    }

    pub(super) fn conclusion(&self) -> Option<Conclusion> {
        let Outcome { winners, rule, .. } = self.position.concluded.clone()?;
        Some(Conclusion { winners, reason: rule?.into() })
    }
}
