//! Betza notation: a piece's lines in a few letters.

use crate::{Line, Square};

/// A piece's lines in Betza notation, as Fairy-Stockfish reads it. A set whose piece has a notation
/// that cannot be read is refused.
///
/// Each capital is a way to move, and the small letters before it narrow it. Left and right are the
/// player's own.
///
/// | letters | mean |
/// | --- | --- |
/// | `W` `F` `D` `N` `A` `H` `C` `Z` `G` | a leap of 1-0, 1-1, 2-0, 2-1, 2-2, 3-0, 3-1, 3-2, 3-3 |
/// | `L` `J` `K` | the same as `C`, `Z` and `WF` |
/// | `NN`, `N3`; `R` `B` `Q` | the leap repeated, or up to three times; `WW`, `FF` and both |
/// | `m` `c` | only to move, only to capture |
/// | `p` `g` `n` | over a screen, to the square just beyond a screen, a lame leap |
/// | `i` | only from the second rank |
/// | `f` `b` `l` `r` `v` `s` | mainly forwards, back, left, right; `fb`; `lr` |
/// | `fr`, `fs` and so on | a little the first way, and mainly the second |
/// | `fh` and so on; `hr` `hl` | all that go that way; all that bend right, or left |
/// | `e` | nothing: en passant is a rule of its own |
///
/// ```
/// use houserules::chess::prelude::*;
///
/// let from = Square::named("a1").unwrap();
/// let ends: Vec<_> = betza(from, "fmWfcF").iter().flat_map(Line::squares).collect();
/// assert_eq!(ends, ["a2", "b2"].map(|name| Square::named(name).unwrap()));
/// ```
pub fn betza(from: Square, notation: &str) -> Vec<Line> {
    let (mut rest, mut lines) = (notation.trim(), Vec::new());
    while !rest.is_empty() {
        match read_part(from, &mut rest) {
            Ok(more) => lines.extend(more),
            Err(fault) => return vec![Line::faulty(format!("in `{notation}`, {fault}"))],
        }
    }
    lines
}

/// A leap's long and short sides.
type Atom = (i8, i8);

fn atoms(capital: char) -> Option<&'static [Atom]> {
    Some(match capital {
        'W' | 'R' => &[(1, 0)],
        'F' | 'B' => &[(1, 1)],
        'K' | 'Q' => &[(1, 0), (1, 1)],
        'D' => &[(2, 0)],
        'N' => &[(2, 1)],
        'A' => &[(2, 2)],
        'H' => &[(3, 0)],
        'C' | 'L' => &[(3, 1)],
        'Z' | 'J' => &[(3, 2)],
        'G' => &[(3, 3)],
        _ => return None,
    })
}

/// Takes one capital, with what belongs to it, from the start of `rest`.
fn read_part(from: Square, rest: &mut &str) -> Result<Vec<Line>, String> {
    let (small, tail) = rest.split_at(rest.find(|c: char| !c.is_lowercase()).unwrap_or(rest.len()));
    let mut marks = tail.chars();
    let capital = marks.next().ok_or(format!("no capital follows `{small}`"))?;
    let atoms = atoms(capital).ok_or(format!("`{capital}` is no way to move"))?;
    if let Some(letter) = small.chars().find(|&letter| !"mcpgniefblrvsh".contains(letter)) {
        return Err(format!("`{letter}` is not known"));
    }
    let count = marks.clone().next().filter(|&next| next == capital || next.is_ascii_digit());
    *rest = &marks.as_str()[usize::from(count.is_some())..];
    let rides = count.is_some() || "RBQ".contains(capital);
    let most = count.and_then(|count| count.to_digit(10)).filter(|&most| most > 0);

    let steps = Vec::from_iter(atoms.iter().flat_map(|&atom| steps(atom, atoms.len(), small)));
    if steps.is_empty() {
        return Err(format!("`{small}{capital}` goes nowhere"));
    } else if small.contains('n') && (rides || small.contains(['p', 'g'])) && atoms[0].0 > 1 {
        return Err("only a single leap can be lame".into());
    } else if small.contains('i') && from.rank() != 1 {
        return Ok(Vec::new());
    }
    let has = |letter| small.contains(letter);
    let lines = steps.into_iter().map(|step| {
        let ride = Line::ride(from, step);
        let line = match most.map(|most| most as usize) {
            Some(most) if has('p') || has('g') => ride.hopping(most),
            None if has('g') => ride.hopping(1),
            None if has('p') => ride.over_a_screen(),
            Some(most) => ride.up_to(most),
            None if rides => ride,
            None if has('n') => Line::walk(from, lame_steps(step)).lame(),
            None => Line::leap(from, step),
        };
        match (has('m'), has('c')) {
            (true, false) => line.to_move(),
            (false, true) => line.to_capture(),
            _ => line,
        }
    });
    Ok(lines.map(Line::handed).collect())
}

/// The steps of `atom`, one of so many, that the directions among the `small` letters allow.
fn steps((long, short): Atom, atoms: usize, small: &str) -> Vec<(i8, i8)> {
    let mut pairs = direction_pairs(small);
    if short == 0 && atoms == 1 {
        // A straight leap has no short side, so `fsW` is forwards and sideways.
        pairs = pairs.iter().flat_map(|&[one, other]| [[one, one], [other, other]]).collect();
    }
    let ways = ["fr", "rb", "bl", "lf", "fl", "lb", "br", "rf"].map(str::as_bytes);
    let mut steps = Vec::new();
    for (index, way) in ways.into_iter().enumerate() {
        let (main, little, bends_right) = (way[0], way[1], index < 4);
        let goes =
            |letter| letter == main || letter == if b"fb".contains(&main) { b'v' } else { b's' };
        let allows = |&pair: &[u8; 2]| match pair {
            [one, other] if one == other => goes(one),
            [b'h', b'r'] => bends_right,
            [b'h', b'l'] => !bends_right,
            [half, b'h'] => half == main || half == little,
            [one, other] => one == little && goes(other),
        };
        if pairs.is_empty() || pairs.iter().any(allows) {
            let along = |less, more| {
                let sign = |letter| i8::from(letter == more) - i8::from(letter == less);
                long * sign(main) + short * sign(little)
            };
            steps.push((along(b'l', b'r'), along(b'b', b'f')));
        }
    }
    steps.sort();
    steps.dedup();
    steps
}

/// Each direction among the `small` letters. A single letter stands for itself twice.
fn direction_pairs(small: &str) -> Vec<[u8; 2]> {
    let (is_vertical, is_sideways) = (|c| b"fbvh".contains(&c), |c| b"lrsh".contains(&c));
    let (mut letters, mut pairs) = (small.bytes().peekable(), Vec::new());
    while let Some(one) = letters.next() {
        if is_vertical(one) || is_sideways(one) {
            let joins = |&other: &u8| {
                one == other
                    || is_vertical(one) && is_sideways(other)
                    || is_sideways(one) && is_vertical(other)
            };
            pairs.push([one, letters.next_if(joins).unwrap_or(one)]);
        }
    }
    pairs
}

/// A lame leap goes straight until the rest of the way is diagonal.
fn lame_steps((files, ranks): (i8, i8)) -> impl Iterator<Item = (i8, i8)> {
    let diagonal = (files.signum(), ranks.signum());
    let straight = if files.abs() > ranks.abs() { (diagonal.0, 0) } else { (0, diagonal.1) };
    let (long, short) = (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()));
    (0..long).map(move |index| if index < long - short { straight } else { diagonal })
}
