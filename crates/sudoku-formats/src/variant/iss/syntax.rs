//! What the reader and the writer share.

pub(super) const MOST_SIDE: usize = 16;

/// Six bits each, the lowest first.
pub(super) const KEY_SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Items that mean just what one of our rules does. The number says whether one comes before the cells.
pub(super) const SAME: [(&str, &str, bool); 17] = [
    ("AllDifferent", "extra-region", false),
    ("AntiKing", "antiking", false),
    ("AntiKnight", "antiknight", false),
    ("Arrow", "arrow", false),
    ("Between", "between", false),
    ("Cage", "cage", true),
    ("DoubleArrow", "double-arrow", false),
    ("Entropic", "entropic", false),
    ("Lockout", "lockout", true),
    ("Modular", "modular", true),
    ("Palindrome", "palindrome", false),
    ("RegionSumLine", "region-sum", false),
    ("Renban", "renban", false),
    ("Thermo", "thermo", false),
    ("Whisper", "whisper", true),
    ("Windoku", "windoku", false),
    ("Zipper", "zipper", false),
];

/// Whether `line` starts with an item, even a misspelt one, as no row or puzzle does.
pub(crate) fn starts(line: &str) -> bool {
    let line = line.trim();
    let rest = line.trim_start_matches('.');
    let (name, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    let (after, has_dot) = (after.trim_start(), rest != line);
    let is_name = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', _, ..]) && name.len() < 25
        || ["anti", "strict"].iter().any(|stem| name.starts_with(stem));
    after.starts_with('~') && (has_dot || is_name && after.contains("~R"))
        || has_dot && is_name && (after.is_empty() || after.starts_with('.'))
}

/// Whether `line` can follow one that [`starts`].
pub(crate) fn continues(line: &str) -> bool {
    let line = line.trim();
    let is_switch =
        ["Anti", "Strict", "NoBoxes", "Windoku", "Disjoint"].iter().any(|stem| line.starts_with(stem));
    starts(line)
        || line.contains('~') && !line.contains("://")
        || line == "."
        || is_switch && !line.contains(' ')
        || line.len() <= 6 && line.starts_with(['R', 'r']) && line.contains(['C', 'c'])
}

/// The directions, as down and right, of the diagonal that a little killer means by its first cell.
pub(super) fn diagonal_from(cell: usize, side: usize) -> (bool, bool) {
    match (cell / side, cell % side) {
        (_, 0) => (true, true),
        (0, _) => (true, false),
        (_, column) if column == side - 1 => (false, false),
        _ => (false, true),
    }
}

pub(super) fn are_neighbours(a: usize, b: usize, side: usize) -> bool {
    (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
}
