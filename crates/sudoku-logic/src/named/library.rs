//! Each finder against HoDoKu's library of test cases, in the folder that the variable `SUDOKU_DATA` names.

use std::collections::BTreeSet;
use std::path::PathBuf;

use sudoku_core::{Placement, Prop, Puzzle, Request, Solver, Verdict};

use super::repertoire::SEARCHES;
use crate::Technique::{self, *};
use crate::board::Board;
use crate::work::Work;
use crate::{Step, Steps};

/// These cases are two fish at once.
const SIAMESE: &str = "Siamese fish";

/// Each pattern, with the library's codes for it and the techniques that its steps may have.
const PATTERNS: &[(&str, &[&str], &[Technique])] = &[
    ("W-Wing", &["0803"], &[WWing]),
    ("Empty Rectangle", &["0402"], &[EmptyRectangle]),
    ("Remote Pairs", &["0703"], &[RemotePairs]),
    ("simple colouring", &["0500", "0501"], &[SimpleColouring]),
    ("finned fish", &["0310", "0311", "0312"], &[FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    ("sashimi fish", &["0320", "0321", "0322"], &[SashimiXWing, SashimiSwordfish, SashimiJellyfish]),
    (
        SIAMESE,
        &["03111", "03121", "03211", "03221"],
        &[FinnedSwordfish, FinnedJellyfish, SashimiSwordfish, SashimiJellyfish],
    ),
    ("hidden rectangle", &["0606"], &[HiddenRectangle]),
    ("grouped chain", &["0709", "0710", "0711"], &[GroupedChain]),
    ("ALS-XZ", &["0901"], &[AlsXz]),
    ("ALS-XY-Wing", &["0902"], &[AlsXyWing]),
    ("Sue de Coq", &["1101"], &[SueDeCoq]),
];

/// A line such as `:0803:5:GRID:224 524:364::`: a code, values, the grid, and the marks that are gone
/// and that the technique removes, each as its value, row and column.
struct Case {
    line: String,
    code: String,
    /// The technique must not be found.
    is_negative: bool,
    /// The grid without the values that the line marks with `+` as placed.
    givens: Puzzle,
    board: Board,
    listed: Vec<Placement>,
}

fn cases() -> Vec<Case> {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_DATA").expect("SUDOKU_DATA names the data folder"));
    let text = std::fs::read(folder.join("hodoku-library.txt")).unwrap();
    String::from_utf8_lossy(&text).lines().filter(|line| line.starts_with(':')).map(parse).collect()
}

fn parse(line: &str) -> Case {
    let fields: Vec<&str> = line.split(':').collect();
    let marks = |field: &str| -> Vec<Placement> {
        let digits = field.split_whitespace().map(|mark| [0, 1, 2].map(|at| mark.as_bytes()[at] - b'0'));
        digits
            .map(|[value, row, column]| Placement { cell: usize::from(row * 9 + column - 10), value })
            .collect()
    };
    let givens = (1..=9).fold(fields[3].to_owned(), |grid, value| grid.replace(&format!("+{value}"), "."));
    let mut board = Board::new(&fields[3].replace('+', "").parse().unwrap());
    marks(fields[4]).into_iter().for_each(|mark| board.remove(mark));
    let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
    let (line, code, givens) = (line.to_owned(), code.to_owned(), givens.parse().unwrap());
    Case { line, code, is_negative: variant == "x", givens, board, listed: marks(fields[5]) }
}

/// The steps of the searches for `techniques`, up to `most` from each.
fn all_steps(case: &Case, techniques: &[Technique], most: usize) -> Vec<Step> {
    let (start, mut steps) = (Board::new(&case.givens), Vec::new());
    let is_sought =
        |first: Technique| techniques.iter().any(|technique| technique.rating() == first.rating());
    for (_, find) in SEARCHES.iter().filter(|&&(first, _)| is_sought(first)) {
        let mut work = Work::new(&Request::new(), 9);
        work.begin_search();
        let before = steps.len();
        find(&start, &case.board, &mut work, &mut |step| {
            steps.extend(techniques.contains(&step.technique()).then(|| step.clone()));
            (steps.len() - before == most).then_some(step)
        });
    }
    steps
}

#[test]
#[ignore = "needs SUDOKU_DATA"]
fn each_finder_makes_the_listed_eliminations() {
    let (cases, mut short) = (cases(), Vec::new());
    for &(name, codes, techniques) in PATTERNS {
        let (mut count, mut by_one, mut by_several) = (0, 0, 0);
        for case in cases.iter().filter(|case| codes.contains(&&*case.code)) {
            let steps = all_steps(case, techniques, usize::MAX);
            if case.is_negative {
                assert!(steps.is_empty(), "{}", case.line);
                continue;
            }
            assert!(!case.listed.is_empty(), "{}", case.line);
            let all: BTreeSet<&Placement> = steps.iter().flat_map(Step::removed).collect();
            count += 1;
            by_one += usize::from(
                steps.iter().any(|step| case.listed.iter().all(|mark| step.removed().contains(mark))),
            );
            by_several += usize::from(case.listed.iter().all(|mark| all.contains(mark)));
        }
        println!("{name}: of {count} cases, {by_one} in one step and {by_several} in one or more");
        let made = if name == SIAMESE { by_several } else { by_one };
        short.extend((count == 0 || made * 10 < count * 9).then_some(name));
    }
    assert_eq!(short, [""; 0]);
}

#[test]
#[ignore = "needs SUDOKU_DATA"]
fn every_step_on_every_case_is_sound() {
    let (mut positions, mut count, request) = (0, 0, Request::new());
    for case in cases() {
        let verdict = Prop::new().check(&case.givens, &request).unwrap().answer;
        let Verdict::Unique(solution) = &verdict else { continue };
        let position = case.board.to_puzzle();
        assert!(position.verify(solution).is_ok(), "{}", case.line);
        let onward = Steps::new(&position, &request).with_verdict(&verdict);
        let is_true = |mark: &Placement| solution.values()[mark.cell] == mark.value;
        for step in all_steps(&case, Technique::ALL, 50).into_iter().chain(onward) {
            assert!(
                step.placed().iter().all(is_true) && !step.removed().iter().any(is_true),
                "{step}\n{}",
                case.line
            );
            count += 1;
        }
        positions += 1;
    }
    println!("{count} sound steps on {positions} positions with one solution");
    assert!(positions > 1000);
}
