//! The calls that the page makes. `page/types.d.ts` has the shape of each.

mod export;
mod learn;
mod open;
mod play;
mod set;

use std::time::Duration;

use classics::queens::Method;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sudoku_kit::{Difficulty, Error, Kind};

use crate::shelf::Shelf;
use crate::task::Task;

type Answer = Result<Value, Error>;

/// The call of this name. It takes the body of a request.
pub(crate) fn find(name: &str) -> Option<fn(&Task, &[u8]) -> Answer> {
    Some(match name {
        "read" => open::read,
        "generate" => |task, body| open::generate(task, parse(body)?),
        "draw" => |_, body| play::draw(parse(body)?),
        "check" => |task, body| play::check(task, parse(body)?),
        "hint" => |task, body| play::hint(task, parse(body)?),
        "explain" => |task, body| play::explain(task, parse(body)?),
        "edit" => |_, body| set::edit(parse(body)?),
        "survey" => |task, body| set::survey(task, parse(body)?),
        "export" => |task, body| export::export(task, parse(body)?),
        "record" => |task, body| learn::record(task, parse(body)?),
        "moment" => |_, body| learn::moment(parse(body)?),
        "queens" => |task, body| learn::queens(task, parse(body)?),
        "trial" => |task, body| learn::trial(task, parse(body)?),
        "chart" => |_, body| learn::chart(parse(body)?),
        "model" => |task, body| learn::model(task, parse(body)?),
        _ => return None,
    })
}

/// What this build offers, and the puzzles from the command line.
pub(crate) fn start(shelf: &Shelf, timeout: Duration) -> Value {
    let built = sudoku_kit::catalog().iter().filter(|entry| entry.is_built());
    json!({
        "run": sudoku_kit::fresh_seed().to_string(),
        "shelf": shelf,
        "seconds": timeout.as_secs_f64(),
        "pdf": cfg!(feature = "pdf"),
        "kinds": Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())),
        "difficulties": Vec::from_iter(Difficulty::ALL.iter().map(|difficulty| difficulty.name())),
        "methods": Vec::from_iter(Method::ALL.iter().map(|method| method.name())),
        "solvers": Vec::from_iter(built.map(|entry| json!({ "name": entry.name(), "summary": entry.summary() }))),
    })
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(body).map_err(usage)
}

fn usage(cause: impl ToString) -> Error {
    Error::Usage(cause.to_string())
}

/// The one of `all` whose name is `wanted`.
fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, wanted: &str) -> Result<T, Error> {
    all.iter()
        .copied()
        .find(|&one| name(one) == wanted)
        .ok_or_else(|| usage(format!("{wanted:?} is not known")))
}
