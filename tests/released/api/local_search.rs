// @generated from local_search 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// local_search::Annealing
const _: () = {
    fn shape(it: local_search::Annealing) {
        match it {
            local_search::Annealing { .. } => { }
        }
    }
    impl<'any> Of<local_search::Annealing> {
        fn new(a0: f64, a1: f64, a2: u64) -> (local_search::Annealing,) { (a0, a1, a2).pass_to(<local_search::Annealing>::new) }
        fn with_schedule(self, a1: local_search::Schedule) -> (local_search::Annealing,) where local_search::Annealing: Sized { (self.it, a1).pass_to(<local_search::Annealing>::with_schedule) }
        fn temperature(&self, a1: u64) -> (f64,) { (&self.it, a1).pass_to(<local_search::Annealing>::temperature) }
        fn run(&self, a1: &mut (impl local_search::Landscape), a2: &mut local_search::Random, a3: &mut local_search::Timer) -> (u64,) { (&self.it, a1, a2, a3).pass_to(<local_search::Annealing>::run) }
    }
    fn traits0<'any>(it: local_search::Annealing) -> impl Clone + Copy + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// local_search::Genetic
const _: () = {
    fn shape(it: local_search::Genetic) {
        match it {
            local_search::Genetic { .. } => { }
        }
    }
    impl<'any> Of<local_search::Genetic> {
        fn new(a0: usize, a1: u64) -> (local_search::Genetic,) { (a0, a1).pass_to(<local_search::Genetic>::new) }
        fn with_elite(self, a1: usize) -> (local_search::Genetic,) where local_search::Genetic: Sized { (self.it, a1).pass_to(<local_search::Genetic>::with_elite) }
        fn with_tournament(self, a1: usize) -> (local_search::Genetic,) where local_search::Genetic: Sized { (self.it, a1).pass_to(<local_search::Genetic>::with_tournament) }
        fn with_mutation(self, a1: f64) -> (local_search::Genetic,) where local_search::Genetic: Sized { (self.it, a1).pass_to(<local_search::Genetic>::with_mutation) }
        fn run<S>(&self, a1: &S, a2: &mut local_search::Random, a3: &mut local_search::Timer) -> ((S::Genome, u64),) where S: local_search::Species { (&self.it, a1, a2, a3).pass_to(<local_search::Genetic>::run::<S>) }
    }
    fn traits0<'any>(it: local_search::Genetic) -> impl Clone + Copy + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// local_search::HillClimbing
const _: () = {
    fn shape(it: local_search::HillClimbing) {
        match it {
            local_search::HillClimbing { .. } => { }
        }
    }
    impl<'any> Of<local_search::HillClimbing> {
        fn steepest(a0: u64) -> (local_search::HillClimbing,) { (a0,).pass_to(<local_search::HillClimbing>::steepest) }
        fn stochastic() -> (local_search::HillClimbing,) { ().pass_to(<local_search::HillClimbing>::stochastic) }
        fn first_choice(a0: u64) -> (local_search::HillClimbing,) { (a0,).pass_to(<local_search::HillClimbing>::first_choice) }
        fn with_restarts(self, a1: u64) -> (local_search::HillClimbing,) where local_search::HillClimbing: Sized { (self.it, a1).pass_to(<local_search::HillClimbing>::with_restarts) }
        fn run<L>(&self, a1: &mut L, a2: &mut local_search::Random, a3: &mut local_search::Timer) -> (u64,) where L: local_search::Landscape + Clone { (&self.it, a1, a2, a3).pass_to(<local_search::HillClimbing>::run::<L>) }
    }
    fn traits0<'any>(it: local_search::HillClimbing) -> impl Clone + Copy + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// local_search::Landscape
const _: () = {
    struct Caller;
    impl<This> Of<This, (Caller,)> where This: ?Sized + local_search::Landscape {
        fn Move(it: <This as local_search::Landscape>::Move) -> impl Sized + Copy { it }
        fn cost(&self) -> (u64,) { (&self.it,).pass_to(<This as local_search::Landscape>::cost) }
        fn cost_after(&self, a1: This::Move) -> (u64,) { (&self.it, a1).pass_to(<This as local_search::Landscape>::cost_after) }
        fn make(&mut self, a1: This::Move) -> ((),) { (&mut self.it, a1).pass_to(<This as local_search::Landscape>::make) }
        fn moves(&self) -> (impl Iterator<Item = This::Move>,) { (&self.it,).pass_to(<This as local_search::Landscape>::moves) }
        fn random_move(&self, a1: &mut local_search::Random) -> (Option<This::Move>,) { (&self.it, a1).pass_to(<This as local_search::Landscape>::random_move) }
        fn randomize(&mut self, a1: &mut local_search::Random) -> ((),) { (&mut self.it, a1).pass_to(<This as local_search::Landscape>::randomize) }
        fn supertraits(self) -> impl Sized +  where This: Sized { self.it }
    }
    struct Least<T>(*const T);
    impl<Any, Move, From_moves> local_search::Landscape for Least<(Any, Move, From_moves)> where Any: Sized, Self: , Move: Copy, From_moves: Iterator<Item = Move> {
        type Move = Move;
        fn cost(&self) -> u64 { any::<_>() }
        fn cost_after(&self, a1: Self::Move) -> u64 { any::<_>() }
        fn make(&mut self, a1: Self::Move) -> () { any::<_>() }
        fn moves(&self) -> impl Iterator<Item = Self::Move> { any::<From_moves>() }
        fn random_move(&self, a1: &mut local_search::Random) -> Option<Self::Move> { any::<_>() }
        fn randomize(&mut self, a1: &mut local_search::Random) -> () { any::<_>() }
    }
};

// local_search::Random
const _: () = {
    fn shape(it: local_search::Random) {
        match it {
            local_search::Random { .. } => { }
        }
    }
    impl<'any> Of<local_search::Random> {
        fn new(a0: u64) -> (local_search::Random,) { (a0,).pass_to(<local_search::Random>::new) }
        fn next_seed(&mut self) -> (u64,) { (&mut self.it,).pass_to(<local_search::Random>::next_seed) }
        fn below(&mut self, a1: usize) -> (usize,) { (&mut self.it, a1).pass_to(<local_search::Random>::below) }
        fn chance(&mut self, a1: f64) -> (bool,) { (&mut self.it, a1).pass_to(<local_search::Random>::chance) }
        fn shuffle<T>(&mut self, a1: &mut [T]) -> ((),) { (&mut self.it, a1).pass_to(<local_search::Random>::shuffle::<T>) }
    }
    fn traits0<'any>(it: local_search::Random) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// local_search::Schedule
const _: () = {
    fn shape(it: local_search::Schedule) {
        match it {
            local_search::Schedule::Geometric => { }
            local_search::Schedule::Linear => { }
            local_search::Schedule::Logarithmic => { }
            _ => {}
        }
    }
    fn traits0<'any>(it: local_search::Schedule) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// local_search::Species
const _: () = {
    struct Caller;
    impl<This> Of<This, (Caller,)> where This: ?Sized + local_search::Species {
        fn Genome(it: <This as local_search::Species>::Genome) -> impl Sized + Clone { it }
        fn cost(&self, a1: &This::Genome) -> (u64,) { (&self.it, a1).pass_to(<This as local_search::Species>::cost) }
        fn random(&self, a1: &mut local_search::Random) -> (This::Genome,) { (&self.it, a1).pass_to(<This as local_search::Species>::random) }
        fn cross(&self, a1: &This::Genome, a2: &This::Genome, a3: &mut local_search::Random) -> (This::Genome,) { (&self.it, a1, a2, a3).pass_to(<This as local_search::Species>::cross) }
        fn mutate(&self, a1: &mut This::Genome, a2: &mut local_search::Random) -> ((),) { (&self.it, a1, a2).pass_to(<This as local_search::Species>::mutate) }
        fn supertraits(self) -> impl Sized +  where This: Sized { self.it }
    }
    fn object<Genome>(_: &dyn local_search::Species<Genome = Genome>) where Genome: Sized {}
    struct Least<T>(*const T);
    impl<Any, Genome> local_search::Species for Least<(Any, Genome)> where Any: Sized, Self: , Genome: Clone {
        type Genome = Genome;
        fn cost(&self, a1: &Self::Genome) -> u64 { any::<_>() }
        fn random(&self, a1: &mut local_search::Random) -> Self::Genome { any::<_>() }
        fn cross(&self, a1: &Self::Genome, a2: &Self::Genome, a3: &mut local_search::Random) -> Self::Genome { any::<_>() }
        fn mutate(&self, a1: &mut Self::Genome, a2: &mut local_search::Random) -> () { any::<_>() }
    }
};

// local_search::Timer
const _: () = {
    fn shape(it: local_search::Timer) {
        match it {
            local_search::Timer { .. } => { }
        }
    }
    impl<'any> Of<local_search::Timer> {
        fn new(a0: std::time::Duration) -> (local_search::Timer,) { (a0,).pass_to(<local_search::Timer>::new) }
        fn unlimited() -> (local_search::Timer,) { ().pass_to(<local_search::Timer>::unlimited) }
        fn check(&mut self) -> (bool,) { (&mut self.it,).pass_to(<local_search::Timer>::check) }
        fn tick(&mut self) -> (bool,) { (&mut self.it,).pass_to(<local_search::Timer>::tick) }
        fn has_run_out(&self) -> (bool,) { (&self.it,).pass_to(<local_search::Timer>::has_run_out) }
    }
    fn traits0<'any>(it: local_search::Timer) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};
