//! Checks that a solver stops when it is told to, and then claims nothing.

use std::thread;
use std::time::{Duration, Instant};

use sudoku_core::{CancelToken, Count, Outcome, Puzzle, Reason, Request, Rules, Verdict};

use crate::subject::Subject;

pub(crate) const SOON: Duration = Duration::from_millis(100);

/// Far more than stopping takes, so that a busy machine does not fail the test.
const LATE: Duration = Duration::from_secs(10);

pub(crate) fn an_expired_deadline_is_unknown(subject: &Subject) {
    stops_at_once(subject, &subject.request().with_deadline(Instant::now()), Reason::Timeout);
}

pub(crate) fn a_cancelled_token_is_unknown(subject: &Subject) {
    let parent = CancelToken::new();
    parent.cancel();
    stops_at_once(subject, &subject.request().with_cancel_token(parent.child()), Reason::Cancelled);
}

fn stops_at_once(subject: &Subject, request: &Request, reason: Reason) {
    let (solver, empty) = (&subject.solver, Puzzle::empty(Rules::classic()));
    assert_eq!(solver.solve(&empty, request).unwrap().answer, Outcome::Unknown(reason));
    for result in solver.solve_many(&[empty.clone(), empty.clone()], request) {
        assert_eq!(result.unwrap().answer, Outcome::Unknown(reason));
    }
    if let Some(count) = subject.counted(&empty, solver.count(&empty, request, 5)) {
        assert_eq!(count, Count::Unknown(0, reason));
    }
    if let Some(verdict) = subject.counted(&empty, solver.check(&empty, request)) {
        assert_eq!(verdict, Verdict::Unknown(reason));
    }
}

pub(crate) fn a_deadline_ends_a_long_count(subject: &Subject) {
    counts_until(subject, &subject.request().with_timeout(SOON), Reason::Timeout);
}

pub(crate) fn another_thread_cancels_a_long_count(subject: &Subject) {
    let token = CancelToken::new();
    let request = subject.request().with_cancel_token(token.clone());
    thread::spawn(move || {
        thread::sleep(SOON);
        token.cancel();
    });
    counts_until(subject, &request, Reason::Cancelled);
}

/// A solver that cannot stop in mid-search gets a small grid: it must still stop between solutions.
fn counts_until(subject: &Subject, request: &Request, reason: Reason) {
    let large = Rules::boxes(5, 5).unwrap();
    let rules = if subject.stops_promptly && (subject.handles)(&large) { large } else { Rules::classic() };
    let (empty, start) = (Puzzle::empty(rules), Instant::now());
    match subject.counted(&empty, subject.solver.count(&empty, request, u64::MAX)) {
        Some(Count::Unknown(_, Reason::GaveUp)) | None => assert!(!subject.is_complete),
        Some(count) => assert_eq!(count, Count::Unknown(count.found(), reason)),
    }
    assert!(start.elapsed() < LATE, "it took {:?} to stop", start.elapsed());
}
