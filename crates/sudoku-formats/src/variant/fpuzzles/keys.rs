//! The keys of f-puzzles that hold rules, and our names for those.

pub(super) const SWITCHES: [(&str, &str); 5] = [
    ("antiknight", "antiknight"),
    ("antiking", "antiking"),
    ("diagonal+", "diagonal+"),
    ("diagonal-", "diagonal-"),
    ("disjointgroups", "disjoint"),
];

/// Each item has `cells`, and perhaps a `value`.
pub(super) const GROUPS: [(&str, &str); 8] = [
    ("killercage", "cage"),
    ("extraregion", "extra-region"),
    ("difference", "difference"),
    ("ratio", "ratio"),
    ("quadruple", "quadruple"),
    ("columnindexer", "column-indexer"),
    ("rowindexer", "row-indexer"),
    ("boxindexer", "region-indexer"),
];

/// Each item has `lines`. Those with a colour are not of f-puzzles itself, and need a drawing as well.
pub(super) const LINES: [(&str, &str, Option<&str>); 13] = [
    ("thermometer", "thermo", None),
    ("palindrome", "palindrome", None),
    ("betweenline", "between", None),
    ("slowthermometer", "slow-thermo", Some("#6495ED")),
    ("doublearrow", "double-arrow", Some("#A0A0A0")),
    ("whispers", "whisper", Some("#67F067")),
    ("renban", "renban", Some("#F067F0")),
    ("nabner", "nabner", Some("#F0C300")),
    ("zipperline", "zipper", Some("#CDB1EC")),
    ("lockout", "lockout", Some("#AABEEF")),
    ("regionsumline", "region-sum", Some("#2ECBFF")),
    ("entropicline", "entropic", Some("#FFCCAA")),
    ("modularline", "modular", Some("#33BBAA")),
];

/// Each item has a `cell`, and all of them together are one rule.
pub(super) const MARKS: [(&str, &str); 4] =
    [("odd", "odd"), ("even", "even"), ("maximum", "maximum"), ("minimum", "minimum")];

/// Each item has a `cell` outside the grid, and a `value`.
pub(super) const OUTSIDE: [(&str, &str); 3] =
    [("sandwichsum", "sandwich"), ("xsum", "x-sum"), ("skyscraper", "skyscraper")];

pub(super) const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
pub(super) const COLOURS: [&str; 4] = ["c", "cArray", "highlight", "highlightArray"];
