//! The options that every job takes.

use std::time::Duration;

use pyo3::prelude::*;
use sudoku_kit::{Kit, Method, Rules};

use crate::call::Line;
use crate::convert::{Seconds, Whole};
use crate::engines::kit_for;
use crate::error::{invalid, raise};
use crate::strategy::Plan;

#[pyclass(frozen, from_py_object, module = "sudoku_kit._native")]
#[derive(Clone)]
pub(crate) struct Settings {
    kit: Kit,
    /// For `backtrack` with options, its strategies and whether it makes forced moves.
    backtrack: Option<(Vec<Plan>, bool)>,
    has_kernel: bool,
    pub(crate) timeout: Option<Duration>,
    pub(crate) threads: Option<usize>,
}

#[pymethods]
impl Settings {
    #[new]
    #[pyo3(signature = (
        solver="auto", timeout=None, *, seed=Whole(0), threads=None, presolve=true, strategy=None, forced_moves=false,
        mac=false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        py: Python,
        solver: &str,
        timeout: Option<Seconds>,
        seed: Whole,
        threads: Option<Whole>,
        presolve: bool,
        strategy: Option<Bound<PyAny>>,
        forced_moves: bool,
        mac: bool,
    ) -> PyResult<Self> {
        let plans = strategy.as_ref().map(Plan::all).transpose()?.unwrap_or_default();
        let backtrack = (forced_moves || !plans.is_empty()).then_some((plans, forced_moves));
        let kit = match (solver, backtrack.is_some(), mac) {
            (_, false, false) => kit_for(py, solver)?,
            ("auto" | "backtrack", true, false) => Kit::new(),
            ("auto" | "bts", false, true) => Kit::new().with_solver(Method::Bts { mac }).map_err(raise)?,
            _ => {
                return Err(invalid(
                    "`strategy` and `forced_moves` are for the solver backtrack, and `mac` for bts",
                ));
            }
        };
        let timeout = timeout.map(|seconds| seconds.0);
        let threads = threads.map(|threads| threads.positive("threads").map(Whole::size)).transpose()?;
        Ok(Self {
            kit: kit.with_timeout(timeout).with_seed(seed.0).with_threads(threads).with_presolve(presolve),
            has_kernel: matches!(solver, "auto" | "simd") && backtrack.is_none() && !mac,
            backtrack,
            timeout,
            threads,
        })
    }
}

impl Settings {
    /// The kit for the work at the end of `line`.
    pub(crate) fn kit(&self, line: &Line) -> PyResult<Kit> {
        let kit = self.kit.clone().with_cancel_token(line.token.clone());
        let Some((plans, forced_moves)) = &self.backtrack else { return Ok(kit) };
        let strategies = plans.iter().map(|plan| plan.strategy(line)).collect();
        kit.with_solver(Method::Backtrack { strategies, forced_moves: *forced_moves }).map_err(raise)
    }

    pub(crate) fn uses_kernel(&self, rules: &Rules) -> bool {
        self.has_kernel && rules.is_classic()
    }

    /// A kit for the kernel, with too little time to hold up Ctrl-C.
    pub(crate) fn brief(&self) -> Kit {
        const MOMENT: Duration = Duration::from_millis(2);
        self.kit.clone().with_timeout(self.timeout.map_or(MOMENT, |timeout| timeout.min(MOMENT)))
    }
}
