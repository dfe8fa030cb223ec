// @generated from encode_csp 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// encode_csp::Pumpkin
const _: () = {
    fn shape(it: encode_csp::Pumpkin) {
        match it {
            encode_csp::Pumpkin { .. } => { }
        }
    }
    impl<'any> Of<encode_csp::Pumpkin> {
        fn new() -> (encode_csp::Pumpkin,) { ().pass_to(<encode_csp::Pumpkin>::new) }
        const fn const_new() -> encode_csp::Pumpkin { <encode_csp::Pumpkin>::new() }
    }
    fn traits0<'any>(it: encode_csp::Pumpkin) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// encode_csp::export
const _: () = {
    fn export(a0: &sudoku_core::Puzzle, a1: &mut (dyn std::io::Write)) -> (std::io::Result<()>,) { (a0, a1).pass_to(encode_csp::export) }
};
