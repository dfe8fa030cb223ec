//! The project's own chores. `cargo xtask --help` lists them.

mod api;
mod bench;
mod bench_large;
mod cargo;
mod dist;
mod machine;
mod prerequisites;
mod python;
mod test;
mod verify;
mod web;

use clap::Parser;

/// The project's own chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Test(test::Test),
    Verify(verify::Verify),
    Api(api::Api),
    Bench(bench::Bench),
    Dist(dist::Dist),
    BenchLarge(bench_large::BenchLarge),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Test(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Api(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Dist(command) => command.run(),
        Command::BenchLarge(command) => command.run(),
    }
}
