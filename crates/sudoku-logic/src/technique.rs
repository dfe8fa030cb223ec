//! The names of the techniques, and where each starts on the scale.

use std::fmt;

use crate::Rating;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $tenths:literal $name:literal,)*) => {
        /// A kind of step. It prints as its usual name, such as `naked pair` or `X-Wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest.
            pub const ALL: &[Self] = &by_rating([$(Self::$variant,)*]);

            /// The rating of its simplest form.
            pub const fn rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($tenths),)*
                }
            }

            /// The usual name.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

/// A stable sort.
const fn by_rating<const N: usize>(mut all: [Technique; N]) -> [Technique; N] {
    let mut index = 1;
    while index < N {
        if index > 0 && all[index - 1].rating().0 > all[index].rating().0 {
            all.swap(index - 1, index);
            index -= 1;
        } else {
            index += 1;
        }
    }
    all
}

// New ones go last, since a caller may have cast the others to numbers.
techniques! {
    /// The last empty cell of a house.
    FullHouse 10 "full house",
    /// A value with one place in a house.
    HiddenSingle 12 "hidden single",
    /// Pointing that leaves a hidden single in another box.
    DirectPointing 17 "direct pointing",
    /// Claiming that leaves a hidden single in another line.
    DirectClaiming 19 "direct claiming",
    /// A hidden pair that leaves a hidden single in its house.
    DirectHiddenPair 20 "direct hidden pair",
    /// A cell with one candidate.
    NakedSingle 23 "naked single",
    /// A hidden triple that leaves a hidden single in its house.
    DirectHiddenTriple 25 "direct hidden triple",
    /// A value whose places in a box all lie in one other house.
    Pointing 26 "pointing",
    /// A value whose places in a line all lie in one other house.
    Claiming 28 "claiming",
    /// Two cells of a house with two candidates between them.
    NakedPair 30 "naked pair",
    /// A value whose places in two lines lie in two crossing lines.
    XWing 32 "X-Wing",
    /// Two values with two places between them in a house.
    HiddenPair 34 "hidden pair",
    /// A naked pair, with three.
    NakedTriple 36 "naked triple",
    /// An X-Wing, with three lines.
    Swordfish 38 "Swordfish",
    /// A hidden pair, with three.
    HiddenTriple 40 "hidden triple",
    /// A chain on one value through two parallel lines.
    Skyscraper 40 "Skyscraper",
    /// A chain on one value through a row and a column.
    TwoStringKite 41 "two-string kite",
    /// Any other chain on one value through two houses.
    TurbotFish 42 "Turbot Fish",
    /// A cell with two candidates, either of which forces the same value into a peer.
    XyWing 42 "XY-Wing",
    /// An XY-Wing whose middle cell may also hold that value.
    XyzWing 44 "XYZ-Wing",
    /// Four cells in which two values must not be free to swap. It needs a unique solution.
    UniqueRectangle 45 "unique rectangle",
    /// A unique rectangle, with six cells or more.
    UniqueLoop 46 "unique loop",
    /// A naked pair, with four.
    NakedQuad 50 "naked quad",
    /// An X-Wing, with four lines.
    Jellyfish 52 "Jellyfish",
    /// A hidden pair, with four.
    HiddenQuad 54 "hidden quad",
    /// A chain on one value through three houses or more.
    XChain 54 "X-Chain",
    /// Three cells of a house with four candidates, and a cell with two of them.
    WxyzWing 55 "WXYZ-Wing",
    /// One candidate keeps the grid from a bivalue universal grave. It needs a unique solution.
    BugPlusOne 56 "BUG+1",
    /// BUG+1, with the spare value in several cells.
    BugTypeTwo 57 "BUG type 2",
    /// A WXYZ-Wing, with five cells.
    VwxyzWing 62 "VWXYZ-Wing",
    /// A closed chain on one value, or through cells with two candidates.
    Cycle 65 "cycle",
    /// A WXYZ-Wing, with six cells.
    UvwxyzWing 66 "UVWXYZ-Wing",
    /// A chain through cells with two candidates.
    XyChain 70 "XY-Chain",
    /// A chain through both cells with two candidates and values with two places.
    AlternatingChain 70 "alternating inference chain",
    /// An assumption that fails on one value alone.
    Nishio 75 "Nishio",
    /// Chains from each candidate of a cell that agree.
    CellForcingChains 80 "cell forcing chains",
    /// Chains from each place of a value in a house that agree.
    HouseForcingChains 80 "house forcing chains",
    /// Forcing chains in which each link may use all the earlier ones.
    DynamicForcingChains 85 "dynamic forcing chains",
    /// Dynamic forcing chains that also use pointing, claiming, pairs and X-Wings.
    DynamicForcingChainsPlus 90 "dynamic forcing chains plus",
    /// Not a deduction: the techniques ran out, and a value was copied from the solution.
    Reveal 120 "reveal",
    /// Dynamic forcing chains in which a link may be a whole chain of its own.
    NestedForcingChains 95 "nested forcing chains",
    /// Four or more cells with the same two candidates, each of which sees the next.
    RemotePairs 40 "Remote Pairs",
    /// A value whose places in a box lie in two lines, and that has two places in a third.
    EmptyRectangle 43 "Empty Rectangle",
    /// An X-Wing but for some places in one box, the fins.
    FinnedXWing 43 "finned X-Wing",
    /// A finned X-Wing that lacks a corner.
    SashimiXWing 43 "sashimi X-Wing",
    /// The places of a value that houses with two of them sort into two sides.
    SimpleColouring 54 "simple colouring",
    /// A finned X-Wing, with three lines.
    FinnedSwordfish 57 "finned Swordfish",
    /// A sashimi X-Wing, with three lines.
    SashimiSwordfish 57 "sashimi Swordfish",
    /// A finned X-Wing, with four lines.
    FinnedJellyfish 61 "finned Jellyfish",
    /// A sashimi X-Wing, with four lines.
    SashimiJellyfish 61 "sashimi Jellyfish",
    /// A unique rectangle that shows by a value's places in two lines. It needs a unique solution.
    HiddenRectangle 65 "hidden rectangle",
    /// Two cells with the same two candidates, which cannot both take one of them.
    WWing 71 "W-Wing",
    /// Cells of a box and a line that cross, with just enough values to fill them.
    SueDeCoq 75 "Sue de Coq",
    /// An alternating chain through groups of places, or through almost locked sets.
    GroupedChain 75 "grouped chain",
    /// Two almost locked sets that cannot both hold some value.
    AlsXz 75 "ALS-XZ",
    /// An XY-Wing of almost locked sets.
    AlsXyWing 75 "ALS-XY-Wing",
    /// The last empty cell of a cage.
    CageTotal 13 "cage total",
    /// What cannot be because the cells of a cage or an extra region differ.
    NoRepeat 13 "no repeat",
    /// What the combinations that make a cage's total rule out.
    CageCombination 20 "cage combination",
    /// The total of some houses, less those of their cages, gives that of the cells that stick in or out.
    RuleOf45 18 "rule of 45",
    /// A value that a cage or another clue cannot do without.
    RequiredValue 29 "required value",
    /// What a thermometer rules out.
    Thermometer 13 "thermometer",
    /// What an arrow rules out.
    Arrow 13 "arrow",
    /// What a white or a black dot rules out.
    KropkiDot 13 "Kropki dot",
    /// What an X or a V rules out.
    Xv 13 "XV",
    /// What the lack of a dot, an X or a V rules out.
    NegativeRule 13 "negative rule",
    /// What a whisper line rules out.
    Whisper 13 "whisper",
    /// What a renban line rules out.
    Renban 13 "renban",
    /// What the anti-knight or the anti-king rule rules out.
    ChessMove 13 "chess move",
    /// What a sandwich sum rules out.
    Sandwich 13 "sandwich",
    /// What a little killer rules out.
    LittleKiller 13 "little killer",
    /// What any other clue rules out.
    OtherClue 13 "clue",
    /// An assumption that leads through singles and clues to a contradiction.
    ClueChain 45 "chain through clues",
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
