//! `sudoku ui`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use sudoku_kit::{Inputs, Kit};
use sudoku_web::Server;

use crate::args::{ReadArgs, seconds, with_child_processes};
use crate::console;
use crate::output::Exit;

/// A browser keeps the work for each port, so the same one is tried first each time.
const USUAL_PORT: u16 = 9981;

/// Open a page to play, set and watch on
///
/// The first line of output is its address. It is served to this machine alone, until Ctrl-C.
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  sudoku ui
  sudoku ui inputs/killer9.txt --port 8000 --no-open")]
pub(crate) struct Ui {
    /// A file of puzzles to open with, or a puzzle typed in its place. `-` is standard input
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The port; 0 picks a free one [default: 9981, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Stop a job of the page after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    timeout: Duration,
    #[command(flatten)]
    read: ReadArgs,
}

impl Ui {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let ports = self.port.map_or(vec![USUAL_PORT, 0], |port| vec![port]);
        let mut server = Server::bind(with_child_processes(Kit::new())?, &ports)
            .with_context(|| format!("cannot listen on port {}", ports[0]))?
            .with_timeout(self.timeout);
        if let Some(file) = self.file {
            server = server.with_puzzles(Inputs::arguments([file]).with_options(self.read.options()))?;
        }
        console::print(format!("{}\n", server.url()).as_bytes());
        console::warn("Press Ctrl-C to stop.\n");
        if !self.no_open && open::that_detached(server.url()).is_err() {
            console::warn("sudoku: no browser could be started; open that address in one\n");
        }
        match server.run()? {}
    }
}
