//! New puzzles, in the order of their numbers.

use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use sudoku_core::{Grid, Variant};
use sudoku_generate::{GeneratedVariant, Generator};

use crate::{Error, Kit, json};

/// A new puzzle. It serialises as a puzzle file does, without its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// Its place among the puzzles of its seed, from 0.
    pub number: u64,
    /// The puzzle, with any clues.
    pub variant: Variant,
    /// Its only solution.
    pub solution: Grid,
}

/// A seed that differs at each call, for [`Kit::with_seed`].
pub fn fresh_seed() -> u64 {
    // The standard library seeds each `RandomState` from the system.
    RandomState::new().hash_one(())
}

impl Kit {
    /// Makes the first puzzle of the kit's seed. Give it a [`fresh_seed`] for a different one each time.
    pub fn generate(&self, generator: &Generator) -> Result<Made, Error> {
        Ok(Made::new(0, generator.generate_variant(0, &self.start(1))?))
    }

    /// Makes the first `count` puzzles of the kit's seed, and hands them to `sink` in order, a few at a
    /// time. They are the same on any number of threads.
    ///
    /// It ends at the first that fails, as the rest would most likely fail too.
    pub fn generate_many(
        &self,
        generator: &Generator,
        count: u64,
        sink: impl FnMut(Vec<Made>) + Send,
    ) -> Result<(), Error> {
        self.generate_as(generator, count, |made| made, sink)
    }

    /// The same, but each few go through `present` first, on the thread that made them.
    pub fn generate_as<T: Send>(
        &self,
        generator: &Generator,
        count: u64,
        present: impl Fn(Vec<Made>) -> T + Sync,
        mut sink: impl FnMut(T) + Send,
    ) -> Result<(), Error> {
        crate::kit::kernel_path()?;
        generator.validate()?;
        let (batch, progress, failure) =
            (generator.batch_size(), self.start_progress(Some(count)), OnceLock::new());
        progress.take(count, count);
        let firsts = (0..count).step_by(batch as usize).take_while(|_| failure.get().is_none());
        let make = |first: u64, emit: &mut dyn FnMut(_)| {
            // Puzzles that are made together pool their time.
            let (size, mut made) = (batch.min(count - first), Vec::new());
            let result =
                generator.generate_variants(first..first + size, &self.start(size as u32), |generated| {
                    made.push(Made::new(first + made.len() as u64, generated));
                });
            emit((made.len() as u64, present(made), result));
        };
        sudoku_solvers::in_order(self.threads(), firsts, make, |(size, made, result)| {
            // What other threads have made since a failure would leave a hole in the sequence.
            if failure.get().is_none() {
                sink(made);
                progress.finish(size);
                if let Err(error) = result {
                    failure.get_or_init(|| error);
                }
            }
        });
        failure.into_inner().map_or(Ok(()), |error| Err(error.into()))
    }
}

impl Made {
    fn new(number: u64, GeneratedVariant { variant, solution, .. }: GeneratedVariant) -> Self {
        Self { number, variant, solution }
    }
}

impl Serialize for Made {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::variant(&self.variant, serializer)
    }
}
