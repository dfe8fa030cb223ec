//! What people call the cells and houses of a grid.

use std::sync::Arc;

use sudoku_core::clue::Windoku;
use sudoku_core::{House, HouseKind, Rules};

/// The rules, with a name for each added house that is more than a numbered region. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names(Arc<(Rules, Vec<Option<String>>)>);

impl Names {
    /// `otherwise` may name an added house that its shape does not.
    pub(crate) fn new(rules: &Rules, otherwise: impl Fn(&[usize]) -> Option<String>) -> Self {
        let is_added = |house: &House| house.kind() == HouseKind::Region;
        let shapes = if rules.houses().iter().any(is_added) { shapes(rules) } else { Vec::new() };
        let name = |house: &House| {
            let shape = shapes.iter().find(|(cells, _)| cells == house.cells());
            // A jigsaw's regions have no numbers on paper.
            let first =
                house.cells().iter().min().map(|&cell| format!("the region at {}", rules.cell_name(cell)));
            shape
                .map(|(_, name)| name.clone())
                .or_else(|| otherwise(house.cells()))
                .or(first.filter(|_| rules.box_shape().is_none()))
        };
        let names = rules.houses().iter().map(|house| is_added(house).then(|| name(house)).flatten());
        Self(Arc::new((rules.clone(), names.collect())))
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.0.0
    }

    pub(crate) fn house(&self, house: usize) -> String {
        self.0.1[house].clone().unwrap_or_else(|| self.rules().houses()[house].to_string())
    }

    /// Several houses in few words: `rows 2 and 7`, `columns 1 to 4` or `box 1 and row 3`.
    pub(crate) fn houses(&self, houses: &[usize]) -> String {
        let all = self.rules().houses();
        let kind = all[houses[0]].kind();
        let are_alike = houses.iter().all(|&house| all[house].kind() == kind && self.0.1[house].is_none());
        if houses.len() == 1 || !are_alike {
            return list(houses.iter().map(|&house| self.house(house)), "and");
        }
        let plural = match kind {
            HouseKind::Row => "rows",
            HouseKind::Column => "columns",
            HouseKind::Box => "boxes",
            _ => "regions",
        };
        let before = all.iter().take_while(|house| house.kind() != kind).count();
        let number = |house: &usize| (house + 1 - before).to_string();
        match houses {
            [first, _, .., last] if houses.is_sorted_by(|a, b| a + 1 == *b) => {
                format!("{plural} {} to {}", number(first), number(last))
            }
            _ => format!("{plural} {}", list(houses.iter().map(number), "and")),
        }
    }
}

/// The houses that their shape names. A window or a disjoint group is one only if the others are there too.
fn shapes(rules: &Rules) -> Vec<(Vec<usize>, String)> {
    let side = rules.side();
    let mut shapes = vec![
        ((0..side).map(|row| row * (side + 1)).collect(), "the falling diagonal".to_owned()),
        ((1..=side).map(|row| row * (side - 1)).collect(), "the rising diagonal".to_owned()),
    ];
    let are_houses = |family: &[Vec<usize>]| {
        family.iter().all(|cells| rules.houses().iter().any(|house| house.cells() == cells))
    };
    let regions = rules.houses().get(2 * side..3 * side).unwrap_or_default();
    let groups = (0..side).map(|place| {
        let mut cells: Vec<usize> = regions.iter().map(|region| region.cells()[place]).collect();
        cells.sort_unstable();
        cells
    });
    let has_windows = rules.box_shape().is_some() && side.isqrt().pow(2) == side;
    let windows = if has_windows { Windoku::windows(side) } else { Vec::new() };
    for (family, name) in [(windows, "window"), (groups.collect(), "disjoint group")] {
        if are_houses(&family) {
            shapes.extend(family.into_iter().zip(1..).map(|(cells, n)| (cells, format!("{name} {n}"))));
        }
    }
    shapes
}

/// `a, b and c`.
pub(crate) fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        few => few.concat(),
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::clue::{Diagonal, Disjoint};
    use sudoku_core::model::Model;
    use sudoku_core::{Puzzle, Variant};

    use super::*;

    #[test]
    fn added_houses_are_named_by_their_shape() {
        let clues = [Diagonal::Rising.into(), Windoku.into(), Disjoint.into()];
        let variant = Variant::new(Puzzle::empty(Rules::classic())).with_all(clues).unwrap();
        let rules = Model::new(&variant).unwrap().puzzle().rules().clone();
        let names = Names::new(&rules, |_| None);
        let name = |start: [usize; 2]| {
            names.house(rules.houses().iter().position(|house| house.cells()[..2] == start).unwrap())
        };
        assert_eq!(
            [[8, 16], [14, 15], [2, 5]].map(name),
            ["the rising diagonal", "window 2", "disjoint group 3"]
        );
    }

    #[test]
    fn houses_of_a_kind_share_their_noun() {
        let names = Names::new(&Rules::classic(), |_| None);
        let phrases = [&[1, 6][..], &[9, 10, 11], &[2, 18], &[22]].map(|houses| names.houses(houses));
        assert_eq!(phrases, ["rows 2 and 7", "columns 1 to 3", "row 3 and box 1", "box 5"]);
    }
}
