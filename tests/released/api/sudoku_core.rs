// @generated from sudoku_core 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_core::CancelToken
const _: () = {
    fn shape(it: sudoku_core::CancelToken) {
        match it {
            sudoku_core::CancelToken { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::CancelToken> {
        fn new() -> (sudoku_core::CancelToken,) { ().pass_to(<sudoku_core::CancelToken>::new) }
        fn child(&self) -> (sudoku_core::CancelToken,) { (&self.it,).pass_to(<sudoku_core::CancelToken>::child) }
        fn cancel(&self) -> ((),) { (&self.it,).pass_to(<sudoku_core::CancelToken>::cancel) }
        fn is_cancelled(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_core::CancelToken>::is_cancelled) }
    }
    fn traits0<'any>(it: sudoku_core::CancelToken) -> impl Clone + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Candidates
const _: () = {
    fn shape(it: sudoku_core::Candidates) {
        match it {
            sudoku_core::Candidates { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Candidates> {
        const NONE: sudoku_core::Candidates = <sudoku_core::Candidates>::NONE;
        fn all(a0: usize) -> (sudoku_core::Candidates,) { (a0,).pass_to(<sudoku_core::Candidates>::all) }
        const fn const_all(a0: usize) -> sudoku_core::Candidates { <sudoku_core::Candidates>::all(a0) }
        fn single(a0: u8) -> (sudoku_core::Candidates,) { (a0,).pass_to(<sudoku_core::Candidates>::single) }
        const fn const_single(a0: u8) -> sudoku_core::Candidates { <sudoku_core::Candidates>::single(a0) }
        fn contains(self, a1: u8) -> (bool,) where sudoku_core::Candidates: Sized { (self.it, a1).pass_to(<sudoku_core::Candidates>::contains) }
        const fn const_contains(self, a1: u8) -> bool where sudoku_core::Candidates: Sized { <sudoku_core::Candidates>::contains(self.it, a1) }
        fn len(self) -> (usize,) where sudoku_core::Candidates: Sized { (self.it,).pass_to(<sudoku_core::Candidates>::len) }
        const fn const_len(self) -> usize where sudoku_core::Candidates: Sized { <sudoku_core::Candidates>::len(self.it) }
        fn is_empty(self) -> (bool,) where sudoku_core::Candidates: Sized { (self.it,).pass_to(<sudoku_core::Candidates>::is_empty) }
        const fn const_is_empty(self) -> bool where sudoku_core::Candidates: Sized { <sudoku_core::Candidates>::is_empty(self.it) }
        fn first(self) -> (Option<u8>,) where sudoku_core::Candidates: Sized { (self.it,).pass_to(<sudoku_core::Candidates>::first) }
        const fn const_first(self) -> Option<u8> where sudoku_core::Candidates: Sized { <sudoku_core::Candidates>::first(self.it) }
        fn only(self) -> (Option<u8>,) where sudoku_core::Candidates: Sized { (self.it,).pass_to(<sudoku_core::Candidates>::only) }
        const fn const_only(self) -> Option<u8> where sudoku_core::Candidates: Sized { <sudoku_core::Candidates>::only(self.it) }
        fn iter(self) -> (sudoku_core::Values,) where sudoku_core::Candidates: Sized { (self.it,).pass_to(<sudoku_core::Candidates>::iter) }
        const fn const_iter(self) -> sudoku_core::Values where sudoku_core::Candidates: Sized { <sudoku_core::Candidates>::iter(self.it) }
    }
    fn traits0<'any>(it: sudoku_core::Candidates) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::iter::FromIterator<u8> + std::iter::IntoIterator<Item = u8, IntoIter = sudoku_core::Values> + std::marker::Unpin + std::ops::BitAnd<Output = sudoku_core::Candidates> + std::ops::BitAndAssign + std::ops::BitOr<Output = sudoku_core::Candidates> + std::ops::BitOrAssign + std::ops::Sub<Output = sudoku_core::Candidates> + std::ops::SubAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::CellName
const _: () = {
    fn shape(it: sudoku_core::CellName) {
        match it {
            sudoku_core::CellName { .. } => { }
        }
    }
    fn traits0<'any>(it: sudoku_core::CellName) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Clash
const _: () = {
    fn shape(it: sudoku_core::Clash) {
        match it {
            sudoku_core::Clash { cells: ref f0, value: ref f1, .. } => { let _: Exactly<[usize; 2]> = type_of(f0); let _: Exactly<u8> = type_of(f1); }
        }
    }
    fn traits0<'any>(it: sudoku_core::Clash) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Count
const _: () = {
    fn shape(it: sudoku_core::Count) {
        match it {
            sudoku_core::Count::Exactly(ref f0) => { let _: Exactly<u64> = type_of(f0); }
            sudoku_core::Count::AtLeast(ref f0) => { let _: Exactly<u64> = type_of(f0); }
            sudoku_core::Count::Unknown(ref f0, ref f1) => { let _: Exactly<u64> = type_of(f0); let _: Exactly<sudoku_core::Reason> = type_of(f1); }
        }
    }
    impl<'any> Of<sudoku_core::Count> {
        fn found(self) -> (u64,) where sudoku_core::Count: Sized { (self.it,).pass_to(<sudoku_core::Count>::found) }
    }
    fn traits0<'any>(it: sudoku_core::Count) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Descent
const _: () = {
    fn shape<'a>(it: sudoku_core::Descent<'a>) {
        match it {
            sudoku_core::Descent { .. } => { }
        }
    }
    impl<'any, 'a> Of<sudoku_core::Descent<'a>> {
        fn new(a0: &'a sudoku_core::Puzzle, a1: u64) -> (sudoku_core::Descent<'a>,) { (a0, a1).pass_to(<sudoku_core::Descent<'a>>::new) }
        fn with_hint(self, a1: &sudoku_core::Grid) -> (sudoku_core::Descent<'a>,) where sudoku_core::Descent<'a>: Sized { (self.it, a1).pass_to(<sudoku_core::Descent<'a>>::with_hint) }
        fn advance(&mut self, a1: u64) -> (sudoku_core::Progress,) { (&mut self.it, a1).pass_to(<sudoku_core::Descent<'a>>::advance) }
        fn record(&self, a1: &mut sudoku_core::Stats) -> ((),) { (&self.it, a1).pass_to(<sudoku_core::Descent<'a>>::record) }
    }
    fn traits0<'any, 'a>(it: sudoku_core::Descent<'a>) -> impl Send + Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
    fn traits1<'any>(it: sudoku_core::Descent<'any>) -> impl std::fmt::Debug { it }
};

// sudoku_core::Error
const _: () = {
    fn shape(it: sudoku_core::Error) {
        match it {
            sudoku_core::Error::Side(ref f0) => { let _: Exactly<usize> = type_of(f0); }
            sudoku_core::Error::Malformed(ref f0) => { let _: Exactly<String> = type_of(f0); }
            sudoku_core::Error::Unsupported(ref f0) => { let _: Exactly<String> = type_of(f0); }
            sudoku_core::Error::Engine(ref f0) => { let _: Exactly<String> = type_of(f0); }
            sudoku_core::Error::WrongGrid(ref f0) => { let _: Exactly<sudoku_core::Violation> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_core::Error) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<sudoku_core::Violation> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
    fn traits1<'any>(it: sudoku_core::Halt) -> impl std::convert::From<sudoku_core::Error> { it }
};

// sudoku_core::ExactCover
const _: () = {
    fn shape(it: sudoku_core::ExactCover) {
        match it {
            sudoku_core::ExactCover { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::ExactCover> {
        fn new(a0: &sudoku_core::Puzzle) -> (sudoku_core::ExactCover,) { (a0,).pass_to(<sudoku_core::ExactCover>::new) }
        fn placements(&self) -> (&[sudoku_core::Placement],) { (&self.it,).pass_to(<sudoku_core::ExactCover>::placements) }
        fn groups(&self) -> (&[sudoku_core::Group],) { (&self.it,).pass_to(<sudoku_core::ExactCover>::groups) }
        fn decode(&self, a1: impl std::iter::IntoIterator<Item = usize>) -> (Vec<u8>,) { (&self.it, a1).pass_to(<sudoku_core::ExactCover>::decode) }
    }
    fn traits0<'any>(it: sudoku_core::ExactCover) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Grid
const _: () = {
    fn shape(it: sudoku_core::Grid) {
        match it {
            sudoku_core::Grid { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Grid> {
        fn new(a0: Vec<u8>) -> (Result<sudoku_core::Grid, sudoku_core::Error>,) { (a0,).pass_to(<sudoku_core::Grid>::new) }
        fn side(&self) -> (usize,) { (&self.it,).pass_to(<sudoku_core::Grid>::side) }
        fn values(&self) -> (&[u8],) { (&self.it,).pass_to(<sudoku_core::Grid>::values) }
        fn rows(&self) -> (impl std::iter::ExactSizeIterator<Item = &[u8]>,) { (&self.it,).pass_to(<sudoku_core::Grid>::rows) }
    }
    fn traits0<'any>(it: sudoku_core::Grid) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Group
const _: () = {
    fn shape(it: sudoku_core::Group) {
        match it {
            sudoku_core::Group { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Group> {
        fn need(&self) -> (sudoku_core::Need,) { (&self.it,).pass_to(<sudoku_core::Group>::need) }
        fn members(&self) -> (&[usize],) { (&self.it,).pass_to(<sudoku_core::Group>::members) }
    }
    fn traits0<'any>(it: sudoku_core::Group) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Halt
const _: () = {
    fn shape(it: sudoku_core::Halt) {
        match it {
            sudoku_core::Halt::Enough => { }
            sudoku_core::Halt::Unknown(ref f0) => { let _: Exactly<sudoku_core::Reason> = type_of(f0); }
            sudoku_core::Halt::Failed(ref f0) => { let _: Exactly<sudoku_core::Error> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_core::Halt) -> impl Send + Sync + std::convert::From<sudoku_core::Error> + std::convert::From<sudoku_core::Reason> + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::House
const _: () = {
    fn shape(it: sudoku_core::House) {
        match it {
            sudoku_core::House { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::House> {
        fn kind(&self) -> (sudoku_core::HouseKind,) { (&self.it,).pass_to(<sudoku_core::House>::kind) }
        fn cells(&self) -> (&[usize],) { (&self.it,).pass_to(<sudoku_core::House>::cells) }
    }
    fn traits0<'any>(it: sudoku_core::House) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::HouseKind
const _: () = {
    fn shape(it: sudoku_core::HouseKind) {
        match it {
            sudoku_core::HouseKind::Row => { }
            sudoku_core::HouseKind::Column => { }
            sudoku_core::HouseKind::Box => { }
            sudoku_core::HouseKind::Region => { }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_core::HouseKind) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::MAX_SIDE
const _: () = {
    const _: usize = sudoku_core::MAX_SIDE;
};

// sudoku_core::Need
const _: () = {
    fn shape(it: sudoku_core::Need) {
        match it {
            sudoku_core::Need::Cell(ref f0) => { let _: Exactly<usize> = type_of(f0); }
            sudoku_core::Need::Value(ref f0, ref f1) => { let _: Exactly<usize> = type_of(f0); let _: Exactly<u8> = type_of(f1); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_core::Need) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Outcome
const _: () = {
    fn shape(it: sudoku_core::Outcome) {
        match it {
            sudoku_core::Outcome::Solved(ref f0) => { let _: Exactly<sudoku_core::Grid> = type_of(f0); }
            sudoku_core::Outcome::Unsolvable => { }
            sudoku_core::Outcome::Unknown(ref f0) => { let _: Exactly<sudoku_core::Reason> = type_of(f0); }
        }
    }
    fn traits0<'any>(it: sudoku_core::Outcome) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Placement
const _: () = {
    fn shape(it: sudoku_core::Placement) {
        match it {
            sudoku_core::Placement { cell: ref f0, value: ref f1 } => { let _: Exactly<usize> = type_of(f0); let _: Exactly<u8> = type_of(f1); }
        }
    }
    fn traits0<'any>(it: sudoku_core::Placement) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Progress
const _: () = {
    fn shape(it: sudoku_core::Progress) {
        match it {
            sudoku_core::Progress::Found(ref f0) => { let _: Exactly<sudoku_core::Grid> = type_of(f0); }
            sudoku_core::Progress::Paused => { }
            sudoku_core::Progress::Exhausted => { }
        }
    }
    fn traits0<'any>(it: sudoku_core::Progress) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Prop
const _: () = {
    fn shape(it: sudoku_core::Prop) {
        match it {
            sudoku_core::Prop { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Prop> {
        fn new() -> (sudoku_core::Prop,) { ().pass_to(<sudoku_core::Prop>::new) }
        const fn const_new() -> sudoku_core::Prop { <sudoku_core::Prop>::new() }
    }
    fn traits0<'any>(it: sudoku_core::Prop) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// sudoku_core::Puzzle
const _: () = {
    fn shape(it: sudoku_core::Puzzle) {
        match it {
            sudoku_core::Puzzle { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Puzzle> {
        fn verify(&self, a1: &sudoku_core::Grid) -> (Result<(), sudoku_core::Violation>,) { (&self.it, a1).pass_to(<sudoku_core::Puzzle>::verify) }
        fn clash(&self) -> (Option<sudoku_core::Clash>,) { (&self.it,).pass_to(<sudoku_core::Puzzle>::clash) }
    }
    impl<'any> Of<sudoku_core::Puzzle> {
        fn empty(a0: sudoku_core::Rules) -> (sudoku_core::Puzzle,) { (a0,).pass_to(<sudoku_core::Puzzle>::empty) }
        fn from_givens(a0: sudoku_core::Rules, a1: &[u8]) -> (Result<sudoku_core::Puzzle, sudoku_core::Error>,) { (a0, a1).pass_to(<sudoku_core::Puzzle>::from_givens) }
        fn from_candidates(a0: sudoku_core::Rules, a1: Vec<sudoku_core::Candidates>) -> (Result<sudoku_core::Puzzle, sudoku_core::Error>,) { (a0, a1).pass_to(<sudoku_core::Puzzle>::from_candidates) }
        fn rules(&self) -> (&sudoku_core::Rules,) { (&self.it,).pass_to(<sudoku_core::Puzzle>::rules) }
        fn side(&self) -> (usize,) { (&self.it,).pass_to(<sudoku_core::Puzzle>::side) }
        fn candidates(&self) -> (&[sudoku_core::Candidates],) { (&self.it,).pass_to(<sudoku_core::Puzzle>::candidates) }
        fn givens(&self) -> (impl std::iter::ExactSizeIterator<Item = u8>,) { (&self.it,).pass_to(<sudoku_core::Puzzle>::givens) }
        fn has_pencil_marks(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_core::Puzzle>::has_pencil_marks) }
        fn restrict(&mut self, a1: usize, a2: sudoku_core::Candidates) -> ((),) { (&mut self.it, a1, a2).pass_to(<sudoku_core::Puzzle>::restrict) }
        fn to_grid(&self) -> (Option<sudoku_core::Grid>,) { (&self.it,).pass_to(<sudoku_core::Puzzle>::to_grid) }
    }
    fn traits0<'any>(it: sudoku_core::Puzzle) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_core::Error> { it }
};

// sudoku_core::Reason
const _: () = {
    fn shape(it: sudoku_core::Reason) {
        match it {
            sudoku_core::Reason::Timeout => { }
            sudoku_core::Reason::Cancelled => { }
            sudoku_core::Reason::GaveUp => { }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_core::Halt) -> impl std::convert::From<sudoku_core::Reason> { it }
    fn traits1<'any>(it: sudoku_core::Reason) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Report
const _: () = {
    fn shape<T>(it: sudoku_core::Report<T>) {
        match it {
            sudoku_core::Report { answer: ref f0, stats: ref f1, solver: ref f2, .. } => { let _: Exactly<T> = type_of(f0); let _: Exactly<sudoku_core::Stats> = type_of(f1); let _: Exactly<Option<String>> = type_of(f2); }
        }
    }
    impl<'any, T> Of<sudoku_core::Report<T>> {
        fn new(a0: T, a1: sudoku_core::Stats) -> (sudoku_core::Report<T>,) { (a0, a1).pass_to(<sudoku_core::Report<T>>::new) }
        fn map<U>(self, a1: impl std::ops::FnOnce(T) -> U) -> (sudoku_core::Report<U>,) where sudoku_core::Report<T>: Sized { (self.it, a1).pass_to(<sudoku_core::Report<T>>::map::<U>) }
    }
    fn traits0<'any, T>(it: sudoku_core::Report<T>) -> impl Clone where T: Clone { it }
    fn traits1<'any, T>(it: sudoku_core::Report<T>) -> impl Send where T: Send { it }
    fn traits2<'any, T>(it: sudoku_core::Report<T>) -> impl Sync where T: Sync { it }
    fn traits3<'any, T>(it: sudoku_core::Report<T>) -> impl std::fmt::Debug where T: std::fmt::Debug { it }
    fn traits4<'any, T>(it: sudoku_core::Report<T>) -> impl std::marker::Unpin where T: std::marker::Unpin { it }
    fn traits5<'any, T>(it: sudoku_core::Report<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe { it }
    fn traits6<'any, T>(it: sudoku_core::Report<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe { it }
};

// sudoku_core::Request
const _: () = {
    fn shape(it: sudoku_core::Request) {
        match it {
            sudoku_core::Request { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Request> {
        fn new() -> (sudoku_core::Request,) { ().pass_to(<sudoku_core::Request>::new) }
        const fn const_new() -> sudoku_core::Request { <sudoku_core::Request>::new() }
        fn with_deadline(self, a1: std::time::Instant) -> (sudoku_core::Request,) where sudoku_core::Request: Sized { (self.it, a1).pass_to(<sudoku_core::Request>::with_deadline) }
        fn with_timeout(self, a1: std::time::Duration) -> (sudoku_core::Request,) where sudoku_core::Request: Sized { (self.it, a1).pass_to(<sudoku_core::Request>::with_timeout) }
        fn with_cancel_token(self, a1: sudoku_core::CancelToken) -> (sudoku_core::Request,) where sudoku_core::Request: Sized { (self.it, a1).pass_to(<sudoku_core::Request>::with_cancel_token) }
        fn with_seed(self, a1: u64) -> (sudoku_core::Request,) where sudoku_core::Request: Sized { (self.it, a1).pass_to(<sudoku_core::Request>::with_seed) }
        fn with_presolve(self, a1: bool) -> (sudoku_core::Request,) where sudoku_core::Request: Sized { (self.it, a1).pass_to(<sudoku_core::Request>::with_presolve) }
        fn with_threads(self, a1: usize) -> (sudoku_core::Request,) where sudoku_core::Request: Sized { (self.it, a1).pass_to(<sudoku_core::Request>::with_threads) }
        fn deadline(&self) -> (Option<std::time::Instant>,) { (&self.it,).pass_to(<sudoku_core::Request>::deadline) }
        fn cancel_token(&self) -> (Option<&sudoku_core::CancelToken>,) { (&self.it,).pass_to(<sudoku_core::Request>::cancel_token) }
        fn seed(&self) -> (u64,) { (&self.it,).pass_to(<sudoku_core::Request>::seed) }
        fn presolve(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_core::Request>::presolve) }
        fn threads(&self) -> (usize,) { (&self.it,).pass_to(<sudoku_core::Request>::threads) }
        fn interrupted(&self) -> (Option<sudoku_core::Reason>,) { (&self.it,).pass_to(<sudoku_core::Request>::interrupted) }
    }
    fn traits0<'any>(it: sudoku_core::Request) -> impl Clone + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Rules
const _: () = {
    fn shape(it: sudoku_core::Rules) {
        match it {
            sudoku_core::Rules { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Rules> {
        fn classic() -> (sudoku_core::Rules,) { ().pass_to(<sudoku_core::Rules>::classic) }
        fn for_side(a0: usize) -> (Result<sudoku_core::Rules, sudoku_core::Error>,) { (a0,).pass_to(<sudoku_core::Rules>::for_side) }
        fn boxes(a0: usize, a1: usize) -> (Result<sudoku_core::Rules, sudoku_core::Error>,) { (a0, a1).pass_to(<sudoku_core::Rules>::boxes) }
        fn latin(a0: usize) -> (Result<sudoku_core::Rules, sudoku_core::Error>,) { (a0,).pass_to(<sudoku_core::Rules>::latin) }
        fn with_house(&self, a1: impl std::iter::IntoIterator<Item = usize>) -> (Result<sudoku_core::Rules, sudoku_core::Error>,) { (&self.it, a1).pass_to(<sudoku_core::Rules>::with_house) }
        fn side(&self) -> (usize,) { (&self.it,).pass_to(<sudoku_core::Rules>::side) }
        fn cell_count(&self) -> (usize,) { (&self.it,).pass_to(<sudoku_core::Rules>::cell_count) }
        fn box_shape(&self) -> (Option<(usize, usize)>,) { (&self.it,).pass_to(<sudoku_core::Rules>::box_shape) }
        fn is_classic(&self) -> (bool,) { (&self.it,).pass_to(<sudoku_core::Rules>::is_classic) }
        fn houses(&self) -> (&[sudoku_core::House],) { (&self.it,).pass_to(<sudoku_core::Rules>::houses) }
        fn houses_of(&self, a1: usize) -> (&[usize],) { (&self.it, a1).pass_to(<sudoku_core::Rules>::houses_of) }
        fn peers(&self, a1: usize) -> (&[usize],) { (&self.it, a1).pass_to(<sudoku_core::Rules>::peers) }
        fn cell_name(&self, a1: usize) -> (sudoku_core::CellName,) { (&self.it, a1).pass_to(<sudoku_core::Rules>::cell_name) }
    }
    fn traits0<'any>(it: sudoku_core::Rules) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Run
const _: () = {
    fn shape<'a>(it: sudoku_core::Run<'a>) {
        match it {
            sudoku_core::Run { .. } => { }
        }
    }
    impl<'any> Of<sudoku_core::Run<'any>> {
        fn solve(a0: &sudoku_core::Puzzle, a1: &sudoku_core::Request, a2: impl std::ops::FnOnce(&sudoku_core::Puzzle, &mut sudoku_core::Run<'_>) -> Result<(), sudoku_core::Halt>) -> (Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error>,) { (a0, a1, a2).pass_to(<sudoku_core::Run<'any>>::solve) }
        fn enumerate(a0: &sudoku_core::Puzzle, a1: &sudoku_core::Request, a2: &mut sudoku_core::Visitor<'_>, a3: impl std::ops::FnOnce(&sudoku_core::Puzzle, &mut sudoku_core::Run<'_>) -> Result<(), sudoku_core::Halt>) -> (Result<sudoku_core::Report<sudoku_core::Count>, sudoku_core::Error>,) { (a0, a1, a2, a3).pass_to(<sudoku_core::Run<'any>>::enumerate) }
        fn found(&mut self, a1: Vec<u8>) -> (Result<(), sudoku_core::Halt>,) { (&mut self.it, a1).pass_to(<sudoku_core::Run<'any>>::found) }
        fn poll(&self) -> (Result<(), sudoku_core::Halt>,) { (&self.it,).pass_to(<sudoku_core::Run<'any>>::poll) }
        fn encoded(&mut self, a1: usize, a2: usize) -> ((),) { (&mut self.it, a1, a2).pass_to(<sudoku_core::Run<'any>>::encoded) }
        fn stats_mut(&mut self) -> (&mut sudoku_core::Stats,) { (&mut self.it,).pass_to(<sudoku_core::Run<'any>>::stats_mut) }
    }
    impl<'any, 'a> Of<sudoku_core::Run<'a>> {
        fn request(&self) -> (&'a sudoku_core::Request,) { (&self.it,).pass_to(<sudoku_core::Run<'a>>::request) }
    }
    fn traits0<'any, 'a>(it: sudoku_core::Run<'a>) -> impl std::marker::Unpin { it }
    fn traits1<'any>(it: sudoku_core::Run<'any>) -> impl std::fmt::Debug { it }
};

// sudoku_core::Solver
const _: () = {
    struct Caller;
    impl<This> Of<This, (Caller,)> where This: ?Sized + sudoku_core::Solver {
        fn name(&self) -> (&str,) { (&self.it,).pass_to(<This as sudoku_core::Solver>::name) }
        fn solve(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> (Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error>,) { (&self.it, a1, a2).pass_to(<This as sudoku_core::Solver>::solve) }
        fn enumerate(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request, a3: &mut sudoku_core::Visitor<'_>) -> (Result<sudoku_core::Report<sudoku_core::Count>, sudoku_core::Error>,) { (&self.it, a1, a2, a3).pass_to(<This as sudoku_core::Solver>::enumerate) }
        fn count(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request, a3: u64) -> (Result<sudoku_core::Report<sudoku_core::Count>, sudoku_core::Error>,) { (&self.it, a1, a2, a3).pass_to(<This as sudoku_core::Solver>::count) }
        fn check(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> (Result<sudoku_core::Report<sudoku_core::Verdict>, sudoku_core::Error>,) { (&self.it, a1, a2).pass_to(<This as sudoku_core::Solver>::check) }
        fn solve_many(&self, a1: &[sudoku_core::Puzzle], a2: &sudoku_core::Request) -> (Vec<Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error>>,) { (&self.it, a1, a2).pass_to(<This as sudoku_core::Solver>::solve_many) }
        fn supertraits(self) -> impl Sized + Send + Sync where This: Sized { self.it }
    }
    fn object(_: &dyn sudoku_core::Solver) {}
    struct Least<T>(*const T);
    impl<Any> sudoku_core::Solver for Least<(Any,)> where Any: Sized, Self: Send + Sync {
        fn name(&self) -> &str { any::<_>() }
        fn solve(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error> { any::<_>() }
    }
    struct Most<T>(*const T);
    impl<Any> sudoku_core::Solver for Most<(Any,)> where Any: Sized, Self: Send + Sync {
        fn name(&self) -> &str { any::<_>() }
        fn solve(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error> { any::<_>() }
        fn enumerate(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request, a3: &mut sudoku_core::Visitor<'_>) -> Result<sudoku_core::Report<sudoku_core::Count>, sudoku_core::Error> { any::<_>() }
        fn count(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request, a3: u64) -> Result<sudoku_core::Report<sudoku_core::Count>, sudoku_core::Error> { any::<_>() }
        fn check(&self, a1: &sudoku_core::Puzzle, a2: &sudoku_core::Request) -> Result<sudoku_core::Report<sudoku_core::Verdict>, sudoku_core::Error> { any::<_>() }
        fn solve_many(&self, a1: &[sudoku_core::Puzzle], a2: &sudoku_core::Request) -> Vec<Result<sudoku_core::Report<sudoku_core::Outcome>, sudoku_core::Error>> { any::<_>() }
    }
    fn traits0<'any>(it: sudoku_core::Prop) -> impl sudoku_core::Solver { it }
};

// sudoku_core::Stats
const _: () = {
    fn shape(it: sudoku_core::Stats) {
        match it {
            sudoku_core::Stats { time: ref f0, encode_time: ref f1, variables: ref f2, constraints: ref f3, nodes: ref f4, decisions: ref f5, conflicts: ref f6, revisions: ref f7, moves: ref f8, .. } => { let _: Exactly<std::time::Duration> = type_of(f0); let _: Exactly<Option<std::time::Duration>> = type_of(f1); let _: Exactly<Option<u64>> = type_of(f2); let _: Exactly<Option<u64>> = type_of(f3); let _: Exactly<Option<u64>> = type_of(f4); let _: Exactly<Option<u64>> = type_of(f5); let _: Exactly<Option<u64>> = type_of(f6); let _: Exactly<Option<u64>> = type_of(f7); let _: Exactly<Option<u64>> = type_of(f8); }
        }
    }
    fn traits0<'any>(it: sudoku_core::Stats) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Values
const _: () = {
    fn shape(it: sudoku_core::Values) {
        match it {
            sudoku_core::Values { .. } => { }
        }
    }
    fn traits0<'any>(it: sudoku_core::Values) -> impl Clone + Iterator<Item = u8> + Send + Sync + std::fmt::Debug + std::iter::ExactSizeIterator + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Verdict
const _: () = {
    fn shape(it: sudoku_core::Verdict) {
        match it {
            sudoku_core::Verdict::Unique(ref f0) => { let _: Exactly<sudoku_core::Grid> = type_of(f0); }
            sudoku_core::Verdict::Multiple(ref f0, ref f1) => { let _: Exactly<sudoku_core::Grid> = type_of(f0); let _: Exactly<sudoku_core::Grid> = type_of(f1); }
            sudoku_core::Verdict::Unsolvable => { }
            sudoku_core::Verdict::Unknown(ref f0) => { let _: Exactly<sudoku_core::Reason> = type_of(f0); }
        }
    }
    fn traits0<'any>(it: sudoku_core::Verdict) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Violation
const _: () = {
    fn shape(it: sudoku_core::Violation) {
        match it {
            sudoku_core::Violation::Side(ref f0) => { let _: Exactly<usize> = type_of(f0); }
            sudoku_core::Violation::NotCandidate(ref f0, ref f1) => { let _: Exactly<sudoku_core::CellName> = type_of(f0); let _: Exactly<u8> = type_of(f1); }
            sudoku_core::Violation::Clash(ref f0) => { let _: Exactly<sudoku_core::Clash> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_core::Error) -> impl std::convert::From<sudoku_core::Violation> { it }
    fn traits1<'any>(it: sudoku_core::Violation) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_core::Visitor
const _: () = {
    fn alias<'a>(it: Exactly<sudoku_core::Visitor<'a>>) -> Exactly<dyn std::ops::FnMut(&sudoku_core::Grid) -> std::ops::ControlFlow<()> + 'a> { it }
};

// sudoku_core::propagate
const _: () = {
    fn propagate(a0: &sudoku_core::Puzzle) -> (Option<sudoku_core::Puzzle>,) { (a0,).pass_to(sudoku_core::propagate) }
};
