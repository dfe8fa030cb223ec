//! A JSON object a line.

use serde::Serialize;
use sudoku_core::{Grid, Puzzle, Rules};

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
}

pub(super) fn write_puzzle(out: &mut Vec<u8>, puzzle: &Puzzle) {
    let (givens, side): (Vec<u8>, _) = (puzzle.givens().collect(), puzzle.side());
    let marked = if puzzle.has_pencil_marks() { puzzle.candidates() } else { &[] };
    let marks: Vec<Vec<u8>> = marked.iter().map(|cell| cell.iter().collect()).collect();
    let (rows, candidates) = (givens.chunks(side).collect(), marks.chunks(side).collect());
    write(out, Object { puzzle: rows, candidates, ..Object::default() }, puzzle.rules());
}

pub(super) fn write_grid(out: &mut Vec<u8>, rules: &Rules, grid: &Grid) {
    write(out, Object { solution: grid.rows().collect(), ..Object::default() }, rules);
}

fn write(out: &mut Vec<u8>, object: Object, rules: &Rules) {
    let object = Object { boxes: Boxes::if_unusual(rules), houses: houses::names(rules), ..object };
    serde_json::to_writer(&mut *out, &object).expect("plain data always serialises");
    out.push(b'\n');
}
