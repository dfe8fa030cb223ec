//! Long sums taken together.
//!
//! Little killers side by side may each have room to spare, and yet between them fill most of some boxes,
//! whose cells cannot all be high. Their sum then says more than any of them.

use crate::Rules;
use crate::primitive::Sum;

/// A shorter sum gains too little from its neighbours.
const FEWEST_TERMS: usize = 5;

/// The sums to try, the tightest first, and the merged ones to keep.
const MOST_TRIED: usize = 16;
const MOST_KEPT: usize = 4;

/// Sums of several of `known` that have less slack than any of their parts.
pub(super) fn sums(rules: &Rules, known: &[&Sum]) -> Vec<Sum> {
    // A cage has its sets, which know all that there is to know.
    let is_plain = |sum: &&&Sum| {
        sum.sets.is_none() && sum.terms.len() >= FEWEST_TERMS && sum.terms.iter().all(|term| term.1 == 1)
    };
    let mut parts = Vec::from_iter(known.iter().filter(is_plain).map(|&sum| (slack(rules, &[sum]), sum)));
    parts.sort_by_key(|part| part.0);
    parts.truncate(MOST_TRIED);
    let mut merged = Vec::from_iter(parts.iter().filter_map(|&first| tightest(rules, first, &parts)));
    merged.sort_by(|a, b| (a.0, &a.1.terms).cmp(&(b.0, &b.1.terms)));
    merged.dedup_by(|a, b| a.1.terms == b.1.terms);
    merged.into_iter().take(MOST_KEPT).map(|(_, sum)| sum).collect()
}

/// Adds to `first` one part after another, always the one that leaves least slack, and gives the best on the way.
fn tightest(rules: &Rules, first: (i32, &Sum), parts: &[(i32, &Sum)]) -> Option<(i32, Sum)> {
    let (mut least, mut chain, mut left, mut best) = (first.0, vec![first.1], parts.to_vec(), None);
    loop {
        let latest = chain[chain.len() - 1];
        left.retain(|(_, sum)| sum.terms.iter().all(|term| latest.terms.binary_search(term).is_err()));
        let joined = left.iter().map(|&(own, sum)| (slack(rules, &[&chain[..], &[sum]].concat()), own, sum));
        let Some((slack, own, next)) = joined.min_by_key(|option| option.0) else { return best };
        chain.push(next);
        least = least.min(own);
        if slack < least {
            let terms = chain.iter().flat_map(|sum| sum.terms.iter().copied());
            (least, best) = (slack, Some((slack, Sum::new(terms, chain.iter().map(|sum| sum.total).sum()))));
        }
    }
}

/// How far the total of `sums` is from the least or the most that their cells can make, going by the rows,
/// the columns or the boxes.
fn slack(rules: &Rules, sums: &[&Sum]) -> i32 {
    let (mut counts, mut least, mut cells) = (vec![0; rules.houses().len()], [0; 3], 0);
    for &(cell, _) in sums.iter().flat_map(|sum| &sum.terms) {
        cells += 1;
        for (least, &house) in least.iter_mut().zip(rules.houses_of(cell)) {
            counts[house] += 1;
            *least += counts[house];
        }
    }
    let (least, total) = (least.into_iter().fold(0, i32::max), sums.iter().map(|sum| sum.total).sum::<i32>());
    (total - least).min(cells * (rules.side() as i32 + 1) - least - total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_crowd_the_boxes_are_merged_and_others_are_not() {
        // Each has two cells in each of the top boxes. Together they have six, which make 117 at most.
        let staggered = |first: usize, total| {
            let cells = (0..6).map(|step| 9 * ((first + step) % 3) + step / 2 * 3 + step % 2);
            Sum::new(cells.map(|cell| (cell, 1)), total)
        };
        let high = [0, 1, 2].map(|first| staggered(first, 38));
        let merged = sums(&Rules::classic(), &high.each_ref());
        assert_eq!(Vec::from_iter(merged.iter().map(|sum| (sum.terms.len(), sum.total))), [(18, 114)]);
        assert!(sums(&Rules::classic(), &[&staggered(0, 30), &staggered(1, 30)]).is_empty());
    }
}
