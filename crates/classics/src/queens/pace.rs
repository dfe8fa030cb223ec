//! Keeping a timeout while a huge board is set up, which alone can take seconds.

use local_search::Timer;

/// The columns between two looks at the clock. A board no larger is always set up whole.
const STRIDE: usize = 1 << 16;

/// Calls `visit` with each of `0..size`, or gives `None` if time runs out first.
#[inline]
pub(super) fn sweep(size: usize, timer: &mut Timer, mut visit: impl FnMut(usize)) -> Option<()> {
    for start in (0..size).step_by(STRIDE) {
        if start > 0 && !timer.check() {
            return None;
        }
        (start..size.min(start + STRIDE)).for_each(&mut visit);
    }
    Some(())
}

/// The board that stands in when there was no time for a random one. It is the quickest to make and count.
pub(super) fn diagonal(size: usize) -> Vec<u32> {
    Vec::from_iter(0..size as u32)
}
