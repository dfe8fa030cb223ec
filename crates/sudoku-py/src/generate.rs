//! New puzzles.

use numpy::PyReadwriteArray3;
use pyo3::prelude::*;
use sudoku_kit::{Difficulty, Kind, Made, Symbols, Symmetry};

use crate::call::{lend, wait};
use crate::convert::{Whole, given, named};
use crate::error::{invalid, raise};
use crate::puzzle::Puzzle;
use crate::settings::Settings;

#[pyclass(frozen, module = "sudoku_kit._native")]
pub(crate) struct Generator(sudoku_kit::Generator);

#[pymethods]
impl Generator {
    #[new]
    fn new(
        empty: &Puzzle,
        difficulties: Vec<String>,
        rating: Option<(f64, f64)>,
        givens: Option<(Whole, Whole)>,
        pattern: Option<&Puzzle>,
        symmetry: &str,
        variant: Option<&str>,
    ) -> PyResult<Self> {
        if pattern.is_some_and(|pattern| !pattern.variant.clues().is_empty()) {
            return Err(invalid("a pattern is givens alone, and this puzzle has variant rules"));
        }
        let difficulty = |name: &String| named("difficulty", Difficulty::ALL, Difficulty::name, name);
        let kind = variant.map(|name| named("variant", Kind::ALL, Kind::name, name)).transpose()?;
        let mut generator = sudoku_kit::Generator::new(empty.variant.puzzle().rules().clone())
            .with_symmetry(named("symmetry", Symmetry::ALL, Symmetry::name, symmetry)?)
            .with_difficulties(difficulties.iter().map(difficulty).collect::<PyResult<Vec<_>>>()?);
        generator = given(generator, pattern, |it, pattern| it.with_pattern(pattern.variant.puzzle()));
        generator = given(generator, givens, |it, (least, most)| it.with_givens(least.size()..=most.size()));
        generator = given(generator, rating, |it, (least, most)| it.with_rating(least..=most));
        generator = given(generator, kind, sudoku_kit::Generator::with_kind);
        generator.validate().map_err(raise)?;
        Ok(Self(generator))
    }

    /// Fills each grid with the givens of a puzzle.
    fn fill(&self, py: Python, settings: &Settings, mut grids: PyReadwriteArray3<u8>) -> PyResult<()> {
        let count = grids.as_array().dim().0 as u64;
        let mut cells = grids.as_slice_mut()?.iter_mut();
        let givens =
            |made: Vec<Made>| Vec::from_iter(made.iter().flat_map(|made| made.variant.puzzle().givens()));
        let place =
            |givens: Vec<u8>| givens.into_iter().zip(&mut cells).for_each(|(given, cell)| *cell = given);
        lend(py, |line| settings.kit(line)?.generate_as(&self.0, count, givens, place).map_err(raise))
    }

    fn puzzles(&self, py: Python, settings: Settings, count: Whole) -> PyResult<Vec<Puzzle>> {
        let generator = self.0.clone();
        wait(py, move |line| {
            let (mut all, puzzle) =
                (Vec::new(), |made: Made| Puzzle::new(made.variant, Symbols::default(), None));
            let keep = |made: Vec<Made>| all.extend(made.into_iter().map(puzzle));
            settings.kit(line)?.generate_many(&generator, count.0, keep).map_err(raise)?;
            Ok(all)
        })
    }
}
