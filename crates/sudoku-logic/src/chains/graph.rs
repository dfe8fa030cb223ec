//! A position as chains see it: numbered marks, and the choices that they are options of.

use std::ops::Range;
use std::rc::Rc;

use sudoku_core::Placement;

use crate::board::{Board, Choice};

/// That a mark is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact(u32);

impl Fact {
    #[inline]
    pub(super) fn new(mark: u32, holds: bool) -> Self {
        Self(2 * mark + u32::from(holds))
    }

    #[inline]
    pub(super) fn mark(self) -> u32 {
        self.0 / 2
    }

    #[inline]
    pub(super) fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub(super) fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// A number below twice the count of marks.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Lists of numbers, end to end.
struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    #[inline]
    fn get(&self, list: u32) -> &[u32] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }

    /// For each number below `count`, the lists that have it.
    fn inverted(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 2];
        self.items.iter().for_each(|&item| starts[item as usize + 2] += 1);
        (2..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut items = vec![0; self.items.len()];
        for list in 0..self.starts.len() as u32 - 1 {
            for &item in self.get(list) {
                items[starts[item as usize + 1] as usize] = list;
                starts[item as usize + 1] += 1;
            }
        }
        starts.pop();
        Self { starts, items }
    }
}

/// What stays the same when marks are taken away.
struct Names {
    marks: Vec<Placement>,
    choices: Vec<Choice>,
    choices_of: Lists,
    /// For each mark, its rivals by a clue. Without clues there are no lists.
    extra_rivals: Vec<Vec<u32>>,
}

pub(super) struct Graph {
    names: Rc<Names>,
    options: Lists,
    /// The marks that are neither known to be true nor false.
    pub(super) open: Vec<u32>,
}

impl Graph {
    pub(super) fn new(board: &Board) -> Self {
        let (side, lines) = (board.side(), 2 * board.side());
        let marks: Vec<Placement> = board.marks().collect();
        let mut numbers = vec![0; board.cells().len() * side];
        let place = |cell: usize, value: u8| cell * side + usize::from(value - 1);
        (0..).zip(&marks).for_each(|(number, mark)| numbers[place(mark.cell, mark.value)] = number);

        let mut choices = Vec::with_capacity(marks.len() * 2);
        let (mut starts, mut items) =
            (Vec::with_capacity(marks.len() * 2), Vec::with_capacity(marks.len() * 4));
        for cell in board.cells().filter(|&cell| !board.candidates(cell).is_empty()) {
            choices.push(Choice::Cell(cell));
            starts.push(items.len() as u32);
            items.extend(board.candidates(cell).iter().map(|value| numbers[place(cell, value)]));
        }
        for house in (lines..board.houses().end).chain(0..lines) {
            for value in board.missing(house) {
                choices.push(Choice::House(house, value));
                starts.push(items.len() as u32);
                items.extend(board.spots(house, value).map(|cell| numbers[place(cell, value)]));
            }
        }
        starts.push(items.len() as u32);
        let (options, open) = (Lists { starts, items }, (0..marks.len() as u32).collect());
        let choices_of = options.inverted(marks.len());
        let extra_rivals = |&Placement { cell, value }: &Placement| {
            let peers =
                board.extra_peers(cell).iter().filter(|&&peer| board.candidates(peer).contains(value));
            peers.map(|&peer| numbers[place(peer, value)]).collect()
        };
        let extra_rivals =
            board.conditions().map_or_else(Vec::new, |_| marks.iter().map(extra_rivals).collect());
        Self { names: Rc::new(Names { marks, choices, choices_of, extra_rivals }), options, open }
    }

    /// The same position with fewer marks. Those left, and the choices, keep their numbers.
    pub(super) fn narrowed(&self, is_kept: impl Fn(u32) -> bool) -> Self {
        // `kept[n]` counts what is left of the first n items. There is no branch to mispredict.
        let (mut items, mut kept) = (self.options.items.clone(), vec![0; self.options.items.len() + 1]);
        let mut count = 0;
        for (&mark, kept) in self.options.items.iter().zip(&mut kept[1..]) {
            items[count] = mark;
            count += usize::from(is_kept(mark));
            *kept = count as u32;
        }
        items.truncate(count);
        let starts = self.options.starts.iter().map(|&start| kept[start as usize]).collect();
        let mut open = self.open.clone();
        open.retain(|&mark| is_kept(mark));
        Self { names: self.names.clone(), options: Lists { starts, items }, open }
    }

    /// The marks are numbered below this.
    pub(super) fn mark_count(&self) -> usize {
        self.names.marks.len()
    }

    /// The work of one look at every option of every choice.
    pub(super) fn size(&self) -> usize {
        self.options.items.len()
    }

    pub(super) fn choices(&self) -> Range<u32> {
        0..self.names.choices.len() as u32
    }

    #[inline]
    pub(super) fn placement(&self, mark: u32) -> Placement {
        self.names.marks[mark as usize]
    }

    #[inline]
    pub(super) fn choice(&self, choice: u32) -> Choice {
        self.names.choices[choice as usize]
    }

    #[inline]
    pub(super) fn is_cell(&self, choice: u32) -> bool {
        matches!(self.choice(choice), Choice::Cell(_))
    }

    #[inline]
    pub(super) fn options(&self, choice: u32) -> &[u32] {
        self.options.get(choice)
    }

    /// The mark's cell, and then its houses.
    #[inline]
    pub(super) fn choices_of(&self, mark: u32) -> &[u32] {
        self.names.choices_of.get(mark)
    }

    /// The rivals of `mark` that share no choice with it.
    #[inline]
    pub(super) fn extra_rivals(&self, mark: u32) -> &[u32] {
        self.names.extra_rivals.get(mark as usize).map_or(&[], Vec::as_slice)
    }

    /// The marks that are false if `mark` is true. Some may come twice.
    pub(super) fn rivals(&self, mark: u32) -> impl Iterator<Item = u32> {
        let options = self.choices_of(mark).iter().flat_map(|&choice| self.options(choice));
        options.chain(self.extra_rivals(mark)).copied().filter(move |&other| other != mark)
    }

    /// Whether two marks cannot both be true.
    pub(super) fn are_rivals(&self, a: u32, b: u32) -> bool {
        a != b && self.choices_of(a).iter().any(|choice| self.choices_of(b).contains(choice))
            || self.extra_rivals(a).contains(&b)
    }
}
