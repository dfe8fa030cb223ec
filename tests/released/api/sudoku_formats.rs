// @generated from sudoku_formats 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_formats::Boxes
const _: () = {
    fn shape(it: sudoku_formats::Boxes) {
        match it {
            sudoku_formats::Boxes::None => { }
            sudoku_formats::Boxes::Shape { rows: ref f0, columns: ref f1 } => { let _: Exactly<usize> = type_of(f0); let _: Exactly<usize> = type_of(f1); }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_formats::Boxes> {
        fn of(a0: &sudoku_core::Rules) -> (sudoku_formats::Boxes,) { (a0,).pass_to(<sudoku_formats::Boxes>::of) }
        fn if_unusual(a0: &sudoku_core::Rules) -> (Option<sudoku_formats::Boxes>,) { (a0,).pass_to(<sudoku_formats::Boxes>::if_unusual) }
        fn side(self) -> (Option<usize>,) where sudoku_formats::Boxes: Sized { (self.it,).pass_to(<sudoku_formats::Boxes>::side) }
        fn rules(self, a1: usize) -> (Result<sudoku_core::Rules, sudoku_core::Error>,) where sudoku_formats::Boxes: Sized { (self.it, a1).pass_to(<sudoku_formats::Boxes>::rules) }
    }
    fn traits0<'any>(it: sudoku_formats::Boxes) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_formats::ParseOptionError> { it }
};

// sudoku_formats::Chunk
const _: () = {
    fn shape(it: sudoku_formats::Chunk) {
        match it {
            sudoku_formats::Chunk::Classic(ref f0) => { let _: Exactly<sudoku_formats::ClassicRun> = type_of(f0); }
            sudoku_formats::Chunk::One(ref f0) => { let _: Exactly<Result<sudoku_formats::Record, sudoku_formats::ReadError>> = type_of(f0); }
        }
    }
    fn traits0<'any>(it: sudoku_formats::Chunk) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::ClassicRun
const _: () = {
    fn shape(it: sudoku_formats::ClassicRun) {
        match it {
            sudoku_formats::ClassicRun { givens: ref f0, lines: ref f1, form: ref f2, .. } => { let _: Exactly<Vec<[u8; 81]>> = type_of(f0); let _: Exactly<Vec<u64>> = type_of(f1); let _: Exactly<sudoku_formats::Form> = type_of(f2); }
        }
    }
    fn traits0<'any>(it: sudoku_formats::ClassicRun) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::Form
const _: () = {
    fn shape(it: sudoku_formats::Form) {
        match it {
            sudoku_formats::Form::Line => { }
            sudoku_formats::Form::Grid => { }
            sudoku_formats::Form::Csv => { }
            sudoku_formats::Form::Table => { }
            sudoku_formats::Form::Json => { }
            sudoku_formats::Form::Dzn => { }
            sudoku_formats::Form::Xml => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_formats::Form> {
        fn is_one_line(self) -> (bool,) where sudoku_formats::Form: Sized { (self.it,).pass_to(<sudoku_formats::Form>::is_one_line) }
    }
    fn traits0<'any>(it: sudoku_formats::Form) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_formats::ParseOptionError> { it }
};

// sudoku_formats::Format
const _: () = {
    fn shape(it: sudoku_formats::Format) {
        match it {
            sudoku_formats::Format::Boxed => { }
            sudoku_formats::Format::Line => { }
            sudoku_formats::Format::Rows => { }
            sudoku_formats::Format::Csv => { }
            sudoku_formats::Format::Json => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_formats::Format> {
        fn is_multiline(self) -> (bool,) where sudoku_formats::Format: Sized { (self.it,).pass_to(<sudoku_formats::Format>::is_multiline) }
        fn write_puzzle(self, a1: &mut Vec<u8>, a2: &sudoku_core::Puzzle, a3: &sudoku_formats::Symbols) -> ((),) where sudoku_formats::Format: Sized { (self.it, a1, a2, a3).pass_to(<sudoku_formats::Format>::write_puzzle) }
        fn write_grid(self, a1: &mut Vec<u8>, a2: &sudoku_core::Rules, a3: &sudoku_core::Grid, a4: &sudoku_formats::Symbols) -> ((),) where sudoku_formats::Format: Sized { (self.it, a1, a2, a3, a4).pass_to(<sudoku_formats::Format>::write_grid) }
    }
    fn traits0<'any>(it: sudoku_formats::Format) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_formats::ParseOptionError> { it }
};

// sudoku_formats::ParseOptionError
const _: () = {
    fn shape(it: sudoku_formats::ParseOptionError) {
        match it {
            sudoku_formats::ParseOptionError { .. } => { }
        }
    }
    fn traits0<'any>(it: sudoku_formats::ParseOptionError) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::ReadError
const _: () = {
    fn shape(it: sudoku_formats::ReadError) {
        match it {
            sudoku_formats::ReadError { .. } => { }
        }
    }
    impl<'any> Of<sudoku_formats::ReadError> {
        fn line(&self) -> (Option<u64>,) { (&self.it,).pass_to(<sudoku_formats::ReadError>::line) }
        fn column(&self) -> (Option<u64>,) { (&self.it,).pass_to(<sudoku_formats::ReadError>::column) }
        fn is_record(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_formats::ReadError>::is_record) }
    }
    fn traits0<'any>(it: sudoku_formats::ReadError) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::ReadOptions
const _: () = {
    fn shape(it: sudoku_formats::ReadOptions) {
        match it {
            sudoku_formats::ReadOptions { .. } => { }
        }
    }
    impl<'any> Of<sudoku_formats::ReadOptions> {
        fn new() -> (sudoku_formats::ReadOptions,) { ().pass_to(<sudoku_formats::ReadOptions>::new) }
        fn with_form(self, a1: sudoku_formats::Form) -> (sudoku_formats::ReadOptions,) where sudoku_formats::ReadOptions: Sized { (self.it, a1).pass_to(<sudoku_formats::ReadOptions>::with_form) }
        fn with_symbols(self, a1: sudoku_formats::Symbols) -> (sudoku_formats::ReadOptions,) where sudoku_formats::ReadOptions: Sized { (self.it, a1).pass_to(<sudoku_formats::ReadOptions>::with_symbols) }
        fn with_boxes(self, a1: sudoku_formats::Boxes) -> (sudoku_formats::ReadOptions,) where sudoku_formats::ReadOptions: Sized { (self.it, a1).pass_to(<sudoku_formats::ReadOptions>::with_boxes) }
    }
    fn traits0<'any>(it: sudoku_formats::ReadOptions) -> impl Clone + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::Reader
const _: () = {
    fn shape<R>(it: sudoku_formats::Reader<R>) {
        match it {
            sudoku_formats::Reader { .. } => { }
        }
    }
    impl<'any, R> Of<sudoku_formats::Reader<R>> where R: std::io::Read {
        fn new(a0: R, a1: sudoku_formats::ReadOptions) -> (sudoku_formats::Reader<R>,) { (a0, a1).pass_to(<sudoku_formats::Reader<R>>::new) }
        fn next_chunk(&mut self, a1: usize) -> (Option<sudoku_formats::Chunk>,) { (&mut self.it, a1).pass_to(<sudoku_formats::Reader<R>>::next_chunk) }
        fn is_finished(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_formats::Reader<R>>::is_finished) }
        fn get_ref(&self) -> (&R,) { (&self.it,).pass_to(<sudoku_formats::Reader<R>>::get_ref) }
    }
    fn traits0<'any, R>(it: sudoku_formats::Reader<R>) -> impl Send where R: Send { it }
    fn traits1<'any, R>(it: sudoku_formats::Reader<R>) -> impl Sync where R: Sync { it }
    fn traits2<'any, R>(it: sudoku_formats::Reader<R>) -> impl std::fmt::Debug where R: std::fmt::Debug { it }
    fn traits3<'any, R>(it: sudoku_formats::Reader<R>) -> impl Iterator<Item = Result<sudoku_formats::Record, sudoku_formats::ReadError>> where R: std::io::Read { it }
    fn traits4<'any, R>(it: sudoku_formats::Reader<R>) -> impl std::marker::Unpin where R: std::marker::Unpin { it }
    fn traits5<'any, R>(it: sudoku_formats::Reader<R>) -> impl std::panic::RefUnwindSafe where R: std::panic::RefUnwindSafe { it }
    fn traits6<'any, R>(it: sudoku_formats::Reader<R>) -> impl std::panic::UnwindSafe where R: std::panic::UnwindSafe { it }
};

// sudoku_formats::Record
const _: () = {
    fn shape(it: sudoku_formats::Record) {
        match it {
            sudoku_formats::Record { puzzle: ref f0, line: ref f1, symbols: ref f2, form: ref f3, note: ref f4, .. } => { let _: Exactly<sudoku_core::Puzzle> = type_of(f0); let _: Exactly<u64> = type_of(f1); let _: Exactly<sudoku_formats::Symbols> = type_of(f2); let _: Exactly<sudoku_formats::Form> = type_of(f3); let _: Exactly<Option<String>> = type_of(f4); }
        }
    }
    fn traits0<'any>(it: sudoku_formats::Record) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::Sheet
const _: () = {
    fn shape(it: sudoku_formats::Sheet) {
        match it {
            sudoku_formats::Sheet { .. } => { }
        }
    }
    impl<'any> Of<sudoku_formats::Sheet> {
        fn new() -> (sudoku_formats::Sheet,) { ().pass_to(<sudoku_formats::Sheet>::new) }
        fn with_per_page(self, a1: usize) -> (sudoku_formats::Sheet,) where sudoku_formats::Sheet: Sized { (self.it, a1).pass_to(<sudoku_formats::Sheet>::with_per_page) }
        fn add(&mut self, a1: &sudoku_core::Puzzle, a2: Option<&sudoku_core::Grid>, a3: &sudoku_formats::Symbols, a4: &str) -> ((),) { (&mut self.it, a1, a2, a3, a4).pass_to(<sudoku_formats::Sheet>::add) }
        fn is_empty(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_formats::Sheet>::is_empty) }
        fn to_svg(&self) -> (String,) { (&self.it,).pass_to(<sudoku_formats::Sheet>::to_svg) }
        fn pages(&self) -> (impl std::iter::ExactSizeIterator<Item = String>,) { (&self.it,).pass_to(<sudoku_formats::Sheet>::pages) }
    }
    fn traits0<'any>(it: sudoku_formats::Sheet) -> impl Clone + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_formats::Symbols
const _: () = {
    fn shape(it: sudoku_formats::Symbols) {
        match it {
            sudoku_formats::Symbols { .. } => { }
        }
    }
    impl<'any> Of<sudoku_formats::Symbols> {
        fn spell(&self, a1: u8) -> (String,) { (&self.it, a1).pass_to(<sudoku_formats::Symbols>::spell) }
    }
    fn traits0<'any>(it: sudoku_formats::Symbols) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_formats::ParseOptionError> { it }
};

// sudoku_formats::read_str
const _: () = {
    fn read_str(a0: &str) -> (Result<Vec<sudoku_core::Puzzle>, sudoku_formats::ReadError>,) { (a0,).pass_to(sudoku_formats::read_str) }
};
