// @generated from sudoku_solvers 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_solvers::Ac3
const _: () = {
    same!(sudoku_solvers::Ac3, sudoku_textbook::Ac3);
};

// sudoku_solvers::Auto
const _: () = {
    fn shape(it: sudoku_solvers::Auto) {
        match it {
            sudoku_solvers::Auto { .. } => { }
        }
    }
    impl<'any> Of<sudoku_solvers::Auto> {
        fn new() -> (sudoku_solvers::Auto,) { ().pass_to(<sudoku_solvers::Auto>::new) }
        const fn const_new() -> sudoku_solvers::Auto { <sudoku_solvers::Auto>::new() }
    }
    fn traits0<'any>(it: sudoku_solvers::Auto) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// sudoku_solvers::Backtrack
const _: () = {
    same!(sudoku_solvers::Backtrack, sudoku_textbook::Backtrack);
};

// sudoku_solvers::Bts
const _: () = {
    same!(sudoku_solvers::Bts, sudoku_textbook::Bts);
};

// sudoku_solvers::Cadical
const _: () = {
    same!(sudoku_solvers::Cadical, encode_sat::Cadical);
};

// sudoku_solvers::Clingo
const _: () = {
    same!(sudoku_solvers::Clingo, encode_asp::Clingo);
};

// sudoku_solvers::Comparison
const _: () = {
    fn shape(it: sudoku_solvers::Comparison) {
        match it {
            sudoku_solvers::Comparison { .. } => { }
        }
    }
    impl<'any> Of<sudoku_solvers::Comparison> {
        const DEFAULT_TIMEOUT: std::time::Duration = <sudoku_solvers::Comparison>::DEFAULT_TIMEOUT;
        fn new(a0: impl std::iter::IntoIterator<Item = sudoku_solvers::Contender>) -> (sudoku_solvers::Comparison,) { (a0,).pass_to(<sudoku_solvers::Comparison>::new) }
        fn with_request(self, a1: sudoku_core::Request) -> (sudoku_solvers::Comparison,) where sudoku_solvers::Comparison: Sized { (self.it, a1).pass_to(<sudoku_solvers::Comparison>::with_request) }
        fn with_timeout(self, a1: std::time::Duration) -> (sudoku_solvers::Comparison,) where sudoku_solvers::Comparison: Sized { (self.it, a1).pass_to(<sudoku_solvers::Comparison>::with_timeout) }
        fn run(&self, a1: &sudoku_core::Puzzle) -> (sudoku_solvers::Round,) { (&self.it, a1).pass_to(<sudoku_solvers::Comparison>::run) }
        fn summaries(&self) -> (Vec<sudoku_solvers::Summary>,) { (&self.it,).pass_to(<sudoku_solvers::Comparison>::summaries) }
    }
    fn traits0<'any>(it: sudoku_solvers::Comparison) -> impl Send + Sync + std::fmt::Debug + std::marker::Unpin { it }
};

// sudoku_solvers::Conflict
const _: () = {
    fn shape(it: sudoku_solvers::Conflict) {
        match it {
            sudoku_solvers::Conflict { cells: ref f0, minimal: ref f1, .. } => { let _: Exactly<Vec<usize>> = type_of(f0); let _: Exactly<bool> = type_of(f1); }
        }
    }
    fn traits0<'any>(it: sudoku_solvers::Conflict) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Contender
const _: () = {
    fn shape(it: sudoku_solvers::Contender) {
        match it {
            sudoku_solvers::Contender { .. } => { }
        }
    }
    impl<'any> Of<sudoku_solvers::Contender> {
        fn new(a0: std::boxed::Box<dyn sudoku_core::Solver>) -> (sudoku_solvers::Contender,) { (a0,).pass_to(<sudoku_solvers::Contender>::new) }
        fn with_name(self, a1: impl std::convert::Into<String>) -> (sudoku_solvers::Contender,) where sudoku_solvers::Contender: Sized { (self.it, a1).pass_to(<sudoku_solvers::Contender>::with_name) }
        fn with_largest_side(self, a1: usize) -> (sudoku_solvers::Contender,) where sudoku_solvers::Contender: Sized { (self.it, a1).pass_to(<sudoku_solvers::Contender>::with_largest_side) }
    }
    fn traits0<'any>(it: sudoku_solvers::Contender) -> impl Send + Sync + std::fmt::Debug + std::marker::Unpin { it }
};

// sudoku_solvers::Encoding
const _: () = {
    fn shape(it: sudoku_solvers::Encoding) {
        match it {
            sudoku_solvers::Encoding::Dimacs => { }
            sudoku_solvers::Encoding::MiniZinc => { }
            sudoku_solvers::Encoding::Asp => { }
            sudoku_solvers::Encoding::Lp => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_solvers::Encoding> {
        fn export(self, a1: &sudoku_core::Puzzle, a2: &mut (dyn std::io::Write)) -> (std::io::Result<()>,) where sudoku_solvers::Encoding: Sized { (self.it, a1, a2).pass_to(<sudoku_solvers::Encoding>::export) }
        fn export_presolved(self, a1: &sudoku_core::Puzzle, a2: &mut (dyn std::io::Write)) -> (std::io::Result<sudoku_solvers::Presolved>,) where sudoku_solvers::Encoding: Sized { (self.it, a1, a2).pass_to(<sudoku_solvers::Encoding>::export_presolved) }
    }
    fn traits0<'any>(it: sudoku_solvers::Encoding) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Entry
const _: () = {
    fn shape(it: sudoku_solvers::Entry) {
        match it {
            sudoku_solvers::Entry { .. } => { }
        }
    }
    impl<'any> Of<sudoku_solvers::Entry> {
        fn named(a0: &str) -> (Result<&'static sudoku_solvers::Entry, sudoku_solvers::LookupError>,) { (a0,).pass_to(<sudoku_solvers::Entry>::named) }
        fn name(&self) -> (&'static str,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::name) }
        fn summary(&self) -> (&'static str,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::summary) }
        fn feature(&self) -> (Option<&'static str>,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::feature) }
        fn is_built(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::is_built) }
        fn is_complete(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::is_complete) }
        fn stops_promptly(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::stops_promptly) }
        fn handles(&self, a1: &sudoku_core::Rules) -> (bool,) { (&self.it, a1).pass_to(<sudoku_solvers::Entry>::handles) }
        fn practical_side(&self) -> (Option<usize>,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::practical_side) }
        fn solver(&self) -> (Result<std::boxed::Box<dyn sudoku_core::Solver>, sudoku_solvers::LookupError>,) { (&self.it,).pass_to(<sudoku_solvers::Entry>::solver) }
    }
    fn traits0<'any>(it: sudoku_solvers::Entry) -> impl Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Highs
const _: () = {
    same!(sudoku_solvers::Highs, encode_ilp::Highs);
};

// sudoku_solvers::Isolated
const _: () = {
    fn shape(it: sudoku_solvers::Isolated) {
        match it {
            sudoku_solvers::Isolated { .. } => { }
        }
    }
    impl<'any> Of<sudoku_solvers::Isolated> {
        fn new(a0: impl std::convert::Into<String>, a1: std::process::Command) -> (sudoku_solvers::Isolated,) { (a0, a1).pass_to(<sudoku_solvers::Isolated>::new) }
    }
    fn traits0<'any>(it: sudoku_solvers::Isolated) -> impl Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// sudoku_solvers::LookupError
const _: () = {
    fn shape(it: sudoku_solvers::LookupError) {
        match it {
            sudoku_solvers::LookupError::Unknown(ref f0) => { let _: Exactly<String> = type_of(f0); }
            sudoku_solvers::LookupError::NotBuilt(ref f0) => { let _: Exactly<&'static str> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_solvers::LookupError) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Presolved
const _: () = {
    fn shape(it: sudoku_solvers::Presolved) {
        match it {
            sudoku_solvers::Presolved::Open => { }
            sudoku_solvers::Presolved::Solved => { }
            sudoku_solvers::Presolved::Refuted => { }
        }
    }
    fn traits0<'any>(it: sudoku_solvers::Presolved) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Prop
const _: () = {
    same!(sudoku_solvers::Prop, sudoku_core::Prop);
};

// sudoku_solvers::Pumpkin
const _: () = {
    same!(sudoku_solvers::Pumpkin, encode_csp::Pumpkin);
};

// sudoku_solvers::Race
const _: () = {
    fn shape(it: sudoku_solvers::Race) {
        match it {
            sudoku_solvers::Race { .. } => { }
        }
    }
    impl<'any> Of<sudoku_solvers::Race> {
        fn new(a0: impl std::iter::IntoIterator<Item = std::boxed::Box<dyn sudoku_core::Solver>>) -> (sudoku_solvers::Race,) { (a0,).pass_to(<sudoku_solvers::Race>::new) }
    }
    fn traits0<'any>(it: sudoku_solvers::Race) -> impl Send + Sync + std::fmt::Debug + std::marker::Unpin + sudoku_core::Solver { it }
};

// sudoku_solvers::Round
const _: () = {
    fn shape(it: sudoku_solvers::Round) {
        match it {
            sudoku_solvers::Round { trials: ref f0, .. } => { let _: Exactly<Vec<sudoku_solvers::Trial>> = type_of(f0); }
        }
    }
    impl<'any> Of<sudoku_solvers::Round> {
        fn disagreement(&self) -> (Option<String>,) { (&self.it,).pass_to(<sudoku_solvers::Round>::disagreement) }
    }
    fn traits0<'any>(it: sudoku_solvers::Round) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Simd
const _: () = {
    same!(sudoku_solvers::Simd, sudoku_simd::Simd);
};

// sudoku_solvers::Splr
const _: () = {
    same!(sudoku_solvers::Splr, encode_sat::Splr);
};

// sudoku_solvers::Summary
const _: () = {
    fn shape(it: sudoku_solvers::Summary) {
        match it {
            sudoku_solvers::Summary { solver: ref f0, solved: ref f1, unsolvable: ref f2, unknown: ref f3, skipped: ref f4, failed: ref f5, nodes: ref f6, moves: ref f7, .. } => { let _: Exactly<String> = type_of(f0); let _: Exactly<usize> = type_of(f1); let _: Exactly<usize> = type_of(f2); let _: Exactly<usize> = type_of(f3); let _: Exactly<usize> = type_of(f4); let _: Exactly<usize> = type_of(f5); let _: Exactly<Option<u64>> = type_of(f6); let _: Exactly<Option<u64>> = type_of(f7); }
        }
    }
    impl<'any> Of<sudoku_solvers::Summary> {
        fn add(&mut self, a1: &sudoku_solvers::Trial) -> ((),) { (&mut self.it, a1).pass_to(<sudoku_solvers::Summary>::add) }
        fn median_time(&self) -> (Option<std::time::Duration>,) { (&self.it,).pass_to(<sudoku_solvers::Summary>::median_time) }
        fn worst_time(&self) -> (Option<std::time::Duration>,) { (&self.it,).pass_to(<sudoku_solvers::Summary>::worst_time) }
        fn total_time(&self) -> (Option<std::time::Duration>,) { (&self.it,).pass_to(<sudoku_solvers::Summary>::total_time) }
        fn answer_times(&self) -> (Vec<std::time::Duration>,) { (&self.it,).pass_to(<sudoku_solvers::Summary>::answer_times) }
    }
    fn traits0<'any>(it: sudoku_solvers::Summary) -> impl Clone + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::Tabu
const _: () = {
    same!(sudoku_solvers::Tabu, sudoku_tabu::Tabu);
};

// sudoku_solvers::Trial
const _: () = {
    fn shape(it: sudoku_solvers::Trial) {
        match it {
            sudoku_solvers::Trial { solver: ref f0, result: ref f1, stats: ref f2, .. } => { let _: Exactly<String> = type_of(f0); let _: Exactly<Result<sudoku_core::Outcome, sudoku_core::Error>> = type_of(f1); let _: Exactly<sudoku_core::Stats> = type_of(f2); }
        }
    }
    fn traits0<'any>(it: sudoku_solvers::Trial) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_solvers::by_name
const _: () = {
    fn by_name(a0: &str) -> (Result<std::boxed::Box<dyn sudoku_core::Solver>, sudoku_solvers::LookupError>,) { (a0,).pass_to(sudoku_solvers::by_name) }
};

// sudoku_solvers::catalog
const _: () = {
    fn catalog() -> (&'static [sudoku_solvers::Entry],) { ().pass_to(sudoku_solvers::catalog) }
};

// sudoku_solvers::in_order
const _: () = {
    fn in_order<J, O>(a0: usize, a1: impl Iterator<Item = J> + Send, a2: impl std::ops::Fn(J, &mut (dyn std::ops::FnMut(O) -> ())) -> () + Sync, a3: impl std::ops::FnMut(O) -> () + Send) -> ((),) where O: Send { (a0, a1, a2, a3).pass_to(sudoku_solvers::in_order::<J, O>) }
};

// sudoku_solvers::minimal_conflict
const _: () = {
    fn minimal_conflict(a0: &(dyn sudoku_core::Solver), a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> (Result<Option<sudoku_solvers::Conflict>, sudoku_core::Error>,) { (a0, a1, a2).pass_to(sudoku_solvers::minimal_conflict) }
};

// sudoku_solvers::serve
const _: () = {
    fn serve(a0: &(dyn sudoku_core::Solver)) -> (Never,) { (a0,).pass_to(sudoku_solvers::serve) }
};

// sudoku_solvers::solvable_turned
const _: () = {
    fn solvable_turned(a0: &(dyn sudoku_core::Solver), a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> (Result<Option<sudoku_core::Rules>, sudoku_core::Error>,) { (a0, a1, a2).pass_to(sudoku_solvers::solvable_turned) }
};
