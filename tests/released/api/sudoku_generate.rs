// @generated from sudoku_generate 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_generate::Difficulty
const _: () = {
    same!(sudoku_generate::Difficulty, sudoku_logic::Difficulty);
};

// sudoku_generate::GenerateError
const _: () = {
    fn shape(it: sudoku_generate::GenerateError) {
        match it {
            sudoku_generate::GenerateError::OutOfReach { difficulty: ref f0, attempts: ref f1, .. } => { let _: Exactly<sudoku_logic::Difficulty> = type_of(f0); let _: Exactly<u64> = type_of(f1); }
            sudoku_generate::GenerateError::NoGrid => { }
            sudoku_generate::GenerateError::Interrupted(ref f0) => { let _: Exactly<sudoku_core::Reason> = type_of(f0); }
            sudoku_generate::GenerateError::Solver(ref f0) => { let _: Exactly<sudoku_core::Error> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_generate::GenerateError) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<sudoku_core::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_generate::Generated
const _: () = {
    fn shape(it: sudoku_generate::Generated) {
        match it {
            sudoku_generate::Generated { puzzle: ref f0, solution: ref f1, .. } => { let _: Exactly<sudoku_core::Puzzle> = type_of(f0); let _: Exactly<sudoku_core::Grid> = type_of(f1); }
        }
    }
    fn traits0<'any>(it: sudoku_generate::Generated) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_generate::Generator
const _: () = {
    fn shape(it: sudoku_generate::Generator) {
        match it {
            sudoku_generate::Generator { .. } => { }
        }
    }
    impl<'any> Of<sudoku_generate::Generator> {
        fn new(a0: sudoku_core::Rules) -> (sudoku_generate::Generator,) { (a0,).pass_to(<sudoku_generate::Generator>::new) }
        fn with_symmetry(self, a1: sudoku_generate::Symmetry) -> (sudoku_generate::Generator,) where sudoku_generate::Generator: Sized { (self.it, a1).pass_to(<sudoku_generate::Generator>::with_symmetry) }
        fn with_difficulty(self, a1: sudoku_logic::Difficulty) -> (sudoku_generate::Generator,) where sudoku_generate::Generator: Sized { (self.it, a1).pass_to(<sudoku_generate::Generator>::with_difficulty) }
        fn batch_size(&self) -> (u64,) { (&self.it,).pass_to(<sudoku_generate::Generator>::batch_size) }
        fn generate(&self, a1: u64, a2: &sudoku_core::Request) -> (Result<sudoku_generate::Generated, sudoku_generate::GenerateError>,) { (&self.it, a1, a2).pass_to(<sudoku_generate::Generator>::generate) }
        fn generate_many(&self, a1: std::ops::Range<u64>, a2: &sudoku_core::Request, a3: impl std::ops::FnMut(sudoku_generate::Generated) -> ()) -> (Result<(), sudoku_generate::GenerateError>,) { (&self.it, a1, a2, a3).pass_to(<sudoku_generate::Generator>::generate_many) }
    }
    fn traits0<'any>(it: sudoku_generate::Generator) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_generate::Symmetry
const _: () = {
    fn shape(it: sudoku_generate::Symmetry) {
        match it {
            sudoku_generate::Symmetry::None => { }
            sudoku_generate::Symmetry::Rotational => { }
            sudoku_generate::Symmetry::Mirror => { }
            sudoku_generate::Symmetry::Diagonal => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_generate::Symmetry> {
        const ALL: &'static [sudoku_generate::Symmetry] = <sudoku_generate::Symmetry>::ALL;
        fn name(self) -> (&'static str,) where sudoku_generate::Symmetry: Sized { (self.it,).pass_to(<sudoku_generate::Symmetry>::name) }
    }
    fn traits0<'any>(it: sudoku_generate::Symmetry) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};
