//! A progress bar on standard error, for runs on a terminal that take over a second.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use sudoku_kit::Progress;

const QUIET_START: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

/// Dropping it clears the bar.
pub(crate) struct Bar {
    bar: ProgressBar,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Bar {
    /// Without `progress` it never shows.
    pub(crate) fn new(progress: Option<Progress>) -> Self {
        let (bar, start) = (ProgressBar::hidden(), Instant::now());
        let painter = progress.filter(|_| std::io::stderr().is_terminal()).map(|progress| {
            let (bar, (stop, stopped)) = (bar.clone(), mpsc::channel());
            let painter = std::thread::spawn(move || {
                let mut wait = QUIET_START;
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    paint(&bar, progress.done(), progress.total(), start.elapsed());
                    wait = REDRAW;
                }
            });
            (stop, painter)
        });
        Self { bar, painter }
    }

    /// Takes the bar off the screen while `print` runs.
    pub(crate) fn behind<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

fn paint(bar: &ProgressBar, done: u64, total: Option<u64>, elapsed: Duration) {
    let rate = done as f64 / elapsed.as_secs_f64();
    let shown_rate = if rate < 100.0 { format!("{rate:.1}") } else { HumanCount(rate as u64).to_string() };
    let counted = format!("{} puzzles, {shown_rate}/s", HumanCount(done));
    let (template, message) = match total.filter(|_| done > 0) {
        Some(total) => {
            let left = Duration::try_from_secs_f64(total.saturating_sub(done) as f64 / rate);
            bar.set_length(total);
            (
                "{bar:24} {percent:>2}% {wide_msg}",
                format!("{counted}, {} left", HumanDuration(left.unwrap_or(Duration::MAX))),
            )
        }
        None => ("{elapsed} {wide_msg}", counted),
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.set_position(done);
    bar.set_message(message);
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}
