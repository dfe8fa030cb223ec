// @generated from classics 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// classics::Error
const _: () = {
    fn shape(it: classics::Error) {
        match it {
            classics::Error::Invalid(ref f0) => { let _: Exactly<String> = type_of(f0); }
            classics::Error::NoSolution(ref f0) => { let _: Exactly<usize> = type_of(f0); }
            classics::Error::TooLarge(ref f0) => { let _: Exactly<String> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: classics::Error) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::jumpit::Route
const _: () = {
    fn shape(it: classics::jumpit::Route) {
        match it {
            classics::jumpit::Route { path: ref f0, cost: ref f1, .. } => { let _: Exactly<Vec<usize>> = type_of(f0); let _: Exactly<u128> = type_of(f1); }
        }
    }
    fn traits0<'any>(it: classics::jumpit::Route) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::jumpit::cheapest
const _: () = {
    fn cheapest(a0: &[u64]) -> (Result<classics::jumpit::Route, classics::Error>,) { (a0,).pass_to(classics::jumpit::cheapest) }
};

// classics::jumpit::greedy
const _: () = {
    fn greedy(a0: &[u64]) -> (Result<classics::jumpit::Route, classics::Error>,) { (a0,).pass_to(classics::jumpit::greedy) }
};

// classics::jumpit::reach
const _: () = {
    fn reach(a0: &[u64]) -> (Result<Option<Vec<usize>>, classics::Error>,) { (a0,).pass_to(classics::jumpit::reach) }
};

// classics::queens::Attempt
const _: () = {
    fn shape(it: classics::queens::Attempt) {
        match it {
            classics::queens::Attempt { board: ref f0, conflicts: ref f1, steps: ref f2, time: ref f3, timed_out: ref f4, .. } => { let _: Exactly<classics::queens::Board> = type_of(f0); let _: Exactly<u64> = type_of(f1); let _: Exactly<u64> = type_of(f2); let _: Exactly<std::time::Duration> = type_of(f3); let _: Exactly<bool> = type_of(f4); }
        }
    }
    fn traits0<'any>(it: classics::queens::Attempt) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::queens::Board
const _: () = {
    fn shape(it: classics::queens::Board) {
        match it {
            classics::queens::Board { .. } => { }
        }
    }
    impl<'any> Of<classics::queens::Board> {
        fn new(a0: Vec<u32>) -> (Result<classics::queens::Board, classics::Error>,) { (a0,).pass_to(<classics::queens::Board>::new) }
        fn size(&self) -> (usize,) { (&self.it,).pass_to(<classics::queens::Board>::size) }
        fn rows(&self) -> (&[u32],) { (&self.it,).pass_to(<classics::queens::Board>::rows) }
        fn conflicts(&self) -> (u64,) { (&self.it,).pass_to(<classics::queens::Board>::conflicts) }
        fn is_permutation(&self) -> (bool,) { (&self.it,).pass_to(<classics::queens::Board>::is_permutation) }
    }
    impl<'any> Of<classics::queens::Board> {
        fn to_text(&self) -> (String,) { (&self.it,).pass_to(<classics::queens::Board>::to_text) }
        fn to_svg(&self) -> (String,) { (&self.it,).pass_to(<classics::queens::Board>::to_svg) }
    }
    fn traits0<'any>(it: classics::queens::Board) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::queens::Measurement
const _: () = {
    fn shape(it: classics::queens::Measurement) {
        match it {
            classics::queens::Measurement { size: ref f0, runs: ref f1, mean_time: ref f2, mean_conflicts: ref f3, solved_percent: ref f4, .. } => { let _: Exactly<usize> = type_of(f0); let _: Exactly<u32> = type_of(f1); let _: Exactly<std::time::Duration> = type_of(f2); let _: Exactly<f64> = type_of(f3); let _: Exactly<f64> = type_of(f4); }
        }
    }
    fn traits0<'any>(it: classics::queens::Measurement) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::queens::Method
const _: () = {
    fn shape(it: classics::queens::Method) {
        match it {
            classics::queens::Method::Backtrack => { }
            classics::queens::Method::Steepest => { }
            classics::queens::Method::Stochastic => { }
            classics::queens::Method::FirstChoice => { }
            classics::queens::Method::Annealing => { }
            classics::queens::Method::Genetic => { }
            classics::queens::Method::MinConflicts => { }
            _ => {}
        }
    }
    impl<'any> Of<classics::queens::Method> {
        const ALL: &'static [classics::queens::Method] = <classics::queens::Method>::ALL;
        fn climbs(self) -> (bool,) where classics::queens::Method: Sized { (self.it,).pass_to(<classics::queens::Method>::climbs) }
        fn takes_moves(self) -> (bool,) where classics::queens::Method: Sized { (self.it,).pass_to(<classics::queens::Method>::takes_moves) }
        fn name(self) -> (&'static str,) where classics::queens::Method: Sized { (self.it,).pass_to(<classics::queens::Method>::name) }
    }
    fn traits0<'any>(it: classics::queens::Method) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::queens::MoveKind
const _: () = {
    fn shape(it: classics::queens::MoveKind) {
        match it {
            classics::queens::MoveKind::Row => { }
            classics::queens::MoveKind::Step => { }
            classics::queens::MoveKind::Swap => { }
            classics::queens::MoveKind::Pair => { }
            _ => {}
        }
    }
    impl<'any> Of<classics::queens::MoveKind> {
        const ALL: &'static [classics::queens::MoveKind] = <classics::queens::MoveKind>::ALL;
        fn name(self) -> (&'static str,) where classics::queens::MoveKind: Sized { (self.it,).pass_to(<classics::queens::MoveKind>::name) }
    }
    fn traits0<'any>(it: classics::queens::MoveKind) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::queens::Schedule
const _: () = {
    same!(classics::queens::Schedule, local_search::Schedule);
};

// classics::queens::Settings
const _: () = {
    fn shape(it: classics::queens::Settings) {
        match it {
            classics::queens::Settings { .. } => { }
        }
    }
    impl<'any> Of<classics::queens::Settings> {
        fn new(a0: classics::queens::Method) -> (classics::queens::Settings,) { (a0,).pass_to(<classics::queens::Settings>::new) }
        fn method(&self) -> (classics::queens::Method,) { (&self.it,).pass_to(<classics::queens::Settings>::method) }
        fn moves(&self) -> (Option<&[classics::queens::MoveKind]>,) { (&self.it,).pass_to(<classics::queens::Settings>::moves) }
        fn with_moves(self, a1: impl std::iter::IntoIterator<Item = classics::queens::MoveKind>) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_moves) }
        fn with_seed(self, a1: u64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_seed) }
        fn with_start(self, a1: classics::queens::Board) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_start) }
        fn with_timeout(self, a1: std::time::Duration) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_timeout) }
        fn with_restarts(self, a1: u64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_restarts) }
        fn with_sideways(self, a1: u64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_sideways) }
        fn with_tries(self, a1: u64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_tries) }
        fn with_schedule(self, a1: local_search::Schedule) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_schedule) }
        fn with_temperatures(self, a1: f64, a2: f64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1, a2).pass_to(<classics::queens::Settings>::with_temperatures) }
        fn with_steps(self, a1: u64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_steps) }
        fn with_population(self, a1: usize) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_population) }
        fn with_generations(self, a1: u64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_generations) }
        fn with_elite(self, a1: usize) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_elite) }
        fn with_mutation(self, a1: f64) -> (classics::queens::Settings,) where classics::queens::Settings: Sized { (self.it, a1).pass_to(<classics::queens::Settings>::with_mutation) }
        fn solve(&self, a1: usize) -> (Result<classics::queens::Attempt, classics::Error>,) { (&self.it, a1).pass_to(<classics::queens::Settings>::solve) }
        fn check(&self, a1: usize) -> (Result<(), classics::Error>,) { (&self.it, a1).pass_to(<classics::queens::Settings>::check) }
    }
    fn traits0<'any>(it: classics::queens::Settings) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// classics::queens::chart
const _: () = {
    fn chart(a0: &[(String, Vec<classics::queens::Measurement>)]) -> (std::io::Result<String>,) { (a0,).pass_to(classics::queens::chart) }
};

// classics::queens::count
const _: () = {
    fn count(a0: usize, a1: usize, a2: impl std::ops::Fn(usize, usize) -> () + Sync) -> (Result<u64, classics::Error>,) { (a0, a1, a2).pass_to(classics::queens::count) }
};

// classics::queens::largest_solved
const _: () = {
    fn largest_solved(a0: &classics::queens::Settings, a1: std::time::Duration, a2: u64, a3: impl std::ops::FnMut(usize) -> ()) -> (Result<Option<(usize, std::time::Duration)>, classics::Error>,) { (a0, a1, a2, a3).pass_to(classics::queens::largest_solved) }
};

// classics::queens::measure
const _: () = {
    fn measure(a0: &classics::queens::Settings, a1: usize, a2: u32, a3: u64, a4: impl std::ops::FnMut() -> ()) -> (Result<classics::queens::Measurement, classics::Error>,) { (a0, a1, a2, a3, a4).pass_to(classics::queens::measure) }
};

// classics::subset_sum::subsets
const _: () = {
    fn subsets(a0: &[u64], a1: u64) -> (Result<impl Iterator<Item = Vec<u64>>, classics::Error>,) { (a0, a1).pass_to(classics::subset_sum::subsets) }
};
