//! The working that the textbook solvers show, and strategies of one's own.

use serde_json::{Value, json};
use sudoku_kit::{Board, CancelToken, Field, Kit, Method, Puzzle, Status, Strategy, TableFormat, View, job};

const SPARSE: &str = "000000000000034000000000000960050087200000006710020045020009078040610500008000013";

fn sparse() -> Puzzle {
    SPARSE.parse().unwrap()
}

fn backtrack(strategies: impl IntoIterator<Item = Strategy>) -> Method {
    Method::Backtrack { strategies: strategies.into_iter().collect(), forced_moves: false }
}

fn kit(method: impl Into<Method>) -> Kit {
    Kit::new().with_solver(method).unwrap()
}

#[test]
fn the_domains_are_what_singles_leave() {
    let mut expected = sparse();
    for cell in (0..81).cycle().take(81 * 81) {
        let value = expected.candidates()[cell];
        for &peer in expected.rules().clone().peers(cell).iter().filter(|_| value.len() == 1) {
            expected.restrict(peer, expected.candidates()[peer] - value);
        }
    }
    let narrowed = Kit::new().run(&job::Domains, &sparse()).unwrap();
    assert_eq!(
        (narrowed.solved.status, narrowed.consistent, narrowed.domains),
        (Status::Unknown, true, expected)
    );

    let wiped = Kit::new().run(&job::Domains, &"12.. ..3. ..4. ....".parse().unwrap()).unwrap();
    assert_eq!((wiped.solved.status, wiped.consistent), (Status::Unsolvable, false));
    assert_eq!(json!(wiped)["domains"][0][2], json!([]));
}

/// The domains that the events of the last strategy to act lead to, as a page would find them.
fn replay(recorded: &Value) -> Value {
    let (events, mut domains) = (recorded["events"].as_array().unwrap(), recorded["start"].clone());
    for event in events.iter().filter(|event| event["strategy"] == events[events.len() - 1]["strategy"]) {
        for change in event["changes"].as_array().unwrap() {
            let [_, row, _, column] = change["cell"].as_str().unwrap().as_bytes() else { panic!("{change}") };
            domains[usize::from(row - b'1')][usize::from(column - b'1')] = change["values"].clone();
        }
    }
    domains
}

#[test]
fn the_events_replay_to_the_answer_with_the_counts_of_an_unwatched_run() {
    let race = backtrack(["first:ascending", "fewest:descending"].map(|text| text.parse().unwrap()));
    for method in ["bts".into(), Method::Bts { mac: true }, "backtrack".into(), race] {
        let kit = kit(method);
        let (recorded, plain) =
            (json!(kit.run(&job::Record(100_000), &sparse()).unwrap()), kit.solve(&sparse()).unwrap());
        let grid = plain.solution.as_ref().unwrap();
        assert_eq!(
            replay(&recorded),
            json!(Vec::from_iter(grid.rows().map(|row| Vec::from_iter(row.chunks(1)))))
        );
        let (last, stats) =
            (recorded["events"].as_array().unwrap().last().unwrap(), plain.cost.stats.unwrap());
        assert_eq!(
            json!([recorded["complete"], last["action"], last["nodes"], last["revisions"]]),
            json!([true, "solved", stats.nodes, stats.revisions.unwrap_or(0)])
        );
    }
    let recorded = kit("ac3").run(&job::Record(100_000), &sparse()).unwrap();
    assert!(recorded.complete);
    assert_eq!(replay(&json!(recorded)), json!(Kit::new().run(&job::Domains, &sparse()).unwrap())["domains"]);
}

#[test]
fn a_record_is_bounded_and_can_be_cancelled() {
    let token = CancelToken::new();
    let slow = kit(backtrack(["first:ascending".parse().unwrap()])).with_cancel_token(token.clone());
    let cut = slow.run(&job::Record(10), &sparse()).unwrap();
    assert_eq!((cut.events.len(), cut.complete, cut.solved.status), (10, false, Status::Unknown));
    assert!(!token.is_cancelled());
    token.cancel();
    let cancelled = slow.run(&job::Record(10), &sparse()).unwrap();
    assert!(cancelled.events.is_empty() && !cancelled.complete);
    assert!(Kit::new().run(&job::Record(10), &sparse()).is_err());
}

#[test]
fn rules_of_ones_own_steer_the_search_and_are_checked() {
    let nodes =
        |strategy| kit(backtrack([strategy])).solve(&sparse()).map(|solved| solved.cost.stats.unwrap().nodes);
    let down = |board: &Board, cell| {
        Ok(Vec::from_iter((1..=9).rev().filter(|&value| board.candidates(cell).contains(value))))
    };
    let first = |board: &Board| board.empty_cells().next().ok_or_else(String::new);
    assert_eq!(nodes(Strategy::default().with_value_rule("down", down)).unwrap(), Some(59));
    assert_eq!(nodes(Strategy::default().with_cell_rule("top", first)).unwrap(), Some(61_502));
    for (strategy, message) in [
        (Strategy::default().with_cell_rule("mine", |_| Ok(0)), "mine: r1c1 is not empty"),
        (Strategy::default().with_cell_rule("mine", |_| Ok(81)), "mine: there is no cell 81"),
        (Strategy::default().with_cell_rule("mine", |_| Err("oh".into())), "mine: oh"),
        (Strategy::default().with_value_rule("mine", |_, _| Ok(Vec::new())), "is no order of the candidates"),
    ] {
        let error = nodes(strategy).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn kept_results_make_rows_and_one_puzzle_makes_bars() {
    let contest = Kit::new().contest(Field::new().with_solvers(["ac3", "bts"])).unwrap();
    let results = [contest.compare(&sparse()), contest.compare(&sparse())];
    let each = json!(contest.rows(&results, View::Each));
    assert_eq!(
        json!([each[2]["puzzle"], each[2]["status"], each[3]["status"]]),
        json!([2, "unknown", "solved"])
    );
    assert!(contest.rows(&results, View::Suitable).to_text(TableFormat::Csv).contains("\nbts,2,0,0,"));
    let bars = contest.chart(&results[..1]).unwrap();
    assert!(bars.contains("no answer") && !bars.contains("<circle"));
}
