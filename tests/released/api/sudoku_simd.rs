// @generated from sudoku_simd 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_simd::Answer
const _: () = {
    fn shape(it: sudoku_simd::Answer) {
        match it {
            sudoku_simd::Answer { .. } => { }
        }
    }
    impl<'any> Of<sudoku_simd::Answer> {
        fn count(&self) -> (sudoku_core::Count,) { (&self.it,).pass_to(<sudoku_simd::Answer>::count) }
        fn solutions(&self) -> (&[[u8; 81]],) { (&self.it,).pass_to(<sudoku_simd::Answer>::solutions) }
        fn nodes(&self) -> (u64,) { (&self.it,).pass_to(<sudoku_simd::Answer>::nodes) }
        fn outcome(&self) -> (sudoku_core::Outcome,) { (&self.it,).pass_to(<sudoku_simd::Answer>::outcome) }
        fn verdict(&self) -> (sudoku_core::Verdict,) { (&self.it,).pass_to(<sudoku_simd::Answer>::verdict) }
    }
    fn traits0<'any>(it: sudoku_simd::Answer) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_simd::Batch
const _: () = {
    fn shape<'a>(it: sudoku_simd::Batch<'a>) {
        match it {
            sudoku_simd::Batch { .. } => { }
        }
    }
    impl<'any> Of<sudoku_simd::Batch<'any>> {
        fn with_request(self, a1: sudoku_core::Request) -> (sudoku_simd::Batch<'any>,) where sudoku_simd::Batch<'any>: Sized { (self.it, a1).pass_to(<sudoku_simd::Batch<'any>>::with_request) }
        fn with_timeout(self, a1: std::time::Duration) -> (sudoku_simd::Batch<'any>,) where sudoku_simd::Batch<'any>: Sized { (self.it, a1).pass_to(<sudoku_simd::Batch<'any>>::with_timeout) }
        fn solve(&self, a1: impl std::ops::FnMut(&[sudoku_simd::Answer]) -> ()) -> (Result<(), sudoku_core::Error>,) { (&self.it, a1).pass_to(<sudoku_simd::Batch<'any>>::solve) }
        fn check(&self, a1: impl std::ops::FnMut(&[sudoku_simd::Answer]) -> ()) -> (Result<(), sudoku_core::Error>,) { (&self.it, a1).pass_to(<sudoku_simd::Batch<'any>>::check) }
        fn count(&self, a1: u64, a2: impl std::ops::FnMut(&[sudoku_simd::Answer]) -> ()) -> (Result<(), sudoku_core::Error>,) { (&self.it, a1, a2).pass_to(<sudoku_simd::Batch<'any>>::count) }
    }
    fn traits0<'any, 'a>(it: sudoku_simd::Batch<'a>) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_simd::CodePath
const _: () = {
    fn shape(it: sudoku_simd::CodePath) {
        match it {
            sudoku_simd::CodePath::Avx512 => { }
            sudoku_simd::CodePath::Avx2 => { }
            sudoku_simd::CodePath::Portable => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_simd::CodePath> {
        fn available() -> (impl Iterator<Item = sudoku_simd::CodePath>,) { ().pass_to(<sudoku_simd::CodePath>::available) }
    }
    fn traits0<'any>(it: sudoku_simd::CodePath) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_core::Error> { it }
};

// sudoku_simd::Simd
const _: () = {
    fn shape(it: sudoku_simd::Simd) {
        match it {
            sudoku_simd::Simd { .. } => { }
        }
    }
    impl<'any> Of<sudoku_simd::Simd> {
        fn batch<'a>(&self, a1: &'a [[u8; 81]]) -> (sudoku_simd::Batch<'a>,) { (&self.it, a1).pass_to(<sudoku_simd::Simd>::batch) }
    }
    impl<'any> Of<sudoku_simd::Simd> {
        fn new() -> (sudoku_simd::Simd,) { ().pass_to(<sudoku_simd::Simd>::new) }
        const fn const_new() -> sudoku_simd::Simd { <sudoku_simd::Simd>::new() }
        fn with_path(self, a1: sudoku_simd::CodePath) -> (sudoku_simd::Simd,) where sudoku_simd::Simd: Sized { (self.it, a1).pass_to(<sudoku_simd::Simd>::with_path) }
        const fn const_with_path(self, a1: sudoku_simd::CodePath) -> sudoku_simd::Simd where sudoku_simd::Simd: Sized { <sudoku_simd::Simd>::with_path(self.it, a1) }
        fn path(&self) -> (Result<sudoku_simd::CodePath, sudoku_core::Error>,) { (&self.it,).pass_to(<sudoku_simd::Simd>::path) }
    }
    fn traits0<'any>(it: sudoku_simd::Simd) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};
