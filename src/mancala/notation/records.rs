//! Whole games, written as PGN is, with the moves in the set's notation.

use std::cmp::Ordering;
use std::io::Read;

use kernel::pgn::tokens::{DRAW, Token};
use kernel::pgn::{self, Dialect, NumberCheck, Replayed, RuleChooser, Transcript, save};
use kernel::{Error, Evaluator, Game, Position, RecordFormat, Records, Refusal, Session, text};

use crate::{Mancala, State};

const DIALECT: Dialect = Dialect { first_word, may_be_a_move };
/// The tags that may name each player.
const PLAYER_TAGS: [[&str; 3]; 2] = [["White", "South", "P1"], ["Black", "North", "P2"]];

pub(crate) struct GameRecords;

impl RecordFormat for GameRecords {
    fn extension(&self) -> &'static str {
        "mgn"
    }

    fn comment(&self) -> &'static str {
        "%"
    }

    fn write(&self, session: &Session) -> Result<String, Error> {
        let (mancala, first) = typed(session.game(), session.first_position())?;
        let (mut state, mut number, mut words) = (first.clone(), 1, Vec::new());
        let mut last_mover = None;
        for entry in session.history() {
            let mover = state.stones.mover;
            match last_mover.replace(mover) {
                None => words.push(if mover == 0 { "1." } else { "1..." }.into()),
                Some(1) if mover == 0 => {
                    number += 1;
                    words.push(format!("{number}."));
                }
                _ => {}
            }
            let chosen = mancala.read_move(&state, &entry.played.text)?;
            words.push(mancala.recorded_name(&state, chosen).ok_or_else(|| {
                let rule = mancala.notation.as_ref().map_or("", |rule| rule.id);
                Error::contract(rule, format!("move {number} has no name of its own"))
            })?);
            mancala.play(&mut state, chosen);
        }
        let first = (!session.is_from_the_start()).then(|| session.first_position().text());
        session.game().fault().map(|()| pgn::write(session, first.as_deref(), words))
    }

    fn join_save(&self, record: &str, json: &str) -> String {
        save::insert(record, json)
    }

    fn split_save(&self, file: &str) -> Option<(String, String)> {
        save::extract(file)
    }

    fn is_unedited(&self, session: &Session, record: &str) -> Result<bool, Error> {
        Ok(pgn::lasting_words(&self.write(session)?).eq(pgn::lasting_words(record)))
    }

    fn open(&self, file: &str, index: usize, game: &Game) -> Result<Session, Error> {
        let (record, warnings) = (Transcript::nth(file, DIALECT, index)?, &mut Vec::new());
        let game = RuleChooser::new(game)?.game_for(&record, warnings)?;
        record.session(&game, players(&record), &replay(&record, &game, warnings)?)
    }

    fn read<'a>(&self, file: Box<dyn Read + 'a>, game: &'a Game) -> Result<Records<'a>, Error> {
        let mut rules = RuleChooser::new(game)?;
        Ok(Box::new(Transcript::read(file, DIALECT)?.map(move |record| {
            let (record, mut warnings) = (record?, Vec::new());
            let game = rules.game_for(&record, &mut warnings);
            let replayed = game.and_then(|game| replay(&record, &game, &mut warnings));
            Ok(record.report(players(&record), replayed, warnings))
        })))
    }
}

fn players(record: &Transcript) -> [&str; 2] {
    PLAYER_TAGS.map(|tags| tags.iter().find_map(|tag| record.tag(tag)).unwrap_or("?"))
}

fn typed<'a>(game: &'a Game, position: &'a Position) -> Result<(&'a Mancala, &'a State), Error> {
    let both = game.evaluator().zip(position.state::<Mancala>());
    both.ok_or_else(|| Error::Unsupported("this is no game of Mancala".into()))
}

fn replay(record: &Transcript, game: &Game, warnings: &mut Vec<String>) -> Result<Replayed, Error> {
    if let Some(fault) = &record.fault {
        return Err(fault.clone());
    }
    let starts: Vec<String> = game.set().note("pgn-start").unwrap_or_default();
    let fen = record.fen().filter(|fen| starts.iter().all(|start| start != fen));
    let start = fen.map_or_else(|| game.start(), |fen| game.position(fen));
    let start = start.map_err(|error| error.at(format!("line {}", record.line)))?;
    let mut replayed = Replayed::new(start);
    let (mut numbers, mut number, mut last_mover) = (NumberCheck::new(record), 1, 0);

    for (index, (line, word)) in record.moves.iter().enumerate() {
        let (mancala, state) = typed(game, &replayed.position)?;
        let mover = usize::from(state.stones.mover);
        number += u32::from(mover < last_mover);
        last_mover = mover;
        warnings.extend(numbers.before(
            index,
            number,
            mover,
            format_args!("player {}", mover + 1),
        )?);
        let chosen = if state.stones.is_over {
            Err(Refusal::game_over())
        } else {
            mancala.parse_recorded_move(state, word).map(|chosen| mancala.move_text(state, chosen))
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
