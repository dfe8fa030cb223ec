// @generated from sudoku_logic 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// sudoku_logic::Difficulty
const _: () = {
    fn shape(it: sudoku_logic::Difficulty) {
        match it {
            sudoku_logic::Difficulty::Easy => { }
            sudoku_logic::Difficulty::Medium => { }
            sudoku_logic::Difficulty::Hard => { }
            sudoku_logic::Difficulty::Expert => { }
            sudoku_logic::Difficulty::Extreme => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_logic::Difficulty> {
        const ALL: &'static [sudoku_logic::Difficulty] = <sudoku_logic::Difficulty>::ALL;
        fn name(self) -> (&'static str,) where sudoku_logic::Difficulty: Sized { (self.it,).pass_to(<sudoku_logic::Difficulty>::name) }
    }
    fn traits0<'any>(it: sudoku_logic::Difficulty) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_logic::End
const _: () = {
    fn shape(it: sudoku_logic::End) {
        match it {
            sudoku_logic::End::Solved => { }
            sudoku_logic::End::Unsolvable => { }
            sudoku_logic::End::Stuck => { }
            sudoku_logic::End::Interrupted(ref f0) => { let _: Exactly<sudoku_core::Reason> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: sudoku_logic::End) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_logic::Rated
const _: () = {
    fn shape(it: sudoku_logic::Rated) {
        match it {
            sudoku_logic::Rated { rating: ref f0, technique: ref f1, .. } => { let _: Exactly<sudoku_logic::Rating> = type_of(f0); let _: Exactly<Option<sudoku_logic::Technique>> = type_of(f1); }
        }
    }
    fn traits0<'any>(it: sudoku_logic::Rated) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_logic::Rating
const _: () = {
    fn shape(it: sudoku_logic::Rating) {
        match it {
            sudoku_logic::Rating { .. } => { }
        }
    }
    impl<'any> Of<sudoku_logic::Rating> {
        fn value(self) -> (f64,) where sudoku_logic::Rating: Sized { (self.it,).pass_to(<sudoku_logic::Rating>::value) }
        fn difficulty(self) -> (sudoku_logic::Difficulty,) where sudoku_logic::Rating: Sized { (self.it,).pass_to(<sudoku_logic::Rating>::difficulty) }
    }
    fn traits0<'any>(it: sudoku_logic::Rating) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_logic::Step
const _: () = {
    fn shape(it: sudoku_logic::Step) {
        match it {
            sudoku_logic::Step { .. } => { }
        }
    }
    impl<'any> Of<sudoku_logic::Step> {
        fn technique(&self) -> (sudoku_logic::Technique,) { (&self.it,).pass_to(<sudoku_logic::Step>::technique) }
        fn rating(&self) -> (sudoku_logic::Rating,) { (&self.it,).pass_to(<sudoku_logic::Step>::rating) }
        fn placed(&self) -> (Option<sudoku_core::Placement>,) { (&self.it,).pass_to(<sudoku_logic::Step>::placed) }
        fn removed(&self) -> (&[sudoku_core::Placement],) { (&self.it,).pass_to(<sudoku_logic::Step>::removed) }
        fn cells(&self) -> (&[usize],) { (&self.it,).pass_to(<sudoku_logic::Step>::cells) }
        fn reason(&self, a1: impl std::ops::Fn(u8) -> String) -> (String,) { (&self.it, a1).pass_to(<sudoku_logic::Step>::reason) }
        fn describe(&self, a1: impl std::ops::Fn(u8) -> String) -> (String,) { (&self.it, a1).pass_to(<sudoku_logic::Step>::describe) }
    }
    fn traits0<'any>(it: sudoku_logic::Step) -> impl Clone + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_logic::Steps
const _: () = {
    fn shape(it: sudoku_logic::Steps) {
        match it {
            sudoku_logic::Steps { .. } => { }
        }
    }
    impl<'any> Of<sudoku_logic::Steps> {
        fn new(a0: &sudoku_core::Puzzle, a1: &sudoku_core::Request) -> (sudoku_logic::Steps,) { (a0, a1).pass_to(<sudoku_logic::Steps>::new) }
        fn with_verdict(self, a1: &sudoku_core::Verdict) -> (sudoku_logic::Steps,) where sudoku_logic::Steps: Sized { (self.it, a1).pass_to(<sudoku_logic::Steps>::with_verdict) }
        fn with_ceiling(self, a1: sudoku_logic::Difficulty) -> (sudoku_logic::Steps,) where sudoku_logic::Steps: Sized { (self.it, a1).pass_to(<sudoku_logic::Steps>::with_ceiling) }
        fn position(&self) -> (sudoku_core::Puzzle,) { (&self.it,).pass_to(<sudoku_logic::Steps>::position) }
        fn end(&self) -> (Option<sudoku_logic::End>,) { (&self.it,).pass_to(<sudoku_logic::Steps>::end) }
        fn rate(self) -> (Result<sudoku_logic::Rated, sudoku_logic::End>,) where sudoku_logic::Steps: Sized { (self.it,).pass_to(<sudoku_logic::Steps>::rate) }
    }
    fn traits0<'any>(it: sudoku_logic::Steps) -> impl Iterator<Item = sudoku_logic::Step> + Send + Sync + std::fmt::Debug + std::iter::FusedIterator + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// sudoku_logic::Technique
const _: () = {
    fn shape(it: sudoku_logic::Technique) {
        match it {
            sudoku_logic::Technique::FullHouse => { }
            sudoku_logic::Technique::HiddenSingle => { }
            sudoku_logic::Technique::DirectPointing => { }
            sudoku_logic::Technique::DirectClaiming => { }
            sudoku_logic::Technique::DirectHiddenPair => { }
            sudoku_logic::Technique::NakedSingle => { }
            sudoku_logic::Technique::DirectHiddenTriple => { }
            sudoku_logic::Technique::Pointing => { }
            sudoku_logic::Technique::Claiming => { }
            sudoku_logic::Technique::NakedPair => { }
            sudoku_logic::Technique::XWing => { }
            sudoku_logic::Technique::HiddenPair => { }
            sudoku_logic::Technique::NakedTriple => { }
            sudoku_logic::Technique::Swordfish => { }
            sudoku_logic::Technique::HiddenTriple => { }
            sudoku_logic::Technique::Skyscraper => { }
            sudoku_logic::Technique::TwoStringKite => { }
            sudoku_logic::Technique::TurbotFish => { }
            sudoku_logic::Technique::XyWing => { }
            sudoku_logic::Technique::XyzWing => { }
            sudoku_logic::Technique::UniqueRectangle => { }
            sudoku_logic::Technique::UniqueLoop => { }
            sudoku_logic::Technique::NakedQuad => { }
            sudoku_logic::Technique::Jellyfish => { }
            sudoku_logic::Technique::HiddenQuad => { }
            sudoku_logic::Technique::XChain => { }
            sudoku_logic::Technique::WxyzWing => { }
            sudoku_logic::Technique::BugPlusOne => { }
            sudoku_logic::Technique::BugTypeTwo => { }
            sudoku_logic::Technique::VwxyzWing => { }
            sudoku_logic::Technique::Cycle => { }
            sudoku_logic::Technique::UvwxyzWing => { }
            sudoku_logic::Technique::XyChain => { }
            sudoku_logic::Technique::AlternatingChain => { }
            sudoku_logic::Technique::Nishio => { }
            sudoku_logic::Technique::CellForcingChains => { }
            sudoku_logic::Technique::HouseForcingChains => { }
            sudoku_logic::Technique::DynamicForcingChains => { }
            sudoku_logic::Technique::DynamicForcingChainsPlus => { }
            sudoku_logic::Technique::Reveal => { }
            _ => {}
        }
    }
    impl<'any> Of<sudoku_logic::Technique> {
        const ALL: &'static [sudoku_logic::Technique] = <sudoku_logic::Technique>::ALL;
        fn rating(self) -> (sudoku_logic::Rating,) where sudoku_logic::Technique: Sized { (self.it,).pass_to(<sudoku_logic::Technique>::rating) }
        const fn const_rating(self) -> sudoku_logic::Rating where sudoku_logic::Technique: Sized { <sudoku_logic::Technique>::rating(self.it) }
        fn name(self) -> (&'static str,) where sudoku_logic::Technique: Sized { (self.it,).pass_to(<sudoku_logic::Technique>::name) }
    }
    fn traits0<'any>(it: sudoku_logic::Technique) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};
