//! The features that a position may have. They are the same for every rule set, and none is known
//! in advance to be good or bad, but for a first guess that mobility is good.
//!
//! A side's *king* here is its royal piece. Without one, it is the weakest piece of which the side
//! starts with just one.

use kernel::learning::Layout;

use super::geometry::Geometry;
use super::habits::Habits;
use super::mobility::{POINTS_PER_LEAD, Worths, count, mean_mobility, mobility};
use crate::roles::piece::piece_index;
use crate::tables::pieces::Kind;
use crate::{Chess, Colour, Piece};

/// A piece that is further from a king than this, along a file or a rank, counts as this far.
pub(super) const NEAR: usize = 5;
/// A larger count of anything counts as one less than this.
pub(super) const COUNTS: usize = 16;
pub(super) const HINTS: usize = 513;
pub(super) const POINTS_PER_HINT: i32 = 32;

/// The number of the first feature of each table, for each colour.
pub(super) struct Tables {
    /// The cheapest first.
    pub kinds: [Vec<KindTables>; 2],
    pub sides: [SideTables; 2],
    /// Each piece's table of squares again, by its [`piece_index`].
    pub squares: [u16; 64],
    /// What all the pieces are worth at the start.
    pub whole_material: f32,
}

#[derive(Clone, Copy)]
pub(super) struct KindTables {
    /// Its index among its colour's kinds.
    pub kind: usize,
    pub worth: i32,
    pub is_pawn: bool,
    /// How many of the enemy's kinds are clearly cheaper.
    pub cheaper: usize,
    /// For each piece: its square.
    pub square: u16,
    /// Where it stands, seen from its own king and from the enemy's.
    pub by_kings: [u16; 2],
    /// Its rank, and five bits for the pawns around it: see `survey.rs`.
    pub file: u16,
    /// How many squares it attacks, and how many of those are next to the enemy king, up to 3.
    pub activity: u16,
    /// Whether it is attacked, or even by a cheaper piece; whether it is defended, or even by a pawn;
    /// whether its side is to move; and whether it is the last of its kind.
    pub safety: u16,
    /// For the kind as a whole: how many are on the board, and how many in the pocket.
    pub count: u16,
    pub pocket: u16,
    /// Whether it could attack the enemy king next, or even do so safely, and who is to move.
    pub checks: u16,
}

pub(super) struct SideTables {
    pub king: Option<char>,
    /// Whether it is to move, whether a turn is half made, and its colour.
    pub turn: u16,
    /// How many pieces it has.
    pub army: u16,
    /// Each of these counts squares next to the enemy king, and says who is to move: those that it
    /// attacks, those of them that only that king defends, and those of them that hold an enemy.
    pub siege: [u16; 3],
    /// What each rule remembers of it.
    pub memories: Vec<u16>,
    /// What the rules' outlooks make of it.
    pub hint: Option<u16>,
}

impl Tables {
    pub fn new(
        chess: &Chess,
        worths: &Worths,
        habits: &Habits,
        geometry: &Geometry,
        layout: &mut Layout,
    ) -> Self {
        let (mut kinds, mut squares) = (<[Vec<KindTables>; 2]>::default(), [0; 64]);
        for side in Colour::BOTH {
            for &index in &worths.cheapest_first[side as usize] {
                let kind = &chess.pieces.kinds[side as usize][index];
                let white = kinds[0].iter().find(|white| white.kind == index);
                let tables = match white.filter(|_| geometry.is_symmetric) {
                    Some(&white) => white,
                    None => KindTables::new(chess, worths, habits, geometry, layout, (index, kind)),
                };
                squares[piece_index(Some(kind.piece))] = tables.square;
                kinds[side as usize].push(tables);
            }
        }
        let sides = Colour::BOTH.map(|side| SideTables::new(chess, worths, habits, layout, side));
        let material = Colour::BOTH.map(|side| worths.material(chess, &chess.starts[0], side));
        Self { kinds, sides, squares, whole_material: (material[0] + material[1]).max(1) as f32 }
    }
}

impl KindTables {
    fn new(
        chess: &Chess,
        worths: &Worths,
        habits: &Habits,
        geometry: &Geometry,
        layout: &mut Layout,
        (index, kind): (usize, &Kind),
    ) -> Self {
        let (files, ranks, piece) = (geometry.files, geometry.ranks, kind.piece);
        let (worth, is_pawn) = (worths.of(Some(piece)), chess.pieces.is_pawn(Some(piece)));
        let guess = habits.guess(worth);
        // A piece that is guessed at otherwise in another set borrows nothing from there.
        let named = |table: &str| format!("{piece} of {guess} {table}");
        let either_colour = |group: &str| format!("{} {group}", piece.letter());
        let on_squares = guess_squares(chess, geometry, kind, guess);
        let square = layout
            .table(named(&format!("square of {files}")), files * ranks)
            .guess(|square| on_squares[square])
            .slope(either_colour("piece"), |_| 3.0)
            .classes(named("rank"), |square| square / files)
            .classes(named("from the side"), |square| {
                (square % files).min(files - 1 - square % files)
            })
            .first();
        let (aside, up) = (|at: usize| at % (NEAR + 1), |at: usize| at / (NEAR + 1));
        let distance = |at: usize| aside(at).max(up(at).abs_diff(NEAR));
        let by_kings = [("own king", 0.0), ("enemy king", 2.0)].map(|(king, pull)| {
            layout
                .table(named(king), (NEAR + 1) * (2 * NEAR + 1))
                .guess(|at| [lead(pull * (NEAR - distance(at)) as f32); 2])
                .classes(either_colour(king), distance)
                .slope(either_colour(&format!("near {king}")), |at| {
                    (NEAR - distance(at)) as f32 / 4.0
                })
                .first()
        });
        let file = layout
            .table(named("file"), 32 * ranks)
            .classes(either_colour("pawns around"), |at| at % 32)
            .classes(either_colour("free way"), |at| at / 32 * 2 + usize::from(at % 8 == 0))
            .first();
        let activity = layout
            .table(named("activity"), 4 * COUNTS)
            .classes(either_colour("mobility"), |at| at / 4)
            .slope(either_colour("more mobility"), |at| (at / 4) as f32 / 6.0 - 0.5)
            .classes(either_colour("siege"), |at| at % 4)
            .slope("more siege", |at| (at % 4) as f32 / 2.0)
            .first();
        let safety = layout
            .table(named("safety"), 36)
            .classes(either_colour("threat"), |at| at / 6)
            .classes(if is_pawn { "pawn's safety" } else { "piece's safety" }, |at| at)
            .first();
        let pocket = layout
            .table(named("pocket"), COUNTS)
            .guess(|held| [lead((guess * held as i32) as f32); 2])
            .slope(either_colour("piece"), |held| 3.0 * held as f32)
            .slope(either_colour("held"), |held| held as f32)
            .first();
        let checks = layout.table(named("checks"), 6).classes("checks", |at| at).first();
        let count = layout.table(named("count"), COUNTS).classes(either_colour("count"), |it| it);
        let count = count.first();
        let enemies = chess.pieces.kinds[!piece.colour() as usize].iter().map(|it| it.piece);
        let is_cheaper = |&enemy: &Piece| {
            let is_royal = |piece| chess.pieces.is_royal(piece);
            is_royal(piece) || (!is_royal(enemy) && 5 * worths.of(Some(enemy)) < 4 * worth)
        };
        let cheaper = enemies.filter(is_cheaper).count();
        Self {
            kind: index,
            worth,
            is_pawn,
            cheaper,
            square,
            by_kings,
            file,
            activity,
            safety,
            count,
            pocket,
            checks,
        }
    }
}

impl SideTables {
    fn new(
        chess: &Chess,
        worths: &Worths,
        habits: &Habits,
        layout: &mut Layout,
        side: Colour,
    ) -> Self {
        let mut pieces = worths.cheapest_first[side as usize]
            .iter()
            .map(|&index| chess.pieces.kinds[side as usize][index].piece);
        let lone = pieces.find(|&piece| count(&chess.starts[0], piece) == 1);
        // Unlike armies are guessed to have been chosen so that the game is fair.
        let [own, other] = [side, !side].map(|it| worths.material(chess, &chess.starts[0], it));
        let head_start = habits.guess(own - other);
        let mut counting = |name: &str, size: usize| {
            let table = layout.table(format!("{side} {name}"), size).classes(name, |at| at);
            table.slope(format!("more {name}"), |at| at as f32 / 4.0).first()
        };
        let memories = chess.rules.rememberers.iter().map(|rule| counting(rule.id, COUNTS));
        Self {
            memories: memories.collect(),
            king: chess.pieces.royal_piece(side).or(lone).map(|piece| piece.letter()),
            army: counting("army", COUNTS),
            siege: ["attacked", "weak", "exposed"].map(|name| counting(name, 2 * 9)),
            turn: layout
                .table(format!("{side} turn, {head_start} ahead"), 4)
                .guess(|_| [lead(-head_start as f32 / 2.0), 0.0])
                .classes("turn", |at| at)
                .slope(format!("{side}"), |_| 2.0)
                .first(),
            hint: habits.gives_hints.then(|| {
                let hint =
                    |at: usize| lead(((at as i32 - HINTS as i32 / 2) * POINTS_PER_HINT) as f32);
                let table = layout.table(format!("{side} hint"), HINTS).guess(|at| [hint(at); 2]);
                table.slope("hint", |at| hint(at).clamp(-4.0, 4.0)).first()
            }),
        }
    }
}

/// A piece is guessed to stand well where it is mobile, or near its promotion. A royal piece is
/// guessed to hide early in the game, and to come out late.
fn guess_squares(chess: &Chess, geometry: &Geometry, kind: &Kind, worth: i32) -> Vec<[f32; 2]> {
    let (mut guesses, mean) =
        (vec![[0.0; 2]; geometry.files * geometry.ranks], mean_mobility(chess, kind));
    for square in chess.rules.shape.squares() {
        let place = geometry.place(kind.piece.colour(), square);
        let bonus = (mobility(chess, kind, square) - mean) / 8;
        let to_go = kind.widest_zone.map(|goal| square.distance(goal)).min();
        let promotion = to_go.map_or(0, |steps| 128 >> steps);
        let points = match chess.pieces.is_royal(kind.piece) {
            true => [-20 * i32::from(place.rank), 2 * bonus],
            false => [worth + bonus + promotion / 2, worth + bonus + promotion],
        };
        guesses[geometry.number(place)] = points.map(|points| lead(points as f32));
    }
    guesses
}

fn lead(points: f32) -> f32 {
    points / POINTS_PER_LEAD
}
