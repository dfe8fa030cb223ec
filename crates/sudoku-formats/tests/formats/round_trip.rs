//! What the writers print, and that it reads back.

use rand::Rng;
use rand::seq::IndexedRandom;
use sudoku_core::{Candidates, Puzzle, Rules};
use sudoku_formats::{Boxes, Format, ReadError, ReadOptions, Reader, Sheet, Symbols};

use crate::support::{LINE, Random, cases, dig, random, solution};

const FORMATS: [Format; 5] = [Format::Boxed, Format::Line, Format::Rows, Format::Csv, Format::Json];

fn any_rules(side: usize, random: &mut Random) -> Rules {
    let heights: Vec<_> = (1..=side).filter(|&rows| side.is_multiple_of(rows)).collect();
    let rows = *heights.choose(random).unwrap();
    if random.random() { Rules::boxes(rows, side / rows) } else { Rules::for_side(side) }.unwrap()
}

fn any_puzzle(side: usize, random: &mut Random) -> Puzzle {
    let rules = any_rules(side, random);
    let share = *[0.0, 0.03, 0.3, 0.6, 0.97, 1.0].choose(random).unwrap();
    let mut cells = dig(&rules, &solution(&rules, random), share, random).candidates().to_vec();
    let changes = *[1, 2, side, 3 * side * side].choose(random).unwrap();
    let (kind, density) = (random.random_range(0..5), random.random_range(0.0..1.0_f64));
    for _ in 0..changes.min(600) {
        let cell = &mut cells[random.random_range(0..side * side)];
        match kind {
            0 => *cell = (1..=side as u8).filter(|_| random.random_bool(density)).collect(),
            1 if changes <= 2 => *cell = Candidates::single(random.random_range(1..=side as u8)),
            _ => break,
        }
    }
    Puzzle::from_candidates(rules, cells).unwrap()
}

fn any_symbols(random: &mut Random) -> Symbols {
    let choices =
        ["numbers", "numbers", "numbers", "1-Z", "0-Z", "A-Z", "a-z", "WORDPLAYX", "a-zA-Z0-9", "αβγδεζηθι"];
    choices.choose(random).unwrap().parse().unwrap()
}

/// The text of the first puzzle that was not found.
fn first_wrong(
    found: &[Result<Puzzle, ReadError>],
    puzzles: &[Puzzle],
    format: Format,
    symbols: &Symbols,
) -> String {
    let right = found.iter().zip(puzzles).take_while(|(found, puzzle)| found.as_ref() == Ok(puzzle)).count();
    let mut text = Vec::new();
    puzzles.iter().skip(right).for_each(|puzzle| format.write_puzzle(&mut text, puzzle, symbols));
    String::from_utf8(text).unwrap()
}

fn assert_reads_back(format: Format, puzzles: &[Puzzle], symbols: &Symbols) {
    let mut text = Vec::new();
    for puzzle in puzzles {
        format.write_puzzle(&mut text, puzzle, symbols);
        text.extend(format.is_multiline().then_some(b'\n'));
    }
    let found: Vec<_> =
        Reader::new(&text[..], ReadOptions::new()).map(|record| record.map(|record| record.puzzle)).collect();
    let errors: Vec<_> = found.iter().filter_map(|record| record.as_ref().err()).collect();
    let is_same = found.iter().flatten().eq(puzzles) && errors.is_empty();
    assert!(
        is_same,
        "{} records, {errors:?}\n{:.700}",
        found.len(),
        first_wrong(&found, puzzles, format, symbols)
    );
}

#[test]
fn puzzles_of_every_side_read_back() {
    let random = &mut random(1);
    for side in 1..=100 {
        // Large grids take turns with the formats.
        for format in FORMATS.into_iter().cycle().skip(side).take(if side <= 36 { 5 } else { cases(1) }) {
            assert_reads_back(format, &[any_puzzle(side, random)], &any_symbols(random));
        }
    }
}

#[test]
fn files_of_mixed_puzzles_read_back() {
    let random = &mut random(2);
    for _ in 0..cases(500) {
        let sides = [1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 9, 9, 10, 12, 16, 25, 27];
        let (count, side) = (*[1, 2, 4, 9, 16].choose(random).unwrap(), *sides.choose(random).unwrap());
        let is_mixed = random.random_bool(0.3);
        let puzzles: Vec<_> = (0..if side > 9 { 2 } else { count })
            .map(|_| any_puzzle(if is_mixed { *sides.choose(random).unwrap() } else { side }, random))
            .collect();
        assert_reads_back(*FORMATS.choose(random).unwrap(), &puzzles, &any_symbols(random));
    }
}

#[test]
fn solutions_read_back() {
    let random = &mut random(3);
    for side in (1..=10).chain([12, 16]) {
        for (format, count) in
            FORMATS.into_iter().flat_map(|format| [1, 2, 4, 9, 16].map(|count| (format, count)))
        {
            let rules = any_rules(side, random);
            let grids: Vec<_> = (0..count).map(|_| solution(&rules, random)).collect();
            let mut text = Vec::new();
            for grid in &grids {
                format.write_grid(&mut text, &rules, grid, &Symbols::default());
                text.extend(format.is_multiline().then_some(b'\n'));
            }
            let is_bare = !matches!(format, Format::Boxed | Format::Json);
            let boxes = Boxes::if_unusual(&rules).filter(|_| is_bare);
            let options = boxes.into_iter().fold(ReadOptions::new(), ReadOptions::with_boxes);
            let found: Vec<_> =
                Reader::new(&text[..], options).map(|record| record.map(|record| record.puzzle)).collect();
            let expected: Vec<_> = grids
                .iter()
                .map(|grid| Ok(Puzzle::from_givens(rules.clone(), grid.values()).unwrap()))
                .collect();
            assert!(
                found == expected,
                "{:?}\n{:.2000}",
                found[0].as_ref().err(),
                String::from_utf8_lossy(&text)
            );
        }
    }
}

fn written(format: Format, puzzle: &Puzzle) -> String {
    let mut text = Vec::new();
    format.write_puzzle(&mut text, puzzle, &Symbols::default());
    String::from_utf8(text).unwrap()
}

#[test]
fn each_format_looks_as_promised() {
    let puzzle: Puzzle = "13..2.4..1..3.2.".parse().unwrap();
    let boxed = "+-----+-----+\n| 1 3 |     |\n| 2   | 4   |\n+-----+-----+\n|   1 |     |\n| 3   | 2   |\n+-----+-----+\n";
    assert_eq!(written(Format::Boxed, &puzzle), boxed);
    assert_eq!(written(Format::Rows, &puzzle), "1 3 0 0\n2 0 4 0\n0 1 0 0\n3 0 2 0\n");
    assert_eq!(written(Format::Csv, &puzzle), "1,3,0,0\n2,0,4,0\n0,1,0,0\n3,0,2,0\n");
    assert_eq!(written(Format::Json, &puzzle), "{\"puzzle\":[[1,3,0,0],[2,0,4,0],[0,1,0,0],[3,0,2,0]]}\n");
    assert_eq!(written(Format::Line, &LINE.parse().unwrap()), format!("{LINE}\n"));

    let mut wide = Puzzle::empty(Rules::for_side(10).unwrap());
    wide.restrict(0, Candidates::single(10));
    wide.restrict(1, Candidates::single(7));
    assert_eq!(written(Format::Boxed, &wide).lines().nth(1), Some("| 10  7          |                |"));
}

#[test]
fn added_houses_read_back_and_are_drawn() {
    let random = &mut random(10);
    for side in [2, 4, 5, 9, 16] {
        let plain = any_puzzle(side, random);
        let rules = plain.rules().with_house((0..side).map(|i| i * (side + 1))).unwrap();
        let rules = rules.with_house((1..=side).map(|i| i * (side - 1))).unwrap();
        let puzzles = [Puzzle::from_candidates(rules, plain.candidates().to_vec()).unwrap(), plain];
        FORMATS.into_iter().for_each(|format| assert_reads_back(format, &puzzles, &Symbols::default()));
        let houses = |puzzle| {
            let mut sheet = Sheet::new();
            sheet.add(puzzle, None, &Symbols::default(), "");
            sheet.to_svg().matches("class=\"house\"").count()
        };
        assert_eq!(puzzles.each_ref().map(houses), [2, 0]);
    }
}
