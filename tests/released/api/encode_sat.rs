// @generated from encode_sat 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// encode_sat::Cadical
const _: () = {
    fn shape(it: encode_sat::Cadical) {
        match it {
            encode_sat::Cadical { .. } => { }
        }
    }
    impl<'any> Of<encode_sat::Cadical> {
        fn new() -> (encode_sat::Cadical,) { ().pass_to(<encode_sat::Cadical>::new) }
        const fn const_new() -> encode_sat::Cadical { <encode_sat::Cadical>::new() }
        fn solve_with_pauses(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request, a3: &mut (dyn std::ops::FnMut() -> std::ops::ControlFlow<()>)) -> (Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error>,) { (&self.it, a1, a2, a3).pass_to(<encode_sat::Cadical>::solve_with_pauses) }
    }
    fn traits0<'any>(it: encode_sat::Cadical) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// encode_sat::Splr
const _: () = {
    fn shape(it: encode_sat::Splr) {
        match it {
            encode_sat::Splr { .. } => { }
        }
    }
    impl<'any> Of<encode_sat::Splr> {
        fn new() -> (encode_sat::Splr,) { ().pass_to(<encode_sat::Splr>::new) }
        const fn const_new() -> encode_sat::Splr { <encode_sat::Splr>::new() }
    }
    fn traits0<'any>(it: encode_sat::Splr) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// encode_sat::export
const _: () = {
    fn export(a0: &sudoku_core::Puzzle, a1: &mut (dyn std::io::Write)) -> (std::io::Result<()>,) { (a0, a1).pass_to(encode_sat::export) }
};
