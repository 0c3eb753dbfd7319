//! Writes a game as PGN.

use once_cell::sync::Lazy;

use super::{Record, tags, variants};
use crate::{Action, Board, Chess, Colour};
use kernel::text;
use kernel::{Error, Evaluator, Session};

const LINE_WIDTH: usize = 79;

/// The name and the start of the set that needs no tags. A game is written after every move, so
/// these are kept.
static USUAL: Lazy<Result<(String, String), Error>> = Lazy::new(|| {
    let set = variants::usual()?;
    Ok((set.name().into(), set.build()?.start()?.text()))
});

pub(super) fn move_number(board: &Board) -> String {
    format!("{}{}", board.move_number, if board.turn == Colour::White { "." } else { "..." })
}

impl Record {
    /// The name of the rule set that the game's `Variant` tag stands for.
    pub fn variant(&self) -> Option<String> {
        Some(variants::set_for(self.tag("Variant")?)).filter(|name| !name.is_empty())
    }

    /// A session of chess as PGN.
    pub fn write(session: &Session) -> Result<String, Error> {
        let (Some(chess), Some(first)) =
            (session.game().evaluator::<Chess>(), session.first_position().state::<Chess>())
        else {
            return Err(Error::Unsupported("only chess can be written as PGN".into()));
        };
        let result = Self::result_of(&session.position().turn());
        let [white, black] = [0, 1].map(|seat| session.players()[seat].name.as_str());
        let mut tags = vec![
            ("Event", "?"),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", "?"),
            ("White", white),
            ("Black", black),
            ("Result", result),
        ];
        let (name, fen) = (session.game().set().name(), chess.write_position(first));
        let (usual_name, usual_start) = USUAL.clone()?;
        if name != usual_name {
            tags.push(("Variant", variants::tag_for(name)));
        }
        let changes = variants::house_rules(session.game().set());
        if let Some(changes) = &changes {
            tags.push(("HouseRules", changes));
        }
        if chess.rules.setup.shuffles()
            || fen != usual_start
            || fen != session.game().start()?.text()
        {
            tags.extend([("SetUp", "1"), ("FEN", &fen)]);
        }
        let (mut state, mut words) = (first.clone(), Vec::new());
        for entry in session.history() {
            let action = chess.read_move(&state, &entry.played.text)?;
            if let Action::Move(chosen) = action {
                let board = &state.board;
                let is_numbered =
                    words.is_empty() || (board.turn, board.moves_made) == (Colour::White, 0);
                if is_numbered {
                    words.push(move_number(board));
                }
                words.push(chess.write_san(&state.board, chosen));
            }
            chess.play(&mut state, action);
        }
        words.push(result.into());
        let tags = tags.iter().map(|(name, value)| tags::write(name, value));
        Ok(format!("{}\n{}\n", text::joined(tags, ""), wrapped(words)))
    }
}

fn wrapped(words: Vec<String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}
