//! The chart of a comparison.

use readout::{Axis, BarChart, Cell, LineChart};
use sudoku_solvers::Summary;

use crate::Error;

pub(super) fn chart(summaries: &[Summary], puzzles: u64) -> Result<String, Error> {
    match puzzles {
        0 => Err(Error::Usage("there is no puzzle to draw".to_owned())),
        1 => Ok(bars(summaries).to_svg()?),
        _ => Ok(lines(summaries, puzzles).to_svg()?),
    }
}

fn bars(summaries: &[Summary]) -> BarChart {
    summaries.iter().fold(BarChart::new("Time to answer"), |chart, summary| {
        let time: Cell = match summary.answer_times().first() {
            Some(&time) => time.into(),
            None if summary.skipped > 0 => "skipped".into(),
            None if summary.failed > 0 => "failed".into(),
            None => "no answer".into(),
        };
        chart.with_bar(&summary.solver, time)
    })
}

fn lines(summaries: &[Summary], puzzles: u64) -> LineChart {
    let chart = LineChart::new(
        "Puzzles answered within each time",
        Axis::log_seconds("time for one puzzle"),
        Axis::linear(&format!("puzzles answered, of {puzzles}")),
    );
    summaries.iter().fold(chart, |chart, summary| {
        let points = summary.answer_times().into_iter().zip(1u32..);
        chart.with_line(&summary.solver, points.map(|(time, rank)| (time.as_secs_f64(), rank.into())))
    })
}
