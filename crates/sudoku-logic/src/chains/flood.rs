//! Follows hundreds of assumptions at once, each in one bit of a word. It learns what follows from
//! each, but not how, and is so the quick way to find the few that are worth tracing.

use super::graph::Graph;
use crate::bits::{self, BitRows};
use crate::work::Work;

const WORDS: usize = 4;

/// A bit for each assumption.
type Lanes = [u64; WORDS];

/// What follows if a mark is true, for each mark.
pub(super) struct Reach {
    /// The marks that lead to a contradiction, roughly the quickest first.
    pub(super) refuted: Vec<u32>,
    /// The marks that each rules out. For a refuted mark, only some.
    pub(super) excluded: BitRows,
}

impl Reach {
    pub(super) fn new(graph: &Graph) -> Self {
        Self { refuted: Vec::new(), excluded: BitRows::new(graph.mark_count(), graph.mark_count()) }
    }

    /// The marks that every option of some choice rules out, where no option is refuted.
    pub(super) fn agreed(&self, graph: &Graph) -> Vec<u32> {
        let mut is_refuted = vec![false; graph.mark_count()];
        self.refuted.iter().for_each(|&mark| is_refuted[mark as usize] = true);
        let mut agreed = vec![0; graph.mark_count().div_ceil(64)];
        let mut common = agreed.clone();
        for options in graph.choices().map(|choice| graph.options(choice)) {
            if !options.is_empty() && options.iter().all(|&mark| !is_refuted[mark as usize]) {
                common.fill(u64::MAX);
                options
                    .iter()
                    .for_each(|&mark| bits::intersect(&mut common, self.excluded.row(mark as usize)));
                bits::unite(&mut agreed, &common);
            }
        }
        bits::members(&agreed).map(|mark| mark as u32).collect()
    }
}

/// Unless `is_dynamic`, only a choice of two has a last option. What each mark excludes is noted only
/// if `wants_excluded` says so, given the marks that are refuted so far.
pub(super) fn flood(
    graph: &Graph,
    is_dynamic: bool,
    wants_excluded: impl Fn(&[u32]) -> bool,
    work: &mut Work,
) -> Reach {
    let mut reach = Reach::new(graph);
    // In order of size, the loops over options are easy for a processor to predict.
    let mut choices: Vec<&[u32]> =
        graph.choices().map(|choice| graph.options(choice)).filter(|options| !options.is_empty()).collect();
    choices.sort_unstable_by_key(|options| options.len());
    for sources in graph.open.chunks(64 * WORDS) {
        let mut marks = vec![Mark::default(); graph.mark_count()];
        let mut alive = Lanes::default();
        for (lane, &source) in sources.iter().enumerate() {
            marks[source as usize].on[lane / 64] |= 1 << (lane % 64);
            alive[lane / 64] |= 1 << (lane % 64);
        }
        while work.spend(graph.size()) {
            let (mut changed, mut broken) = (Lanes::default(), Lanes::default());
            for options in &choices {
                match is_dynamic || options.len() == 2 {
                    true => settle::<true>(options, &mut marks, &mut changed, &mut broken),
                    false => settle::<false>(options, &mut marks, &mut changed, &mut broken),
                }
            }
            bits::intersect(&mut broken, &alive);
            reach.refuted.extend(bits::members(&broken).map(|lane| sources[lane]));
            alive = std::array::from_fn(|word| alive[word] & !broken[word]);
            if !bits::meet(&changed, &alive) {
                break;
            }
        }
        for &mark in graph.open.iter().filter(|_| wants_excluded(&reach.refuted)) {
            bits::intersect(&mut marks[mark as usize].off, &alive);
            for lane in bits::members(&marks[mark as usize].off) {
                reach.excluded.insert(sources[lane] as usize, mark as usize);
            }
        }
    }
    reach
}

/// The assumptions under which a mark is true, and those under which it is false.
#[derive(Clone, Copy, Default)]
struct Mark {
    on: Lanes,
    off: Lanes,
}

/// Draws what follows within one choice.
#[inline(always)]
fn settle<const FILLS: bool>(options: &[u32], marks: &mut [Mark], changed: &mut Lanes, broken: &mut Lanes) {
    let [mut one_on, mut one_left, mut two_left] = [Lanes::default(); 3];
    for &mark in options {
        let Mark { on, off } = marks[mark as usize];
        for word in 0..WORDS {
            broken[word] |= one_on[word] & on[word];
            one_on[word] |= on[word];
            two_left[word] |= one_left[word] & !off[word];
            one_left[word] |= !off[word];
        }
    }
    for &mark in options {
        let Mark { mut on, mut off } = marks[mark as usize];
        for word in 0..WORDS {
            let unknown = !(on[word] | off[word]);
            let (falls, rises) = (unknown & one_on[word], if FILLS { unknown & !two_left[word] } else { 0 });
            off[word] |= falls;
            on[word] |= rises;
            changed[word] |= falls | rises;
        }
        marks[mark as usize] = Mark { on, off };
    }
    if FILLS {
        (0..WORDS).for_each(|word| broken[word] |= !one_left[word]);
    }
}
