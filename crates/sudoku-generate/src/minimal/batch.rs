//! The same questions for many plain 9×9 puzzles, which share the kernel's lanes.

use sudoku_core::{Count, Error, Request};
use sudoku_simd::Simd;

use super::{Finding, Part, shuffle};
use crate::GenerateError;
use crate::classic::{self, Site};

/// Puzzles in hand at once: enough to fill the lanes, and few enough to stay in the cache.
const WINDOW: usize = 256;

/// [`needless`](crate::needless) for each of many 9×9 puzzles, given in reading order with 0 for an empty
/// cell. The deadline is for all of them together.
pub fn needless_many(puzzles: &[[u8; 81]], request: &Request) -> Result<Vec<Finding<Vec<Part>>>, Error> {
    in_windows(puzzles, request, |sites| {
        let mut found = vec![(Vec::new(), None); sites.len()];
        let (mut trials, mut asked) = (Vec::new(), Vec::new());
        for (index, site) in sites.iter_mut().enumerate() {
            for cell in given_cells(site.givens) {
                match site.trial_without(cell) {
                    Some(trial) => {
                        trials.push(trial);
                        asked.push((index, cell));
                    }
                    None => found[index].0.push(Part::Given(cell)),
                }
            }
        }
        let mut asked = asked.into_iter();
        Simd::new().batch(&trials).with_request(request.clone()).count(2, |answers| {
            for (answer, (index, cell)) in answers.iter().zip(&mut asked) {
                match answer.count() {
                    Count::Exactly(1) => found[index].0.push(Part::Given(cell)),
                    Count::Unknown(_, reason) => found[index].1 = Some(reason),
                    _ => {}
                }
            }
        })?;
        found.iter_mut().for_each(|(parts, _)| parts.sort_unstable());
        Ok(found.into_iter().map(|(parts, stopped)| Finding::new(parts, stopped)).collect())
    })
}

/// [`minimize`](crate::minimize) for each of many 9×9 puzzles, with the same results. The deadline is for
/// all of them together.
pub fn minimize_many(puzzles: &[[u8; 81]], request: &Request) -> Result<Vec<Finding<[u8; 81]>>, Error> {
    in_windows(puzzles, request, |sites| {
        for site in &mut *sites {
            site.orbits.extend(given_cells(site.givens).map(|cell| [cell, cell]));
            shuffle(&mut site.orbits, &site.solution, request);
            site.orbits.reverse();
        }
        let stopped = match classic::dig(sites, request) {
            Err(GenerateError::Solver(error)) => return Err(error),
            Err(GenerateError::Interrupted(reason)) => Some(reason),
            _ => None,
        };
        let finding = |site: &Site| Finding::new(site.givens, stopped.filter(|_| !site.orbits.is_empty()));
        Ok(sites.iter().map(finding).collect())
    })
}

fn given_cells(givens: [u8; 81]) -> impl Iterator<Item = usize> {
    (0..81).filter(move |&cell| givens[cell] != 0)
}

/// Checks the puzzles, and has `examine` give a finding for each of the unique ones.
fn in_windows<T>(
    puzzles: &[[u8; 81]],
    request: &Request,
    examine: impl Fn(&mut [Site]) -> Result<Vec<Finding<T>>, Error>,
) -> Result<Vec<Finding<T>>, Error> {
    let mut findings = Vec::with_capacity(puzzles.len());
    for window in puzzles.chunks(WINDOW) {
        let (mut sites, mut settled) = (Vec::new(), Vec::new());
        Simd::new().batch(window).with_request(request.clone()).check(|answers| {
            for answer in answers {
                let finding = Finding::unless_unique(answer.verdict()).err();
                if finding.is_none() {
                    sites.push(Site::of(window[settled.len()], answer.solutions()[0]));
                }
                settled.push(finding);
            }
        })?;
        let mut examined = examine(&mut sites)?.into_iter();
        findings.extend(settled.into_iter().filter_map(|finding| finding.or_else(|| examined.next())));
    }
    Ok(findings)
}
