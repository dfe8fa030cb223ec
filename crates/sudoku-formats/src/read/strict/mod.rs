//! The forms that have a grammar.

mod classic;
pub(crate) mod codes;
mod literal;
mod plain_grid;
mod table;
pub(crate) mod variants;
mod xml;

pub(crate) use classic::Expected;
pub(crate) use literal::Literals;
pub(crate) use plain_grid::PlainGrid;
pub(crate) use table::Table;
pub(crate) use xml::Xml;
