//! A running sum of cells in one house, as the state of an automaton.

/// Up to this side a tally remembers its values, which do not come again. That deduces far more, but
/// the states double with each value.
const LARGEST_REMEMBERED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tally {
    left: u32,
    /// A bit for each value so far, if they are remembered.
    used: Option<u16>,
}

impl Tally {
    pub(super) fn new(total: u32, side: usize) -> Self {
        Self { left: total, used: (side <= LARGEST_REMEMBERED).then_some(0) }
    }

    /// The tally with `value`, unless that is too much or a repeat.
    pub(super) fn add(self, value: u8) -> Option<Self> {
        let used = self.used.map(|used| used | 1 << value);
        let is_repeat = used.is_some() && used == self.used;
        Some(Self { left: self.left.checked_sub(value.into()).filter(|_| !is_repeat)?, used })
    }

    pub(super) fn is_met(self) -> bool {
        self.left == 0
    }
}
