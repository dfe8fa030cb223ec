//! Every step that a person would take.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use sudoku_core::{Grid, Rules};
use sudoku_formats::{Boxes, Picture};
use sudoku_logic::{Rating, Step, Steps, Technique};

use super::contract::{Job, Pace};
use super::position::Position;
use super::study::{PACE, Study};
use crate::json::StepObject;
use crate::text::sentence;
use crate::{Case, Error, Status};

/// Solves as a person would. Each step is the easiest available.
#[derive(Clone, Copy, Debug)]
pub struct Explain;

/// The same, with a picture of each step. It takes grids up to 25×25.
#[derive(Clone, Copy, Debug)]
pub struct Illustrate;

/// An explanation in pictures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Illustrated {
    /// The steps, and where they lead.
    pub explained: Explained,
    /// Each step, drawn on the grid that it starts from, with no caption.
    pub pictures: Vec<Picture>,
}

/// The steps, and where they lead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explained {
    /// Solved, multiple, unsolvable or unknown.
    pub status: Status,
    /// Why the steps do not lead to one solution.
    pub message: Option<String>,
    /// The rating of the puzzle, if the steps solve it and there are any.
    pub rating: Option<Rating>,
    /// The steps. Where there are several solutions, only those that hold in all.
    pub steps: Vec<Step>,
    /// The one solution.
    pub solution: Option<Grid>,
    rules: Rules,
}

impl Job for Explain {
    type Result = Explained;

    fn run(&self, case: &Case) -> Result<Explained, Error> {
        Self::step_by_step(case, |_| {})
    }

    fn pace(&self) -> Pace {
        PACE
    }
}

impl Job for Illustrate {
    type Result = Illustrated;

    fn run(&self, case: &Case) -> Result<Illustrated, Error> {
        // Each picture holds the whole grid, so memory grows with the square of the cells.
        if case.puzzle().side() > 25 {
            return Err(Error::Usage("steps are drawn on grids up to 25×25".to_owned()));
        }
        let (mut position, mut pictures) = (Position::new(case), Vec::new());
        let explained = Explain::taking(case, |steps| {
            position.candidates = Some(Steps::position(steps));
            let step = steps.next()?;
            pictures.push(position.picture_of(std::slice::from_ref(&step)));
            step.placed().into_iter().for_each(|mark| position.values[mark.cell] = mark.value);
            Some(step)
        })?;
        Ok(Illustrated { explained, pictures })
    }
}

impl Explain {
    /// The job, which also shows `visit` each step as it is found.
    pub fn step_by_step(case: &Case, mut visit: impl FnMut(&Step)) -> Result<Explained, Error> {
        Self::taking(case, |steps| steps.next().inspect(&mut visit))
    }

    fn taking(case: &Case, mut take: impl FnMut(&mut Steps) -> Option<Step>) -> Result<Explained, Error> {
        let study = Study::new(case)?;
        let mut source = study.steps()?;
        let steps = Vec::from_iter(std::iter::from_fn(|| take(&mut source)));
        let (status, message) = study.status(source.end());
        let rating = steps.iter().map(Step::rating).max().filter(|_| status == Status::Solved);
        let solution = source.position().to_grid().filter(|_| status == Status::Solved);
        Ok(Explained { status, message, rating, steps, solution, rules: case.puzzle().rules().clone() })
    }
}

impl Explained {
    /// A closing sentence or two, such as `Solved in 45 steps. Rating 1.2, easy.`
    pub fn summary(&self) -> String {
        let revealed = match self.steps.iter().filter(|step| step.technique() == Technique::Reveal).count() {
            0 => String::new(),
            count => format!(", {count} of them revealed rather than deduced"),
        };
        let (count, plural) = (self.steps.len(), if self.steps.len() == 1 { "" } else { "s" });
        match (&self.message, self.rating) {
            (Some(message), _) => sentence(message),
            (None, Some(rating)) => {
                format!("Solved in {count} step{plural}{revealed}. Rating {rating}, {}.", rating.difficulty())
            }
            (None, None) => "The grid is already solved.".to_owned(),
        }
    }
}

impl Serialize for Explained {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", &self.status)?;
        if let Some(message) = &self.message {
            map.serialize_entry("message", message)?;
        }
        if let Some(rating) = self.rating {
            map.serialize_entry("rating", &rating.value())?;
            map.serialize_entry("difficulty", rating.difficulty().name())?;
        }
        let steps: Vec<_> = self.steps.iter().map(|step| StepObject::new(&self.rules, step)).collect();
        map.serialize_entry("steps", &steps)?;
        if let Some(grid) = &self.solution {
            map.serialize_entry("solution", &Vec::from_iter(grid.rows()))?;
            if let Some(boxes) = Boxes::if_unusual(&self.rules) {
                map.serialize_entry("boxes", &boxes)?;
            }
        }
        map.end()
    }
}
