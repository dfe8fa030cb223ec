//! The forms that have a grammar.

mod block;
mod classic;
pub(crate) mod codes;
mod columns;
mod literal;
mod plain_grid;
mod table;
mod table_details;
pub(crate) mod variants;
mod xml;

pub(crate) use block::Block;
pub(crate) use classic::Expected;
pub(crate) use columns::Columns;
pub(crate) use literal::Literals;
pub(crate) use plain_grid::PlainGrid;
pub(crate) use table::Table;
pub(crate) use table_details::ReadAttempt;
pub(crate) use xml::Xml;
