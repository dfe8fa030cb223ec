//! Solutions that are pulled one by one.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use sudoku_core::{CancelToken, Count, Grid, Puzzle};

use crate::{Error, Kit, Progress};

/// How many solutions the search may be ahead of the caller.
const AHEAD: usize = 64;

/// The solutions of one puzzle, each once. It borrows nothing, and can move to another thread.
///
/// The search has a thread of its own, which waits for the caller and stops when this is dropped.
///
/// ```
/// use sudoku_kit::{Count, Kit, Puzzle, Rules};
///
/// let mut solutions = Kit::new().solutions(Puzzle::empty(Rules::for_side(4)?))?;
/// assert_eq!(solutions.by_ref().count(), 288);
/// assert_eq!(solutions.finish()?, Count::Exactly(288));
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Solutions {
    messages: Receiver<Message>,
    end: Option<Result<Count, Error>>,
    pulled: u64,
    progress: Progress,
    token: CancelToken,
}

#[derive(Debug)]
enum Message {
    Found(Grid),
    End(Result<Count, Error>),
}

impl Kit {
    /// Starts to list the solutions of `puzzle`. The kit's time limit is for the whole list.
    pub fn solutions(&self, puzzle: Puzzle) -> Result<Solutions, Error> {
        let token = self.request.cancel_token().map_or_else(CancelToken::new, CancelToken::child);
        let request = self.start(1).with_threads(self.threads()).with_cancel_token(token.clone());
        let (solver, (sender, messages)) = (self.solver.clone(), mpsc::sync_channel(AHEAD));
        thread::Builder::new().spawn(move || {
            let report = solver.enumerate(&puzzle, &request, &mut |grid| match sender
                .send(Message::Found(grid.clone()))
            {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            });
            // Nobody may be left to tell.
            let _ = sender.send(Message::End(report.map(|report| report.answer).map_err(Error::from)));
        })?;
        Ok(Solutions { messages, end: None, pulled: 0, progress: self.start_progress(None), token })
    }
}

impl Solutions {
    /// Stops the search, and says how the list ended. Only [`Count::Exactly`] says that there are no more.
    pub fn finish(mut self) -> Result<Count, Error> {
        self.end.take().unwrap_or(Ok(Count::AtLeast(self.pulled)))
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        match self.messages.recv() {
            Ok(Message::Found(grid)) => {
                self.pulled += 1;
                self.progress.finish(1);
                return Some(grid);
            }
            Ok(Message::End(end)) => self.end = Some(end),
            Err(_) if self.end.is_some() => {}
            Err(_) => self.end = Some(Err(sudoku_core::Error::Engine("it panicked".to_owned()).into())),
        }
        None
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.token.cancel();
    }
}
