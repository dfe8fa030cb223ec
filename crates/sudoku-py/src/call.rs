//! Work on a thread of its own, while the caller's thread listens for Ctrl-C.
//!
//! Python handles signals on its main thread alone, and only when asked. So that thread waits here with the GIL
//! released, and runs any Python code that the work needs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{process, thread};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde::Serialize;
use sudoku_kit::CancelToken;

use crate::convert::to_python;
use crate::error::EngineError;

/// The wait between two looks at the signals.
const TICK: Duration = Duration::from_millis(50);

/// How many items the work may be ahead of the caller.
const AHEAD: usize = 64;

/// What a main thread has.
const STACK_BYTES: usize = 8 << 20;

type Errand<T = ()> = Box<dyn FnOnce(Python) -> PyResult<T> + Send>;

enum Message<T> {
    Errand(Errand),
    Item(PyResult<T>),
}

/// The work's line to its caller.
#[derive(Clone)]
pub(crate) struct Line {
    /// Cancelled once nobody waits for the work.
    pub(crate) token: CancelToken,
    /// The same, as `classics` takes it.
    pub(crate) stop: Arc<AtomicBool>,
    send: Arc<dyn Fn(Errand) + Send + Sync>,
}

impl Line {
    /// Runs `errand` on the caller's thread. An exception in it ends the call, and gives `None` here.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(Python) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        (self.send)(Box::new(move |py| errand(py).map(|value| drop(reply.send(value)))));
        answer.recv().ok()
    }
}

/// The caller's end. Dropping it stops the work.
struct Call<T> {
    line: Line,
    messages: Receiver<Message<T>>,
}

struct Worker<T> {
    line: Line,
    sender: SyncSender<Message<T>>,
}

impl<T: Send + 'static> Call<T> {
    fn new() -> (Self, Worker<T>) {
        let (sender, messages) = mpsc::sync_channel(AHEAD);
        let errands = sender.clone();
        let send = Arc::new(move |errand| drop(errands.send(Message::Errand(errand))));
        let line = Line { token: CancelToken::new(), stop: Arc::default(), send };
        (Self { line: line.clone(), messages }, Worker { line, sender })
    }

    fn next(&mut self, py: Python) -> PyResult<T> {
        loop {
            py.check_signals()?;
            let messages = &mut self.messages;
            match messages.try_recv().or_else(|_| py.detach(move || messages.recv_timeout(TICK))) {
                Ok(Message::Item(item)) => return item,
                Ok(Message::Errand(errand)) => errand(py)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => unreachable!("the line holds a sender"),
            }
        }
    }
}

impl<T> Drop for Call<T> {
    fn drop(&mut self) {
        self.line.token.cancel();
        self.line.stop.store(true, Relaxed);
    }
}

impl<T> Worker<T> {
    /// Whether the caller is still there.
    fn give(&self, item: PyResult<T>) -> bool {
        self.sender.send(Message::Item(item)).is_ok()
    }

    fn finish(self, work: impl FnOnce(&Self) -> PyResult<T>) {
        self.give(contain(|| work(&self)));
    }
}

/// Turns a panic into an exception that `except Exception` catches.
pub(crate) fn contain<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(EngineError::new_err(format!("it panicked: {}", text.unwrap_or("no message"))))
    })
}

fn builder() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// Waits for `work`. After Ctrl-C it returns at once, and leaves the work to wind down alone.
pub(crate) fn wait<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Line) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (mut call, worker) = Call::new();
    builder().spawn(move || worker.finish(|worker| work(&worker.line)))?;
    call.next(py)
}

/// The same for work that borrows an array, and so must end first. It has to heed the line's token.
pub(crate) fn lend(py: Python, work: impl FnOnce(&Line) -> PyResult<()> + Send) -> PyResult<()> {
    thread::scope(|scope| {
        let (mut call, worker) = Call::new();
        let thread = builder().spawn_scoped(scope, move || worker.finish(|worker| work(&worker.line)))?;
        let result = call.next(py);
        drop(call);
        py.detach(move || drop(thread.join()));
        result
    })
}

type Item = Errand<Py<PyAny>>;

/// The items of a search, which goes on only as they are taken.
#[pyclass(module = "sudoku_kit._native")]
pub(crate) struct Stream {
    /// The mutex is never locked; a class has to be `Sync`.
    call: Mutex<Option<Call<Option<Item>>>>,
    process: u32,
}

impl Stream {
    /// `work` gets a function that hands over an item, and says whether more are wanted.
    pub(crate) fn start<T: Serialize + Send + 'static>(
        work: impl FnOnce(&Line, &(dyn Fn(T) -> bool + Sync)) -> PyResult<()> + Send + 'static,
    ) -> PyResult<Self> {
        let (call, worker) = Call::<Option<Item>>::new();
        builder().spawn(move || {
            worker.finish(|worker| {
                let give = |item| worker.give(Ok(Some(Box::new(move |py| to_python(py, &item)))));
                work(&worker.line, &give).map(|()| None)
            });
        })?;
        Ok(Self { call: Mutex::new(Some(call)), process: process::id() })
    }
}

#[pymethods]
impl Stream {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    /// As with a generator, an exception ends it.
    fn __next__(&mut self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        if self.process != process::id() {
            return Err(PyRuntimeError::new_err("this search belongs to the process that started it"));
        }
        let slot = self.call.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(mut call) = slot.take() else { return Ok(None) };
        let Some(item) = call.next(py)? else { return Ok(None) };
        *slot = Some(call);
        item(py).map(Some)
    }
}
