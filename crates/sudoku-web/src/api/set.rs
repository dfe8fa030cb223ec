//! A setter's edits, and what follows from them.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_kit::job::{Candidates, Check};
use sudoku_kit::{Error, Kit, Picture, Status};

use super::Answer;
use crate::design::{DETAILED_SIDE, Design, svg};
use crate::edit::Edit;
use crate::task::Task;

/// The time for a first look. The page shows what that found, and asks again if it was not all.
const GLANCE: Duration = Duration::from_millis(300);

#[derive(Deserialize)]
pub(super) struct Change {
    design: Design,
    edit: Edit,
}

pub(super) fn edit(Change { design, edit }: Change) -> Answer {
    Ok(json!(edit.apply(design)?))
}

#[derive(Deserialize)]
pub(super) struct Question {
    design: Design,
    glance: bool,
    candidates: bool,
    differences: bool,
    needless: bool,
}

/// The verdict with its evidence, and the true candidates.
pub(super) fn survey(task: &Task, question: Question) -> Answer {
    let (design, mut picture) = (&question.design, question.design.picture()?);
    if let Some(fault) = design.regions.fault() {
        return Ok(json!({ "status": "unfinished", "message": fault, "svg": svg(picture), "final": true }));
    }
    let (began, time) = (Instant::now(), if question.glance { GLANCE } else { task.time_left() });
    let kit = || task.kit_within(time.saturating_sub(began.elapsed()));

    let verdict = design.run(&kit(), &Check::new().with_conflict(true))?;
    let needless = match verdict.status == Status::Unique && question.needless {
        true => Some(design.run(&kit(), &Check::new().with_redundant(true))?),
        false => None,
    };
    let evidence = needless.as_ref().unwrap_or(&verdict);
    if verdict.status != Status::Multiple || question.differences {
        picture = evidence.draw_on(picture);
    }
    let mut answer = json!(evidence);
    answer["status"] = json!(verdict.status);

    let side = design.rules().side();
    match (&verdict.solution, verdict.status) {
        _ if !question.candidates => {}
        (Some(solution), Status::Unique) => {
            picture = picture.with_entries(solution.values().iter().copied());
            let rows = solution.rows().map(|row| Vec::from_iter(row.chunks(1)));
            answer["candidates"] = json!(Vec::from_iter(rows));
        }
        (_, Status::Multiple) if side > DETAILED_SIDE => {
            answer["message"] =
                format!("the page shows candidates up to {DETAILED_SIDE}×{DETAILED_SIDE}").into();
        }
        (_, Status::Multiple) => picture = add_candidates(design, &kit(), picture, &mut answer)?,
        _ => {}
    }
    answer["svg"] = svg(picture).into();
    answer["final"] = (!question.glance || began.elapsed() < time).into();
    Ok(answer)
}

/// A cell with one candidate left is drawn as filled.
fn add_candidates(
    design: &Design,
    kit: &Kit,
    picture: Picture,
    answer: &mut Value,
) -> Result<Picture, Error> {
    let surveyed = design.run(kit, &Candidates::new())?;
    answer["candidates"] = json!(surveyed)["candidates"].take();
    if let Some(reason) = &surveyed.message {
        answer["message"] = format!("the ringed candidates are still open: {reason}").into();
    }
    let cells = surveyed.candidates.confirmed().iter().zip(surveyed.candidates.open());
    let forced = cells.map(|(confirmed, open)| confirmed.only().filter(|_| open.is_empty()).unwrap_or(0));
    Ok(surveyed.draw_on(picture).with_entries(forced))
}
