//! Conflicts against steps, for one run.

use std::io;
use std::ops::ControlFlow;

use readout::{Axis, Column, LineChart, Rows};
use serde::Serialize;

use super::{Attempt, Method, Settings};
use crate::Error;

/// A chart has no room for more.
const MOST_DRAWN: usize = 2000;

/// How a run stood at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// The work so far, as [`Attempt::steps`] counts it. A restart or an undo adds none.
    pub step: u64,
    /// The attacking pairs.
    pub conflicts: u64,
    /// The queens on the board. Only `backtrack` ever has fewer than all.
    pub placed: usize,
}

/// The course of a run, from its first board to its result.
#[derive(Clone, Debug)]
pub struct History {
    method: Method,
    size: usize,
    points: Vec<Point>,
}

impl Settings {
    /// Does what [`solve`](Self::solve) does, and keeps a point for each board, up to `most_points`.
    /// A longer run keeps every second, or every fourth, and so on. The first and the last always stay.
    ///
    /// ```
    /// use classics::queens::{Method, Settings};
    ///
    /// let (attempt, history) = Settings::new(Method::Steepest).history(8, 1000)?;
    /// assert_eq!(history.points().len() as u64, attempt.steps + 1);
    /// # Ok::<(), classics::Error>(())
    /// ```
    pub fn history(&self, size: usize, most_points: usize) -> Result<(Attempt, History), Error> {
        let mut sample = Sample::new(most_points);
        let attempt = self.watch(size, |moment| {
            sample.add(Point { step: moment.step, conflicts: moment.conflicts, placed: moment.rows.len() });
            ControlFlow::Continue(())
        })?;
        Ok((attempt, History { method: self.method(), size, points: sample.finish() }))
    }
}

impl History {
    /// The points, in order.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The points as a table.
    pub fn rows(&self) -> Rows {
        let mut rows = Rows::new(["step", "conflicts", "placed"].map(Column::new));
        for point in &self.points {
            rows.push([point.step.into(), point.conflicts.into(), point.placed.into()]);
        }
        rows
    }

    /// Conflicts against steps, as SVG. `backtrack` never has any, so for it this is the queens placed.
    pub fn chart(&self) -> io::Result<String> {
        let steps = match self.method {
            Method::Backtrack => "placements tried",
            Method::Genetic => "generations",
            Method::MinConflicts => "swaps tried",
            _ => "moves made",
        };
        let (title, y): (_, fn(Point) -> f64) = match self.method {
            Method::Backtrack => ("queens placed", |point| point.placed as f64),
            _ => ("conflicts", |point| point.conflicts as f64),
        };
        let mut sample = Sample::new(MOST_DRAWN);
        self.points.iter().for_each(|&point| sample.add(point));
        LineChart::new(&format!("One run, N = {}", self.size), Axis::linear(steps), Axis::linear(title))
            .with_line(
                self.method.name(),
                sample.finish().into_iter().map(|point| (point.step as f64, y(point))),
            )
            .to_svg()
    }
}

/// Evenly spaced points of a series whose length is not known beforehand.
struct Sample {
    kept: Vec<Point>,
    room: usize,
    stride: u64,
    seen: u64,
    /// It has a place of its own, until another comes.
    latest: Option<Point>,
}

impl Sample {
    fn new(most: usize) -> Self {
        Self { kept: Vec::new(), room: most.max(2) - 1, stride: 1, seen: 0, latest: None }
    }

    fn add(&mut self, point: Point) {
        let Some(before) = self.latest.replace(point).filter(|&before| before != point) else { return };
        if self.seen.is_multiple_of(self.stride) {
            self.kept.push(before);
        }
        self.seen += 1;
        if self.kept.len() > self.room {
            self.kept = self.kept.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    fn finish(mut self) -> Vec<Point> {
        self.kept.extend(self.latest);
        self.kept
    }
}
