//! Many puzzles as the rows of an array. Python has checked its values.

use std::num::NonZeroUsize;
use std::thread;

use numpy::{PyReadonlyArray2, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use sudoku_kit::model::{self, Request};
use sudoku_kit::{Count, Error, Kit, Rules, Status};
use sudoku_simd::{Batch, Simd};

use crate::call::lend;
use crate::convert::{Whole, given};
use crate::error::raise;
use crate::puzzle::Puzzle;
use crate::settings::Settings;

/// The most puzzles that a thread takes at once: for the kernel, and for any other work.
const KERNEL_BLOCK: usize = 4096;
const OTHER_BLOCK: usize = 8;

/// The count of a puzzle that ran out of time.
const UNKNOWN: i64 = -1;

/// How the puzzles of one array are shared among the threads.
struct Shares<'a> {
    settings: &'a Settings,
    rules: &'a Rules,
    threads: usize,
    /// The puzzles in a block.
    length: usize,
}

/// What a thread needs for a block.
struct Tools<'a> {
    shares: &'a Shares<'a>,
    kit: Kit,
    request: Request,
}

impl<'a> Shares<'a> {
    fn new(settings: &'a Settings, rules: &'a Rules, cells: usize, is_for_kernel: bool) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (puzzles, threads) = (cells / rules.cell_count(), settings.threads.unwrap_or(cores).min(cores));
        // Several blocks for each thread, as puzzles differ; but the kernel needs enough to fill its lanes.
        let (least, most) = if is_for_kernel { (64, KERNEL_BLOCK) } else { (1, OTHER_BLOCK) };
        Self { settings, rules, threads, length: (puzzles / (4 * threads)).clamp(least, most) }
    }

    fn cells(&self) -> usize {
        self.length * self.rules.cell_count()
    }

    /// Does `work` for each block, and stops at the first failure.
    fn run<B>(
        &self,
        py: Python,
        blocks: impl Iterator<Item = B> + Send,
        work: impl Fn(&Tools, B) -> Result<(), Error> + Sync,
    ) -> PyResult<()> {
        lend(py, |line| {
            let (kit, mut result) = (self.settings.kit(line)?.with_threads(1), Ok(()));
            let tools =
                Tools { shares: self, kit, request: Request::new().with_cancel_token(line.token.clone()) };
            let blocks = blocks.take_while(|_| !line.token.is_cancelled());
            let keep = |done: Result<(), Error>| {
                if done.is_err() && result.is_ok() {
                    result = done;
                    line.token.cancel();
                }
            };
            sudoku_solvers::in_order(self.threads, blocks, |block, emit| emit(work(&tools, block)), keep);
            result.map_err(raise)
        })
    }
}

impl Tools<'_> {
    fn batch<'a>(&self, givens: &'a [u8]) -> Batch<'a> {
        let batch = Simd::new().batch(givens.as_chunks().0).with_request(self.request.clone());
        given(batch, self.shares.settings.timeout, Batch::with_timeout)
    }

    fn puzzle(&self, givens: &[u8]) -> Result<model::Puzzle, Error> {
        Ok(model::Puzzle::from_givens(self.shares.rules.clone(), givens)?)
    }
}

/// Solves in place. What has no solution becomes zeros, and what gets no answer stays as it is.
#[pyfunction]
pub(crate) fn solve_many(
    py: Python,
    settings: &Settings,
    empty: &Puzzle,
    mut grids: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    let (rules, grids) = (empty.variant.puzzle().rules(), grids.as_slice_mut()?);
    let uses_kernel = settings.uses_kernel(rules);
    let shares = Shares::new(settings, rules, grids.len(), uses_kernel);
    let settle = |grid: &mut [u8], solution: Option<&[u8]>, is_unsolvable| match solution {
        Some(solution) => grid.copy_from_slice(solution),
        None if is_unsolvable => grid.fill(0),
        None => {}
    };
    shares.run(py, grids.chunks_mut(shares.cells()), |tools, block| {
        if uses_kernel {
            let givens = block.to_vec();
            let mut grids = block.as_chunks_mut::<81>().0.iter_mut();
            return Ok(tools.batch(&givens).solve(|answers| {
                for (answer, grid) in answers.iter().zip(&mut grids) {
                    let solution = answer.solutions().first().map(|solution| &solution[..]);
                    settle(grid, solution, answer.count() == Count::Exactly(0));
                }
            })?);
        }
        for grid in block.chunks_mut(rules.cell_count()) {
            let solved = tools.kit.solve(&tools.puzzle(grid)?)?;
            settle(grid, solved.solution.as_ref().map(|it| it.values()), solved.status == Status::Unsolvable);
        }
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn count_many(
    py: Python,
    settings: &Settings,
    empty: &Puzzle,
    grids: PyReadonlyArray2<u8>,
    limit: Whole,
    mut counts: PyReadwriteArray1<i64>,
) -> PyResult<()> {
    let (rules, grids, limit) =
        (empty.variant.puzzle().rules(), grids.as_slice()?, limit.positive("the limit")?.0);
    let uses_kernel = settings.uses_kernel(rules);
    let shares = Shares::new(settings, rules, grids.len(), uses_kernel);
    let blocks = grids.chunks(shares.cells()).zip(counts.as_slice_mut()?.chunks_mut(shares.length));
    shares.run(py, blocks, |tools, (block, counts)| {
        let mut counts = counts.iter_mut();
        if uses_kernel {
            return Ok(tools.batch(block).count(limit, |answers| {
                for (answer, count) in answers.iter().zip(&mut counts) {
                    *count = if let Count::Unknown(..) = answer.count() {
                        UNKNOWN
                    } else {
                        answer.count().found() as i64
                    };
                }
            })?);
        }
        for (grid, count) in block.chunks(rules.cell_count()).zip(counts) {
            *count =
                tools.kit.count(&tools.puzzle(grid)?, limit)?.count.map_or(UNKNOWN, |count| count as i64);
        }
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn rate_many(
    py: Python,
    settings: &Settings,
    empty: &Puzzle,
    grids: PyReadonlyArray2<u8>,
    mut ratings: PyReadwriteArray1<f64>,
) -> PyResult<()> {
    let (rules, grids) = (empty.variant.puzzle().rules(), grids.as_slice()?);
    let shares = Shares::new(settings, rules, grids.len(), false);
    let blocks = grids.chunks(shares.cells()).zip(ratings.as_slice_mut()?.chunks_mut(shares.length));
    shares.run(py, blocks, |tools, (block, ratings)| {
        for (grid, rating) in block.chunks(rules.cell_count()).zip(ratings) {
            *rating = tools.kit.rate(&tools.puzzle(grid)?)?.rating.map_or(f64::NAN, |rating| rating.value());
        }
        Ok(())
    })
}
