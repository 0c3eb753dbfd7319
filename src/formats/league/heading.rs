//! What one heading says of its column.

use kernel::text;

use super::content::{self, is_one_of};
use super::layout::Column::{self, *};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Unknown,
    Is(Column),
    /// A total without a handicap.
    Scratch,
    /// The total of several games.
    Series,
    /// How many games a row adds up.
    GameCount,
    /// A ball after the last frame.
    Extra,
    /// `Frame 2`, `B2`, `Game 2`, or `F2B1` with its ball. `2` and `Spiel 2` do not say their kind.
    Numbered {
        kind: Option<Column>,
        number: usize,
        ball: usize,
    },
}

const FRAME: &str = "f fr frm frame";
const BALL: &str = "b r t ball bowl roll throw shot";
const GAME: &str =
    "g gm game gamescore gamescratch gametotal s score str string line week wk round";
const COUNTING: [&str; 4] = ["first one", "second two", "third three", "fourth four"];

/// The headings that have no number, in lower case and without their spaces.
const WORDS: [(Heading, &str); 14] = [
    (Heading::Is(Name), "name names fullname bowler bowlers bowlername bowlersname player players"),
    (Heading::Is(Name), "playername first last firstname lastname surname forename initial member"),
    (Heading::Is(Team), "team teamname teamno teamid club"),
    (Heading::Is(Date), "date day night week wk weekno weeknumber year season session"),
    (Heading::Is(Game), "game gm gameno gamenr gamenum gamenumber gameid"),
    (Heading::Is(FrameNumber), "frame frameno framenr framenum framenumber frameid"),
    (Heading::Is(BallNumber), "ball ballno ballnumber roll rollno rollnumber throw shot"),
    (Heading::Is(Line), "line mark marks frames balls rolls throws sheet scoresheet"),
    (Heading::Is(Total), "total tot totalscore totalpins gametotal score scores gamescore points"),
    (Heading::Is(Total), "finalscore final result pins pinfall pinsdown framescore runningtotal"),
    (Heading::Scratch, "scratch scratchscore scratchtotal scratchseries"),
    (Heading::Series, "series seriestotal"),
    (Heading::GameCount, "games gamesplayed"),
    (Heading::Extra, "extra extraball bonus bonusball fill fillball"),
];

/// A heading that holds one of these words is about something other than the games.
const OTHER_MATTERS: &str = "alley lane lanes centre center venue location house place league \
    division note notes comment comments remark remarks handicap hdcp hcp average avg high rank \
    age id strike strikes spare spares split splits";

impl Heading {
    pub fn read(cell: &str) -> Self {
        let cell = text::plain(cell).to_lowercase();
        let words = || cell.split(|c: char| !c.is_alphanumeric());
        let joined = String::from_iter(words());
        if let Some(&(heading, _)) = WORDS.iter().find(|(_, known)| is_one_of(known, &joined)) {
            return heading;
        } else if words().any(|word| is_one_of(OTHER_MATTERS, word)) {
            return Self::Is(Skip);
        } else if content::is_date(&cell)
            || cell.contains('/') && content::number(&joined).is_some()
        {
            // A day heads that day's scores.
            return Self::Is(Score);
        }
        // `Game 3 (no tap)`
        let is_remarked = cell.starts_with("game") && cell.ends_with(')');
        let (letters, numbers) = letters_and_numbers(words());
        let numbered = |kind, number, ball| Self::Numbered { kind, number, ball };
        match numbers[..] {
            [number] if is_remarked || is_one_of(GAME, &letters.concat()) => {
                numbered(Some(Score), number, 0)
            }
            [number] => Self::with_one_number(&letters[0], number, &letters[1]),
            [ball, frame] if is_one_of(BALL, &letters[0]) && is_one_of(FRAME, &letters[1]) => {
                numbered(Some(Box), frame, ball)
            }
            [frame, ball] if is_frame(&letters[0]) || is_one_of(BALL, &letters[0]) => {
                numbered(Some(Box), frame, ball)
            }
            _ => Self::Unknown,
        }
    }

    /// `Frame 2`, `2nd ball` or `2b`.
    fn with_one_number(before: &str, number: usize, after: &str) -> Self {
        let letter = ["a", "b", "c", "d"].iter().position(|&letter| letter == after);
        let word = format!("{before}{after}");
        let (kind, ball) = match (letter, Self::read(&word)) {
            (Some(index), _) if is_frame(before) => (Some(Box), index + 1),
            _ if is_one_of(FRAME, &word) => (Some(Frame), 0),
            _ if is_one_of(BALL, &word) => (Some(Ball), 0),
            (_, Self::Is(Name | Team)) => return Self::Unknown,
            (_, heading @ (Self::Extra | Self::Is(Skip))) => return heading,
            _ => (None, 0),
        };
        Self::Numbered { kind, number, ball }
    }
}

/// The number that begins `3b` or `3-1` is a frame's, as in `F3b`.
fn is_frame(word: &str) -> bool {
    word.is_empty() || is_one_of(FRAME, word)
}

/// A heading's numbers, and the letters before, between and after them: `f10b3` has 10 and 3, and
/// `f`, `b` and nothing. `Second` and `2nd` are both 2.
fn letters_and_numbers<'a>(words: impl Iterator<Item = &'a str>) -> (Vec<String>, Vec<usize>) {
    let (mut letters, mut numbers) = (vec![String::new()], Vec::new());
    let runs =
        words.flat_map(|w| w.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()));
    for run in runs.map(String::from_utf8_lossy) {
        let counted = COUNTING.iter().position(|words| is_one_of(words, &run));
        if let Some(number) = run.parse().ok().or(counted.map(|index| index + 1)) {
            numbers.push(number);
            letters.push(String::new());
        } else if !is_one_of("st nd rd th", &run) {
            letters[numbers.len()] += &run;
        }
    }
    (letters, numbers)
}
