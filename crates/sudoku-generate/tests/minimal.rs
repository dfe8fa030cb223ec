//! Needless givens and clues, against taking each out by hand and counting.

use sudoku_core::clue::{Cage, Chess, Clue, Diagonal, Mark, Negative, Relation};
use sudoku_core::{
    CancelToken, Candidates, Error, Grid, Outcome, Prop, Puzzle, Reason, Report, Request, Rules, Solver,
    Variant, Verdict,
};
use sudoku_generate::{Finding, Generator, Part, minimize, minimize_many, needless, needless_many};

const GRID: &str = "1234 3412 2143 4321";

fn complete<T: std::fmt::Debug>(finding: Result<Finding<T>, Error>) -> T {
    match finding {
        Ok(Finding::Complete(answer)) => answer,
        other => panic!("{other:?}"),
    }
}

fn spare(variant: &Variant) -> Vec<Part> {
    complete(needless(variant, &Prop::new(), &Request::new()))
}

fn verdict(variant: &Variant) -> Verdict {
    variant.check(&Prop::new(), &Request::new()).unwrap().answer
}

/// Minimizes, and checks that the result has the same solution and nothing to spare.
fn minimal(variant: &Variant, seed: u64) -> Variant {
    let less = complete(minimize(variant, &Prop::new(), &Request::new().with_seed(seed)));
    assert_eq!((verdict(&less), spare(&less)), (verdict(variant), vec![]));
    less
}

/// A minimal puzzle with every `step`th cell of its solution added.
fn padded(rules: Rules, number: u64, step: usize) -> (Puzzle, Grid) {
    let made = Generator::new(rules).generate(number, &Request::new()).unwrap();
    let mut puzzle = made.puzzle;
    for (cell, &value) in made.solution.values().iter().enumerate().step_by(step) {
        puzzle.restrict(cell, Candidates::single(value));
    }
    (puzzle, made.solution)
}

#[test]
fn each_given_mark_and_cage_is_needless_just_if_the_rest_is_unique() {
    let (mut needed, mut spared) = (0, 0);
    for number in 0..12 {
        let (mut puzzle, solution) = padded(Rules::for_side(6).unwrap(), number, 17);
        let value = |cell: usize| solution.values()[cell];
        puzzle.restrict(8, [value(8), value(9)].into_iter().collect());
        let cage =
            |cell| Cage { cells: vec![cell, cell + 1], total: Some((value(cell) + value(cell + 1)).into()) };
        let clues = [2, 20, 27].map(|cell| Clue::from(cage(cell)));
        let whole = Variant::new(puzzle.clone()).with_all(clues.clone()).unwrap();
        for variant in [minimal(&whole, number), whole] {
            let (cells, clues) = (variant.puzzle().candidates(), variant.clues());
            let givens = (0..36).filter(|&cell| cells[cell].len() < 6).map(Part::Given);
            let parts = Vec::from_iter(givens.chain((0..clues.len()).map(Part::Clue)));
            let expected = Vec::from_iter(parts.iter().copied().filter(|&part| {
                let (mut cells, mut clues) = (cells.to_vec(), clues.to_vec());
                match part {
                    Part::Given(cell) => cells[cell] = Candidates::all(6),
                    Part::Clue(index) => drop(clues.remove(index)),
                    _ => unreachable!(),
                }
                let rest = Variant::new(Puzzle::from_candidates(puzzle.rules().clone(), cells).unwrap());
                matches!(verdict(&rest.with_all(clues).unwrap()), Verdict::Unique(_))
            }));
            assert_eq!(spare(&variant), expected);
            (needed, spared) = (needed + parts.len() - expected.len(), spared + expected.len());
        }
    }
    assert!(needed > 50 && spared > 50, "{needed} needed, {spared} needless");
}

#[test]
fn a_dot_stays_while_a_negative_rule_would_forbid_its_cells() {
    let white = Relation::Difference(1);
    let grid: Puzzle = GRID.parse().unwrap();
    let values = Vec::from_iter(grid.givens());
    let pairs = (0..16).flat_map(|cell| [[cell, cell + 1], [cell, cell + 4]]);
    let pairs = pairs.filter(|&[a, b]| b < 16 && (b == a + 4 || b % 4 != 0));
    let dotted = pairs.filter(|&[a, b]| white.holds(values[a], values[b]));
    let mut marks = Vec::from_iter(dotted.map(|cells| Mark { cells, relation: white }));
    let whites = marks.len();
    // 2 and 4 are not consecutive, so this one can go, and its exception with it.
    marks.push(Mark { cells: [1, 5], relation: Relation::Ratio(2) });
    let rule = Negative::unless_marked(white, &marks);
    let variant = Variant::new(grid).with_all(marks.into_iter().map(Clue::from)).unwrap().with(rule).unwrap();
    assert_eq!(spare(&variant)[16..], [Part::Clue(whites), Part::Clue(whites + 1)]);
    for seed in 0..20 {
        let less = minimal(&variant, seed);
        let marks = less
            .clues()
            .iter()
            .filter_map(|clue| if let Clue::Mark(mark) = clue { Some(mark) } else { None });
        if let Some(Clue::Negative(rule)) = less.clues().last() {
            assert_eq!(*rule, Negative::unless_marked(white, marks));
        }
    }
}

#[test]
fn a_diagonal_counts_alike_as_a_house_and_as_a_clue() {
    let rules = Rules::classic().with_house((0..9).map(|i| i * 10)).unwrap();
    let (puzzle, _) = padded(rules, 0, 1);
    let plain = Puzzle::from_candidates(Rules::classic(), puzzle.candidates().to_vec()).unwrap();
    let (house, clue) = (Variant::new(puzzle), Variant::new(plain).with(Diagonal::Falling).unwrap());
    assert_eq!((spare(&house)[81], spare(&clue)[81]), (Part::House(27), Part::Clue(0)));
    assert_eq!(Part::House(27).describe(&house), "region 1");
    // The givens go first, and those that are left need the diagonal.
    assert_eq!(
        (minimal(&house, 0).puzzle().rules().houses().len(), minimal(&clue, 0).clues().len()),
        (28, 1)
    );
}

#[test]
fn the_regions_of_a_jigsaw_stay_and_a_repeated_house_goes() {
    let full = |rules| Variant::new(padded(rules, 0, 1).0);
    let jigsaw = full(Rules::latin(4).unwrap().with_house([0, 1, 2, 4]).unwrap());
    assert_eq!(spare(&jigsaw).len(), 16);
    let boxed = Rules::for_side(4).unwrap();
    assert_eq!(minimal(&full(boxed.with_house(0..4).unwrap()), 0).puzzle().rules(), &boxed);
}

#[test]
fn the_kernel_gives_the_same_answers() {
    let mut puzzles = vec![[0; 81], [1; 81]];
    for number in 0..30 {
        let givens = Vec::from_iter(padded(Rules::classic(), number, 1 + 3 * number as usize).0.givens());
        puzzles.insert(number as usize % 3, givens.try_into().unwrap());
    }
    // Past one window.
    let (many, request) = (puzzles.repeat(9), Request::new().with_seed(3));
    let (lists, minimized) =
        (needless_many(&many, &request).unwrap(), minimize_many(&many, &request).unwrap());
    assert_eq!((&lists[256..], &minimized[256..]), (&lists[..32], &minimized[..32]));
    let variant = |givens: &[u8; 81]| Variant::new(Puzzle::from_givens(Rules::classic(), givens).unwrap());
    for ((givens, list), less) in puzzles.iter().zip(lists).zip(minimized) {
        assert_eq!(list, needless(&variant(givens), &Prop::new(), &request).unwrap());
        match less {
            Finding::Complete(less) => assert_eq!(variant(&less), minimal(&variant(givens), 3)),
            less => assert_eq!(less, if givens[0] == 0 { Finding::Multiple } else { Finding::Unsolvable }),
        }
    }
}

#[test]
fn the_seed_decides_what_is_left() {
    let grid = Variant::new(padded(Rules::for_side(6).unwrap(), 0, 1).0);
    assert_eq!(minimal(&grid, 1), minimal(&grid, 1));
    assert_ne!(minimal(&grid, 1), minimal(&grid, 2));
}

/// Checks as usual, and is cancelled after its first proof about a given.
struct Tiring(CancelToken);

impl Solver for Tiring {
    fn name(&self) -> &str {
        "tiring"
    }

    fn solve(&self, puzzle: &Puzzle, _: &Request) -> Result<Report<Outcome>, Error> {
        self.0.cancel();
        Prop::new().solve(puzzle, &Request::new())
    }

    fn check(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Verdict>, Error> {
        Prop::new().check(puzzle, request)
    }
}

#[test]
fn stopping_is_never_taken_for_an_answer() {
    let (token, grid) = (CancelToken::new(), Variant::new(GRID.parse().unwrap()));
    let request = Request::new().with_cancel_token(token.clone());
    let partial = Finding::Partial(vec![Part::Given(0)], Reason::Cancelled);
    assert_eq!(needless(&grid, &Tiring(token), &request), Ok(partial));
    let open = Variant::new(Puzzle::empty(Rules::classic())).with(Chess::King).unwrap();
    assert_eq!(minimize(&open, &Prop::new(), &request), Ok(Finding::Unknown(Reason::Cancelled)));
    assert_eq!(minimize(&open, &Prop::new(), &Request::new()), Ok(Finding::Multiple));
    assert_eq!(needless_many(&[[0; 81]], &request), Ok(vec![Finding::Unknown(Reason::Cancelled)]));
}
