//! The list of solvers, and what each one promises.

use sudoku_core::{Rules, Solver};

/// What is known about a solver, whether or not it is in this build.
#[derive(Debug)]
pub struct Entry {
    name: &'static str,
    summary: &'static str,
    source: Source,
    complete: bool,
    prompt: bool,
    variants: bool,
    handles: fn(&Rules) -> bool,
    practical_side: Option<usize>,
}

type Constructor = fn() -> Box<dyn Solver>;

#[derive(Debug)]
enum Source {
    Ours(Constructor),
    /// An outside engine, behind the feature that has the solver's name.
    Engine(Option<Constructor>),
}

/// The entry of an outside engine. `$solver` is compiled only when the feature `$name` is on.
macro_rules! engine {
    ($name:literal, $summary:literal, $solver:ident) => {{
        #[cfg(feature = $name)]
        let constructor: Option<Constructor> = Some(|| Box::new(crate::$solver::new()));
        #[cfg(not(feature = $name))]
        let constructor = None;
        Entry::new($name, $summary, Source::Engine(constructor))
    }};
}

static CATALOG: &[Entry] = &[
    Entry::ours("auto", "The best of the others for each puzzle", || Box::new(crate::Auto::new())),
    Entry {
        handles: Rules::is_classic,
        variants: false,
        ..Entry::ours("simd", "A vector kernel for classic 9×9 only", || Box::new(crate::Simd::new()))
    },
    Entry::ours("prop", "Recursive search that propagates at every node", || Box::new(crate::Prop::new())),
    Entry {
        complete: false,
        variants: false,
        ..Entry::ours("tabu", "Local search for large grids; it proves nothing", || {
            Box::new(crate::Tabu::new())
        })
    },
    Entry { prompt: false, ..engine!("sat", "Clauses, solved by splr", Splr) },
    engine!("cadical", "Clauses, solved by CaDiCaL", Cadical),
    engine!("csp", "Integer variables and all-different, solved by Pumpkin", Pumpkin),
    Entry { prompt: false, ..engine!("asp", "A logic program, solved by clingo", Clingo) },
    Entry { prompt: false, ..engine!("ilp", "A 0/1 integer program, solved by HiGHS", Highs) },
    Entry {
        complete: false,
        variants: false,
        ..Entry::ours("ac3", "Arc consistency alone, as taught", || Box::new(crate::Ac3::new()))
    },
    Entry {
        practical_side: Some(9),
        variants: false,
        ..Entry::ours("bts", "AC-3, then backtracking with forward checking", || Box::new(crate::Bts::new()))
    },
    Entry {
        practical_side: Some(9),
        variants: false,
        ..Entry::ours("backtrack", "Plain backtracking, under a strategy of your choice", || {
            Box::new(crate::Backtrack::new())
        })
    },
];

/// Every solver, those that are not in this build included.
pub fn catalog() -> &'static [Entry] {
    CATALOG
}

/// The solver called `name`.
pub fn by_name(name: &str) -> Result<Box<dyn Solver>, LookupError> {
    Entry::named(name)?.solver()
}

/// A name gave no solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// No solver has this name.
    #[error("there is no solver called {0:?}; the solvers are {names}", names = names().join(", "))]
    Unknown(String),
    /// The feature of this name was off when the crate was compiled.
    #[error("the {0} solver is not in this build; add it with `cargo build --release --features {0}`")]
    NotBuilt(&'static str),
}

fn names() -> Vec<&'static str> {
    CATALOG.iter().map(Entry::name).collect()
}

impl Entry {
    /// A complete solver for every kind of puzzle, which stops when asked.
    const fn new(name: &'static str, summary: &'static str, source: Source) -> Self {
        Self {
            name,
            summary,
            source,
            complete: true,
            prompt: true,
            variants: true,
            handles: |_| true,
            practical_side: None,
        }
    }

    const fn ours(name: &'static str, summary: &'static str, constructor: Constructor) -> Self {
        Self::new(name, summary, Source::Ours(constructor))
    }

    /// The entry of the solver called `name`.
    pub fn named(name: &str) -> Result<&'static Self, LookupError> {
        CATALOG.iter().find(|entry| entry.name == name).ok_or_else(|| LookupError::Unknown(name.to_owned()))
    }

    /// The name that [`by_name`] takes and [`Solver::name`] gives.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The method, in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The Cargo feature that links in the solver's engine. Solvers with no outside engine have none.
    pub fn feature(&self) -> Option<&'static str> {
        matches!(self.source, Source::Engine(_)).then_some(self.name)
    }

    /// Whether the solver is in this build.
    pub fn is_built(&self) -> bool {
        !matches!(self.source, Source::Engine(None))
    }

    /// Whether the solver always answers, given time. An incomplete one may give up, or search
    /// until its deadline when there is nothing to find.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Whether the solver notices a deadline or a cancelled token within a fraction of a second.
    pub fn stops_promptly(&self) -> bool {
        self.prompt
    }

    /// Whether the solver takes puzzles under `rules`. To others it answers
    /// [`Unsupported`](sudoku_core::Error::Unsupported).
    pub fn handles(&self, rules: &Rules) -> bool {
        (self.handles)(rules)
    }

    /// Whether the solver takes a [`Variant`](sudoku_core::Variant) that has clues. If not, it answers
    /// [`Unsupported`](sudoku_core::Error::Unsupported).
    pub fn takes_variants(&self) -> bool {
        self.variants
    }

    /// The largest side that the method is meant for, if it has one. It takes larger grids too, but
    /// is unlikely to finish.
    pub fn practical_side(&self) -> Option<usize> {
        self.practical_side
    }

    /// The solver, with its default settings.
    pub fn solver(&self) -> Result<Box<dyn Solver>, LookupError> {
        match self.source {
            Source::Ours(constructor) | Source::Engine(Some(constructor)) => Ok(constructor()),
            Source::Engine(None) => Err(LookupError::NotBuilt(self.name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_gives_the_solver_of_that_name() {
        for entry in catalog() {
            assert!(std::ptr::eq(Entry::named(entry.name()).unwrap(), entry), "{} twice", entry.name());
            match by_name(entry.name()) {
                Ok(solver) => assert_eq!((solver.name(), entry.is_built()), (entry.name(), true)),
                Err(error) => assert_eq!(Some(error), entry.feature().map(LookupError::NotBuilt)),
            }
        }
    }

    #[test]
    fn an_unknown_name_lists_the_known_ones() {
        let message = by_name("dlx").err().unwrap().to_string();
        assert!(message.starts_with("there is no solver called \"dlx\"; the solvers are "), "{message}");
        assert!(catalog().iter().all(|entry| message.contains(entry.name())), "{message}");
    }

    #[test]
    fn a_solver_that_is_not_built_says_how_to_add_it() {
        let entry = Entry::new("ilp", "", Source::Engine(None));
        assert!(!entry.is_built());
        assert_eq!(
            entry.solver().err().unwrap().to_string(),
            "the ilp solver is not in this build; add it with `cargo build --release --features ilp`"
        );
    }
}
