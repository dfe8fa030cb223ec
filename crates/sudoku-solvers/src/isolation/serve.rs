//! The child's side.

use std::ffi::c_int;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use sudoku_core::{Count, Error, Grid, Outcome, Report, Solver, Visitor};

use super::wire::{self, Cost, Ending, Job, Order, Reply, Task};
use crate::panics::contain;

// SAFETY: every C runtime has `_exit` with this signature, and it may be called at any time.
#[expect(unsafe_code, reason = "`process::exit` would run an engine's C++ destructors while it searches")]
unsafe extern "C" {
    safe fn _exit(status: c_int) -> !;
}

/// Makes this process the child of an [`Isolated`](crate::Isolated), answering with `solver`.
///
/// It takes over standard input and output. When the input closes, as it does when the parent
/// dies, the process ends at once, even in mid-search.
pub fn serve(solver: &dyn Solver) -> ! {
    let (arrived, orders) = mpsc::channel();
    thread::spawn(move || {
        let _ = wire::read(io::stdin().lock()).try_for_each(|order| arrived.send(order));
        _exit(0)
    });
    while let Ok(Order::Job(job)) = orders.recv() {
        send(&match contain(|| work(solver, &job, &orders)) {
            Ok(report) => Reply::Done(report.answer, Cost::new(report.stats, report.solver)),
            Err(Error::Unsupported(why)) => Reply::Done(Ending::Unsupported(why), Box::default()),
            Err(Error::Engine(message)) => Reply::Failed(message),
            Err(other) => Reply::Failed(other.to_string()),
        });
    }
    _exit(1)
}

fn work(solver: &dyn Solver, job: &Job, orders: &Receiver<Order>) -> Result<Report<Ending>, Error> {
    let (request, variant) = (job.request(), job.variant()?);
    let send_grid = |grid: &Grid| send(&Reply::Grid(grid.values().to_vec()));
    let list = |visit: &mut Visitor| {
        solver.enumerate_variant(&variant, &request, &mut |grid| {
            send_grid(grid);
            visit(grid)
        })
    };
    let report = match job.task {
        Task::Solve => {
            return Ok(variant.solve(solver, &request)?.map(|outcome| match outcome {
                Outcome::Solved(grid) => {
                    send_grid(&grid);
                    Ending::Enough
                }
                Outcome::Unsolvable => Ending::Exhausted,
                Outcome::Unknown(reason) => reason.into(),
            }));
        }
        Task::Enumerate => list(&mut |_| match orders.recv() {
            Ok(Order::Continue) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        })?,
        Task::Count(limit) => Count::from_listing(limit, list)?,
    };
    Ok(report.map(|count| match count {
        Count::Exactly(_) => Ending::Exhausted,
        Count::AtLeast(_) => Ending::Enough,
        Count::Unknown(_, reason) => reason.into(),
    }))
}

fn send(reply: &Reply) {
    if wire::write(&mut io::stdout().lock(), reply).is_err() {
        _exit(0)
    }
}
