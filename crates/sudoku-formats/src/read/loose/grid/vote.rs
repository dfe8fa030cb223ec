//! Decisions by majority.

/// Whether `test` holds for more than half of `items`. So one damaged row never changes a decision.
pub(crate) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

/// The most frequent of `values`, and of those the first.
pub(crate) fn commonest<T: PartialEq + Clone>(values: &[T]) -> Option<T> {
    if values.iter().all(|value| *value == values[0]) {
        return values.first().cloned();
    }
    values.iter().rev().max_by_key(|value| values.iter().filter(|other| other == value).count()).cloned()
}
