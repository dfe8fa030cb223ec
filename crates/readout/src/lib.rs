//! Tables and charts of measurements.
//!
//! A [`Table`] writes the same rows for people or for programs, as its [`TableFormat`] says.
//! [`Rows`] keeps them. A [`LineChart`] or a [`BarChart`] makes an SVG picture.
//!
//! ```
//! use std::time::Duration;
//!
//! use readout::{Cell, Column, TableFormat, Table};
//!
//! let write = |format| {
//!     let columns = [Column::new("method"), Column::new("mean_seconds").with_heading("mean time")];
//!     let mut table = Table::new(Vec::new(), format, columns)?;
//!     table.push([Cell::from("annealing"), Cell::from(Duration::from_micros(2500))])?;
//!     table.finish()
//! };
//! assert_eq!(write(TableFormat::Aligned)?, b"method     mean time\nannealing    2.50 ms\n");
//! assert_eq!(write(TableFormat::Csv)?, b"method,mean_seconds\nannealing,0.0025\n");
//! assert_eq!(write(TableFormat::Json)?, b"{\"method\":\"annealing\",\"mean_seconds\":0.0025}\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod axis;
mod bars;
mod cell;
mod chart;
mod layout;
mod page;
mod rows;
mod save;
mod table;

pub use axis::Axis;
pub use bars::BarChart;
pub use cell::{Cell, Object};
pub use chart::LineChart;
pub use rows::Rows;
pub use save::save;
pub use table::{Column, Table, TableFormat};
