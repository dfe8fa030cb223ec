//! Learning a clause from a conflict, and forgetting the worse ones.

use std::cmp::Reverse;
use std::mem::take;

use super::{Cause, Learner, Mark};
use crate::learning::literal::Literal;

/// How much more a conflict counts towards activity than the one before it.
const GROWTH: f32 = 1.03;

/// Activities are scaled down on reaching this, long before they overflow.
const MOST_ACTIVITY: f32 = 1e20;

/// The conflicts over which the recent and the usual number of levels in a lesson are averaged.
const RECENT: f32 = 32.0;
const USUAL: u64 = 4096;

/// How far back it looks for a reason to drop a literal from a lesson.
const DEEPEST: u32 = 32;

/// After each forgetting it may keep so many more clauses, so that every search ends.
const MORE_LEARNT: usize = 100;

impl Learner {
    /// The failed literals of `cause`, one by one.
    #[inline]
    fn premise(&self, cause: Cause, index: usize) -> Option<Literal> {
        match cause {
            Cause::Pair(other) if index == 0 => Some(other),
            Cause::Clause(clause) if index + 1 < clause.length as usize => {
                Some(self.literals[clause.start as usize + index + 1])
            }
            _ => None,
        }
    }

    fn mark(&mut self, variable: usize, mark: Mark) {
        self.marks[variable] = mark;
        self.marked.push(variable);
    }

    /// Resolves a conflict back to one literal of the latest level, and goes back to where the clause
    /// that is left forces it.
    pub(super) fn learn(&mut self, failed: Literal, mut cause: Cause) {
        let mut lesson = take(&mut self.lesson);
        lesson.clear();
        lesson.push(failed);
        let (mut pending, mut place) = (self.blame(failed, &mut lesson), self.trail.len());
        loop {
            let mut index = 0;
            while let Some(literal) = self.premise(cause, index) {
                pending += self.blame(literal, &mut lesson);
                index += 1;
            }
            self.ticks += index as u64;
            place = self.trail[..place]
                .iter()
                .rposition(|literal| self.marks[literal.variable()] == Mark::Covered)
                .expect("a conflict involves the latest level");
            pending -= 1;
            if pending == 0 {
                break;
            }
            cause = self.causes[self.trail[place].variable()];
        }
        let forced = !self.trail[place];
        lesson[0] = forced;
        let levels =
            lesson.iter().fold(0u64, |levels, literal| levels | 1 << (self.levels[literal.variable()] % 64));
        lesson.retain(|&literal| literal == forced || !self.follows(literal, levels, 0));
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::None);

        let level = |literal: &Literal| self.levels[literal.variable()];
        if let Some(latest) = (1..lesson.len()).max_by_key(|&place| level(&lesson[place])) {
            lesson.swap(1, latest);
        }
        let glue = levels.count_ones();
        self.recent_glue += (glue as f32 - self.recent_glue) / RECENT;
        self.usual_glue += (glue as f32 - self.usual_glue) / self.conflicts.min(USUAL) as f32;
        self.retreat(lesson.get(1).map_or(0, level) as usize);
        let cause = if lesson.len() == 1 { Cause::Guess } else { self.store(&lesson) };
        if let Cause::Clause(clause) = cause {
            self.learnt.push((glue, clause));
        }
        self.assign(forced, cause);
        self.lesson = lesson;

        self.bump *= GROWTH;
        if self.bump > MOST_ACTIVITY {
            self.activity
                .iter_mut()
                .for_each(|activity| *activity = (*activity / self.bump).max(1.0 / MOST_ACTIVITY));
            self.bump = 1.0;
        }
    }

    /// Notes a failed literal behind a conflict, and gives 1 if it is new and of the latest level.
    #[inline]
    fn blame(&mut self, literal: Literal, lesson: &mut Vec<Literal>) -> usize {
        let (variable, level) = (literal.variable(), self.levels[literal.variable()] as usize);
        if level == 0 || self.marks[variable] == Mark::Covered {
            return 0;
        }
        self.mark(variable, Mark::Covered);
        self.activity[variable] += self.bump;
        if level < self.guesses.len() {
            lesson.push(literal);
        }
        usize::from(level == self.guesses.len())
    }

    /// Whether the rest of the lesson, which lies in `levels`, already makes `literal` fail.
    fn follows(&mut self, literal: Literal, levels: u64, depth: u32) -> bool {
        let cause = self.causes[literal.variable()];
        let mut index = 0;
        while let Some(premise) = self.premise(cause, index) {
            let (variable, level) = (premise.variable(), self.levels[premise.variable()]);
            self.ticks += 1;
            if level > 0 && self.marks[variable] == Mark::None {
                let follows = levels >> (level % 64) & 1 == 1
                    && depth < DEEPEST
                    && self.follows(premise, levels, depth + 1);
                self.mark(variable, if follows { Mark::Covered } else { Mark::Needed });
            }
            if self.marks[variable] == Mark::Needed {
                return false;
            }
            index += 1;
        }
        cause != Cause::Guess
    }

    /// Starts over with the better half of the learnt clauses.
    pub(super) fn forget(&mut self) {
        self.retreat(0);
        self.forget_at += MORE_LEARNT;
        let mut learnt = take(&mut self.learnt);
        learnt.sort_by_key(|&(glue, clause)| (glue, Reverse(clause.start)));
        learnt.truncate(learnt.len() / 2);
        learnt.sort_by_key(|&(_, clause)| clause.start);
        let old = take(&mut self.literals);
        self.ticks += old.len() as u64;
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in take(&mut self.kept) {
            self.add(old[clause.range()].iter().copied());
        }
        // `add` leaves out what is settled by now, and may leave no clause to store.
        let kept = self.kept.len();
        for (glue, clause) in learnt {
            self.add(old[clause.range()].iter().copied());
            self.learnt.extend(self.kept.drain(kept..).map(|clause| (glue, clause)));
        }
    }
}
