//! What one heading says of its column.

use super::records;
use kernel::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Blank,
    Name,
    /// One of several names in a row: `Player 2`.
    NumberedName,
    Team,
    Date,
    /// The game's number.
    Game,
    Line,
    /// A total without a handicap.
    Scratch,
    Total,
    /// The total of several games.
    Series,
    /// A number that is not a game's score, such as a handicap.
    OtherNumber,
    /// A sign that a row is not one game: `Frame`, `Games`.
    Count,
    /// A number alone, which may count frames, balls or games.
    Number(usize),
    Frame(usize),
    Ball(usize),
    /// A frame and one of its balls: `F10B3`, `f10_t3`, `10c` or `10-3`.
    Box(usize, usize),
    /// A ball after the last frame.
    Extra,
    /// One of several games in a row: `Game 2`, or its date.
    Score,
    Unknown,
}

impl Heading {
    pub fn read(cell: &str) -> Self {
        let (words, numbers) = words_and_numbers(cell);
        match (&words[..], &numbers[..]) {
            // A date heads the scores of that day: `2026-02-06`, `Feb 6` or `6/2`.
            _ if records::is_date(cell) => Self::Score,
            _ if !numbers.is_empty() && words.iter().any(|word| is_month(word)) => Self::Score,
            (_, [_, _]) if cell.contains('/') && words.concat().is_empty() => Self::Score,
            ([word], []) => Self::of_word(word),
            // `Game 3 (no tap)`
            ([word, remark], [_]) if word == "game" && cell.ends_with(')') => {
                if Self::of_word(remark) == Self::OtherNumber {
                    Self::OtherNumber
                } else {
                    Self::Score
                }
            }
            ([before, after], &[number]) => Self::of_number(before, number, after),
            ([before, between, after], &[first, second]) => {
                let rest = format!("{between}{}", without_ordinal_ending(after));
                let first_may_be_a_frame = before.is_empty() || is_frame(before) || is_ball(before);
                let second_may_be_a_ball = rest.is_empty() || is_ball(&rest);
                if is_ball(before) && is_frame(&rest) {
                    Self::Box(second, first)
                } else if first_may_be_a_frame && second_may_be_a_ball {
                    Self::Box(first, second)
                } else {
                    Self::Unknown
                }
            }
            _ => Self::Unknown,
        }
    }

    fn of_word(word: &str) -> Self {
        match word {
            "" => Self::Blank,
            "name" | "names" | "fullname" | "firstname" | "lastname" | "surname" => Self::Name,
            "first" | "last" | "initial" | "forename" | "givenname" | "familyname" => Self::Name,
            "bowler" | "bowlers" | "bowlername" | "bowlersname" => Self::Name,
            "player" | "players" | "playername" => Self::Name,
            "team" | "teamname" => Self::Team,
            "date" | "day" | "night" | "week" | "weekno" | "weeknumber" => Self::Date,
            "game" | "gm" | "gameno" | "gamenr" | "gamenum" | "gamenumber" | "gameid" => Self::Game,
            "line" | "marks" | "frames" | "balls" | "rolls" | "throws" => Self::Line,
            "sheet" | "scoresheet" => Self::Line,
            "scratch" | "scratchscore" | "scratchtotal" | "scratchseries" => Self::Scratch,
            "total" | "tot" | "totalscore" | "totalpins" | "gametotal" => Self::Total,
            "score" | "gamescore" | "finalscore" | "final" | "result" => Self::Total,
            "pins" | "pinfall" => Self::Total,
            "series" | "seriestotal" => Self::Series,
            "handicap" | "hdcp" | "hcp" | "average" | "avg" => Self::OtherNumber,
            "frame" | "roll" | "games" | "gamesplayed" => Self::Count,
            "extra" | "extraball" | "bonus" | "bonusball" | "fill" | "fillball" => Self::Extra,
            _ => Self::Unknown,
        }
    }

    /// `Frame 2`, `2nd frame` or `2b`.
    fn of_number(before: &str, number: usize, after: &str) -> Self {
        let letter = ["a", "b", "c", "d"].iter().position(|&letter| letter == after);
        if let Some(index) = letter.filter(|_| before.is_empty() || is_frame(before)) {
            return Self::Box(number, index + 1);
        }
        match &*format!("{before}{}", without_ordinal_ending(after)) {
            "" => Self::Number(number),
            word if is_frame(word) => Self::Frame(number),
            word if is_ball(word) => Self::Ball(number),
            word if Self::of_word(word) == Self::Extra => Self::Extra,
            word if Self::of_word(word) == Self::Name => Self::NumberedName,
            "g" | "gm" | "game" | "gamescore" | "gamescratch" | "gametotal" => Self::Score,
            "s" | "score" | "str" | "string" | "line" | "week" | "wk" | "round" => Self::Score,
            _ => Self::Unknown,
        }
    }

    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Number(_) | Self::Frame(_) | Self::Ball(_) | Self::Box(..))
    }
}

fn is_frame(word: &str) -> bool {
    matches!(word, "f" | "fr" | "frm" | "frame")
}

fn is_ball(word: &str) -> bool {
    matches!(word, "b" | "r" | "t" | "ball" | "bowl" | "roll" | "throw" | "shot")
}

fn is_month(word: &str) -> bool {
    const MONTHS: &str = "january february march april may june july august september october \
                          november december";
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
}

fn without_ordinal_ending(word: &str) -> &str {
    let rest = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_prefix(ending));
    rest.filter(|_| !is_ball(word)).unwrap_or(word)
}

/// A heading's numbers, and the letters before, between and after them, in lower case. There is
/// always one more word than numbers: `F10B3` has 10 and 3, and the words `f`, `b` and an empty
/// one.
fn words_and_numbers(cell: &str) -> (Vec<String>, Vec<usize>) {
    let (mut words, mut numbers) = (vec![String::new()], Vec::<usize>::new());
    let mut is_in_a_number = false;
    for c in text::plain(cell).chars() {
        if let Some(digit) = c.to_digit(10) {
            if !is_in_a_number {
                numbers.push(0);
                words.push(String::new());
            }
            let last = numbers.len() - 1;
            numbers[last] = numbers[last].saturating_mul(10).saturating_add(digit as usize);
        } else if c.is_alphabetic() {
            words[numbers.len()].push(c.to_ascii_lowercase());
        }
        is_in_a_number = c.is_ascii_digit();
    }
    (words, numbers)
}
