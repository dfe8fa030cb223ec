//! The commands.

mod ask;
#[cfg(feature = "pdf")]
mod book;
mod candidates;
mod canon;
mod check;
mod cli;
mod compare;
mod convert;
mod count;
mod course;
mod driver;
mod explain;
mod export;
mod generate;
mod grade;
mod hint;
mod housekeeping;
mod minimize;
mod rate;
mod shuffle;
mod solve;
mod table;
#[cfg(feature = "ui")]
mod ui;

pub(crate) use cli::Cli;
