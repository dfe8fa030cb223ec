//! Puts the grids of a listing through a checker.

use std::ops::ControlFlow;

use sudoku_core::{Count, Error, Grid, Report, Violation, Visitor};

/// Runs `list`, and ends it with an error at the first grid that `verify` refuses.
pub(crate) fn checked(
    verify: impl Fn(&Grid) -> Result<(), Violation>,
    visit: &mut Visitor,
    list: impl FnOnce(&mut Visitor) -> Result<Report<Count>, Error>,
) -> Result<Report<Count>, Error> {
    let mut fault = None;
    let report = list(&mut |grid| match verify(grid) {
        Ok(()) => visit(grid),
        Err(violation) => {
            fault = Some(violation);
            ControlFlow::Break(())
        }
    });
    fault.map_or(report, |violation| Err(violation.into()))
}
