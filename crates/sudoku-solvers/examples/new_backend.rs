//! A new backend, Knuth's Algorithm X, in a race and in a comparison.

use sudoku_core::{Engine, ExactCover, Halt, Puzzle, Request, Run, Solver};
use sudoku_solvers::{Comparison, Contender, Race, by_name};

struct AlgorithmX;

impl Engine for AlgorithmX {
    const NAME: &str = "algorithm-x";

    fn search(&self, puzzle: &Puzzle, run: &mut Run) -> Result<(), Halt> {
        let cover = ExactCover::new(puzzle);
        run.encoded(cover.placements().len(), cover.groups().len());
        let groups = cover.groups().iter().map(|group| group.members().to_vec()).collect();
        search(&cover, groups, &[], run)
    }
}

/// `open` holds, for each group that `chosen` has not met, the placements that could still meet it.
fn search(cover: &ExactCover, open: Vec<Vec<usize>>, chosen: &[usize], run: &mut Run) -> Result<(), Halt> {
    run.poll()?;
    *run.stats_mut().nodes.get_or_insert(0) += 1;
    let Some(smallest) = open.iter().min_by_key(|group| group.len()) else {
        return run.found(cover.decode(chosen.iter().copied()));
    };
    for placement in smallest {
        let (met, mut rest): (Vec<_>, _) = open.iter().cloned().partition(|group| group.contains(placement));
        let rivals = met.concat();
        rest.iter_mut().for_each(|group| group.retain(|other| !rivals.contains(other)));
        search(cover, rest, &[chosen, &[*placement]].concat(), run)?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle =
        "3.962.47.7............8...36...3.......4..6..154........6..29..4....852........16".parse()?;

    let race = Race::new([Box::new(AlgorithmX), by_name("prop")?]);
    let report = race.solve(&puzzle, &Request::new().with_threads(2))?;
    println!("{} won the race", report.solver.unwrap_or_default());

    let round = Comparison::new([Box::new(AlgorithmX), by_name("prop")?].map(Contender::new)).run(&puzzle);
    for trial in round.trials {
        assert_eq!(trial.result?, report.answer, "the puzzle has one solution");
        println!("{}: {:.1?}, {} nodes", trial.solver, trial.stats.time, trial.stats.nodes.unwrap_or(0));
    }
    Ok(())
}

#[test]
fn it_runs_and_conforms() {
    main().unwrap();
    sudoku_conformance::Suite::new(Box::new(AlgorithmX)).stops_promptly(false).run();
}
