//! Conflict-driven clause learning.

mod lessons;

use std::mem::take;

use super::literal::Literal;

/// The learnt clauses at which it first forgets some.
const MOST_LEARNT: usize = 2000;

/// It starts over when recent lessons span so many times the usual number of levels, but not within so many
/// conflicts of the last time.
const WORSE: f32 = 1.1;
const FEWEST_CONFLICTS: u64 = 50;

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// A guess, or a fact from before any guess.
    Guess,
    /// A clause of it and this one.
    Pair(Literal),
    Clause(Clause),
}

/// A part of `literals`. The first two are watched.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Clause {
    start: u32,
    length: u32,
}

impl Clause {
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }
}

#[derive(Clone, Copy)]
struct Watch {
    /// Another of the clause's literals. While it holds, the clause needs no look.
    blocker: Literal,
    clause: Clause,
}

/// What the lesson in hand has made of a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It is in the lesson, or follows from it.
    Covered,
    /// It is known not to follow.
    Needed,
}

pub(super) enum Step {
    Paused,
    /// Every variable that may be guessed has a value.
    Satisfied,
    Refuted,
}

#[derive(Default)]
pub(super) struct Learner {
    /// For each literal: whether it holds, the literals that it implies, and the clauses that watch it.
    truth: Vec<Option<bool>>,
    implied: Vec<Vec<Literal>>,
    watches: Vec<Vec<Watch>>,
    /// For each variable.
    levels: Vec<u32>,
    causes: Vec<Cause>,
    activity: Vec<f32>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// The number of variables, from the first, that may be guessed.
    guessable: usize,
    /// The clauses of three or more literals.
    literals: Vec<Literal>,
    kept: Vec<Clause>,
    /// Each with its glue: the number of levels that it spanned.
    learnt: Vec<(u32, Clause)>,
    /// What holds, in order, and how much of that the watches have heard of.
    trail: Vec<Literal>,
    heard: usize,
    /// The length of the trail before each guess.
    guesses: Vec<usize>,
    /// Room for a clause.
    lesson: Vec<Literal>,
    /// What a conflict adds to the activity of its variables.
    bump: f32,
    is_refuted: bool,
    recent_glue: f32,
    usual_glue: f32,
    restart_at: u64,
    forget_at: usize,
    /// A measure of its work that, unlike time, repeats.
    ticks: u64,
    pub(super) nodes: u64,
    pub(super) conflicts: u64,
}

impl Learner {
    pub(super) fn new() -> Self {
        Self { bump: 1.0, forget_at: MOST_LEARNT, ..Self::default() }
    }

    pub(super) fn variable(&mut self) -> Literal {
        self.truth.extend([None; 2]);
        self.implied.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.levels.push(0);
        self.causes.push(Cause::Guess);
        self.activity.push(0.0);
        self.marks.push(Mark::None);
        Literal::of(self.levels.len() as u32 - 1)
    }

    /// Only the variables made so far will be guessed.
    pub(super) fn close_guesses(&mut self) {
        self.guessable = self.levels.len();
    }

    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.truth[literal.index()] == Some(true)
    }

    fn fails(&self, literal: Literal) -> bool {
        self.truth[literal.index()] == Some(false)
    }

    /// Adds a clause for good.
    pub(super) fn add(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.retreat(0);
        let mut clause = take(&mut self.lesson);
        clause.clear();
        clause.extend(literals.into_iter().filter(|&literal| !self.fails(literal)));
        clause.sort_unstable();
        clause.dedup();
        match clause[..] {
            _ if clause.iter().any(|&literal| self.holds(literal)) => {}
            [] => self.is_refuted = true,
            [only] => self.assign(only, Cause::Guess),
            _ => {
                if let Cause::Clause(stored) = self.store(&clause) {
                    self.kept.push(stored);
                }
            }
        }
        self.lesson = clause;
    }

    /// Stores a clause of two or more literals, and gives it as the cause of the first.
    fn store(&mut self, literals: &[Literal]) -> Cause {
        if let [first, second] = *literals {
            self.implied[(!first).index()].push(second);
            self.implied[(!second).index()].push(first);
            return Cause::Pair(second);
        }
        let clause = Clause { start: self.literals.len() as u32, length: literals.len() as u32 };
        self.literals.extend(literals);
        self.watches[literals[0].index()].push(Watch { blocker: literals[1], clause });
        self.watches[literals[1].index()].push(Watch { blocker: literals[0], clause });
        Cause::Clause(clause)
    }

    #[inline]
    fn assign(&mut self, literal: Literal, cause: Cause) {
        (self.truth[literal.index()], self.truth[(!literal).index()]) = (Some(true), Some(false));
        (self.levels[literal.variable()], self.causes[literal.variable()]) =
            (self.guesses.len() as u32, cause);
        self.trail.push(literal);
    }

    fn retreat(&mut self, level: usize) {
        let Some(&length) = self.guesses.get(level) else { return };
        for literal in self.trail.drain(length..) {
            (self.truth[literal.index()], self.truth[(!literal).index()]) = (None, None);
        }
        self.guesses.truncate(level);
        self.heard = length;
    }

    /// Searches for about so many `ticks`.
    pub(super) fn advance(&mut self, ticks: u64) -> Step {
        let limit = self.ticks + ticks;
        while !self.is_refuted {
            if self.ticks >= limit {
                return Step::Paused;
            }
            if let Err((literal, cause)) = self.propagate() {
                self.conflicts += 1;
                self.is_refuted = self.guesses.is_empty();
                if !self.is_refuted {
                    self.learn(literal, cause);
                }
            } else if self.learnt.len() >= self.forget_at {
                self.forget();
            } else if self.conflicts >= self.restart_at && self.recent_glue > WORSE * self.usual_glue {
                self.restart_at = self.conflicts + FEWEST_CONFLICTS;
                self.retreat(0);
            } else {
                let Some(variable) = self.most_active() else { return Step::Satisfied };
                self.nodes += 1;
                self.ticks += self.guessable as u64 / 8;
                self.guesses.push(self.trail.len());
                // To place a value says far more than to rule it out.
                self.assign(Literal::of(variable as u32), Cause::Guess);
            }
        }
        Step::Refuted
    }

    /// The most active variable that has no value and may be guessed.
    fn most_active(&self) -> Option<usize> {
        let (mut best, mut highest) = (None, -1.0);
        for (variable, &activity) in self.activity[..self.guessable].iter().enumerate() {
            if activity > highest && self.truth[2 * variable].is_none() {
                (best, highest) = (Some(variable), activity);
            }
        }
        best
    }

    /// The error is a literal that fails, and a cause for it to hold.
    fn propagate(&mut self) -> Result<(), (Literal, Cause)> {
        let mut paired = self.heard;
        loop {
            // Pairs go first: they are cheap, and make short lessons.
            while let Some(&literal) = self.trail.get(paired) {
                paired += 1;
                let count = self.implied[literal.index()].len();
                self.ticks += 2 + count as u64 / 4;
                for index in 0..count {
                    let other = self.implied[literal.index()][index];
                    match self.truth[other.index()] {
                        None => self.assign(other, Cause::Pair(!literal)),
                        Some(false) => return Err((other, Cause::Pair(!literal))),
                        Some(true) => {}
                    }
                }
            }
            let Some(&literal) = self.trail.get(self.heard) else { return Ok(()) };
            self.heard += 1;
            let mut watches = take(&mut self.watches[(!literal).index()]);
            let result = self.visit(!literal, &mut watches);
            self.watches[(!literal).index()] = watches;
            result?;
        }
    }

    /// Finds the clauses that watch `failed` another literal to watch.
    #[inline]
    fn visit(&mut self, failed: Literal, watches: &mut Vec<Watch>) -> Result<(), (Literal, Cause)> {
        self.ticks += watches.len() as u64 / 2;
        let mut index = 0;
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if self.holds(watch.blocker) {
                continue;
            }
            self.ticks += 3;
            let (clause, truth) = (watch.clause, &self.truth);
            let literals = &mut self.literals[clause.range()];
            let other = literals[usize::from(literals[0] == failed)];
            watch.blocker = other;
            if truth[other.index()] == Some(true) {
                continue;
            }
            (literals[0], literals[1]) = (other, failed);
            match literals[2..].iter().position(|literal| truth[literal.index()] != Some(false)) {
                Some(place) if truth[literals[2 + place].index()] == Some(true) => {
                    watch.blocker = literals[2 + place]
                }
                Some(place) => {
                    literals.swap(1, 2 + place);
                    index -= 1;
                    self.watches[literals[1].index()].push(watches.swap_remove(index));
                }
                None if truth[other.index()].is_none() => self.assign(other, Cause::Clause(clause)),
                None => return Err((other, Cause::Clause(clause))),
            }
        }
        Ok(())
    }
}
