//! The puzzles in the recorded files, stated without the help of any reader.
//!
//! Recorded files depend on every line here. Add sets, and change none.

use sudoku_core::{Candidates, Puzzle, Rules};

/// What one file holds. It is recorded once in each of its formats.
pub(crate) struct Set {
    pub(crate) name: &'static str,
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) formats: &'static [&'static str],
    /// The character of each value, unless the file is in numbers.
    pub(crate) symbols: Option<&'static str>,
    /// Whether `sudoku solve` wrote the file, in which case the puzzles are full grids.
    pub(crate) is_solved: bool,
}

const EVERY_FORMAT: &[&str] = &["boxed", "line", "rows", "csv", "json"];

/// The rows and columns of a box. One row makes a Latin square.
type Boxes = (usize, usize);

const CLASSIC: Boxes = (3, 3);
const USUAL: [Boxes; 12] =
    [(1, 1), (1, 2), (1, 3), (2, 2), (1, 5), (2, 3), (1, 7), (2, 4), CLASSIC, (2, 5), (3, 4), (4, 4)];
const UNUSUAL: [Boxes; 8] = [(3, 2), (4, 2), (5, 2), (2, 6), (1, 4), (1, 6), (1, 9), (1, 10)];

pub(crate) fn sets() -> Vec<Set> {
    let set = |name, puzzles| Set { name, puzzles, formats: EVERY_FORMAT, symbols: None, is_solved: false };
    let spelt = |name, symbols, boxes, percents: &[usize]| Set {
        formats: &["boxed", "line"],
        symbols: Some(symbols),
        ..set(name, Vec::from_iter(percents.iter().flat_map(|&percent| given(&[boxes], percent))))
    };
    let marks = [
        marked(CLASSIC, 30, 100),
        marked(CLASSIC, 40, 10),
        marked(CLASSIC, 0, 100),
        marked((2, 2), 25, 60),
        marked((3, 2), 30, 50),
        marked((1, 9), 50, 50),
        marked((3, 4), 60, 30),
    ];
    let narrowed = |boxes, cell, values: &[u8]| {
        let mut puzzle = given(&[boxes], 0).remove(0);
        puzzle.restrict(cell, values.iter().copied().collect());
        puzzle
    };
    let lone_marks = [narrowed(CLASSIC, 40, &[1, 2]), narrowed(CLASSIC, 0, &[]), narrowed((2, 2), 5, &[])];
    let clash = |boxes| {
        let rules = rules(boxes);
        let givens = Vec::from_iter((0..rules.cell_count()).map(|cell| u8::from(cell % 3 == 0)));
        Puzzle::from_givens(rules, &givens).unwrap()
    };
    vec![
        set("sides", given(&USUAL, 45)),
        set("large", given(&[(5, 5), (6, 6)], 40)),
        set("boxes", given(&UNUSUAL, 45)),
        set("empty", given(&[&USUAL[..], &UNUSUAL[..1], &UNUSUAL[6..7]].concat(), 0)),
        set("sparse", given(&[&USUAL[2..], &UNUSUAL[..1]].concat(), 7)),
        set("full", given(&[&USUAL[..], &UNUSUAL[..1], &UNUSUAL[6..7]].concat(), 100)),
        set("classic", [given(&[CLASSIC; 4], 30), given(&[CLASSIC], 100), given(&[CLASSIC; 4], 22)].concat()),
        // As many lines as a line has cells, which could pass for one larger grid.
        set("four-of-2", given(&[(1, 2); 4], 40)),
        set("nine-of-3", given(&[(1, 3); 9], 25)),
        set("sixteen-of-4", given(&[(2, 2); 16], 20)),
        set("marks", [&marks[..], &lone_marks].concat()),
        set("clashes", Vec::from([(2, 2), (2, 3), CLASSIC].map(clash))),
        spelt("hex", "0123456789ABCDEF", (4, 4), &[50, 3]),
        spelt("one-to-g", "123456789ABCDEFG", (4, 4), &[50, 3]),
        spelt("a-to-y", "ABCDEFGHIJKLMNOPQRSTUVWXY", (5, 5), &[45]),
        spelt("a-to-i", "ABCDEFGHI", CLASSIC, &[35, 0, 100]),
        spelt("zero-to-eight", "012345678", CLASSIC, &[35, 100]),
        spelt("wxyz", "WXYZ", (2, 2), &[40, 10, 100]),
        spelt("greek", "αβγδεζ", (3, 2), &[45]),
        // Below side 3, no release could tell a bare solution on a line from a number.
        Set { is_solved: true, ..set("solutions", given(&USUAL[2..], 100)) },
        // The other formats give a solution's values alone.
        Set { is_solved: true, formats: &["boxed", "json"], ..set("solved-boxes", given(&UNUSUAL, 100)) },
    ]
}

fn rules((rows, columns): Boxes) -> Rules {
    Rules::boxes(rows, columns).unwrap()
}

/// A puzzle of each shape, with about `percent` of a full grid given.
fn given(shapes: &[Boxes], percent: usize) -> Vec<Puzzle> {
    let make = |(seed, &(rows, columns)): (usize, &Boxes)| {
        let side = rows * columns;
        let givens = (0..side * side).map(|cell| {
            let (row, column) = (cell / side, cell % side);
            let value = (row % rows * columns + row / rows + column + seed) % side + 1;
            if roll([seed, percent, cell]) < percent { value as u8 } else { 0 }
        });
        Puzzle::from_givens(rules((rows, columns)), &Vec::from_iter(givens)).unwrap()
    };
    shapes.iter().enumerate().map(make).collect()
}

/// A puzzle with pencil marks in about `percent_marked` of its empty cells.
fn marked(boxes: Boxes, percent_given: usize, percent_marked: usize) -> Puzzle {
    let mut puzzle = given(&[boxes], percent_given).remove(0);
    let side = puzzle.side();
    for cell in (0..side * side).filter(|&cell| roll([1, 0, cell]) < percent_marked) {
        let marks: Candidates =
            (1..=side as u8).filter(|&value| roll([2, value.into(), cell]) < 45).collect();
        if puzzle.candidates()[cell].len() > 1 && marks.len() > 1 {
            puzzle.restrict(cell, marks);
        }
    }
    puzzle
}

/// A number below 100 that depends on `keys`. It is our own, as a library's may change.
fn roll(keys: [usize; 3]) -> usize {
    let mix = |state: u64, key: usize| {
        let product = (state ^ key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 29
    };
    (mix(keys.into_iter().fold(1, mix), 0) % 100) as usize
}
