//! Why a puzzle has no solution.

use sudoku_core::{Candidates, Error, Outcome, Puzzle, Request, Rules, Solver, Variant};

/// Givens and clues that cannot all hold. A mistyped one is always among them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The cells, in reading order. A cell with pencil marks counts as a given.
    pub cells: Vec<usize>,
    /// The clues of a variant, as ascending indexes into [`Variant::clues`].
    pub clues: Vec<usize>,
    /// Whether it is proved that without any one of them the rest have a solution. It is false if
    /// the solver ran out of time or gave up.
    pub minimal: bool,
}

/// Narrows an unsolvable puzzle down to a minimal set of givens that cannot all hold.
///
/// It gives `None` unless `solver` proves the puzzle unsolvable.
///
/// ```
/// use sudoku_core::{Prop, Request};
///
/// let puzzle = "12.. ..3. .... ...1".parse()?;
/// let conflict = sudoku_solvers::minimal_conflict(&Prop::new(), &puzzle, &Request::new())?;
/// assert_eq!(conflict.unwrap().cells, [0, 1, 6]);
/// # Ok::<(), sudoku_core::Error>(())
/// ```
pub fn minimal_conflict(
    solver: &dyn Solver,
    puzzle: &Puzzle,
    request: &Request,
) -> Result<Option<Conflict>, Error> {
    minimal_variant_conflict(solver, &Variant::new(puzzle.clone()), request)
}

/// The same for a variant: givens and clues that cannot all hold.
pub fn minimal_variant_conflict(
    solver: &dyn Solver,
    variant: &Variant,
    request: &Request,
) -> Result<Option<Conflict>, Error> {
    let puzzle = variant.puzzle();
    if let Some(clash) = puzzle.clash() {
        return Ok(Some(Conflict { cells: clash.cells.to_vec(), clues: Vec::new(), minimal: true }));
    }
    if variant.solve(solver, request)?.answer != Outcome::Unsolvable {
        return Ok(None);
    }
    let (marks, all) = (puzzle.candidates(), Candidates::all(puzzle.side()));
    let givens = (0..marks.len()).filter(|&cell| marks[cell] != all).map(Suspect::Given);
    // Clues are dropped first, while the givens still keep each trial easy.
    let mut untried: Vec<Suspect> = givens.chain((0..variant.clues().len()).map(Suspect::Clue)).collect();
    let (mut needed, mut minimal) = (Vec::new(), true);
    // Most suspects are innocent, so try dropping many at once, and fewer after each failure.
    let mut step = untried.len().div_ceil(2);
    while !untried.is_empty() {
        let rest = untried.len().saturating_sub(step);
        let (cells, clues) = sort_out(untried[..rest].iter().chain(&needed));
        let mut trial = Puzzle::empty(puzzle.rules().clone());
        cells.into_iter().for_each(|cell| trial.restrict(cell, marks[cell]));
        let trial =
            Variant::new(trial).with_all(clues.into_iter().map(|clue| variant.clues()[clue].clone()))?;
        match trial.solve(solver, request)?.answer {
            Outcome::Unsolvable => {
                untried.truncate(rest);
                step = (2 * step).min(rest).max(1);
            }
            Outcome::Unknown(_) if request.interrupted().is_some() => {
                needed.append(&mut untried);
                minimal = false;
            }
            _ if step > 1 => step /= 2,
            outcome => {
                needed.extend(untried.pop());
                minimal &= matches!(outcome, Outcome::Solved(_));
            }
        }
    }
    let (cells, clues) = sort_out(needed.iter());
    Ok(Some(Conflict { cells, clues, minimal }))
}

/// Something that may be part of a conflict.
enum Suspect {
    Given(usize),
    Clue(usize),
}

/// The cells and the clues among `suspects`, each in ascending order.
fn sort_out<'a>(suspects: impl Iterator<Item = &'a Suspect>) -> (Vec<usize>, Vec<usize>) {
    let (mut cells, mut clues) = (Vec::new(), Vec::new());
    for suspect in suspects {
        match *suspect {
            Suspect::Given(cell) => cells.push(cell),
            Suspect::Clue(clue) => clues.push(clue),
        }
    }
    cells.sort_unstable();
    clues.sort_unstable();
    (cells, clues)
}

/// The rules with the boxes turned on their side, if `puzzle` has a solution under them.
///
/// Files rarely say whether a 6×6 grid has 2×3 or 3×2 boxes, so this is worth asking of an unsolvable one.
pub fn solvable_turned(
    solver: &dyn Solver,
    puzzle: &Puzzle,
    request: &Request,
) -> Result<Option<Rules>, Error> {
    let Some((rows, columns)) = puzzle.rules().box_shape().filter(|(rows, columns)| rows != columns) else {
        return Ok(None);
    };
    if *puzzle.rules() != Rules::boxes(rows, columns)? {
        return Ok(None);
    }
    let turned = Puzzle::from_candidates(Rules::boxes(columns, rows)?, puzzle.candidates().to_vec())?;
    Ok(matches!(solver.solve(&turned, request)?.answer, Outcome::Solved(_)).then(|| turned.rules().clone()))
}

#[cfg(test)]
mod tests {
    use sudoku_core::Prop;
    use sudoku_core::clue::{Cage, Chess, Thermo};

    use super::*;

    const EASY: &str = "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";

    fn solvable(givens: &[u8], cells: impl Iterator<Item = usize>) -> bool {
        let mut puzzle = Puzzle::empty(Rules::classic());
        cells.for_each(|cell| puzzle.restrict(cell, Candidates::single(givens[cell])));
        Prop::new().solve(&puzzle, &Request::new()).unwrap().answer != Outcome::Unsolvable
    }

    #[test]
    fn the_conflict_is_minimal_and_holds_the_typo() {
        let easy: Puzzle = EASY.parse().unwrap();
        assert_eq!(minimal_conflict(&Prop::new(), &easy, &Request::new()), Ok(None));
        let mut without_clash = 0;
        for (typo, value) in (0..81).step_by(4).flat_map(|cell| (1..=9).map(move |value| (cell, value))) {
            let mut givens: Vec<u8> = easy.givens().collect();
            givens[typo] = value;
            let puzzle = Puzzle::from_givens(Rules::classic(), &givens).unwrap();
            let Some(Conflict { cells, minimal, .. }) =
                minimal_conflict(&Prop::new(), &puzzle, &Request::new()).unwrap()
            else {
                continue;
            };
            without_clash += usize::from(puzzle.clash().is_none());
            assert!(minimal && cells.contains(&typo) && !solvable(&givens, cells.iter().copied()));
            assert!(
                cells
                    .iter()
                    .all(|spared| solvable(&givens, cells.iter().copied().filter(|cell| cell != spared)))
            );
        }
        assert!(without_clash > 10);
    }

    #[test]
    fn a_conflict_names_the_clues_and_the_givens_that_it_needs() {
        // The cage is 1 and 2, so the bulb is at least 3, and the tip cannot be 4.
        let mut puzzle = Puzzle::empty(Rules::classic());
        [(4, 4), (80, 9)]
            .into_iter()
            .for_each(|(cell, value)| puzzle.restrict(cell, Candidates::single(value)));
        let variant = Variant::new(puzzle).with_all([
            Cage { cells: vec![0, 1], total: Some(3) }.into(),
            Chess::King.into(),
            Thermo { cells: vec![2, 3, 4], is_slow: false }.into(),
            Cage { cells: vec![60, 61], total: Some(9) }.into(),
        ]);
        let conflict = minimal_variant_conflict(&Prop::new(), &variant.unwrap(), &Request::new());
        assert_eq!(conflict, Ok(Some(Conflict { cells: vec![4], clues: vec![0, 2], minimal: true })));
    }

    #[test]
    fn boxes_are_turned_only_when_that_helps() {
        let turned =
            |text: &str| solvable_turned(&Prop::new(), &text.parse().unwrap(), &Request::new()).unwrap();
        assert_eq!(turned(&format!("1..... ..1...{}", ".".repeat(24))), Rules::boxes(3, 2).ok());
        assert_eq!(turned(&format!("1..... .1....{}", ".".repeat(24))), None);
        assert_eq!(turned(EASY), None);
    }
}
