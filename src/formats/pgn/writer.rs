//! Writes a game as PGN.

use kernel::{Session, text};

use super::tags::{self, find_tag};
use super::tokens::{UNKNOWN, result_of};
use super::variants;

const LINE_WIDTH: usize = 79;
/// The tags that every record begins with, and what each says if nothing is known.
const OCCASION: [(&str, &str); 4] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?")];
/// The tags that follow from the game itself.
const WORKED_OUT: [&str; 7] = ["White", "Black", "Result", "Variant", "HouseRules", "SetUp", "FEN"];
/// The tags that are true only of the game as it ended.
const OF_THE_END: [&str; 2] = ["Termination", "PlyCount"];

pub(super) fn is_worked_out(tag: &str) -> bool {
    is_among(&WORKED_OUT, tag)
}

fn is_among(names: &[&str], tag: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(tag))
}

/// A session as PGN, given its moves and their numbers, and its first position if it needs a `FEN`
/// tag. It ends with a blank line, so that another game can follow it.
pub fn write(session: &Session, fen: Option<&str>, mut words: Vec<String>) -> String {
    let (set, result) = (session.game().set(), result_of(&session.position().turn()));
    let [white, black] = [0, 1].map(|seat| session.players()[seat].name.as_str());
    let (variant, house_rules) = (variants::tag_for(set), variants::house_rules(set));
    let occasion =
        OCCASION.map(|(name, unknown)| (name, find_tag(&session.tags, name).unwrap_or(unknown)));
    let (variant, house_rules) = (variant.as_deref(), house_rules.as_deref());
    let values =
        [Some(white), Some(black), Some(result), variant, house_rules, fen.and(Some("1")), fen];
    let worked_out = WORKED_OUT.into_iter().zip(values).filter_map(|(name, it)| Some((name, it?)));
    let others =
        session.tags.iter().map(|(name, value)| (&**name, &**value)).filter(|(name, _)| {
            let is_outdated = result == UNKNOWN && is_among(&OF_THE_END, name);
            !is_outdated && !is_among(&OCCASION.map(|(name, _)| name), name)
        });
    let tags = occasion.into_iter().chain(worked_out).chain(others);
    let tags = tags.map(|(name, value)| tags::write(name, value));
    words.push(result.into());
    format!("{}\n{}\n\n", text::joined(tags, ""), wrapped(words))
}

/// The words of a record, without the tags that compare its rules with the registered sets. Those
/// may differ from one program to the next.
pub fn lasting_words(record: &str) -> impl Iterator<Item = &str> {
    let is_lasting =
        |line: &&str| !line.starts_with("[Variant ") && !line.starts_with("[HouseRules ");
    record.lines().filter(is_lasting).flat_map(str::split_whitespace)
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
