//! One run of HiGHS. `good_lp` builds the model; stopping a run and reading its node count need
//! the engine's C interface.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};
use std::time::Instant;
use std::{panic, thread};

use highs::{HighsModelStatus, HighsSolutionStatus, Model};
use highs_sys as ffi;
use sudoku_core::{Error, Request};

/// HiGHS checks its limits this often before it goes on to cutting planes.
const CHECKS_AT_ROOT: u64 = 2;

/// What a main thread usually has, and so what HiGHS is known to get by with.
const STACK_BYTES: usize = 8 << 20;

/// How far a run may go. None is a time, so a run repeats exactly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// The feasibility-jump heuristic, a local search, and no linear program.
    Jump,
    /// The engine's presolve, its quick heuristics and the first linear program.
    Root,
    /// Branch and cut, to the end.
    Full,
}

/// How a run ended.
pub(crate) enum End {
    /// The variables that are 1 at a feasible point.
    Feasible(Vec<usize>),
    Infeasible,
    Stopped,
}

/// What the engine calls back.
struct Watch<'a> {
    engine: *mut c_void,
    request: &'a Request,
    effort: Effort,
    checks: u64,
}

/// Runs the engine on the model that `build` makes, and gives the end and the nodes of its search tree.
///
/// HiGHS ties a number of workers to each thread that runs it, and refuses any other number there
/// from then on. The caller may use HiGHS too, so the run gets a thread of its own.
pub(crate) fn attempt(
    build: impl FnOnce() -> Model + Send,
    effort: Effort,
    seed: u64,
    request: &Request,
) -> Result<(End, u64), Error> {
    thread::scope(|scope| {
        let engine = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || run(build(), effort, seed, request))
            .map_err(|error| Error::Engine(format!("no thread for HiGHS: {error}")))?;
        engine.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

fn run(mut model: Model, effort: Effort, seed: u64, request: &Request) -> Result<(End, u64), Error> {
    model.set_option("threads", 1);
    model.set_option("random_seed", (seed % i32::MAX as u64) as i32);
    model.set_option("mip_detect_symmetry", false);
    match effort {
        // Presolve would undo the form of the model.
        Effort::Jump => model.set_option("presolve", "off"),
        // With no objective every vertex is degenerate, and the simplex can stall for minutes.
        Effort::Root => model.set_option("mip_lp_solver", "ipm"),
        Effort::Full => {}
    }
    if let Some(deadline) = request.deadline() {
        model.set_option("time_limit", deadline.saturating_duration_since(Instant::now()).as_secs_f64());
    }
    let engine = model.as_mut_ptr();
    let mut watch = Watch { engine, request, effort, checks: 0 };
    // SAFETY: `engine` is live. `watch` outlives the one run below, and is not touched during it.
    unsafe {
        ffi::Highs_setCallback(engine, Some(callback), (&raw mut watch).cast());
        ffi::Highs_startCallback(engine, ffi::kHighsCallbackMipInterrupt);
        if effort == Effort::Jump {
            ffi::Highs_startCallback(engine, ffi::kHighsCallbackCallbackMipUserSolution);
        }
    }
    let solved = model.try_solve().map_err(|status| Error::Engine(format!("HiGHS: {status:?}")))?;

    let mut nodes = 0;
    // SAFETY: the engine is live, the name ends in a nul, and `nodes` has the type of that item.
    unsafe { ffi::Highs_getInt64InfoValue(solved.as_ptr(), c"mip_node_count".as_ptr(), &mut nodes) };
    let end = match solved.status() {
        _ if solved.primal_solution_status() == HighsSolutionStatus::Feasible => {
            let point = solved.get_solution();
            End::Feasible((0..point.columns().len()).filter(|&index| point.columns()[index] > 0.5).collect())
        }
        // Nothing is unbounded in a 0/1 program.
        HighsModelStatus::Infeasible | HighsModelStatus::UnboundedOrInfeasible => End::Infeasible,
        HighsModelStatus::ReachedTimeLimit | HighsModelStatus::ReachedInterrupt => End::Stopped,
        status => return Err(Error::Engine(format!("HiGHS: {status:?}"))),
    };
    Ok((end, nodes.try_into().unwrap_or(0)))
}

unsafe extern "C" fn callback(
    event: c_int,
    _: *const c_char,
    _: *const ffi::HighsCallbackDataOut,
    reply: *mut ffi::HighsCallbackDataIn,
    watch: *mut c_void,
) {
    // SAFETY: this is the pointer that `run` gave, and the engine has one thread.
    let watch = unsafe { &mut *watch.cast::<Watch>() };
    if event == ffi::kHighsCallbackMipInterrupt {
        watch.checks += 1;
        let spent = watch.effort == Effort::Root && watch.checks > CHECKS_AT_ROOT;
        // SAFETY: HiGHS passes a valid `reply` with every interrupt event.
        unsafe { (*reply).user_interrupt = (spent || watch.request.interrupted().is_some()).into() };
    } else if event == ffi::kHighsCallbackCallbackMipUserSolution {
        // This event comes just before the heuristic, and no interrupt event comes between that and
        // the first linear program. The heuristic ignores the time limit, and the simplex keeps it.
        // SAFETY: the engine is live, and the name ends in a nul.
        unsafe { ffi::Highs_setDoubleOptionValue(watch.engine, c"time_limit".as_ptr(), 0.0) };
    }
}
