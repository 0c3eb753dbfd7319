//! Whole games, written as PGN is, with the moves in the set's notation.

use std::cmp::Ordering;

use kernel::{Error, Evaluator, Format, Game, Position, Refusal, Session, inventory, text};
use mancala::{Mancala, Notation, State, names};

use crate::pgn::tokens::{DRAW, Token};
use crate::pgn::{self, Dialect, Moves, NumberCheck, Pgn, Replayed, Transcript};

inventory::submit!(Format::records::<Mancala>(&Pgn(MancalaMoves)));

struct MancalaMoves;

impl Moves for MancalaMoves {
    const EXTENSION: &'static str = "mgn";
    const DIALECT: Dialect = Dialect { first_word, may_be_a_move };
    const PLAYER_TAGS: [&'static [&'static str]; 2] =
        [&["White", "South", "P1"], &["Black", "North", "P2"]];

    fn write(session: &Session) -> Result<String, Error> {
        let (mancala, first) = typed(session.game(), session.first_position())?;
        let (mut state, mut number, mut words) = (first.clone(), 1, Vec::new());
        let mut last_mover = None;
        for entry in session.history() {
            let mover = state.mover();
            match last_mover.replace(mover) {
                None => words.push(if mover == 0 { "1." } else { "1..." }.into()),
                Some(1) if mover == 0 => {
                    number += 1;
                    words.push(format!("{number}."));
                }
                _ => {}
            }
            let chosen = mancala.read_move(&state, &entry.played.text)?;
            words.push(names::write(mancala, &state, chosen).ok_or_else(|| {
                let rule = session.game().set().ids::<dyn Notation>().pop().unwrap_or_default();
                Error::contract(rule, format!("move {number} has no name of its own"))
            })?);
            mancala.play(&mut state, chosen);
        }
        let first = (!session.is_from_the_start()).then(|| session.first_position().text());
        session.game().fault().map(|()| pgn::write(session, first.as_deref(), words))
    }

    fn replay(
        record: &Transcript,
        game: &Game,
        warnings: &mut Vec<String>,
    ) -> Result<Replayed, Error> {
        let starts: Vec<String> = game.set().note("pgn-start").unwrap_or_default();
        let fen = record.fen().filter(|fen| starts.iter().all(|start| start != fen));
        let start = fen.map_or_else(|| game.start(), |fen| game.position(fen));
        let mut replayed = Replayed::new(record, start)?;
        let (mut numbers, mut number, mut last_mover) = (NumberCheck::new(record), 1, 0);

        for (index, (line, word)) in record.moves.iter().enumerate() {
            let (mancala, state) = typed(game, &replayed.position)?;
            let mover = state.mover();
            number += u32::from(mover < last_mover);
            last_mover = mover;
            warnings.extend(numbers.before(
                index,
                number,
                mover,
                format_args!("player {}", mover + 1),
            )?);
            let chosen = if mancala.turn(state).outcome().is_some() {
                Err(Refusal::game_over())
            } else {
                names::read(mancala, state, word).map(|chosen| mancala.write_move(state, chosen))
            };
            if let Err(refusal) = chosen.and_then(|text| replayed.apply(&text)) {
                let dots = if mover == 0 { "." } else { "..." };
                let place = format!("line {line}, move {number}{dots} {}", text::excerpt(word));
                return Err(numbers.explain(game.fault().err().unwrap_or(refusal.into()).at(place)));
            }
        }
        warnings.extend(other_stores(record, &replayed.position));
        Ok(replayed)
    }
}

fn typed<'a>(game: &'a Game, position: &'a Position) -> Result<(&'a Mancala, &'a State), Error> {
    let both = game.evaluator().zip(position.state::<Mancala>());
    both.ok_or_else(|| Error::Unsupported("this is no game of Mancala".into()))
}

/// A warning, if the game is over and the record gives other stores than the moves do.
fn other_stores(record: &Transcript, position: &Position) -> Option<String> {
    let played = position.turn().outcome().map(|_| text::joined(position.scores(), "-"))?;
    let mut results = record.tag("Result").into_iter().chain([record.last_word.as_str()]);
    let is_a_score = |word| final_score(word).is_some() && pgn::tokens::result(word).is_none();
    let stated = results.find(|&word| is_a_score(word) && word != played)?;
    Some(format!("the record gives the stores as {stated}, and the moves end with {played}"))
}

fn may_be_a_move(word: &str) -> bool {
    word.chars().count() == 1 || word.contains(|c: char| c.is_ascii_digit())
}

/// A move may be a number, so a move's number needs its full stop.
fn first_word(text: &str) -> (Token<'_>, &str) {
    let (digits, rest) = leading_digits(text);
    if !digits.is_empty() && rest.starts_with(['.', '…']) {
        return (Token::Number(digits.parse().unwrap_or(u32::MAX), true), rest);
    }
    let mut end =
        text.find(|c: char| c.is_whitespace() || "()},".contains(c)).unwrap_or(text.len());
    // A number in brackets, as in `98 (10)`, belongs to the move and is no variation.
    if let Some((digits, rest)) = text[end..].trim_start().strip_prefix('(').map(leading_digits)
        && let Some(rest) = rest.strip_prefix(')').filter(|_| !digits.is_empty())
    {
        end = text.len() - rest.trim_start_matches(|c: char| c.is_alphabetic()).len();
    }
    let (word, rest) = text.split_at(end);
    let word = word.trim_end_matches(['!', '?']);
    if word.starts_with('$') || !word.contains(char::is_alphanumeric) {
        return (Token::Remark, rest);
    }
    (final_score(word).map_or(Token::Move(word), Token::Result), rest)
}

fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// The result, if `word` is the two stores, such as `25-23`.
fn final_score(word: &str) -> Option<&'static str> {
    let (first, second) = word.split_once('-')?;
    Some(match first.parse::<u16>().ok()?.cmp(&second.parse().ok()?) {
        Ordering::Greater => "1-0",
        Ordering::Less => "0-1",
        Ordering::Equal => DRAW,
    })
}
