//! A generational genetic algorithm.

use crate::{Random, Timer};

/// What a [`Genetic`] search needs to know about a problem.
pub trait Species {
    /// One individual: a complete state of the problem.
    type Genome: Clone;

    /// How bad an individual is. A solution costs 0.
    fn cost(&self, genome: &Self::Genome) -> u64;

    /// A random individual.
    fn random(&self, random: &mut Random) -> Self::Genome;

    /// A child that takes after both parents.
    fn cross(&self, mother: &Self::Genome, father: &Self::Genome, random: &mut Random) -> Self::Genome;

    /// Makes a small random change.
    fn mutate(&self, genome: &mut Self::Genome, random: &mut Random);
}

/// Breeds one generation after another.
///
/// The elite, the few of lowest cost, live on unchanged. Every other place goes to a child, perhaps
/// mutated, of two parents. Each parent is the best of a tournament among random individuals.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Genetic {
    population: usize,
    generations: u64,
    elite: usize,
    tournament: usize,
    mutation: f64,
}

struct Individual<G> {
    genome: G,
    cost: u64,
}

impl Genetic {
    /// A search with an elite of 2 and tournaments of 3, in which 80% of children mutate.
    /// A population is at least 2.
    pub fn new(population: usize, generations: u64) -> Self {
        Self { population: population.max(2), generations, elite: 2, tournament: 3, mutation: 0.8 }
    }

    /// Keeps this many of the best. One place is always left for a child.
    pub fn with_elite(self, elite: usize) -> Self {
        Self { elite, ..self }
    }

    /// Picks each parent from this many; 0 counts as 1.
    pub fn with_tournament(self, tournament: usize) -> Self {
        Self { tournament, ..self }
    }

    /// Mutates each child with this probability.
    pub fn with_mutation(self, mutation: f64) -> Self {
        Self { mutation, ..self }
    }

    /// Gives the best individual of the last generation, and the number of generations bred.
    pub fn run<S: Species>(&self, species: &S, random: &mut Random, timer: &mut Timer) -> (S::Genome, u64) {
        self.watch(species, random, timer, |_, _, _| {})
    }

    /// The same, and shows `watcher` the number of each generation, its best individual, and her cost.
    pub fn watch<S: Species>(
        &self,
        species: &S,
        random: &mut Random,
        timer: &mut Timer,
        mut watcher: impl FnMut(u64, &S::Genome, u64),
    ) -> (S::Genome, u64) {
        let rate = |genome| Individual { cost: species.cost(&genome), genome };
        let mut population = vec![rate(species.random(random))];
        while population.len() < self.population && timer.check() {
            population.push(rate(species.random(random)));
        }
        let mut generation = 0;
        loop {
            // The last generation is not sorted: a huge one would outlast the timer.
            let best = (0..population.len()).min_by_key(|&index| population[index].cost).unwrap_or(0);
            watcher(generation, &population[best].genome, population[best].cost);
            if population[best].cost == 0 || generation == self.generations || !timer.check() {
                return (population.swap_remove(best).genome, generation);
            }
            population.sort_by_key(|individual| individual.cost);
            let elite = self.elite.min(self.population - 1);
            let mut children = Vec::with_capacity(self.population);
            for _ in elite..self.population {
                let (mother, father) = (self.select(&population, random), self.select(&population, random));
                let mut child = species.cross(mother, father, random);
                if random.chance(self.mutation) {
                    species.mutate(&mut child, random);
                }
                children.push(rate(child));
                if !timer.check() {
                    break;
                }
            }
            // Children come first, so that one as good as the elite replaces it and the search can drift.
            children.extend(population.drain(..elite));
            population = children;
            generation += 1;
        }
    }

    /// The population is sorted, so the lowest index drawn wins the tournament.
    fn select<'a, G>(&self, population: &'a [Individual<G>], random: &mut Random) -> &'a G {
        let first = random.below(population.len());
        let winner = (1..self.tournament).map(|_| random.below(population.len())).fold(first, usize::min);
        &population[winner].genome
    }
}
