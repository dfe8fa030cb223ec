//! A JSON object a line.

use serde::Serialize;
use sudoku_core::{Grid, Puzzle, Rules};

use crate::variant::spec::Spec;
use crate::{Boxes, houses};

#[derive(Default, Serialize)]
struct Object<'a> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    puzzle: Vec<&'a [u8]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solution: Vec<&'a [u8]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<&'a [Vec<u8>]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<Boxes>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    houses: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    clues: &'a [Spec],
}

pub(super) fn puzzle(puzzle: &Puzzle, clues: &[Spec]) -> String {
    let (givens, side): (Vec<u8>, _) = (puzzle.givens().collect(), puzzle.side());
    let marked = if puzzle.has_pencil_marks() { puzzle.candidates() } else { &[] };
    let marks: Vec<Vec<u8>> = marked.iter().map(|cell| cell.iter().collect()).collect();
    let (rows, candidates) = (givens.chunks(side).collect(), marks.chunks(side).collect());
    write(Object { puzzle: rows, candidates, clues, ..Object::default() }, puzzle.rules())
}

pub(super) fn grid(rules: &Rules, grid: &Grid) -> String {
    write(Object { solution: grid.rows().collect(), ..Object::default() }, rules)
}

fn write(object: Object, rules: &Rules) -> String {
    let object = Object { boxes: Boxes::if_unusual(rules), houses: houses::names(rules), ..object };
    serde_json::to_string(&object).expect("plain data always serialises")
}
