//! Help for a player.

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_kit::job::{Detail, Grade, Hint, Hinted, Illustrate};
use sudoku_kit::{Candidates, Error, Picture, Puzzle, Role, Status};

use super::{Answer, usage};
use crate::design::{Design, svg};
use crate::task::Task;

/// The pictures of an explanation come in parts of about this size.
const PART_BYTES: usize = 4 << 20;

/// A puzzle and what the player has written in it.
#[derive(Deserialize)]
pub(super) struct Game {
    design: Design,
    entries: Vec<u8>,
    marks: Vec<Vec<u8>>,
}

impl Game {
    /// The entries alone. Players note what they like, so a pencil mark that is missing is no mistake.
    fn attempt(&self) -> Result<Puzzle, Error> {
        let givens = self.design.variant.puzzle().givens().chain(std::iter::repeat(0));
        let values =
            self.entries.iter().zip(givens).map(|(&entry, given)| if given > 0 { given } else { entry });
        Ok(Puzzle::from_givens(self.design.rules().clone(), &Vec::from_iter(values))?)
    }

    /// The player's pencil marks, or in a cell with none the puzzle's own.
    fn marks(&self) -> Result<Vec<Candidates>, Error> {
        let (side, own) = (self.design.rules().side(), self.design.variant.puzzle().candidates());
        let cells = self.marks.iter().zip(own).map(|(marks, &own)| match marks[..] {
            [] if own != Candidates::all(side) => Ok(own),
            _ => candidates(marks, side),
        });
        cells.collect()
    }

    fn picture(&self) -> Result<Picture, Error> {
        Ok(self.design.picture()?.with_entries(self.entries.iter().copied()).with_candidates(self.marks()?))
    }
}

pub(super) fn candidates(values: &[u8], side: usize) -> Result<Candidates, Error> {
    match values.iter().find(|&&value| !(1..=side).contains(&value.into())) {
        Some(value) => Err(usage(format!("{value} is no value of this grid"))),
        None => Ok(values.iter().copied().collect()),
    }
}

pub(super) fn draw(game: Game) -> Answer {
    Ok(json!({ "svg": svg(game.picture()?) }))
}

pub(super) fn check(task: &Task, game: Game) -> Answer {
    let graded = game.design.run(&task.kit(), &Grade::new().with_attempt(game.attempt()?))?;
    let mut answer = json!(graded);
    answer["svg"] = svg(graded.draw_on(game.picture()?)).into();
    Ok(answer)
}

/// What each press of the button shows: where to look, the technique, and then each step up to the next digit.
pub(super) fn hint(task: &Task, game: Game) -> Answer {
    let job = Hint::new().with_attempt(game.attempt()?).with_steps_to_digit(true);
    let ask = |detail| game.design.run(&task.kit(), &job.clone().with_detail(detail));
    let frame = |hinted: &Hinted, picture| json!({ "text": hinted.words(), "svg": svg(picture) });

    let mut hinted = ask(Detail::Step)?;
    if hinted.steps.is_empty() {
        let picture = hinted.picture().with_candidates(game.marks()?);
        return Ok(json!({ "frames": [frame(&hinted, picture)], "wrong": hinted.status == Status::Wrong }));
    }
    let mut frames = Vec::new();
    for detail in [Detail::Where, Detail::Technique] {
        let mut nudge = ask(detail)?;
        nudge.steps.truncate(1);
        frames.push(frame(&nudge, nudge.picture().with_candidates(game.marks()?)));
    }
    let (steps, mut removed) = (std::mem::take(&mut hinted.steps), Vec::new());
    for step in &steps {
        hinted.steps = vec![step.clone()];
        frames.push(frame(&hinted, hinted.picture().with_marks(Role::Removed, removed.iter().copied())));
        removed.extend(step.removed());
    }
    let placed = steps.last().and_then(|step| step.placed());
    Ok(json!({ "frames": frames, "placed": placed.map(|it| json!({ "cell": it.cell, "value": it.value })) }))
}

#[derive(Deserialize)]
pub(super) struct Lesson {
    design: Design,
    /// The first step whose picture is wanted.
    from: usize,
}

/// The words of every step and of the end, and as many pictures as one part holds.
pub(super) fn explain(task: &Task, Lesson { design, from }: Lesson) -> Answer {
    let illustrated = design.run(&task.kit(), &Illustrate)?;
    let (explained, mut pictures) = (illustrated.explained, illustrated.pictures);
    let mut values = vec![0; design.rules().cell_count()];
    explained.steps.iter().filter_map(|step| step.placed()).for_each(|it| values[it.cell] = it.value);
    pictures.push(design.picture()?.with_entries(values));

    let words = explained.steps.iter().map(|step| step.describe(|value| design.symbols.spell(value)));
    let mut bytes = 0;
    let frames =
        words.chain([explained.summary()]).zip(pictures).enumerate().map(|(index, (text, picture))| {
            let svg =
                (index >= from && bytes < PART_BYTES).then(|| svg(picture)).inspect(|svg| bytes += svg.len());
            json!({ "text": text, "svg": svg })
        });
    Ok(json!({ "frames": Value::from_iter(frames) }))
}
