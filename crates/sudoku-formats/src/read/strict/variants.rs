//! Finds the formats of variants among the lines of an input.

use sudoku_core::Puzzle;

use crate::read::build::Draft;
use crate::read::context::Context;
use crate::read::names;
use crate::read::span::Span;
use crate::record::Extras;
use crate::variant::parts::{Parsed, Reading};
use crate::variant::typed;
use crate::variant::{jigsaw, killer, link, solo};
use crate::{Boxes, Details, Form, ReadError, Record, Symbols};

/// The record in `line`, if that is a link or a code that holds a whole variant.
pub(crate) fn claim(line: Span, context: &Context) -> Option<Result<Record, ReadError>> {
    let line = line.trim();
    let (form, reading) = link::read(line.text, context.options.ignores_drawings)
        .or_else(|| Some((Form::Killer, killer::read(line.text)?)))
        .or_else(|| Some((Form::Solo, solo::read(line.text)?)))
        .or_else(|| {
            typed::hides_rule(line.text)
                .then(|| (Form::Typed, Err("a rule with `@` needs a line of its own, above the grid".into())))
        })
        .or_else(|| Some((Form::Jigsaw, one_line_jigsaw(line, context)?)))
        .or_else(|| {
            Some((
                Form::Line,
                Err(names::refusal(link::words(line.text).find(|word| names::is_rule(word))?).into()),
            ))
        })?;
    Some(record(line, form, reading, context))
}

fn one_line_jigsaw(line: Span, context: &Context) -> Option<Reading> {
    context.options.form.is_none().then_some(())?;
    let (givens, map) = jigsaw::split(line.text, context.only == Some(Form::Jigsaw))?;
    Some(jigsaw::rules(map).and_then(|rules| {
        let Some(givens) = givens else {
            let notes = vec!["read as the regions of a jigsaw with no givens".to_owned()];
            return Ok(Parsed { notes, ..Parsed::new(Puzzle::empty(rules), Vec::new())? });
        };
        let givens = Span { text: givens, ..line };
        let latin = Context::new(context.options.clone().with_boxes(Boxes::None));
        let givens = Draft::new(givens, givens.characters().collect(), Form::Line, true).build(&latin)?;
        Parsed::new(Puzzle::from_candidates(rules, givens.puzzle.candidates().to_vec())?, Vec::new())
    }))
}

/// The record for what was read at `start`.
pub(crate) fn record(
    start: Span,
    form: Form,
    reading: Reading,
    context: &Context,
) -> Result<Record, ReadError> {
    let Parsed { variant, mut stored, mut notes, title } =
        reading.map_err(|refusal| start.error(refusal.0))?;
    let (puzzle, own) = (variant.puzzle().clone(), Boxes::of(variant.puzzle().rules()));
    if let Some(boxes) = context.boxes().filter(|&boxes| boxes != own) {
        return Err(start.error(format!("the puzzle says what its regions are, and they are not {boxes}")));
    }
    let grid = stored.clone().and_then(|values| sudoku_core::Grid::new(values).ok());
    if let Some(violation) = grid.and_then(|grid| variant.verify(&grid).err()) {
        notes.push(format!(
            "the solution that the file stores does not solve the puzzle as it was read: {violation}"
        ));
        stored = None;
    }
    notes.extend(context.declared.note.clone());
    let extras =
        (stored.is_some() || !variant.clues().is_empty()).then(|| Box::new(Extras { variant, stored }));
    let note = (!notes.is_empty()).then(|| notes.join("; "));
    let details = title
        .filter(|_| context.options.keeps_titles)
        .map(|title| Box::new(Details { title: Some(title), ..Details::default() }));
    Ok(Record { note, extras, details, ..Record::new(puzzle, start.line, Symbols::default(), form) })
}
