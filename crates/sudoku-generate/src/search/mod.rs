//! The search for one puzzle: fresh drafts first, and then walks from the best of them.

mod finish;
mod fresh;
mod moves;
mod walk;

pub(crate) use fresh::Source;

use self::finish::{Finisher, Gap};
use crate::aim::Aim;
use crate::dig::SMALL;
use crate::draft::Draft;
use crate::judge::Judge;
use crate::{Difficulty, GenerateError};

/// Drafts that are made in a round. Plain 9×9 ones are dug at once.
const ROUND: u64 = 16;

/// Drafts before the first walk. Most requests are met by one, and so get a puzzle that no walk has shaped.
const BEFORE_WALKING: u64 = 32;

/// The moves without progress that end the first walk. Each later one is allowed this many more.
const PATIENCE: u64 = 60;

/// Finds the puzzle with this `number`. Its `first` draft may have been dug already.
pub(crate) fn find(source: &Source, number: u64, first: Option<Draft>) -> Result<Draft, GenerateError> {
    let (settings, side) = (source.settings, source.settings.rules.side());
    let difficulty = settings.difficulty_of(number);
    let aim = Aim::new(settings, difficulty);
    let judge = Judge::new(&aim, side, source.request);
    let mut finisher = Finisher { settings, judge, rng: source.stream(number, u64::MAX) };
    // Enough for what one draft in hundreds is like, yet soon over where there is none.
    let most = match side {
        ..=4 => 2048,
        5..=6 => 8192,
        7..=SMALL => 32_768,
        _ => 20_000 / settings.rules.cell_count() as u64 + 1,
    };
    // Drafts alone cover the smallest grids, and on large ones a move costs as much as a draft.
    let may_walk = side > 4 && (side <= SMALL || settings.pattern.is_some());
    let (mut ready, mut best) = (Vec::from_iter(first.map(Some)), None::<(Gap, Draft)>);
    let (mut attempts, mut patience) = (0, 0);
    while attempts < most && !finisher.judge.is_spent() {
        if ready.is_empty() {
            ready = source.drafts(number, attempts..most.min(attempts + ROUND), &mut finisher.judge)?;
            ready.reverse();
        }
        attempts += 1;
        if let Some(draft) = ready.pop().flatten() {
            finisher.judge.charge(source.cost(&aim));
            match finisher.finish(&draft)? {
                Ok(done) => return Ok(done),
                Err(gap) if best.as_ref().is_none_or(|(least, _)| gap < *least) => best = Some((gap, draft)),
                Err(_) => {}
            }
        }
        let is_due = attempts == most || (attempts >= BEFORE_WALKING && attempts.is_multiple_of(ROUND));
        if let Some((gap, draft)) = best.take_if(|_| may_walk && is_due) {
            patience += PATIENCE;
            if let Some(done) = walk::walk(&mut finisher, draft, gap, patience)? {
                return Ok(done);
            }
        }
    }
    Err(failure(source, difficulty, attempts))
}

fn failure(source: &Source, difficulty: Option<Difficulty>, attempts: u64) -> GenerateError {
    let wanted = source.settings.describe(difficulty);
    match difficulty {
        Some(difficulty) if wanted == format!("{difficulty} puzzle") => {
            GenerateError::OutOfReach { difficulty, attempts }
        }
        _ => GenerateError::NotFound { wanted },
    }
}
