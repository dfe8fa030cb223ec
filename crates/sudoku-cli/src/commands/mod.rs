//! The commands.

mod ask;
mod check;
mod cli;
mod compare;
mod convert;
mod count;
mod course;
mod driver;
mod export;
mod generate;
mod housekeeping;
mod solve;
mod study;

pub(crate) use cli::Cli;
