// @generated from sudoku_tabu 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_tabu::Tabu
const _: () = {
    fn shape(it: sudoku_tabu::Tabu) {
        match it {
            sudoku_tabu::Tabu { .. } => { }
        }
    }
    impl<'any> Of<sudoku_tabu::Tabu> {
        fn new() -> (sudoku_tabu::Tabu,) { ().pass_to(<sudoku_tabu::Tabu>::new) }
        const fn const_new() -> sudoku_tabu::Tabu { <sudoku_tabu::Tabu>::new() }
    }
    fn traits0<'any>(it: sudoku_tabu::Tabu) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// sudoku_tabu::Walk
const _: () = {
    fn shape(it: sudoku_tabu::Walk) {
        match it {
            sudoku_tabu::Walk { .. } => { }
        }
    }
    impl<'any> Of<sudoku_tabu::Walk> {
        fn new(a0: &sudoku_core::Puzzle, a1: u64) -> (sudoku_tabu::Walk,) { (a0, a1).pass_to(<sudoku_tabu::Walk>::new) }
        fn advance(&mut self, a1: u64) -> (Option<sudoku_core::Grid>,) { (&mut self.it, a1).pass_to(<sudoku_tabu::Walk>::advance) }
        fn fork(&mut self) -> (sudoku_tabu::Walk,) { (&mut self.it,).pass_to(<sudoku_tabu::Walk>::fork) }
        fn moves(&self) -> (u64,) { (&self.it,).pass_to(<sudoku_tabu::Walk>::moves) }
    }
    fn traits0<'any>(it: sudoku_tabu::Walk) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};
