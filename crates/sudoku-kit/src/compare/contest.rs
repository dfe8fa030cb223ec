//! Running a comparison.

use serde::{Serialize, Serializer};
use sudoku_core::{Puzzle, Rules};
use sudoku_solvers::{Comparison, Round, Summary, Trial};

use super::columns::{TRIAL, cells, message};
use super::field::Field;
use crate::job::Job;
use crate::{Case, Error, Kit};

/// Solvers that are run one at a time, each on one thread, and whose every grid is checked.
///
/// As a [`Job`] it needs a kit with one thread, or the times will not be fair.
///
/// ```
/// use sudoku_kit::{Field, Kit};
///
/// let contest = Kit::new().contest(Field::new().with_solvers(["prop", "bts"]))?;
/// let compared = contest.compare(&".3.2..4..1..3.2.".parse()?);
/// assert_eq!((compared.trials().len(), compared.alarms().len()), (2, 0));
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Debug)]
pub struct Contest(Comparison);

/// What each solver made of one puzzle. It serialises with the command's rows under `trials`.
#[derive(Clone, Debug)]
pub struct Compared(pub(super) Round);

impl Kit {
    /// Sets up a comparison of `field`. Each solver gets the kit's time for each puzzle, or else
    /// [`Contest::DEFAULT_TIMEOUT`].
    pub fn contest(&self, field: Field) -> Result<Contest, Error> {
        let comparison = Comparison::new(field.contenders(self.launcher.as_deref())?)
            .with_request(self.request.clone())
            .with_timeout(self.timeout.unwrap_or(Contest::DEFAULT_TIMEOUT));
        // A 9×9 that lacks only its first row, so that no real trial pays for starting a process or
        // for probing the CPU.
        let value = |cell: u8| if cell < 9 { 0 } else { (cell / 9 * 3 + cell / 27 + cell) % 9 + 1 };
        comparison.run(&Puzzle::from_givens(Rules::classic(), &Vec::from_iter((0..81).map(value)))?);
        Ok(Contest(comparison))
    }
}

impl Contest {
    /// The time that a solver gets for a puzzle, unless the kit has a limit.
    pub const DEFAULT_TIMEOUT: std::time::Duration = Comparison::DEFAULT_TIMEOUT;

    /// Gives `puzzle` to each solver.
    pub fn compare(&self, puzzle: &Puzzle) -> Compared {
        Compared(self.0.run(puzzle))
    }

    pub(super) fn summaries(&self) -> Vec<Summary> {
        self.0.summaries()
    }
}

impl Job for Contest {
    type Result = Compared;

    fn run(&self, case: &Case) -> Result<Compared, Error> {
        Ok(Compared(self.0.run_variant(case.variant())))
    }
}

impl Compared {
    /// One for each solver, in the order of the field.
    pub fn trials(&self) -> &[Trial] {
        &self.0.trials
    }

    /// A line for each solver that failed, and one if they disagree. Running out of time is no failure.
    pub fn alarms(&self) -> Vec<String> {
        let failures = self.trials().iter().filter_map(|trial| match &trial.result {
            Ok(_) | Err(sudoku_core::Error::Unsupported(_)) => None,
            Err(error) => Some(format!("{}: {error}", trial.solver)),
        });
        failures.chain(self.0.disagreement().map(|who| format!("DISAGREEMENT: {who}"))).collect()
    }
}

impl Serialize for Compared {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |trial| {
            let keys = TRIAL.iter().map(|column| column.0).chain(["message"]);
            readout::Object(keys.zip(cells(TRIAL, trial).chain([message(&self.0, trial).into()])).collect())
        };
        serializer.collect_map([("trials", Vec::from_iter(self.trials().iter().map(row)))])
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::{Error, Outcome, Reason};

    use super::*;

    #[test]
    fn a_disagreement_or_a_failure_is_loud_and_a_time_out_is_not() {
        let contest = Kit::new().contest(Field::new().with_solvers(["prop", "bts"])).unwrap();
        let alarms = |result| {
            let mut compared = contest.compare(&"1...".parse().unwrap());
            compared.0.trials[1].result = result;
            compared.alarms().concat()
        };
        let disagreement = "DISAGREEMENT: bts said that there is no solution, but prop found one";
        assert_eq!(alarms(Ok(Outcome::Unsolvable)), disagreement);
        assert_eq!(alarms(Err(Error::Engine("oh".into()))), "bts: the engine failed: oh");
        assert_eq!(alarms(Ok(Outcome::Unknown(Reason::Timeout))), "");
        assert_eq!(alarms(Err(Error::Unsupported(String::new()))), "");
    }
}
