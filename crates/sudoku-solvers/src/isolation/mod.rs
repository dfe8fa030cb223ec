//! Solvers in child processes, which can be killed where a thread cannot.

mod serve;
mod wire;
mod worker;

use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sudoku_core::clue::Clue;
use sudoku_core::{Count, Error, Halt, Outcome, Puzzle, Report, Request, Run, Solver, Variant, Visitor};

use crate::checked::checked;
pub use serve::serve;
use wire::{Job, Order, Reply, Task};
use worker::Worker;

/// Runs another solver in a child process, which makes its deadline a hard one.
///
/// - The child is killed as soon as the token is cancelled, and a quarter of a second after the
///   deadline if it has not stopped by itself.
/// - A crash or a panic in the child is an [`Error::Engine`] for that call alone.
/// - A child serves one call after another. Calls at the same time get a child each.
/// - Children end when this value is dropped, and when this process ends, however it ends.
///
/// Every grid is checked again in this process. The reported times are the child's own.
///
/// The child is any program that calls [`serve`]. Usually that is the same program:
///
/// ```no_run
/// use std::{env, process::Command, time::Duration};
///
/// use sudoku_core::{Puzzle, Request, Rules, Solver};
/// use sudoku_solvers::{Isolated, by_name, serve};
///
/// if env::args().nth(1).as_deref() == Some("--child") {
///     serve(&*by_name("sat")?);
/// }
/// let mut command = Command::new(env::current_exe()?);
/// command.arg("--child");
/// let solver = Isolated::new("sat", command);
///
/// let request = Request::new().with_timeout(Duration::from_secs(1));
/// println!("{:?}", solver.solve(&Puzzle::empty(Rules::for_side(64)?), &request)?.answer);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Isolated {
    name: String,
    command: Mutex<Command>,
    idle: Mutex<Vec<Worker>>,
}

impl Isolated {
    /// A solver called `name`, which starts its children with `command` when it first needs them.
    pub fn new(name: impl Into<String>, command: Command) -> Self {
        Self { name: name.into(), command: Mutex::new(command), idle: Mutex::default() }
    }

    /// Has a child do `task`. [`Run`] counts the grids and checks them against `puzzle`;
    /// presolve is left to the child.
    fn delegate(
        &self,
        task: Task,
        puzzle: &Puzzle,
        clues: &[Clue],
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        let mut theirs = None;
        let ours = Run::enumerate(puzzle, &request.clone().with_presolve(false), visit, |puzzle, run| {
            self.converse(Job::new(task, puzzle, clues, request)?, run, &mut theirs)
        })?;
        Ok(match theirs {
            Some(report) => report.map(|()| ours.answer),
            None => ours,
        })
    }

    /// Any early return drops the worker, which kills it.
    fn converse(&self, job: Job, run: &mut Run, report: &mut Option<Report<()>>) -> Result<(), Halt> {
        let mut worker = self.take_worker()?;
        let waits_for_us = job.task == Task::Enumerate;
        worker.send(Order::Job(Box::new(job)));
        let mut enough = false;
        loop {
            match worker.receive(run.request()) {
                Ok(Reply::Grid(values)) if !enough => {
                    match run.found(values) {
                        Err(Halt::Enough) => enough = true,
                        other => other?,
                    }
                    if waits_for_us {
                        worker.send(if enough { Order::Stop } else { Order::Continue });
                    }
                }
                Ok(Reply::Done(ending, cost)) => {
                    *report = Some(cost.into_report());
                    lock(&self.idle).push(worker);
                    return if enough { Err(Halt::Enough) } else { ending.into_result() };
                }
                Ok(Reply::Failed(message)) if !enough => return Err(Error::Engine(message).into()),
                Err(halt) if !enough => return Err(halt),
                // The caller has its answer, whatever became of the child after that.
                _ => return Err(Halt::Enough),
            }
        }
    }

    fn take_worker(&self) -> Result<Worker, Error> {
        loop {
            let Some(mut worker) = lock(&self.idle).pop() else { break };
            if worker.is_alive() {
                return Ok(worker);
            }
        }
        Worker::start(&mut lock(&self.command))
            .map_err(|error| Error::Engine(format!("its process could not start: {error}")))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Solver for Isolated {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        Outcome::from_listing(|visit| self.delegate(Task::Solve, puzzle, &[], request, visit))
    }

    fn enumerate(
        &self,
        puzzle: &Puzzle,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        self.delegate(Task::Enumerate, puzzle, &[], request, visit)
    }

    fn count(&self, puzzle: &Puzzle, request: &Request, limit: u64) -> Result<Report<Count>, Error> {
        Count::from_listing(limit, |visit| self.delegate(Task::Count(limit), puzzle, &[], request, visit))
    }

    fn enumerate_variant(
        &self,
        variant: &Variant,
        request: &Request,
        visit: &mut Visitor,
    ) -> Result<Report<Count>, Error> {
        checked(
            |grid| variant.verify(grid),
            visit,
            |visit| self.delegate(Task::Enumerate, variant.puzzle(), variant.clues(), request, visit),
        )
    }
}
