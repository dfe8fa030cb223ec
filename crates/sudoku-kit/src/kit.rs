//! The settings that every job shares.

use std::num::NonZeroUsize;
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fmt, io, thread};

use sudoku_core::{CancelToken, Request, Solver};
use sudoku_simd::Simd;
use sudoku_solvers::Auto;

use crate::method::Launcher;
use crate::{Error, Method, Progress};

/// The settings for jobs, and the calls that do them. Clones are cheap, and one serves many threads.
///
/// The default is the solver `auto` on every core, with seed 0 and no time limit.
#[derive(Clone)]
#[must_use]
pub struct Kit {
    pub(crate) method: Method,
    pub(crate) solver: Arc<dyn Solver>,
    pub(crate) launcher: Option<Arc<Launcher>>,
    /// It has no deadline, as each puzzle's time starts when its turn comes.
    pub(crate) request: Request,
    pub(crate) timeout: Option<Duration>,
    threads: Option<usize>,
    pub(crate) progress: Option<Progress>,
}

impl Default for Kit {
    fn default() -> Self {
        Self::new()
    }
}

impl Kit {
    /// The default settings.
    pub fn new() -> Self {
        let (launcher, request, timeout, threads, progress) = Default::default();
        Self {
            method: "auto".into(),
            solver: Arc::new(Auto::new()),
            launcher,
            request,
            timeout,
            threads,
            progress,
        }
    }

    /// Uses this solver, such as `"sat"`. It is an error if the build has none of that name.
    pub fn with_solver(self, method: impl Into<Method>) -> Result<Self, Error> {
        let method = method.into();
        Ok(Self { solver: method.solver(self.launcher.as_deref())?, method, ..self })
    }

    /// Runs each outside engine in a child process. That makes its time limit a hard one, and its crash
    /// an error for one puzzle. `launcher` gives the command for an engine's name, and the program that
    /// it starts must call [`serve`] with that name.
    ///
    /// ```no_run
    /// use std::{env, process::Command};
    ///
    /// if let Ok(name) = env::var("ENGINE") {
    ///     return Err(sudoku_kit::serve(&name));
    /// }
    /// let kit = sudoku_kit::Kit::new().with_child_processes(|name| {
    ///     let mut command = Command::new(env::current_exe()?);
    ///     command.env("ENGINE", name);
    ///     Ok(command)
    /// })?;
    /// # Ok::<(), sudoku_kit::Error>(())
    /// ```
    pub fn with_child_processes(
        self,
        launcher: impl Fn(&str) -> io::Result<Command> + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let method = self.method.clone();
        Self { launcher: Some(Arc::new(launcher)), ..self }.with_solver(method)
    }

    /// Gives up on a puzzle after this long. `None` is no limit.
    pub fn with_timeout(self, timeout: impl Into<Option<Duration>>) -> Self {
        Self { timeout: timeout.into(), ..self }
    }

    /// Seeds every random choice.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { request: self.request.with_seed(seed), ..self }
    }

    /// Whether to propagate before an engine sees the puzzle, as is the default.
    pub fn with_presolve(self, presolve: bool) -> Self {
        Self { request: self.request.with_presolve(presolve), ..self }
    }

    /// The most threads to keep busy. `None` is every core.
    ///
    /// Among many puzzles each gets one, so the answers do not depend on their number. A lone large
    /// puzzle or variant gets all, which can change which of its solutions comes back.
    pub fn with_threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// Once `token` is cancelled, puzzles under way end as [`Unknown`](crate::Status::Unknown), and no
    /// more are begun.
    pub fn with_cancel_token(self, token: CancelToken) -> Self {
        Self { request: self.request.with_cancel_token(token), ..self }
    }

    /// Counts in `progress` the puzzles of a stream, those that are generated, or the solutions of a list.
    pub fn with_progress(self, progress: Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub(crate) fn threads(&self) -> usize {
        // Asking the system takes longer than an easy puzzle does.
        static CORES: OnceLock<usize> = OnceLock::new();
        self.threads.unwrap_or_else(|| {
            *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
        })
    }

    /// A request whose time starts now, and is that of so many puzzles.
    pub(crate) fn start(&self, puzzles: u32) -> Request {
        match self.timeout {
            Some(timeout) => self.request.clone().with_timeout(timeout.saturating_mul(puzzles)),
            None => self.request.clone(),
        }
    }

    /// The counter for a job that starts now.
    pub(crate) fn start_progress(&self, size: Option<u64>) -> Progress {
        let progress = self.progress.clone().unwrap_or_default();
        progress.start(size);
        progress
    }
}

/// Makes this process the child that runs the engine `name`; see [`Kit::with_child_processes`].
/// It returns only if there is no such engine.
pub fn serve(name: &str) -> Error {
    match sudoku_solvers::by_name(name) {
        Ok(solver) => sudoku_solvers::serve(&*solver),
        Err(error) => error.into(),
    }
}

/// The instruction set that the 9×9 kernel runs on, or why the one that `SUDOKU_SIMD` names cannot run.
pub fn kernel_path() -> Result<String, Error> {
    Ok(Simd::new().path()?.to_string())
}

impl fmt::Debug for Kit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Kit");
        fields.field("method", &self.method).field("timeout", &self.timeout).finish_non_exhaustive()
    }
}
