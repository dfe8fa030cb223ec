//! Local search: always a move from the puzzle that is closest to the aim, the newest among equals.
//!
//! When the closest has no move left it goes back to the next, which is how it leaves a dead end.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::finish::{Finisher, Gap, ambiguity};
use crate::GenerateError;
use crate::draft::{Draft, framed};

/// Walks from `start` within its frame, until it is done or has made `patience` moves without getting closer.
pub(super) fn walk(
    finisher: &mut Finisher,
    start: Draft,
    gap: Gap,
    patience: u64,
) -> Result<Option<Draft>, GenerateError> {
    let has_pattern = finisher.settings.pattern.is_some();
    // Each puzzle has the orbits that no move has yet started from.
    let first = (start.givens.clone(), finisher.given_orbits(&start.givens));
    let (mut open, mut seen) =
        (BTreeMap::from([((gap, Reverse(0)), first)]), HashSet::from([start.givens.clone()]));
    let (mut least, mut idle) = (gap, 0);
    while idle < patience && !finisher.judge.is_spent() {
        let Some(mut closest) = open.first_entry() else { break };
        let (gap, (givens, untried)) = (closest.key().0, closest.get_mut());
        let Some(orbit) = untried.pop() else {
            closest.remove();
            continue;
        };
        idle += 1;
        let neighbours = match has_pattern {
            true => finisher.refill(&start, givens, orbit, gap)?,
            false => finisher.exchange(&start, givens, orbit)?,
        };
        for (mut givens, solutions) in neighbours {
            if !has_pattern && !seen.contains(&givens) {
                givens = finisher.thin(&start, givens)?;
            }
            if !seen.insert(givens.clone()) {
                continue;
            }
            let gap = if solutions == 1 {
                let solution = finisher.judge.solution(&framed(&start.frame, &givens)?)?;
                let draft = Draft { frame: start.frame.clone(), givens: givens.clone(), solution, ..start };
                match finisher.finish_unique(&draft)? {
                    Ok(done) => return Ok(Some(done)),
                    Err(gap) => gap,
                }
            } else {
                ambiguity(&start, &givens, solutions)?
            };
            if gap < least {
                (least, idle) = (gap, 0);
            }
            let untried = finisher.given_orbits(&givens);
            open.insert((gap, Reverse(seen.len())), (givens, untried));
        }
    }
    Ok(None)
}
