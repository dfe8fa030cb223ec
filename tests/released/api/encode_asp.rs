// @generated from encode_asp 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// encode_asp::Clingo
const _: () = {
    fn shape(it: encode_asp::Clingo) {
        match it {
            encode_asp::Clingo { .. } => { }
        }
    }
    impl<'any> Of<encode_asp::Clingo> {
        fn new() -> (encode_asp::Clingo,) { ().pass_to(<encode_asp::Clingo>::new) }
        const fn const_new() -> encode_asp::Clingo { <encode_asp::Clingo>::new() }
    }
    fn traits0<'any>(it: encode_asp::Clingo) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// encode_asp::export
const _: () = {
    fn export(a0: &sudoku_core::Puzzle, a1: &mut (dyn std::io::Write)) -> (std::io::Result<()>,) { (a0, a1).pass_to(encode_asp::export) }
};
