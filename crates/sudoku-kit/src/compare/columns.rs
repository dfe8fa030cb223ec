//! The promised columns of a comparison.

use readout::{Cell, Column};
use sudoku_core::{Error, Outcome};
use sudoku_solvers::{Round, Summary, Trial};

/// A column's key, its heading, and its cell for a `T`.
pub(super) type Measure<T> = (&'static str, &'static str, fn(&T) -> Cell);

pub(super) const TRIAL: &[Measure<Trial>] = &[
    ("solver", "solver", |trial| trial.solver.as_str().into()),
    ("status", "status", |trial| status(trial).into()),
    ("seconds", "time", |trial| (!is_skipped(trial)).then_some(trial.stats.time).into()),
    ("encode_seconds", "encode", |trial| trial.stats.encode_time.into()),
    ("solve_seconds", "solve", |Trial { stats, .. }| {
        stats.encode_time.map(|encoding| stats.time.saturating_sub(encoding)).into()
    }),
    ("variables", "variables", |trial| trial.stats.variables.into()),
    ("constraints", "constraints", |trial| trial.stats.constraints.into()),
    ("nodes", "nodes", |trial| trial.stats.nodes.into()),
    ("decisions", "decisions", |trial| trial.stats.decisions.into()),
    ("conflicts", "conflicts", |trial| trial.stats.conflicts.into()),
    ("revisions", "revisions", |trial| trial.stats.revisions.into()),
    ("moves", "moves", |trial| trial.stats.moves.into()),
];

pub(super) const SUMMARY: &[Measure<Summary>] = &[
    ("solver", "solver", |summary| summary.solver.as_str().into()),
    ("solved", "solved", |summary| summary.solved.into()),
    ("unsolvable", "unsolvable", |summary| summary.unsolvable.into()),
    ("unknown", "unknown", |summary| summary.unknown.into()),
    ("skipped", "skipped", |summary| summary.skipped.into()),
    ("failed", "failed", |summary| summary.failed.into()),
    ("median_seconds", "median", |summary| summary.median_time().into()),
    ("worst_seconds", "worst", |summary| summary.worst_time().into()),
    ("total_seconds", "total", |summary| summary.total_time().into()),
    ("nodes", "nodes", |summary| summary.nodes.into()),
    ("moves", "moves", |summary| summary.moves.into()),
];

pub(super) fn columns<T>(fields: &[Measure<T>]) -> impl Iterator<Item = Column> {
    fields.iter().map(|&(key, heading, _)| Column::new(key).with_heading(heading))
}

pub(super) fn cells<T>(fields: &[Measure<T>], item: &T) -> impl Iterator<Item = Cell> {
    fields.iter().map(|(.., cell)| cell(item))
}

fn status(trial: &Trial) -> &'static str {
    match trial.result {
        Ok(Outcome::Solved(_)) => "solved",
        Ok(Outcome::Unsolvable) => "unsolvable",
        Ok(Outcome::Unknown(_)) => "unknown",
        Err(_) if is_skipped(trial) => "skipped",
        Err(_) => "failed",
    }
}

fn is_skipped(trial: &Trial) -> bool {
    matches!(trial.result, Err(Error::Unsupported(_)))
}

pub(super) fn message(round: &Round, trial: &Trial) -> Option<String> {
    match &trial.result {
        Ok(Outcome::Solved(_)) => None,
        Ok(Outcome::Unsolvable) => round.disagreement().map(|who| format!("DISAGREEMENT: {who}")),
        Ok(Outcome::Unknown(reason)) => Some(reason.to_string()),
        Err(error) => Some(error.to_string()),
    }
}
