//! Which cells touch.

/// The cells that share an edge with `cell`.
pub(super) fn neighbours(side: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let before = [(row > 0).then(|| cell - side), (column > 0).then(|| cell - 1)];
    let after = [(column + 1 < side).then_some(cell + 1), (row + 1 < side).then_some(cell + side)];
    before.into_iter().chain(after).flatten()
}

/// Each two cells that share an edge, once.
pub(super) fn borders(side: usize) -> impl Iterator<Item = [usize; 2]> {
    let from =
        move |cell| neighbours(side, cell).filter(move |&other| other > cell).map(move |other| [cell, other]);
    (0..side * side).flat_map(from)
}

/// The cells that have this `label`.
pub(super) fn members(labels: &[usize], label: usize) -> impl Iterator<Item = usize> {
    (0..labels.len()).filter(move |&cell| labels[cell] == label)
}
