//! Brute force. It reads a puzzle's houses and candidates, and uses nothing else of the product.

use std::collections::BTreeSet;

use sudoku_core::Puzzle;

/// Solutions, each as its values in reading order.
pub(crate) type Solutions = BTreeSet<Vec<u8>>;

/// Brute force can take hours on a sparse 9×9, so it gives up after placing this many values.
const MOST_STEPS: u32 = 5_000;

/// Every solution, or `None` if there are more than `most` or they take too long to find.
pub(crate) fn solutions(puzzle: &Puzzle, most: usize) -> Option<Solutions> {
    let (mut found, mut steps) = (Solutions::new(), 0);
    fill(puzzle, &mut vec![0; puzzle.candidates().len()], &mut found, most, &mut steps)?;
    Some(found)
}

fn fill(
    puzzle: &Puzzle,
    values: &mut Vec<u8>,
    found: &mut Solutions,
    most: usize,
    steps: &mut u32,
) -> Option<()> {
    let empty = (0..values.len()).filter(|&cell| values[cell] == 0);
    let choices = empty.map(|cell| (cell, fitting(puzzle, values, cell)));
    let Some((cell, choices)) = choices.min_by_key(|(_, choices)| choices.len()) else {
        found.insert(values.clone());
        return (found.len() <= most).then_some(());
    };
    for value in choices {
        *steps += 1;
        if *steps > MOST_STEPS {
            return None;
        }
        values[cell] = value;
        fill(puzzle, values, found, most, steps)?;
    }
    values[cell] = 0;
    Some(())
}

/// The candidates of `cell` that no cell in its houses holds.
fn fitting(puzzle: &Puzzle, values: &[u8], cell: usize) -> Vec<u8> {
    let mut choices: Vec<u8> = puzzle.candidates()[cell].iter().collect();
    for house in puzzle.rules().houses_of(cell).iter().map(|&house| &puzzle.rules().houses()[house]) {
        choices.retain(|&value| house.cells().iter().all(|&other| values[other] != value));
    }
    choices
}

#[test]
fn it_knows_the_published_counts() {
    use sudoku_core::Rules;

    let count = |rules: Result<Rules, _>, most| {
        solutions(&Puzzle::empty(rules.unwrap()), most).map(|found| found.len())
    };
    assert_eq!([1, 2, 3, 4].map(|side| count(Rules::latin(side), 576)), [1, 2, 12, 576].map(Some));
    assert_eq!(count(Rules::boxes(2, 2), 288), Some(288));
    assert_eq!(count(Rules::boxes(2, 2), 287), None);
}
