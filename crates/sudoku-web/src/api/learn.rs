//! The methods at work.

use std::time::Duration;

use classics::queens::{Board, Method as QueensMethod, Settings};
use readout::BarChart;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use sudoku_kit::job::Record;
use sudoku_kit::model::Placement;
use sudoku_kit::{Cell, Encoding, Field, Highlight, Method, Role, Strategy, View};

use super::play::candidates;
use super::{Answer, named, usage};
use crate::design::{Design, svg};
use crate::task::Task;

/// The length of a recording.
const MOST_EVENTS: usize = 20_000;
const MOST_QUEENS: usize = 64;
/// The time for each engine of a comparison.
const TRIAL: Duration = Duration::from_secs(5);
/// The bytes of the longest model that a page is given.
const MOST_MODEL: usize = 8 << 20;

#[derive(Deserialize)]
pub(super) struct Search {
    design: Design,
    /// `ac3`, `bts`, `mac` or `backtrack`.
    method: String,
    strategy: String,
    forced: bool,
}

pub(super) fn record(task: &Task, search: Search) -> Answer {
    search.design.small_enough_for("searches")?;
    let method = match &*search.method {
        "backtrack" => {
            let strategies = vec![search.strategy.parse::<Strategy>().map_err(usage)?];
            Method::Backtrack { strategies, forced_moves: search.forced }
        }
        "mac" => Method::Bts { mac: true },
        name => name.into(),
    };
    Ok(json!(search.design.run(&task.kit().with_solver(method)?, &Record(MOST_EVENTS))?))
}

/// The state of a recording after one of its events.
#[derive(Deserialize)]
pub(super) struct Moment {
    design: Design,
    domains: Vec<Vec<u8>>,
    /// The values that the search has put down, with 0 for none.
    placed: Vec<u8>,
    cell: Option<usize>,
    by: Option<usize>,
    /// The value that `cell` has just lost.
    lost: Option<u8>,
}

pub(super) fn moment(Moment { design, domains, placed, cell, by, lost }: Moment) -> Answer {
    let side = design.rules().side();
    let domains = domains.iter().map(|values| candidates(values, side)).collect::<Result<Vec<_>, _>>()?;
    let dead_ends = Vec::from_iter((0..domains.len()).filter(|&cell| domains[cell].is_empty()));
    let picture = design.picture()?.with_entries(placed).with_candidates(domains);
    let picture = picture.with_cells(Highlight::Used, by).with_cells(Highlight::Wrong, dead_ends);
    let lost = cell.zip(lost).map(|(cell, value)| Placement { cell, value });
    let picture = cell.into_iter().fold(picture, |picture, cell| picture.with_house([cell]));
    Ok(json!({ "svg": svg(picture.with_marks(Role::Removed, lost)) }))
}

#[derive(Deserialize)]
pub(super) struct Queens {
    size: usize,
    method: String,
    seed: u64,
    restarts: u64,
}

/// The boards of a run, a chessboard to show them on, and a chart if the run was recorded to its end.
pub(super) fn queens(task: &Task, Queens { size, method, seed, restarts }: Queens) -> Answer {
    if !(1..=MOST_QUEENS).contains(&size) {
        return Err(usage(format!("the page shows 1 to {MOST_QUEENS} queens")));
    }
    let method = named(QueensMethod::ALL, QueensMethod::name, &method)?;
    let settings = Settings::new(method).with_restarts(restarts).with_stop(task.stop.clone());
    // With a seed, backtracking would not try the rows in the textbook's order.
    let settings = if method == QueensMethod::Backtrack { settings } else { settings.with_seed(seed) };
    let settings = settings.with_timeout(task.time_left());
    let recording = settings.record(size, MOST_EVENTS).map_err(usage)?;
    let mut answer = json!(recording);
    answer["svg"] = Board::new(vec![0; size]).map_err(usage)?.to_svg().into();
    if recording.complete {
        answer["chart"] = settings.history(size, MOST_EVENTS).map_err(usage)?.1.chart()?.into();
    }
    Ok(answer)
}

#[derive(Deserialize)]
pub(super) struct Entrant {
    design: Design,
    solver: String,
    presolve: bool,
}

/// One row of a comparison, in words. The page asks for each in turn, and so can show them as they come.
pub(super) fn trial(task: &Task, Entrant { design, solver, presolve }: Entrant) -> Answer {
    let kit = task.kit_within(TRIAL).with_threads(1).with_presolve(presolve);
    let contest = kit.contest(Field::new().with_solvers([solver]))?;
    let table = contest.rows(&[design.run(&kit, &contest)?], View::Each);
    let mut row = Map::new();
    for (key, cell) in table.keys().zip(&table.rows()[0]) {
        match cell {
            Cell::Missing => {}
            Cell::Time(time) if key == "seconds" => {
                row.extend([
                    ("time".to_owned(), cell.to_string().into()),
                    (key.to_owned(), time.as_secs_f64().into()),
                ]);
            }
            _ => row.extend([(key.to_owned(), cell.to_string().into())]),
        }
    }
    Ok(Value::Object(row))
}

#[derive(Deserialize)]
pub(super) struct Bar {
    solver: String,
    status: String,
    seconds: Option<f64>,
}

pub(super) fn chart(bars: Vec<Bar>) -> Answer {
    let chart = bars.into_iter().fold(BarChart::new("Time to answer"), |chart, bar| {
        let time = bar.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        match (&*bar.status, time) {
            ("solved" | "unsolvable", Some(time)) => chart.with_bar(&bar.solver, time),
            ("unknown", _) => chart.with_bar(&bar.solver, "no answer"),
            (status, _) => chart.with_bar(&bar.solver, status),
        }
    });
    Ok(json!({ "svg": chart.to_svg()? }))
}

#[derive(Deserialize)]
pub(super) struct Paradigm {
    design: Design,
    paradigm: String,
    presolve: bool,
}

pub(super) fn model(task: &Task, Paradigm { design, paradigm, presolve }: Paradigm) -> Answer {
    let encoding = match &*paradigm {
        "sat" => Encoding::Dimacs,
        "csp" => Encoding::MiniZinc,
        "asp" => Encoding::Asp,
        "ilp" => Encoding::Lp,
        other => return Err(usage(format!("{other:?} is no paradigm"))),
    };
    let kit = task.kit().with_presolve(presolve);
    let text = kit.export_variant(design.small_enough_for("models")?, encoding)?.text;
    match text.len() {
        ..=MOST_MODEL => Ok(json!({ "text": text })),
        size => Err(usage(format!("this model has {} MiB; `sudoku export` writes it to a file", size >> 20))),
    }
}
