//! Checks on variants. Brute force lists the solutions of the houses, and the checker sifts them.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use sudoku_core::clue::{Cage, Clue};
use sudoku_core::{Count, Error, Grid, Outcome, Prop, Puzzle, Reason, Request, Rules, Variant};

use crate::clues::{Dice, KINDS};
use crate::limits::SOON;
use crate::oracle::{self, Solutions};
use crate::puzzles::MOST_SOLUTIONS;
use crate::subject::Subject;

/// A variant and all its solutions.
pub(crate) struct Case {
    pub(crate) variant: Variant,
    pub(crate) solutions: Solutions,
    /// How many solutions of the houses the clues rule out.
    ruled_out: usize,
}

static OF_ONE_RULE: LazyLock<Vec<Case>> = LazyLock::new(|| of_one_rule(1));
static MIXED: LazyLock<Vec<Case>> = LazyLock::new(|| mixed(2));

pub(crate) fn each_rule_matches_brute_force(subject: &Subject) {
    OF_ONE_RULE.iter().for_each(|case| examine(subject, case));
}

pub(crate) fn mixed_rules_match_brute_force(subject: &Subject) {
    MIXED.iter().for_each(|case| examine(subject, case));
}

pub(crate) fn a_deadline_ends_the_count_of_a_variant(subject: &Subject) {
    let cage = Cage { cells: vec![0, 1, 9], total: Some(15) };
    let variant = Variant::new(Puzzle::empty(Rules::classic())).with(cage).unwrap();
    let request = subject.request().with_timeout(SOON);
    match variant.count(&*subject.solver, &request, u64::MAX) {
        Ok(report) => assert_eq!(report.answer, Count::Unknown(report.answer.found(), Reason::Timeout)),
        Err(error) => assert!(!subject.takes_variants && matches!(error, Error::Unsupported(_)), "{error}"),
    }
}

fn examine(subject: &Subject, Case { variant, solutions, .. }: &Case) {
    let mut seen = Solutions::new();
    let result = subject.solver.enumerate_variant(variant, &subject.request_for_proof(), &mut |grid| {
        assert!(solutions.contains(grid.values()), "{grid:?} does not solve {variant:?}");
        assert!(seen.insert(grid.values().to_vec()), "{grid:?} came twice for {variant:?}");
        ControlFlow::Continue(())
    });
    let is_taken = subject.takes_variants && (subject.handles)(variant.puzzle().rules());
    match result.map(|report| report.answer) {
        Err(Error::Unsupported(_)) if !is_taken => {}
        Ok(_) if !is_taken => panic!("it is said to refuse {variant:?}"),
        Ok(Count::Unknown(_, reason)) if subject.may_stop(reason) => {}
        count => {
            assert_eq!((count, &seen), (Ok(Count::Exactly(seen.len() as u64)), solutions), "{variant:?}")
        }
    }
}

impl Case {
    /// `None` if brute force gives up, or the solutions are many.
    fn new(rules: &Rules, givens: &[u8], clues: &[Clue]) -> Option<Self> {
        let puzzle = Puzzle::from_givens(rules.clone(), givens).unwrap();
        let mut solutions = oracle::solutions(&puzzle, 300)?;
        let (variant, before) = (Variant::new(puzzle).with_all(clues.to_vec()).ok()?, solutions.len());
        solutions.retain(|values| variant.verify(&Grid::new(values.clone()).unwrap()).is_ok());
        let ruled_out = before - solutions.len();
        (solutions.len() <= MOST_SOLUTIONS).then_some(Self { variant, solutions, ruled_out })
    }

    /// Takes givens from `grid` for as long as that makes a case, first those that the clues are on.
    fn dug(rules: &Rules, grid: &Grid, clues: &[Clue], random: &mut Random) -> Option<Self> {
        let touched = Vec::from_iter(clues.iter().flat_map(|clue| clue.cells(rules)));
        let mut order = Vec::from_iter(0..rules.cell_count());
        order.shuffle(random);
        order.sort_by_key(|cell| !touched.contains(cell));
        let mut givens = grid.values().to_vec();
        let emptier = order.chunks(rules.cell_count() / 16).map_while(|cells| {
            cells.iter().for_each(|&cell| givens[cell] = 0);
            Self::new(rules, &givens, clues)
        });
        emptier.last()
    }
}

fn solution(variant: &Variant, random: &mut Random) -> Option<Grid> {
    match variant.solve(&Prop::new(), &Request::new().with_seed(random.random())).unwrap().answer {
        Outcome::Solved(grid) => Some(grid),
        _ => None,
    }
}

/// For each kind of clue, two cases around a grid that keeps it and in which it rules something out, and
/// the givens of each under another such clue, which may well leave no solution.
pub(crate) fn of_one_rule(seed: u64) -> Vec<Case> {
    let random = &mut Random::seed_from_u64(seed);
    let regions = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]];
    let jigsaw =
        regions.into_iter().try_fold(Rules::latin(4).unwrap(), |rules, cells| rules.with_house(cells));
    let small = [Rules::boxes(2, 2), jigsaw, Rules::latin(5), Rules::boxes(2, 3), Rules::boxes(3, 2)];
    let (small, classic) = (small.map(Result::unwrap), Rules::classic());
    let mut cases = Vec::new();
    for (kind, draw) in KINDS.iter().enumerate() {
        let mut attempt = |tries| {
            // Some rules have no meaning, or no solution, on a smaller grid.
            let rules = if tries < 100 { small.choose(random)? } else { &classic };
            let [clue, other] = [(); 2].map(|()| [draw(&mut Dice { random, side: rules.side() })]);
            let grid =
                solution(&Variant::new(Puzzle::empty(rules.clone())).with_all(clue.clone()).ok()?, random)?;
            let case = Case::dug(rules, &grid, &clue, random).filter(|case| case.ruled_out > 0)?;
            let unplanned = Case::new(rules, &Vec::from_iter(case.variant.puzzle().givens()), &other);
            Some([Some(case), unplanned.filter(|_| other != clue)])
        };
        let found = Vec::from_iter((0..200).filter_map(&mut attempt).take(2));
        assert_eq!(found.len(), 2, "too few cases for the kind of clue number {kind}");
        cases.extend(found.into_iter().flatten().flatten());
    }
    assert!(cases.iter().any(|case| case.solutions.is_empty()));
    cases
}

/// For each of some shapes, a grid under several kinds of clue, and one cut into cages.
pub(crate) fn mixed(seed: u64) -> Vec<Case> {
    let random = &mut Random::seed_from_u64(seed);
    let mut cases = Vec::new();
    // The last has more values than a narrow mask holds.
    for (rows, columns) in [(2, 2), (1, 5), (2, 3), (3, 2), (2, 4), (3, 3), (3, 6)] {
        let (rules, side) = (Rules::boxes(rows, columns).unwrap(), rows * columns);
        let empty = Variant::new(Puzzle::empty(rules.clone()));
        let grid = solution(&empty, random).unwrap();
        let holds = |clue: &Clue| empty.clone().with(clue.clone()).is_ok_and(|one| one.verify(&grid).is_ok());

        let drawn = std::iter::repeat_with(|| KINDS.choose(random).unwrap()(&mut Dice { random, side }));
        let various = Vec::from_iter(drawn.filter(holds).take(side));
        let mut cells = Vec::from_iter(0..rules.cell_count());
        cells.sort_by_key(|cell| (cell / side / 2, cell % side));
        let cage = |cells: &[usize]| {
            let total = cells.iter().map(|&cell| u32::from(grid.values()[cell])).sum();
            Clue::from(Cage { cells: cells.to_vec(), total: Some(total) })
        };
        let cages = Vec::from_iter(cells.chunks(3).map(cage).filter(holds));
        cases.extend([various, cages].map(|clues| Case::dug(&rules, &grid, &clues, random).unwrap()));
    }
    cases
}

/// The filters of `prop` have many more paths than an encoding has, and it is quick, so it gets more cases.
#[test]
fn prop_matches_brute_force_on_other_seeds() {
    let subject = Subject { takes_variants: true, ..Subject::new(Box::new(Prop::new())) };
    for seed in 3..7 {
        of_one_rule(seed).iter().chain(&mixed(seed)).for_each(|case| examine(&subject, case));
    }
}
