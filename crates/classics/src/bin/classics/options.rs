//! The options of the N-Queens methods, which `solve`, `compare` and `limits` share.

use anyhow::Context;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use classics::queens::{Method, MoveKind, Schedule, Settings};

use crate::output::warn;

#[derive(Args, Debug)]
pub(crate) struct MethodOptions {
    /// Try up to this many more random boards, and keep the best [default: 0]
    #[arg(long, value_name = "R", help_heading = "Hill climbing")]
    restarts: Option<u64>,
    /// For steepest: allow this many level moves in a row [default: 0]
    #[arg(long, value_name = "N", help_heading = "Hill climbing")]
    sideways: Option<u64>,
    /// For first-choice: stop when this many tries in a row fail [default: 1000]
    #[arg(long, value_name = "N", help_heading = "Hill climbing")]
    tries: Option<u64>,
    /// How the temperature falls. A comparison takes several [default: geometric]
    #[arg(long, value_delimiter = ',', value_parser = schedule(), help_heading = "Annealing")]
    schedule: Vec<Schedule>,
    /// The first temperature and the last. A comparison takes it several times [default: 1/ln N and a third of that]
    #[arg(long, value_name = "FIRST,LAST", value_parser = temperatures, help_heading = "Annealing")]
    temperatures: Vec<(f64, f64)>,
    /// The steps to cool over [default: 100 N² + 100000]
    #[arg(long, value_name = "N", help_heading = "Annealing")]
    steps: Option<u64>,
    /// The boards in a generation [default: 100]
    #[arg(long, value_name = "N", help_heading = "Genetic")]
    population: Option<usize>,
    /// The most generations [default: 1000]
    #[arg(long, value_name = "N", help_heading = "Genetic")]
    generations: Option<u64>,
    /// The best boards that live on unchanged [default: 2]
    #[arg(long, value_name = "N", help_heading = "Genetic")]
    elite: Option<usize>,
    /// The chance that a child has two columns swapped [default: 0.8]
    #[arg(long, value_name = "P", help_heading = "Genetic")]
    mutation: Option<f64>,
}

/// Kinds of move to mix.
#[derive(Clone, Debug)]
pub(crate) struct MoveSet(Vec<MoveKind>);

pub(crate) fn move_set(text: &str) -> anyhow::Result<MoveSet> {
    let kind = |name| MoveKind::ALL.iter().copied().find(|kind| kind.name() == name);
    let kinds: Option<_> = text.split([',', '+']).map(kind).collect();
    kinds.map(MoveSet).context("the moves are row, step, swap and pair")
}

pub(crate) fn method() -> impl TypedValueParser<Value = Method> {
    one_of(Method::ALL, Method::name)
}

fn schedule() -> impl TypedValueParser<Value = Schedule> {
    one_of(Schedule::ALL, Schedule::name)
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |given| all.iter().copied().find(|&one| name(one) == given).context("no such name"))
}

fn temperatures(text: &str) -> anyhow::Result<(f64, f64)> {
    let pair = text.split_once(',').and_then(|(first, last)| first.parse().ok().zip(last.parse().ok()));
    pair.context("expected two numbers, such as 0.5,0.1")
}

/// Applies an option if it was given.
pub(crate) fn given<T>(
    settings: Settings,
    value: Option<T>,
    with: impl FnMut(Settings, T) -> Settings,
) -> Settings {
    value.into_iter().fold(settings, with)
}

/// Each of `all` with each of `values`, if any were given.
fn vary<T: Clone>(all: Vec<Settings>, values: &[T], with: impl Fn(Settings, T) -> Settings) -> Vec<Settings> {
    if values.is_empty() {
        return all;
    }
    all.iter().flat_map(|settings| values.iter().map(|value| with(settings.clone(), value.clone()))).collect()
}

impl MethodOptions {
    /// The number of ways to cool that were asked for.
    pub(crate) fn coolings(&self) -> usize {
        self.schedule.len().max(1) * self.temperatures.len().max(1)
    }

    /// The settings of each method, with each set of moves, schedule and pair of temperatures that it takes.
    pub(crate) fn settings(&self, methods: &[Method], move_sets: &[MoveSet]) -> Vec<Settings> {
        let mut all = Vec::new();
        for &method in methods {
            let mut some = vec![self.apply(Settings::new(method))];
            if method.takes_moves() {
                some = vary(some, move_sets, |it, set| it.with_moves(set.0));
            }
            some = vary(some, &self.schedule, Settings::with_schedule);
            some = vary(some, &self.temperatures, |it, (first, last)| it.with_temperatures(first, last));
            // Any other method has one row, but bad temperatures are refused all the same.
            let copies = if method == Method::Annealing { 1 } else { self.coolings() };
            all.extend(some.into_iter().step_by(copies));
        }
        self.note_unused(methods, !move_sets.is_empty());
        all
    }

    fn apply(&self, mut settings: Settings) -> Settings {
        settings = given(settings, self.restarts, Settings::with_restarts);
        settings = given(settings, self.sideways, Settings::with_sideways);
        settings = given(settings, self.tries, Settings::with_tries);
        settings = given(settings, self.steps, Settings::with_steps);
        settings = given(settings, self.population, Settings::with_population);
        settings = given(settings, self.generations, Settings::with_generations);
        settings = given(settings, self.elite, Settings::with_elite);
        given(settings, self.mutation, Settings::with_mutation)
    }

    fn note_unused(&self, methods: &[Method], has_moves: bool) {
        let has = |method| methods.contains(&method);
        for (option, is_given, is_used) in [
            ("moves", has_moves, methods.iter().any(|method| method.takes_moves())),
            ("restarts", self.restarts.is_some(), methods.iter().any(|method| method.climbs())),
            ("sideways", self.sideways.is_some(), has(Method::Steepest)),
            ("tries", self.tries.is_some(), has(Method::FirstChoice)),
            ("schedule", !self.schedule.is_empty(), has(Method::Annealing)),
            ("temperatures", !self.temperatures.is_empty(), has(Method::Annealing)),
            ("steps", self.steps.is_some(), has(Method::Annealing)),
            ("population", self.population.is_some(), has(Method::Genetic)),
            ("generations", self.generations.is_some(), has(Method::Genetic)),
            ("elite", self.elite.is_some(), has(Method::Genetic)),
            ("mutation", self.mutation.is_some(), has(Method::Genetic)),
        ] {
            if is_given && !is_used {
                let names = Vec::from_iter(methods.iter().map(Method::to_string)).join(" or ");
                warn(format_args!("note: --{option} has no effect on {names}"));
            }
        }
    }
}

/// Says so if any of `settings` gets a different kind of random start from the usual.
pub(crate) fn note_permutations(settings: &[Settings]) {
    if settings.iter().any(|settings| settings.moves() == Some(&[MoveKind::Swap])) {
        warn("note: swaps alone cannot fix a repeated row, so they start from a permutation");
    }
}
