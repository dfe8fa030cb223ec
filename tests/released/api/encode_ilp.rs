// @generated from encode_ilp 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// encode_ilp::Highs
const _: () = {
    fn shape(it: encode_ilp::Highs) {
        match it {
            encode_ilp::Highs { .. } => { }
        }
    }
    impl<'any> Of<encode_ilp::Highs> {
        fn new() -> (encode_ilp::Highs,) { ().pass_to(<encode_ilp::Highs>::new) }
        const fn const_new() -> encode_ilp::Highs { <encode_ilp::Highs>::new() }
    }
    fn traits0<'any>(it: encode_ilp::Highs) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// encode_ilp::export
const _: () = {
    fn export(a0: &sudoku_core::Puzzle, a1: &mut (dyn std::io::Write)) -> (std::io::Result<()>,) { (a0, a1).pass_to(encode_ilp::export) }
};
