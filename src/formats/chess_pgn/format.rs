//! What chess adds to PGN.

use chess::Chess;
use kernel::{Error, Format, Game, Position, Session, inventory};

use super::{replay, words, writer};
use crate::pgn::{Dialect, Moves, Pgn, Replayed, RuleChooser, Transcript, lasting_words, variants};

inventory::submit!(Format::records::<Chess>(&Pgn(ChessMoves)));

struct ChessMoves;

impl Moves for ChessMoves {
    const EXTENSION: &'static str = "pgn";
    const DIALECT: Dialect = words::DIALECT;
    const PLAYER_TAGS: [&'static [&'static str]; 2] = [&["White"], &["Black"]];

    fn write(session: &Session) -> Result<String, Error> {
        writer::write(session)
    }

    fn replay(
        record: &Transcript,
        game: &Game,
        warnings: &mut Vec<String>,
    ) -> Result<Replayed, Error> {
        replay::replay(record, game, warnings)
    }

    fn other_rules(rules: &mut RuleChooser, record: &Transcript, game: &Game) -> Option<Game> {
        let fen =
            record.fen().filter(|fen| record.save.is_none() && game.position(fen).is_err())?;
        let rights = fen.split_whitespace().nth(2).unwrap_or_default();
        let names_files = rights.contains(|right| !"KQkq-".contains(right));
        let replays = |game: &Game| replay::replay(record, game, &mut Vec::new()).is_ok();
        let occupied = |it: Position| it.state::<Chess>().map(|state| state.board().occupied());

        let sets = variants::fallbacks(game.set());
        sets.iter().filter_map(|set| rules.build(set).ok()).find(|other| {
            let Ok(position) = other.position(fen) else { return false };
            // Rights that only fit the other set may be stale ones, unless something else says so.
            let is_a_start = occupied(position) == other.start().ok().and_then(occupied);
            is_a_start || names_files || (!replays(game) && replays(other))
        })
    }

    /// Version 1 of the save may lack some tags, may have `O-O` for any move of two pieces, and may
    /// have no sign for the check that a special move gives.
    fn is_same(written: &str, stored: &str) -> bool {
        let is_lacking = |line: &&str| {
            ["[SetUp ", "[FEN "].iter().any(|tag| line.starts_with(tag) && !stored.contains(tag))
        };
        let now = written.lines().filter(|line| !is_lacking(line)).flat_map(lasting_words);
        let (now, then) = (Vec::from_iter(now), Vec::from_iter(lasting_words(stored)));
        let is_same = |(now, then): (&&str, &&str)| {
            now == then
                || now.strip_suffix(['+', '#']) == Some(then)
                || (now.contains('&') && then.starts_with("O-O"))
        };
        now.len() == then.len() && now.iter().zip(&then).all(is_same)
    }
}
