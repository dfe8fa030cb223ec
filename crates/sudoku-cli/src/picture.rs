//! The output of a command that can show its result on the grid.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{Args, ValueEnum};
use serde::Serialize;
use sudoku_kit::job::Job;
use sudoku_kit::{CancelToken, Case, Error, Fault, Format, Picture};

use crate::output::{Exit, Piece};
use crate::run::Run;

#[derive(Args, Debug)]
pub(crate) struct PictureArgs {
    /// The output
    #[arg(short, long, value_enum, default_value_t)]
    format: Style,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Text for people
    #[default]
    #[value(alias = "line", alias = "boxed")]
    Text,
    /// A JSON object for each puzzle, one a line
    Json,
    /// A picture, of one puzzle
    Svg,
}

impl PictureArgs {
    pub(crate) fn text(&self) -> Option<Format> {
        Some(if self.format == Style::Json { Format::Json } else { Format::Boxed })
    }

    /// Prints each result of `job`, or draws the only one. `conclude` reports its status.
    pub(crate) fn print<J: Job<Result: Serialize + Display>>(
        &self,
        run: Run,
        job: &J,
        conclude: impl Fn(&Case, &J::Result, &mut Piece) + Sync,
        draw: impl Fn(&Case, &J::Result) -> Picture + Sync,
    ) -> anyhow::Result<Exit> {
        let is_drawn = self.format == Style::Svg;
        let print = |case: &Case, format, out: &mut Piece| -> Result<(), Error> {
            let result = job.run(case)?;
            conclude(case, &result, out);
            match is_drawn {
                true => out.text.extend(draw(case, &result).to_svg().bytes()),
                false => out.result(case.origin(), &result, format),
            }
            Ok(())
        };
        if !is_drawn {
            return run.print(job, |case, format, out| print(case, format, out));
        }
        // Two documents in a row are no picture, so nothing is printed until the input has ended.
        let (enough, has_more, mut whole) = (CancelToken::new(), AtomicBool::new(false), Piece::default());
        let report = |out: &mut Piece, fault: &Fault, _| out.report(fault);
        let kit = run.kit.clone().with_cancel_token(enough.clone());
        let mut run = Run { kit, fault: &report, format: Some(Format::Line), ..run };
        let mut screen = run.screen();
        let only = |case: &Case, format, out: &mut crate::output::Output| {
            if case.origin().is_first() {
                return print(case, format, out);
            }
            has_more.store(true, Ordering::Relaxed);
            enough.cancel();
            Ok(())
        };
        run.send(job, |_, _| false, only, |piece| whole.append(piece))?;
        anyhow::ensure!(
            !has_more.into_inner(),
            "-f svg draws one puzzle here, and this input holds more than one record"
        );
        screen.show(whole);
        screen.finish()
    }
}
