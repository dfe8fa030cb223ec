//! Simulated annealing.

use crate::{Landscape, Random, Timer};

/// The temperature is worked out at most this many times in a run.
const STAGES: u64 = 1000;

/// How the temperature falls from the first to the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Schedule {
    /// By the same factor at each step.
    #[default]
    Geometric,
    /// By the same amount at each step.
    Linear,
    /// As `first / (1 + a·ln(1 + step))`: fast at first, and then very slowly.
    Logarithmic,
}

impl Schedule {
    /// Every schedule.
    pub const ALL: &[Self] = &[Self::Geometric, Self::Linear, Self::Logarithmic];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Geometric => "geometric",
            Self::Linear => "linear",
            Self::Logarithmic => "logarithmic",
        }
    }
}

/// Draws one random move at each step. It takes a move that makes nothing worse, and one that
/// raises the cost by `d` with probability `exp(-d / temperature)`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Annealing {
    schedule: Schedule,
    first: f64,
    last: f64,
    steps: u64,
}

impl Annealing {
    /// Cools geometrically from the temperature `first` to `last` in `steps` steps.
    ///
    /// # Panics
    /// Unless both temperatures are finite and above 0.
    pub fn new(first: f64, last: f64, steps: u64) -> Self {
        assert!([first, last].iter().all(|t| t.is_finite() && *t > 0.0), "a temperature must be above 0");
        Self { schedule: Schedule::default(), first, last, steps }
    }

    /// Cools on another schedule.
    pub fn with_schedule(self, schedule: Schedule) -> Self {
        Self { schedule, ..self }
    }

    /// The temperature after `step` steps.
    pub fn temperature(&self, step: u64) -> f64 {
        let Self { first, last, .. } = *self;
        let (step, steps) = (step as f64, self.steps.max(1) as f64);
        match self.schedule {
            Schedule::Geometric => first * (last / first).powf(step / steps),
            Schedule::Linear => first + (last - first) * step / steps,
            Schedule::Logarithmic => first / (1.0 + (first / last - 1.0) * step.ln_1p() / steps.ln_1p()),
        }
    }

    /// Walks from `state` until it is a solution or the steps are used up. Gives the moves made.
    pub fn run(&self, state: &mut impl Landscape, random: &mut Random, timer: &mut Timer) -> u64 {
        let stage_length = self.steps.div_ceil(STAGES);
        let (mut moves, mut temperature, mut next_stage) = (0, self.first, 0);
        for step in 0..self.steps {
            if state.cost() == 0 || !timer.tick() {
                break;
            }
            if step == next_stage {
                temperature = self.temperature(step);
                next_stage = step.saturating_add(stage_length);
            }
            let Some(change) = state.random_move(random) else { break };
            let rise = state.cost_after(change).saturating_sub(state.cost());
            if rise == 0 || random.chance((-(rise as f64) / temperature).exp()) {
                state.make(change);
                moves += 1;
            }
        }
        moves
    }
}
