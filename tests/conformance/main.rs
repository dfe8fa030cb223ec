//! The conformance suite, for every solver in this build.
//!
//! Each check runs once for each solver, with presolve on and off, under a name such as
//! `sat::no_presolve::known_counts`. To test one solver: `cargo test --test conformance -- sat::`.

mod inputs;

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};
use sudoku_conformance::Suite;
use sudoku_core::{Outcome, Request, Solver};
use sudoku_solvers::{Entry, Isolated, catalog};

fn main() -> ExitCode {
    let mut trials = vec![trial("inputs::are_as_listed".to_owned(), inputs::are_as_listed)];
    for entry in catalog().iter().filter(|entry| entry.is_built()) {
        let direct = suite(entry, entry.solver().unwrap()).stops_promptly(entry.stops_promptly());
        let mut checks = Vec::from_iter(direct.checks());
        if entry.feature().is_some() {
            let isolated = suite(entry, isolated(entry));
            checks.extend(isolated.checks().filter(|check| check.to_string().contains("no_presolve")));
            let name = format!("{}::presolve_decides_whether_the_engine_runs", entry.name());
            trials.push(trial(name, || presolve_decides_whether_the_engine_runs(entry)));
        }
        trials.extend(checks.into_iter().map(|check| trial(check.to_string(), move || check.run())));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// What the catalog says of a solver is what the suite holds it to.
fn suite(entry: &'static Entry, solver: Box<dyn Solver>) -> Suite {
    Suite::new(solver)
        .complete(entry.is_complete())
        .takes_variants(entry.takes_variants())
        .handles(|rules| entry.handles(rules))
}

/// The solver in a child process, as the `sudoku` command runs an outside engine.
fn isolated(entry: &Entry) -> Box<dyn Solver> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.args(["serve-solver", entry.name()]);
    Box::new(Isolated::new(format!("{}::isolated", entry.name()), command))
}

fn presolve_decides_whether_the_engine_runs(entry: &Entry) {
    let easy = ".... 3412 2143 4321".parse().unwrap();
    for solver in [entry.solver().unwrap(), isolated(entry)] {
        for presolve in [true, false] {
            let report = solver.solve(&easy, &Request::new().with_presolve(presolve)).unwrap();
            assert!(matches!(report.answer, Outcome::Solved(_)), "{report:?}");
            assert_eq!(report.stats.variables.is_some(), !presolve, "{report:?}");
        }
    }
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}
