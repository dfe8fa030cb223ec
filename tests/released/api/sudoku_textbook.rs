// @generated from sudoku_textbook 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_textbook::Ac3
const _: () = {
    fn shape(it: sudoku_textbook::Ac3) {
        match it {
            sudoku_textbook::Ac3 { .. } => { }
        }
    }
    impl<'any> Of<sudoku_textbook::Ac3> {
        fn new() -> (sudoku_textbook::Ac3,) { ().pass_to(<sudoku_textbook::Ac3>::new) }
        const fn const_new() -> sudoku_textbook::Ac3 { <sudoku_textbook::Ac3>::new() }
    }
    fn traits0<'any>(it: sudoku_textbook::Ac3) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// sudoku_textbook::Backtrack
const _: () = {
    fn shape<Observer>(it: sudoku_textbook::Backtrack<Observer>) {
        match it {
            sudoku_textbook::Backtrack { .. } => { }
        }
    }
    impl<'any> Of<sudoku_textbook::Backtrack> {
        fn new() -> (sudoku_textbook::Backtrack,) { ().pass_to(<sudoku_textbook::Backtrack>::new) }
    }
    impl<'any, Observer> Of<sudoku_textbook::Backtrack<Observer>> where Observer: std::ops::Fn(sudoku_textbook::Event) -> () {
        fn with_strategies(self, a1: impl std::iter::IntoIterator<Item = sudoku_textbook::Strategy>) -> (sudoku_textbook::Backtrack<Observer>,) where sudoku_textbook::Backtrack<Observer>: Sized { (self.it, a1).pass_to(<sudoku_textbook::Backtrack<Observer>>::with_strategies) }
        fn with_forced_moves(self, a1: bool) -> (sudoku_textbook::Backtrack<Observer>,) where sudoku_textbook::Backtrack<Observer>: Sized { (self.it, a1).pass_to(<sudoku_textbook::Backtrack<Observer>>::with_forced_moves) }
        fn with_observer<F>(self, a1: F) -> (sudoku_textbook::Backtrack<F>,) where F: std::ops::Fn(sudoku_textbook::Event) -> (), sudoku_textbook::Backtrack<Observer>: Sized { (self.it, a1).pass_to(<sudoku_textbook::Backtrack<Observer>>::with_observer::<F>) }
        fn strategies(&self) -> (&[sudoku_textbook::Strategy],) { (&self.it,).pass_to(<sudoku_textbook::Backtrack<Observer>>::strategies) }
    }
    fn traits0<'any>(it: sudoku_textbook::Backtrack) -> impl std::default::Default { it }
    fn traits1<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl Clone where Observer: Clone { it }
    fn traits2<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl Send where Observer: Send { it }
    fn traits3<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl Sync where Observer: Sync { it }
    fn traits4<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl std::fmt::Debug where Observer: std::fmt::Debug { it }
    fn traits5<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl std::marker::Unpin where Observer: std::marker::Unpin { it }
    fn traits6<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl sudoku_core::Solver where Observer: std::ops::Fn(sudoku_textbook::Event) -> () + Send + Sync { it }
    fn traits7<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl std::panic::RefUnwindSafe where Observer: std::panic::RefUnwindSafe { it }
    fn traits8<'any, Observer>(it: sudoku_textbook::Backtrack<Observer>) -> impl std::panic::UnwindSafe where Observer: std::panic::UnwindSafe { it }
};

// sudoku_textbook::Board
const _: () = {
    fn shape(it: sudoku_textbook::Board) {
        match it {
            sudoku_textbook::Board { .. } => { }
        }
    }
    impl<'any> Of<sudoku_textbook::Board> {
        fn new(a0: &sudoku_core::Puzzle) -> (sudoku_textbook::Board,) { (a0,).pass_to(<sudoku_textbook::Board>::new) }
        fn rules(&self) -> (&sudoku_core::Rules,) { (&self.it,).pass_to(<sudoku_textbook::Board>::rules) }
        fn empty_cells(&self) -> (impl Iterator<Item = usize>,) { (&self.it,).pass_to(<sudoku_textbook::Board>::empty_cells) }
        fn candidates(&self, a1: usize) -> (sudoku_core::Candidates,) { (&self.it, a1).pass_to(<sudoku_textbook::Board>::candidates) }
        fn freedom(&self, a1: usize, a2: u8) -> (usize,) { (&self.it, a1, a2).pass_to(<sudoku_textbook::Board>::freedom) }
    }
    fn traits0<'any>(it: sudoku_textbook::Board) -> impl Clone + Send + Sync + backtrack::Problem<Part = usize, Choice = u8> + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
    fn traits1<'any>(it: sudoku_textbook::CellOrder) -> impl backtrack::PartOrder<sudoku_textbook::Board> { it }
    fn traits2<'any>(it: sudoku_textbook::ValueOrder) -> impl backtrack::ChoiceOrder<sudoku_textbook::Board> { it }
};

// sudoku_textbook::Bts
const _: () = {
    fn shape(it: sudoku_textbook::Bts) {
        match it {
            sudoku_textbook::Bts { .. } => { }
        }
    }
    impl<'any> Of<sudoku_textbook::Bts> {
        fn new() -> (sudoku_textbook::Bts,) { ().pass_to(<sudoku_textbook::Bts>::new) }
        const fn const_new() -> sudoku_textbook::Bts { <sudoku_textbook::Bts>::new() }
        fn with_arc_consistency(self, a1: bool) -> (sudoku_textbook::Bts,) where sudoku_textbook::Bts: Sized { (self.it, a1).pass_to(<sudoku_textbook::Bts>::with_arc_consistency) }
        const fn const_with_arc_consistency(self, a1: bool) -> sudoku_textbook::Bts where sudoku_textbook::Bts: Sized { <sudoku_textbook::Bts>::with_arc_consistency(self.it, a1) }
    }
    fn traits0<'any>(it: sudoku_textbook::Bts) -> impl Clone + Copy + Send + Sync + std::default::Default + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + sudoku_core::Solver { it }
};

// sudoku_textbook::CellOrder
const _: () = {
    fn shape(it: sudoku_textbook::CellOrder) {
        match it {
            sudoku_textbook::CellOrder::First => { }
            sudoku_textbook::CellOrder::Fewest => { }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_textbook::CellOrder) -> impl Clone + Copy + Send + Sync + backtrack::PartOrder<sudoku_textbook::Board> + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_textbook::Event
const _: () = {
    fn shape(it: sudoku_textbook::Event) {
        match it {
            sudoku_textbook::Event::Stepped { strategy: ref f0, step: ref f1, depth: ref f2, .. } => { let _: Exactly<usize> = type_of(f0); let _: Exactly<backtrack::Step<usize, u8>> = type_of(f1); let _: Exactly<usize> = type_of(f2); }
            sudoku_textbook::Event::Ended { winner: ref f0, moves: ref f1, .. } => { let _: Exactly<Option<usize>> = type_of(f0); let _: Exactly<Vec<u64>> = type_of(f1); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_textbook::Event) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_textbook::ParseStrategyError
const _: () = {
    fn shape(it: sudoku_textbook::ParseStrategyError) {
        match it {
            sudoku_textbook::ParseStrategyError { .. } => { }
        }
    }
    fn traits0<'any>(it: sudoku_textbook::ParseStrategyError) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_textbook::Step
const _: () = {
    same!(sudoku_textbook::Step, backtrack::Step);
};

// sudoku_textbook::Strategy
const _: () = {
    fn shape(it: sudoku_textbook::Strategy) {
        match it {
            sudoku_textbook::Strategy { .. } => { }
        }
    }
    impl<'any> Of<sudoku_textbook::Strategy> {
        fn new(a0: sudoku_textbook::CellOrder, a1: sudoku_textbook::ValueOrder) -> (sudoku_textbook::Strategy,) { (a0, a1).pass_to(<sudoku_textbook::Strategy>::new) }
        fn with_values(self, a1: sudoku_textbook::ValueOrder) -> (sudoku_textbook::Strategy,) where sudoku_textbook::Strategy: Sized { (self.it, a1).pass_to(<sudoku_textbook::Strategy>::with_values) }
        fn search(&self, a1: sudoku_textbook::Board) -> (backtrack::Search<'static, sudoku_textbook::Board>,) { (&self.it, a1).pass_to(<sudoku_textbook::Strategy>::search) }
    }
    fn traits0<'any>(it: sudoku_textbook::Strategy) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = sudoku_textbook::ParseStrategyError> { it }
};

// sudoku_textbook::ValueOrder
const _: () = {
    fn shape(it: sudoku_textbook::ValueOrder) {
        match it {
            sudoku_textbook::ValueOrder::Ascending => { }
            sudoku_textbook::ValueOrder::Descending => { }
            sudoku_textbook::ValueOrder::MostFreedom => { }
            sudoku_textbook::ValueOrder::LeastFreedom => { }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_textbook::ValueOrder) -> impl Clone + Copy + Send + Sync + backtrack::ChoiceOrder<sudoku_textbook::Board> + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};
