//! Measurements as a picture.

use std::io;

use readout::{Axis, BarChart, Cell, LineChart};

use super::Measurement;

/// Two charts in one SVG picture, of time and of success against size, with a line for each name.
/// If there is only one size, each name gets a bar instead.
pub fn chart(lines: &[(String, Vec<Measurement>)]) -> io::Result<String> {
    let sizes = || lines.iter().flat_map(|(_, line)| line).map(|measurement| measurement.size);
    if let Some(size) = sizes().min().filter(|&least| Some(least) == sizes().max()) {
        return bars(lines, size);
    }
    let is_wide = sizes().max() > sizes().min().map(|least| least.saturating_mul(10));
    let draw = |title, y_axis, y: fn(&Measurement) -> f64| {
        let x_axis = if is_wide { Axis::log } else { Axis::linear }("queens (N)");
        let mut chart = LineChart::new(title, x_axis, y_axis);
        for (name, line) in lines {
            let mut points = Vec::from_iter(line.iter().map(|point| (point.size as f64, y(point))));
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            chart = chart.with_line(name, points);
        }
        chart
    };
    let time = draw("Time", Axis::log_seconds("mean time of a run"), |point| point.mean_time.as_secs_f64());
    let success = draw("Success", Axis::linear("runs solved (%)"), |point| point.solved_percent);
    LineChart::stack_to_svg(&[time, success])
}

fn bars(lines: &[(String, Vec<Measurement>)], size: usize) -> io::Result<String> {
    let draw = |title, value: fn(&Measurement) -> Cell| {
        let points = lines.iter().flat_map(|(name, line)| line.iter().map(move |point| (name, point)));
        points.fold(BarChart::new(&format!("{title}, N = {size}")), |chart, (name, point)| {
            chart.with_bar(name, value(point))
        })
    };
    BarChart::stack_to_svg(&[
        draw("Mean time of a run", |point| point.mean_time.into()),
        draw("Runs solved (%)", |point| Cell::Number(point.solved_percent, 1)).with_scale(100.0),
    ])
}
