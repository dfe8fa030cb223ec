//! Tests of the public API. They share one binary, which links once.

mod ambiguity;
mod attempts;
mod codes;
mod damage;
mod details;
mod literals;
mod lookalikes;
mod picture;
mod round_trip;
mod samples;
mod sheet;
mod spreadsheets;
mod streaming;
mod styles;
mod support;
mod variants;
mod xml;
