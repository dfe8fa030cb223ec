//! From the name and settings of a solver to the solver.

use std::process::Command;
use std::sync::Arc;
use std::{fmt, io};

use sudoku_core::Solver;
use sudoku_solvers::{Entry, Isolated};
use sudoku_textbook::{Backtrack, Bts, Strategy};

use crate::Error;

/// Gives the command that runs the named engine in a child process.
pub(crate) type Launcher = dyn Fn(&str) -> io::Result<Command> + Send + Sync;

/// The solver that a [`Kit`](crate::Kit) uses. A name converts to one.
#[derive(Clone)]
#[non_exhaustive]
pub enum Method {
    /// One from the [`catalog`](crate::catalog), as it comes.
    Named(String),
    /// Plain backtracking.
    Backtrack {
        /// Several step in turn, and the first to finish wins. None is the default one.
        strategies: Vec<Strategy>,
        /// Whether to fill every cell that has one candidate before the next choice.
        forced_moves: bool,
    },
    /// AC-3, and then backtracking.
    Bts {
        /// Whether to maintain arc consistency at each node, in place of forward checking.
        mac: bool,
    },
    /// A solver of your own.
    Own(Arc<dyn Solver>),
}

impl From<&str> for Method {
    fn from(name: &str) -> Self {
        Self::Named(name.to_owned())
    }
}

impl Method {
    pub(crate) fn solver(&self, launcher: Option<&Launcher>) -> Result<Arc<dyn Solver>, Error> {
        Ok(match self {
            Self::Named(name) => by_name(name, launcher)?.into(),
            Self::Backtrack { strategies, forced_moves } => Arc::new(backtrack(strategies, *forced_moves)),
            Self::Bts { mac } => Arc::new(Bts::new().with_arc_consistency(*mac)),
            Self::Own(solver) => solver.clone(),
        })
    }

    /// Whether this solver sends classic puzzles to the 9×9 kernel.
    pub(crate) fn uses_kernel(&self) -> bool {
        matches!(self, Self::Named(name) if name == "auto" || name == "simd")
    }
}

pub(crate) fn backtrack(strategies: &[Strategy], forced_moves: bool) -> Backtrack {
    Backtrack::new().with_strategies(strategies.iter().cloned()).with_forced_moves(forced_moves)
}

/// With a launcher an outside engine gets a child process, where it can neither overrun its deadline
/// nor crash the program.
pub(crate) fn by_name(name: &str, launcher: Option<&Launcher>) -> Result<Box<dyn Solver>, Error> {
    let entry = Entry::named(name)?;
    match launcher.filter(|_| entry.feature().is_some() && entry.is_built()) {
        Some(launcher) => Ok(Box::new(Isolated::new(name, launcher(name)?))),
        None => Ok(entry.solver()?),
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Named(name) => name,
            Self::Backtrack { .. } => "backtrack",
            Self::Bts { .. } => "bts",
            Self::Own(solver) => solver.name(),
        })
    }
}
