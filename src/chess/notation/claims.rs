//! Reading a claim: `resign`, or `claim Ng8`.

use kernel::Refusal;

use crate::notation::coordinates::parse_move;
use crate::state::claims::claim;
use crate::{Action, Chess, ILLEGAL_MOVE, State};

/// Returns `None` unless `typed` is a claim's word, perhaps with a move before or after it.
/// Several rules may share a word, and a refusal then gives all their reasons.
pub(crate) fn read_claim(
    chess: &Chess,
    state: &State,
    typed: &str,
) -> Option<Result<Action, Refusal>> {
    let mut refusal: Option<Refusal> = None;
    for (index, rule) in chess.rules.claims.iter().enumerate() {
        let is_word = |typed: &str| rule.words().iter().any(|it| it.eq_ignore_ascii_case(typed));
        let intended = match (typed.split_once(' '), typed.rsplit_once(' ')) {
            _ if is_word(typed) => None,
            _ if !rule.looks_ahead() => continue,
            (Some((word, rest)), _) if is_word(word) => Some(rest),
            (_, Some((rest, word))) if is_word(word) => Some(rest),
            _ => continue,
        };
        let intended = intended.map(|typed| parse_move(chess, &state.board, typed.trim()));
        let answer = match intended.transpose() {
            Ok(intended) => claim(chess, state, index, intended),
            Err(illegal) => return Some(Err(illegal)),
        };
        match (answer, &mut refusal) {
            (Ok(_), _) => return Some(Ok(Action::Claim(index))),
            (Err(reason), Some(refusal)) => refusal.reason += &format!(", and {reason}"),
            (Err(reason), None) => refusal = Some(Refusal::new(ILLEGAL_MOVE, reason).by(rule.id)),
        }
    }
    refusal.map(Err)
}
