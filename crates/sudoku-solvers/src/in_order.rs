//! Work on many threads, with the results in the order of the jobs.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many jobs each thread may run ahead of the oldest unfinished one.
const JOBS_AHEAD: usize = 24;

/// How many outputs a job may hold while it waits for its turn.
const OUTPUTS_HELD: usize = 8;

/// Runs `work` on each of `jobs`, on up to `threads` threads, the caller's among them. It starts no more
/// than there are cores for, or room for under a cap on memory.
///
/// `work` passes any number of outputs to its second argument, and `sink` receives them in the order
/// of the jobs, as early as that order allows. Memory is bounded however many jobs or outputs there
/// are: threads that get far ahead of a slow job wait for it. `jobs` may block, as a pipe does,
/// without holding back finished work, and the other threads go on while one is in `sink`.
///
/// ```
/// let mut squares = Vec::new();
/// sudoku_solvers::in_order(4, 1..=5, |n, emit| emit(n * n), |square| squares.push(square));
/// assert_eq!(squares, [1, 4, 9, 16, 25]);
/// ```
pub fn in_order<J, O: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J, &mut dyn FnMut(O)) + Sync,
    mut sink: impl FnMut(O) + Send,
) {
    let threads = threads.min(most_threads()).max(1);
    let jobs = Mutex::new(jobs.fuse());
    let queue = Queue {
        state: Mutex::new(State { oldest: 0, slots: VecDeque::new(), sink: Some(&mut sink) }),
        advanced: Condvar::new(),
    };
    let take = || {
        // The lock is held until the job has its place, so places follow the order of the jobs.
        let mut jobs = jobs.lock().ok()?;
        Some((jobs.next()?, queue.join(threads.saturating_mul(JOBS_AHEAD))))
    };
    let worker = || {
        while let Some((job, ticket)) = take() {
            work(job, &mut |output| ticket.emit(output));
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_: &usize| thread::Builder::new().spawn_scoped(scope, worker).is_ok();
        (1..threads).take_while(spawn).for_each(drop);
        worker();
    });
}

/// Threads beyond the cores add no speed. And under `ulimit -v`, the stacks and heaps of too many
/// leave no room for the work, which then aborts.
fn most_threads() -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    #[cfg(target_os = "linux")]
    if let Some(cap) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        /// An allocator sets aside up to 64 MiB of addresses for each thread.
        const BYTES_PER_THREAD: u64 = 100 << 20;
        return usize::try_from(cap / BYTES_PER_THREAD).map_or(cores, |room| room.min(cores));
    }
    cores
}

struct Queue<'a, O> {
    state: Mutex<State<'a, O>>,
    /// Signalled when a waiting thread may have room.
    advanced: Condvar,
}

struct State<'a, O> {
    /// The number of the job in the first slot, whose outputs are due.
    oldest: usize,
    slots: VecDeque<Slot<O>>,
    /// A thread takes it out to use it, and sends on whatever the others leave meanwhile.
    sink: Option<&'a mut (dyn FnMut(O) + Send)>,
}

struct Slot<O> {
    held: VecDeque<O>,
    done: bool,
}

/// A job's place in the queue. Dropping it ends the job, so that a panic strands no other thread.
struct Ticket<'q, 'a, O> {
    queue: &'q Queue<'a, O>,
    number: usize,
}

impl<'a, O> Queue<'a, O> {
    fn lock_when(&self, ready: impl Fn(&State<O>) -> bool) -> MutexGuard<'_, State<'a, O>> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        while !ready(&state) {
            state = self.advanced.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state
    }

    fn join(&self, room: usize) -> Ticket<'_, 'a, O> {
        let mut state = self.lock_when(|state| state.slots.len() < room);
        state.slots.push_back(Slot { held: VecDeque::new(), done: false });
        Ticket { queue: self, number: state.oldest + state.slots.len() - 1 }
    }

    /// Sends the sink what is due, unless another thread is doing so.
    fn send<'q>(&'q self, mut state: MutexGuard<'q, State<'a, O>>) {
        let Some(sink) = state.sink.take() else { return };
        let mut panicked = None;
        while let Some(slot) = state.slots.front_mut().filter(|slot| slot.done || !slot.held.is_empty()) {
            if slot.held.is_empty() || slot.held.len() == OUTPUTS_HELD {
                self.advanced.notify_all();
            }
            if let Some(output) = slot.held.pop_front() {
                drop(state);
                // The sink must come back, or the other threads would wait for ever.
                panicked = panicked.or(panic::catch_unwind(AssertUnwindSafe(|| sink(output))).err());
                state = self.lock_when(|_| true);
            } else {
                state.slots.pop_front();
                state.oldest += 1;
            }
        }
        state.sink = Some(sink);
        if let Some(panic) = panicked.filter(|_| !thread::panicking()) {
            panic::resume_unwind(panic);
        }
    }
}

impl<O> Ticket<'_, '_, O> {
    fn emit(&self, output: O) {
        let mut state =
            self.queue.lock_when(|state| state.slots[self.number - state.oldest].held.len() < OUTPUTS_HELD);
        let place = self.number - state.oldest;
        state.slots[place].held.push_back(output);
        self.queue.send(state);
    }
}

impl<O> Drop for Ticket<'_, '_, O> {
    fn drop(&mut self) {
        let mut state = self.queue.lock_when(|_| true);
        let place = self.number - state.oldest;
        state.slots[place].done = true;
        self.queue.send(state);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::time::Duration;

    use super::*;

    #[test]
    fn outputs_keep_the_order_of_their_jobs() {
        let outputs = |job: usize| (0..job * 7 % 23).map(move |part| (job, part));
        for threads in [0, 1, 2, 7] {
            let mut seen = Vec::new();
            in_order(threads, 0..500, |job, emit| outputs(job).for_each(emit), |output| seen.push(output));
            assert_eq!(seen, (0..500).flat_map(outputs).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_slow_job_bounds_how_far_the_others_run() {
        let begun = AtomicUsize::new(0);
        let work = |job, _: &mut dyn FnMut(())| {
            begun.fetch_add(1, Ordering::Relaxed);
            if job == 0 {
                thread::sleep(Duration::from_millis(100));
                assert!(begun.load(Ordering::Relaxed) <= 3 * JOBS_AHEAD);
            }
        };
        in_order(3, 0..1000, work, |()| {});
        assert_eq!(begun.into_inner(), 1000);
    }

    #[test]
    fn work_goes_on_while_a_thread_is_in_the_sink() {
        if most_threads() == 1 {
            return;
        }
        let (begun, seen) = std::sync::mpsc::channel();
        let work = |job, emit: &mut dyn FnMut(_)| {
            let _ = begun.send(job);
            emit(job);
        };
        in_order(2, 0..10, work, move |job| {
            while job == 0 && seen.recv_timeout(Duration::from_secs(60)).unwrap() < 9 {}
        });
    }

    #[test]
    fn no_more_threads_start_than_there_are_cores() {
        let mut threads = HashSet::new();
        let work = |_, emit: &mut dyn FnMut(_)| {
            thread::sleep(Duration::from_micros(200));
            emit(thread::current().id());
        };
        in_order(1024, 0..1000, work, |id| _ = threads.insert(id));
        assert!(threads.len() <= thread::available_parallelism().unwrap().get(), "{}", threads.len());
    }

    #[test]
    fn a_panic_reaches_the_caller_and_does_not_hang() {
        let run = || in_order(2, 0..1000, |job, _| assert_ne!(job, 3), |()| {});
        assert!(std::panic::catch_unwind(run).is_err());
        let run = || in_order(2, 0..1000, |job, emit| emit(job), |job| assert_ne!(job, 3));
        assert!(std::panic::catch_unwind(run).is_err());
    }
}
