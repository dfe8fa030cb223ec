//! A puzzle solved step by step.

use std::fmt;
use std::iter::FusedIterator;

use sudoku_core::{Error, Grid, Puzzle, Request, Variant, Verdict};

use crate::board::Board;
use crate::conditions::Conditions;
use crate::ladder::Ladder;
use crate::named::Repertoire;
use crate::rater::{Rated, Rater};
use crate::work::Work;
use crate::{Difficulty, End, Rating, Step, Technique};

/// Without clues, steps below this rating lead to the same position in whatever order they are taken.
const ORDER_MATTERS: Rating = Technique::Skyscraper.rating();

/// The steps that solve a puzzle, each the easiest that is available.
///
/// A pattern that players know by name, such as a W-Wing, is given in place of a chain. It does not
/// count towards the puzzle's rating, so if it spares a step that is harder than any before, it takes
/// that step's rating. The hardest step thus always has the [rating of the puzzle](Self::rate).
///
/// It starts from the puzzle's candidates, less those that a given rules out. Until it is told a
/// [verdict](Self::with_verdict) it assumes nothing, and each step holds in every solution.
///
/// The search for a step is bounded by counted work, so it ends on any grid, and in the same way on
/// any machine. On a hard grid above 9×9 that bound can hide an easier step than the one given.
#[must_use]
pub struct Steps {
    board: Board,
    ladder: Ladder,
    work: Work,
    end: Option<End>,
    /// The hardest step so far.
    hardest: Rating,
    /// The rater goes through the puzzle from its start, only as far as is needed to rate these steps.
    /// Both are made for the first step, since rating needs neither.
    guides: Option<(Rater, Repertoire)>,
}

impl Steps {
    /// The steps for `puzzle`, within the deadline of `request`.
    pub fn new(puzzle: &Puzzle, request: &Request) -> Self {
        Self::on(Board::new(puzzle), puzzle.clash().is_some(), request)
    }

    /// The steps for `variant`, which reason with its clues too. It is an error only if those are too
    /// large for a [`Model`](sudoku_core::model::Model).
    ///
    /// ```
    /// use sudoku_core::clue::Cage;
    /// use sudoku_core::{Puzzle, Request, Rules, Variant};
    /// use sudoku_logic::Steps;
    ///
    /// let cage = Cage { cells: vec![0, 1, 2], total: Some(23) };
    /// let variant = Variant::new(Puzzle::empty(Rules::classic())).with(cage)?;
    /// let step = Steps::of_variant(&variant, &Request::new())?.next().unwrap();
    /// let reason = step.reason(|value| value.to_string());
    /// assert_eq!(reason, "The cage at r1c1 adds up to 23. Only 6+8+9 can fit.");
    /// # Ok::<(), sudoku_core::Error>(())
    /// ```
    pub fn of_variant(variant: &Variant, request: &Request) -> Result<Self, Error> {
        if variant.clues().is_empty() {
            return Ok(Self::new(variant.puzzle(), request));
        }
        let conditions = Conditions::new(variant, request)?;
        let candidates = variant.puzzle().candidates().to_vec();
        let with_houses = Puzzle::from_candidates(conditions.names.rules().clone(), candidates)?;
        let is_unsolvable = conditions.is_impossible || with_houses.clash().is_some();
        Ok(Self::on(Board::of_variant(conditions), is_unsolvable, request))
    }

    fn on(board: Board, is_unsolvable: bool, request: &Request) -> Self {
        let work = Work::new(request, board.side());
        Self {
            work: if board.conditions().is_some() { work.for_clues() } else { work },
            board,
            ladder: Ladder { solution: None, ceiling: Difficulty::Extreme },
            hardest: Rating(0),
            guides: None,
            end: is_unsolvable.then_some(End::Unsolvable),
        }
    }

    /// Uses what a solver found out about this same puzzle or variant.
    ///
    /// A unique solution allows the techniques that rest on it, nested chains, and a
    /// [`Technique::Reveal`] when all else fails. A puzzle with no solution has no steps.
    pub fn with_verdict(mut self, verdict: &Verdict) -> Self {
        let solves = |grid: &Grid| {
            self.board.to_puzzle().verify(grid).is_ok() && self.board.keeps_clues(|| Some(grid.clone()))
        };
        self.ladder.solution = match verdict {
            Verdict::Unique(grid) if solves(grid) => Some(grid.clone()),
            _ => None,
        };
        self.end = self.end.or(matches!(verdict, Verdict::Unsolvable).then_some(End::Unsolvable));
        self
    }

    /// Gets [stuck](End::Stuck) rather than take a step harder than `difficulty`, which saves time.
    ///
    /// Below [`Difficulty::Extreme`], only the techniques that count towards a rating are used.
    pub fn with_ceiling(mut self, difficulty: Difficulty) -> Self {
        self.ladder.ceiling = difficulty;
        self
    }

    /// The grid after the steps so far, with its candidates.
    pub fn position(&self) -> Puzzle {
        self.board.to_puzzle()
    }

    /// Why the steps ended, once [`next`](Self::next) has returned `None`.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// Takes the steps up to the next that places a value, and gives that one last, after those that it needs.
    ///
    /// A step is needed if it removes a candidate that would spoil a later needed step. The others are
    /// left out, though [`position`](Self::position) shows their effect. It is `None` if the steps
    /// [end](Self::end) before a value is placed.
    pub fn next_placement(&mut self) -> Option<Vec<Step>> {
        let mut removals = Vec::new();
        let mut needed = loop {
            match self.next()? {
                step if step.placed().is_some() => break vec![step],
                step => removals.push(step),
            }
        };
        for step in removals.into_iter().rev() {
            if needed.iter().any(|later| later.rests_on(&step, &self.board)) {
                needed.push(step);
            }
        }
        needed.reverse();
        Some(needed)
    }

    /// The rating of the hardest of the steps. It is an error if they do not solve the puzzle.
    ///
    /// This is much faster than taking them: it words nothing, and does not look for the easiest of
    /// several steps that cannot raise the rating.
    pub fn rate(self) -> Result<Rated, End> {
        match self.end {
            None | Some(End::Solved) => Rater::new(self.board, self.work).finish(&self.ladder),
            Some(end) => Err(end),
        }
    }

    fn find(&mut self) -> Result<Step, End> {
        // A ceiling asks for speed, so the steps keep to the scale's techniques, and to their own ratings.
        if self.ladder.ceiling < Difficulty::Extreme {
            return self.ladder.easiest(&self.board, None, &mut self.work);
        }
        let (rater, named) = self.guides.get_or_insert_with(|| {
            let named = Repertoire::new(self.board.clone(), self.work.clone());
            (Rater::new(self.board.clone(), self.work.clone()), named)
        });
        let mut step = self.ladder.easiest(&self.board, Some(named), &mut self.work)?;
        if step.rating() >= ORDER_MATTERS || self.board.conditions().is_some() {
            let rating = rater.charge(&step, self.hardest, &self.ladder)?;
            step = step.rated(rating);
        }
        self.hardest = self.hardest.max(step.rating());
        Ok(step)
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let mut step =
            self.end.map_or_else(|| self.find(), Err).inspect_err(|&end| self.end = Some(end)).ok()?;
        step.note_candidates(&self.board);
        step.apply(&mut self.board);
        Some(step)
    }
}

impl FusedIterator for Steps {}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Steps").field("end", &self.end).finish_non_exhaustive()
    }
}
