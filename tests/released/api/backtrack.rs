// @generated from backtrack 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// backtrack::ChoiceOrder
const _: () = {
    struct Caller;
    impl<P, This> Of<This, (Caller, P)> where P: backtrack::Problem, This: ?Sized + backtrack::ChoiceOrder<P> {
        fn arrange(&mut self, a1: &P, a2: P::Part, a3: &mut [P::Choice]) -> ((),) { (&mut self.it, a1, a2, a3).pass_to(<This as backtrack::ChoiceOrder<P>>::arrange) }
        fn supertraits(self) -> impl Sized +  where This: Sized { self.it }
    }
    fn object<P>(_: &dyn backtrack::ChoiceOrder<P>) where P: backtrack::Problem {}
    struct Least<T>(*const T);
    impl<P, Any> backtrack::ChoiceOrder<P> for Least<(P, Any)> where P: backtrack::Problem, Any: Sized, Self:  {
        fn arrange(&mut self, a1: &P, a2: P::Part, a3: &mut [P::Choice]) -> () { any::<_>() }
    }
    fn traits0<'any, P, F>(it: F) -> impl backtrack::ChoiceOrder<P> where P: backtrack::Problem, F: std::ops::FnMut(&P, P::Part, &mut [P::Choice]) -> () { it }
};

// backtrack::OutOfMoves
const _: () = {
    fn shape(it: backtrack::OutOfMoves) {
        match it {
            backtrack::OutOfMoves => { }
        }
    }
    fn traits0<'any>(it: backtrack::OutOfMoves) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// backtrack::PartOrder
const _: () = {
    struct Caller;
    impl<P, This> Of<This, (Caller, P)> where P: backtrack::Problem, This: ?Sized + backtrack::PartOrder<P> {
        fn next_part(&mut self, a1: &P) -> (Option<P::Part>,) { (&mut self.it, a1).pass_to(<This as backtrack::PartOrder<P>>::next_part) }
        fn supertraits(self) -> impl Sized +  where This: Sized { self.it }
    }
    fn object<P>(_: &dyn backtrack::PartOrder<P>) where P: backtrack::Problem {}
    struct Least<T>(*const T);
    impl<P, Any> backtrack::PartOrder<P> for Least<(P, Any)> where P: backtrack::Problem, Any: Sized, Self:  {
        fn next_part(&mut self, a1: &P) -> Option<P::Part> { any::<_>() }
    }
    fn traits0<'any, P, F>(it: F) -> impl backtrack::PartOrder<P> where P: backtrack::Problem, F: std::ops::FnMut(&P) -> Option<P::Part> { it }
};

// backtrack::Problem
const _: () = {
    struct Caller;
    impl<This> Of<This, (Caller,)> where This: ?Sized + backtrack::Problem {
        fn Part(it: <This as backtrack::Problem>::Part) -> impl Sized + Copy { it }
        fn Choice(it: <This as backtrack::Problem>::Choice) -> impl Sized + Copy { it }
        fn is_solved(&self) -> (bool,) { (&self.it,).pass_to(<This as backtrack::Problem>::is_solved) }
        fn next_part(&self) -> (Option<This::Part>,) { (&self.it,).pass_to(<This as backtrack::Problem>::next_part) }
        fn choices(&self, a1: This::Part) -> (Vec<This::Choice>,) { (&self.it, a1).pass_to(<This as backtrack::Problem>::choices) }
        fn make(&mut self, a1: This::Part, a2: This::Choice) -> ((),) { (&mut self.it, a1, a2).pass_to(<This as backtrack::Problem>::make) }
        fn undo(&mut self, a1: This::Part, a2: This::Choice) -> ((),) { (&mut self.it, a1, a2).pass_to(<This as backtrack::Problem>::undo) }
        fn is_dead_end(&self) -> (bool,) { (&self.it,).pass_to(<This as backtrack::Problem>::is_dead_end) }
        fn forced_move(&self) -> (Option<(This::Part, This::Choice)>,) { (&self.it,).pass_to(<This as backtrack::Problem>::forced_move) }
        fn supertraits(self) -> impl Sized +  where This: Sized { self.it }
    }
    fn object<Part, Choice>(_: &dyn backtrack::Problem<Part = Part, Choice = Choice>) where Part: Sized, Choice: Sized {}
    struct Least<T>(*const T);
    impl<Any, Part, Choice> backtrack::Problem for Least<(Any, Part, Choice)> where Any: Sized, Self: , Part: Copy, Choice: Copy {
        type Part = Part;
        type Choice = Choice;
        fn is_solved(&self) -> bool { any::<_>() }
        fn next_part(&self) -> Option<Self::Part> { any::<_>() }
        fn choices(&self, a1: Self::Part) -> Vec<Self::Choice> { any::<_>() }
        fn make(&mut self, a1: Self::Part, a2: Self::Choice) -> () { any::<_>() }
        fn undo(&mut self, a1: Self::Part, a2: Self::Choice) -> () { any::<_>() }
    }
    struct Most<T>(*const T);
    impl<Any, Part, Choice> backtrack::Problem for Most<(Any, Part, Choice)> where Any: Sized, Self: , Part: Copy, Choice: Copy {
        type Part = Part;
        type Choice = Choice;
        fn is_solved(&self) -> bool { any::<_>() }
        fn next_part(&self) -> Option<Self::Part> { any::<_>() }
        fn choices(&self, a1: Self::Part) -> Vec<Self::Choice> { any::<_>() }
        fn make(&mut self, a1: Self::Part, a2: Self::Choice) -> () { any::<_>() }
        fn undo(&mut self, a1: Self::Part, a2: Self::Choice) -> () { any::<_>() }
        fn is_dead_end(&self) -> bool { any::<_>() }
        fn forced_move(&self) -> Option<(Self::Part, Self::Choice)> { any::<_>() }
    }
};

// backtrack::Race
const _: () = {
    fn shape<'a, P>(it: backtrack::Race<'a, P>) where P: backtrack::Problem {
        match it {
            backtrack::Race { .. } => { }
        }
    }
    impl<'any, 'a, P> Of<backtrack::Race<'a, P>> where P: backtrack::Problem {
        fn new(a0: impl std::iter::IntoIterator<Item = backtrack::Search<'a, P>>) -> (backtrack::Race<'a, P>,) { (a0,).pass_to(<backtrack::Race<'a, P>>::new) }
        fn searches(&self) -> (&[backtrack::Search<'a, P>],) { (&self.it,).pass_to(<backtrack::Race<'a, P>>::searches) }
        fn winner(&self) -> (Option<usize>,) { (&self.it,).pass_to(<backtrack::Race<'a, P>>::winner) }
        fn step(&mut self) -> ((usize, backtrack::Step<P::Part, P::Choice>),) { (&mut self.it,).pass_to(<backtrack::Race<'a, P>>::step) }
        fn next_solution(&mut self) -> (Result<Option<&P>, backtrack::OutOfMoves>,) { (&mut self.it,).pass_to(<backtrack::Race<'a, P>>::next_solution) }
    }
    fn traits0<'any, 'a, P>(it: backtrack::Race<'a, P>) -> impl std::marker::Unpin where P: std::marker::Unpin, <P as backtrack::Problem>::Part: std::marker::Unpin, <P as backtrack::Problem>::Choice: std::marker::Unpin, P: backtrack::Problem { it }
    fn traits1<'any, P>(it: backtrack::Race<'any, P>) -> impl std::fmt::Debug where P: backtrack::Problem { it }
};

// backtrack::Search
const _: () = {
    fn shape<'a, P>(it: backtrack::Search<'a, P>) where P: backtrack::Problem {
        match it {
            backtrack::Search { .. } => { }
        }
    }
    impl<'any, 'a, P> Of<backtrack::Search<'a, P>> where P: backtrack::Problem {
        fn new(a0: P) -> (backtrack::Search<'a, P>,) { (a0,).pass_to(<backtrack::Search<'a, P>>::new) }
        fn with_part_order(self, a1: impl backtrack::PartOrder<P> + 'a) -> (backtrack::Search<'a, P>,) where backtrack::Search<'a, P>: Sized { (self.it, a1).pass_to(<backtrack::Search<'a, P>>::with_part_order) }
        fn with_choice_order(self, a1: impl backtrack::ChoiceOrder<P> + 'a) -> (backtrack::Search<'a, P>,) where backtrack::Search<'a, P>: Sized { (self.it, a1).pass_to(<backtrack::Search<'a, P>>::with_choice_order) }
        fn with_forced_moves(self, a1: bool) -> (backtrack::Search<'a, P>,) where backtrack::Search<'a, P>: Sized { (self.it, a1).pass_to(<backtrack::Search<'a, P>>::with_forced_moves) }
        fn with_budget(self, a1: u64) -> (backtrack::Search<'a, P>,) where backtrack::Search<'a, P>: Sized { (self.it, a1).pass_to(<backtrack::Search<'a, P>>::with_budget) }
        fn problem(&self) -> (&P,) { (&self.it,).pass_to(<backtrack::Search<'a, P>>::problem) }
        fn moves(&self) -> (u64,) { (&self.it,).pass_to(<backtrack::Search<'a, P>>::moves) }
        fn path(&self) -> (impl Iterator<Item = (P::Part, P::Choice)>,) { (&self.it,).pass_to(<backtrack::Search<'a, P>>::path) }
        fn depth(&self) -> (usize,) { (&self.it,).pass_to(<backtrack::Search<'a, P>>::depth) }
        fn step(&mut self) -> (backtrack::Step<P::Part, P::Choice>,) { (&mut self.it,).pass_to(<backtrack::Search<'a, P>>::step) }
        fn next_solution(&mut self) -> (Result<Option<&P>, backtrack::OutOfMoves>,) { (&mut self.it,).pass_to(<backtrack::Search<'a, P>>::next_solution) }
        fn count_solutions(&mut self) -> (Result<u64, backtrack::OutOfMoves>,) { (&mut self.it,).pass_to(<backtrack::Search<'a, P>>::count_solutions) }
    }
    fn traits0<'any, 'a, P>(it: backtrack::Search<'a, P>) -> impl std::marker::Unpin where P: std::marker::Unpin, <P as backtrack::Problem>::Part: std::marker::Unpin, <P as backtrack::Problem>::Choice: std::marker::Unpin, P: backtrack::Problem { it }
    fn traits1<'any, P>(it: backtrack::Search<'any, P>) -> impl std::fmt::Debug where P: backtrack::Problem { it }
};

// backtrack::Step
const _: () = {
    fn shape<Part, Choice>(it: backtrack::Step<Part, Choice>) {
        match it {
            backtrack::Step::Chose(ref f0, ref f1) => { let _: Exactly<Part> = type_of(f0); let _: Exactly<Choice> = type_of(f1); }
            backtrack::Step::Forced(ref f0, ref f1) => { let _: Exactly<Part> = type_of(f0); let _: Exactly<Choice> = type_of(f1); }
            backtrack::Step::Undid(ref f0, ref f1) => { let _: Exactly<Part> = type_of(f0); let _: Exactly<Choice> = type_of(f1); }
            backtrack::Step::Solved => { }
            backtrack::Step::Exhausted => { }
            backtrack::Step::OutOfMoves => { }
            _ => {}
        }
    }
    fn traits0<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl Clone where Part: Clone, Choice: Clone { it }
    fn traits1<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl Copy where Part: Copy, Choice: Copy { it }
    fn traits2<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl Send where Part: Send, Choice: Send { it }
    fn traits3<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl Sync where Part: Sync, Choice: Sync { it }
    fn traits4<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl std::cmp::Eq where Part: std::cmp::Eq, Choice: std::cmp::Eq { it }
    fn traits5<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl std::cmp::PartialEq where Part: std::cmp::PartialEq, Choice: std::cmp::PartialEq { it }
    fn traits6<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl std::fmt::Debug where Part: std::fmt::Debug, Choice: std::fmt::Debug { it }
    fn traits7<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl std::marker::Unpin where Part: std::marker::Unpin, Choice: std::marker::Unpin { it }
    fn traits8<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl std::panic::RefUnwindSafe where Part: std::panic::RefUnwindSafe, Choice: std::panic::RefUnwindSafe { it }
    fn traits9<'any, Part, Choice>(it: backtrack::Step<Part, Choice>) -> impl std::panic::UnwindSafe where Part: std::panic::UnwindSafe, Choice: std::panic::UnwindSafe { it }
};

// backtrack::combine
const _: () = {
    fn combine<'a, P>(a0: Vec<std::boxed::Box<dyn backtrack::ChoiceOrder<P> + 'a>>) -> (impl backtrack::ChoiceOrder<P> + 'a,) where P: backtrack::Problem<Choice: std::cmp::PartialEq> + 'a { (a0,).pass_to(backtrack::combine::<P>) }
};
