//! Help for a person who is stuck: their mistakes, or else the next step.

use sudoku_core::Puzzle;
use sudoku_logic::{Difficulty, Step};

use super::contract::{Job, Pace};
use super::hinted::{Detail, Hinted};
use super::position::Position;
use super::study::{PACE, Study};
use crate::mistakes::{self, Mistakes};
use crate::{Case, Error, Status};

/// Finds the easiest step, starting from the pencil marks if there are any.
///
/// ```
/// use sudoku_kit::Kit;
/// use sudoku_kit::job::{Detail, Hint};
///
/// let job = Hint::new().with_attempt("4312 ..4. .1.. 3.2.".parse()?).with_detail(Detail::Where);
/// let hinted = Kit::new().run(&job, &".3.2..4..1..3.2.".parse()?)?;
/// assert_eq!(hinted.words(), "Look at box 2.");
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Hint {
    attempt: Option<Puzzle>,
    is_to_digit: bool,
    detail: Detail,
}

impl Hint {
    /// One whole step, from any attempt that was [read beside](crate::Inputs::with_attempts) the puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes on from this attempt and its pencil marks. If it has mistakes, the hint is those and no step.
    pub fn with_attempt(self, attempt: Puzzle) -> Self {
        Self { attempt: Some(attempt), ..self }
    }

    /// Whether to give the next step that places a value, after the steps that it needs.
    pub fn with_steps_to_digit(self, is_to_digit: bool) -> Self {
        Self { is_to_digit, ..self }
    }

    /// Gives away only so much.
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    fn blank(&self, status: Status, message: Option<String>, position: Position) -> Hinted {
        let (steps, wrong_cells, wrong) = Default::default();
        Hinted {
            status,
            message,
            wrong,
            steps,
            wrong_cells,
            position,
            detail: self.detail,
            is_to_digit: self.is_to_digit,
        }
    }

    fn next_steps(&self, study: &Study, mut position: Position) -> Result<Hinted, Error> {
        let mut source = study.steps()?;
        let before = source.position();
        let steps = match self.is_to_digit {
            true => source.next_placement().unwrap_or_default(),
            false => Vec::from_iter(source.next()),
        };
        let is_clued = !study.variant.clues().is_empty();
        let needs_candidates = |step: &Step| {
            step.rating().difficulty() > Difficulty::Medium
                || (is_clued || steps.len() > 1) && step.placed().is_none()
        };
        if study.variant.puzzle().has_pencil_marks() || steps.iter().any(needs_candidates) {
            position.candidates = Some(before);
        }
        let (status, message) = study.status(source.end());
        Ok(Hinted { steps, ..self.blank(status, message, position) })
    }

    fn mistakes(&self, attempt: Puzzle, wrong_cells: Vec<usize>, mut position: Position) -> Hinted {
        let (puzzle, rules) = (position.variant.puzzle(), position.variant.puzzle().rules());
        let describe = |&cell: &usize| {
            let name = rules.cell_name(cell);
            match (puzzle.candidates()[cell].only(), attempt.candidates()[cell].only()) {
                (Some(given), _) => format!("{name} is given as {}", position.symbols.spell(given)),
                (_, Some(entry)) => format!("{name} is not {}", position.symbols.spell(entry)),
                _ => format!("the pencil marks of {name} leave out its value"),
            }
        };
        let count = if let [_] = wrong_cells[..] {
            "a mistake".to_owned()
        } else {
            format!("{} mistakes", wrong_cells.len())
        };
        let message = format!(
            "the attempt has {count}: {}",
            Vec::from_iter(wrong_cells.iter().map(describe)).join("; ")
        );
        let wrong = wrong_cells.iter().map(|&cell| rules.cell_name(cell)).collect();
        position.candidates = attempt.has_pencil_marks().then_some(attempt);
        Hinted { wrong, wrong_cells, ..self.blank(Status::Wrong, Some(message), position) }
    }
}

impl Job for Hint {
    type Result = Hinted;

    fn run(&self, case: &Case) -> Result<Hinted, Error> {
        let mut position = Position::new(case);
        let attempt = match mistakes::attempt(case, self.attempt.as_ref()) {
            None => return self.next_steps(&Study::new(case)?, position),
            Some(Err(cause)) => return Ok(self.blank(Status::Invalid, Some(cause), position)),
            Some(Ok(attempt)) => attempt,
        };
        let entries = position.values.iter_mut().zip(attempt.givens()).filter(|&(_, entry)| entry != 0);
        entries.for_each(|(value, entry)| *value = entry);
        let study = Study::new(case)?;
        match mistakes::find(case, &study.verdict, &attempt)? {
            Mistakes::In(cells) if cells.is_empty() => self.next_steps(&study.enter(&attempt)?, position),
            Mistakes::In(cells) => Ok(self.mistakes(attempt, cells, position)),
            Mistakes::Unsolvable => self.next_steps(&study, position),
            Mistakes::Unknown(reason) => Ok(self.blank(
                Status::Unknown,
                Some(format!("the attempt was not checked: {reason}")),
                position,
            )),
        }
    }

    fn pace(&self) -> Pace {
        PACE
    }
}
