//! Words that end the game: a resignation, or the claim of a draw.

use crate::state::endings::Decision;
use crate::{Action, Board, Chess, ILLEGAL_MOVE, Move, State};
use kernel::Refusal;

impl Chess {
    /// How the claim with this index would end the game, or why it would not. One that looks ahead
    /// may rest on the `intended` move, or on any legal move if none is named.
    pub(crate) fn claim(
        &self,
        state: &State,
        index: usize,
        intended: Option<Move>,
    ) -> Result<Decision, String> {
        let rule = &self.rules.claims[index];
        let ask = |board: &Board| Ok((self.ask(rule, board, |view| rule.finish(view))?, rule.id));
        let ask_after = |chosen: Move| {
            let mut after = state.clone();
            self.play_move(&mut after, chosen);
            // A mate that the move would give comes before any claim.
            match self.outcome(&after).filter(|outcome| !outcome.may_play_on) {
                Some(_) => Err("that move ends the game by itself".to_owned()),
                None => ask(&after.board),
            }
        };
        match (ask(&state.board), intended) {
            (Err(_), Some(chosen)) if rule.looks_ahead() => ask_after(chosen),
            (Err(reason), None) if rule.looks_ahead() => {
                self.legal(state).iter().find_map(|chosen| ask_after(chosen).ok()).ok_or(reason)
            }
            (answer, _) => answer,
        }
    }

    /// Nothing, unless `typed` is some claim's word, perhaps with a move before or after it.
    pub(crate) fn read_claim(&self, state: &State, typed: &str) -> Option<Result<Action, Refusal>> {
        let mut refusal: Option<Refusal> = None;
        for (index, rule) in self.rules.claims.iter().enumerate() {
            let is_word =
                |typed: &str| rule.words().iter().any(|it| it.eq_ignore_ascii_case(typed));
            let intended = match (typed.split_once(' '), typed.rsplit_once(' ')) {
                _ if is_word(typed) => None,
                _ if !rule.looks_ahead() => continue,
                (Some((word, rest)), _) if is_word(word) => Some(rest),
                (_, Some((rest, word))) if is_word(word) => Some(rest),
                _ => continue,
            };
            let intended = intended.map(|typed| self.parse_move(&state.board, typed.trim()));
            let answer = match intended.transpose() {
                Ok(intended) => self.claim(state, index, intended),
                Err(illegal) => return Some(Err(illegal)),
            };
            match (answer, &mut refusal) {
                (Ok(_), _) => return Some(Ok(Action::Claim(index))),
                (Err(reason), Some(refusal)) => refusal.reason += &format!(", and {reason}"),
                (Err(reason), None) => {
                    refusal = Some(Refusal::new(ILLEGAL_MOVE, reason).by(rule.id))
                }
            }
        }
        refusal.map(Err)
    }
}
