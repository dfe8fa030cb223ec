//! What the name of a column, a key or a variable says about its value.

use crate::ReadError;

/// Puzzles sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Puzzle,
    /// A name such as `grid`, which a puzzle may have but so may its title.
    Grid,
    Other,
    Solution,
}

impl Role {
    pub(crate) fn of(name: &str) -> Self {
        let name = name.trim().to_lowercase();
        let is_prose = name.contains(' ');
        let starts = |stems: &[&str]| stems.iter().any(|stem| name.starts_with(stem));
        let is = |names: &[&str]| names.contains(&name.trim_end_matches('s'));
        if starts(&["solution", "solved", "answer"])
            || !is_prose && name.ends_with("solution")
            || is(&["target", "output"])
        {
            Self::Solution
        } else if is(&["puzzle", "quiz", "quizze", "question", "problem", "mission", "unsolved"]) {
            Self::Puzzle
        } else if is(&["grid", "board", "sudoku", "start", "input"]) {
            Self::Grid
        } else {
            Self::Other
        }
    }
}

/// How well a column of this `name` serves as the title of a puzzle. The lowest is best.
pub(crate) fn title_rank(name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase();
    let own =
        ["puzzle", "sudoku", "game"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    let own = own.trim_start_matches(['_', '-', ' ']);
    // pandas gives its index no name.
    let names = ["id", "title", "name", "label", "uuid", "no", "no.", "number", "#", "index", "unnamed: 0"];
    names.iter().position(|&known| known == own).or(name.is_empty().then_some(names.len()))
}

/// How surely a column of this `name` holds someone's answers. The lowest is surest.
pub(crate) fn answer_rank(name: &str) -> Option<usize> {
    let lower = name.to_lowercase();
    let stems = ["attempt", "response", "predict", "guess", "completion", "submission", "answer", "output"];
    let is_about = ["count", "time", "id", "tokens", "length"].iter().any(|end| lower.ends_with(end));
    let rank = stems.iter().position(|stem| lower.contains(stem));
    let rank = rank.or((Role::of(name) == Role::Solution).then_some(stems.len()));
    rank.filter(|_| !is_about && !matches!(&*lower, "guesses" | "attempts"))
}

/// The place of `wanted` among the `names` of each column or field. Case counts only where it must.
pub(crate) fn find<'a>(
    wanted: &str,
    names: impl Iterator<Item = &'a str> + Clone,
    noun: &str,
    line: u64,
) -> Result<usize, ReadError> {
    let exact = names.clone().position(|name| name == wanted);
    exact.or_else(|| names.clone().position(|name| name.eq_ignore_ascii_case(wanted))).ok_or_else(|| {
        let quoted = |name: &str| format!("{:?}", name.chars().take(40).collect::<String>());
        let all = Vec::from_iter(names.take(100).map(quoted)).join(", ");
        ReadError::input(Some(line), format!("there is no {noun} {}; the {noun}s are {all}", quoted(wanted)))
    })
}

#[rustfmt::skip]
const RULE_STEMS: &[&str] = &[
    "anticonsecutive", "antiking", "antiknight", "arrow", "betweenline", "cage", "clone", "diagonal", "disjoint",
    "entropic", "evenodd", "fortress", "greaterthan", "hypersudoku", "inequalit", "irregular", "jigsaw", "killer",
    "kropki", "lockout", "nonconsecutive", "oddeven", "palindrome", "quadruple", "region", "renban", "sandwich",
    "skyscraper", "sudokux", "thermo", "whisper", "windoku", "xsudoku", "xsum", "zipper",
];

/// Whether `name` is that of a rule beyond rows, columns and boxes, however it is spelled.
pub(crate) fn is_rule(name: &str) -> bool {
    if !(2..=40).contains(&name.len()) {
        return false;
    }
    let name: String =
        name.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    matches!(&*name, "xv" | "odd" | "even" | "hyper")
        || RULE_STEMS.iter().any(|stem| name.contains(stem)) && !is_symmetry(&name)
}

/// Whether the value under `name` says what kind of puzzle this is.
pub(crate) fn is_kind(name: &str) -> bool {
    let kinds = ["variant", "type", "kind", "mode", "rule", "ruleset", "constraint", "tag"];
    let name = name.trim_end_matches('s');
    let ends = |kind: &&str| {
        name.get(name.len().saturating_sub(kind.len())..).is_some_and(|end| end.eq_ignore_ascii_case(kind))
    };
    kinds.iter().any(ends) && !is_symmetry(name)
}

/// A symmetry may be diagonal, and is no rule.
pub(crate) fn is_symmetry(name: &str) -> bool {
    name.as_bytes().windows(7).any(|part| part.eq_ignore_ascii_case(b"symmetr"))
}

/// Whether `value` says no.
pub(crate) fn is_off(value: &str) -> bool {
    let words = ["", "0", "false", "no", "off", "none", "null", "nan", "na", "[]", "{}"];
    words.iter().any(|word| word.eq_ignore_ascii_case(value))
}

/// Whether the word or text `value` under `name` turns on such a rule, as in `diagonal: true` and
/// `variant: killer`.
pub(crate) fn turns_rule_on(name: &str, value: &str) -> bool {
    if is_kind(name) {
        return is_rule(value) && !value.to_ascii_lowercase().contains("region")
            || value.eq_ignore_ascii_case("x");
    }
    // `region: EU` is a place.
    let is_place = name.eq_ignore_ascii_case("region") && value.len() < 16;
    is_rule(name) && !is_place && !is_off(value)
}

/// Why a puzzle with the rule `name` gets no answer.
pub(crate) fn refusal(name: &str) -> String {
    let name: String = name.chars().take(40).collect();
    format!("the rule in {name:?} cannot be read, and without it this would be another puzzle")
}
