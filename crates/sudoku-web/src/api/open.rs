//! Getting a puzzle.

use std::io::Cursor;

use serde::Deserialize;
use serde_json::json;
use sudoku_kit::{Difficulty, Generator, Inputs, Kind, Puzzle, Rules, Symbols, Variant};

use super::{Answer, named};
use crate::design::Design;
use crate::shelf::Shelf;
use crate::task::Task;

/// Takes the bytes of a file, which need not be text.
pub(super) fn read(task: &Task, bytes: &[u8]) -> Answer {
    let inputs = Inputs::reader("input", Cursor::new(bytes.to_vec()));
    Ok(json!(Shelf::read(&task.kit(), &task.cancel, inputs)?))
}

#[derive(Deserialize)]
pub(super) struct Wish {
    side: usize,
    difficulty: Option<String>,
    kind: Option<String>,
    #[serde(default)]
    empty: bool,
}

pub(super) fn generate(task: &Task, wish: Wish) -> Answer {
    let rules = Rules::for_side(wish.side)?;
    if wish.empty {
        return Ok(json!(Design::new(Variant::new(Puzzle::empty(rules)), Symbols::default(), "")?));
    }
    let mut generator = Generator::new(rules);
    if let Some(name) = &wish.difficulty {
        generator = generator.with_difficulty(named(Difficulty::ALL, Difficulty::name, name)?);
    }
    if let Some(name) = &wish.kind {
        generator = generator.with_kind(named(Kind::ALL, Kind::name, name)?);
    }
    generator.validate()?;
    let made = task.kit().with_seed(sudoku_kit::fresh_seed()).generate(&generator)?;
    let words =
        [Some(format!("{0}×{0}", wish.side)), wish.difficulty, wish.kind.or(Some("Sudoku".to_owned()))];
    let title = Vec::from_iter(words.into_iter().flatten()).join(" ");
    Ok(json!(Design::new(made.variant, Symbols::default(), &title)?))
}
