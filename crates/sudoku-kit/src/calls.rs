//! Each job, for one puzzle.

use sudoku_core::{Puzzle, Variant};
use sudoku_formats::Symbols;

use crate::job::{self, Checked, Counted, Driven, Explained, Graded, Hinted, Job, Rated, Solved};
use crate::{Case, Error, Kit, Origin};

impl Kit {
    /// Does any [`job`] for one puzzle.
    pub fn run<J: Job>(&self, job: &J, puzzle: &Puzzle) -> Result<J::Result, Error> {
        self.run_variant(job, &Variant::new(puzzle.clone()))
    }

    /// Does any [`job`] for one puzzle with clues. A job or a solver that cannot take them says so.
    ///
    /// ```
    /// use sudoku_kit::{Kit, job};
    ///
    /// let killer = sudoku_kit::read_variant("@size 4\n@cage 3 r1c1 r1c2")?;
    /// assert_eq!(Kit::new().run_variant(&job::Count(1000), &killer)?.count, Some(48));
    /// # Ok::<(), sudoku_kit::Error>(())
    /// ```
    pub fn run_variant<J: Job>(&self, job: &J, variant: &Variant) -> Result<J::Result, Error> {
        self.run_with_symbols(job, variant, &Symbols::default())
    }

    /// The same, with the words and pictures of the result in these `symbols`.
    pub fn run_with_symbols<J: Job>(
        &self,
        job: &J,
        variant: &Variant,
        symbols: &Symbols,
    ) -> Result<J::Result, Error> {
        job.run(&Case::new(self, Origin::lone(), variant, symbols))
    }

    /// Finds one solution.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solved, Error> {
        self.run(&job::Solve, puzzle)
    }

    /// Finds out whether there is exactly one solution.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Checked, Error> {
        self.run(&job::Check::new(), puzzle)
    }

    /// The same, and if there is none, finds a minimal set of givens that cannot all hold.
    ///
    /// ```
    /// let checked = sudoku_kit::Kit::new().diagnose(&"12.. ..3. .... ...1".parse()?)?;
    /// assert_eq!(checked.message.unwrap(), "these cannot all hold: r1c1=1 r1c2=2 r2c3=3");
    /// # Ok::<(), sudoku_kit::Error>(())
    /// ```
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Checked, Error> {
        self.run(&job::Check::new().with_conflict(true), puzzle)
    }

    /// Counts solutions, and stops on reaching `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Counted, Error> {
        self.run(&job::Count(limit), puzzle)
    }

    /// Solves as a person would, and gives every step.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explained, Error> {
        self.run(&job::Explain, puzzle)
    }

    /// Finds the next step that a person would take.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hinted, Error> {
        self.run(&job::Hint::new(), puzzle)
    }

    /// Marks an `attempt` at `puzzle`.
    pub fn grade(&self, puzzle: &Puzzle, attempt: &Puzzle) -> Result<Graded, Error> {
        self.run(&job::Grade::new().with_attempt(attempt.clone()), puzzle)
    }

    /// Rates a puzzle by the hardest step that it needs.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rated, Error> {
        self.run(&job::Rate, puzzle)
    }

    /// Solves by AC-3, or else by BTS, and says which it was.
    pub fn drive(&self, puzzle: &Puzzle) -> Result<Driven, Error> {
        self.run(&job::Drive::new(), puzzle)
    }
}
