//! The guards of the server, each tried on one that the test starts.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sudoku_kit::model::{self, Outcome, Report, Request, Stats};
use sudoku_kit::{Inputs, Kit, Method, Puzzle, Solver};
use sudoku_web::Server;

/// The host and the port of a running server.
struct Client(String);

impl Client {
    fn of(server: Server) -> Self {
        let host = server.url().trim_start_matches("http://").trim_end_matches('/').to_owned();
        thread::spawn(move || server.run());
        Self(host)
    }

    fn new() -> Self {
        Self::of(Server::bind(Kit::new(), &[0]).unwrap())
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.0).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// `headers` take the place of `Host`.
    fn get(&self, path: &str, headers: &str) -> (u16, String) {
        response(self.send(&format!("GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n")))
    }

    fn begin(&self, call: &str, header: &str, body: &str) -> TcpStream {
        self.send(&format!(
            "POST /api/{call} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{header}\r\n\r\n{body}",
            self.0
        ))
    }

    fn post(&self, call: &str, body: &str) -> TcpStream {
        self.begin(call, &format!("Content-Length: {}", body.len()), body)
    }

    fn call(&self, call: &str, body: &str) -> (u16, Value) {
        let (status, text) = response(self.post(call, body));
        (status, serde_json::from_str(text.split_once("\r\n\r\n").unwrap().1).unwrap())
    }

    fn design(&self, text: &str) -> Value {
        self.call("read", text).1["designs"][0].take()
    }

    fn edited(&self, design: &Value, edit: Value) -> Value {
        let (status, answer) = self.call("edit", &json!({ "design": design, "edit": edit }).to_string());
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// A request that needs the solver.
    fn survey(&self) -> String {
        let design = self.design("1...............");
        json!({ "design": design, "glance": false, "candidates": true, "differences": false, "needless": false })
            .to_string()
    }
}

/// The status and the whole text.
fn response(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    (text[9..12].parse().unwrap(), text)
}

/// A solver that works until it is told to stop, and counts those of its calls that are under way.
#[derive(Default)]
struct Endless(AtomicUsize);

impl Solver for Endless {
    fn name(&self) -> &str {
        "endless"
    }

    fn solve(&self, _: &Puzzle, request: &Request) -> Result<Report<Outcome>, model::Error> {
        self.0.fetch_add(1, SeqCst);
        let reason = loop {
            match request.interrupted() {
                Some(reason) => break reason,
                None => thread::sleep(Duration::from_millis(2)),
            }
        };
        self.0.fetch_sub(1, SeqCst);
        Ok(Report::new(Outcome::Unknown(reason), Stats::default()))
    }
}

impl Endless {
    fn served(timeout: Duration) -> (Arc<Self>, Client) {
        let solver = Arc::new(Self::default());
        let kit = Kit::new().with_solver(Method::Own(solver.clone())).unwrap();
        (solver, Client::of(Server::bind(kit, &[0]).unwrap().with_timeout(timeout)))
    }

    fn wait_for(&self, calls: usize) {
        let began = Instant::now();
        while self.0.load(SeqCst) != calls {
            assert!(began.elapsed().as_secs() < 120, "there never were {calls} calls under way");
            thread::sleep(Duration::from_millis(2));
        }
    }
}

#[test]
fn it_listens_on_loopback_at_the_first_free_port() {
    let client = Client::new();
    let taken = client.0.strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
    assert!(Server::bind(Kit::new(), &[taken]).is_err());
    assert!(Server::bind(Kit::new(), &[taken, 0]).unwrap().url().starts_with("http://127.0.0.1:"));
}

#[test]
fn other_hosts_and_origins_are_refused() {
    let client = Client::new();
    let (ours, named) = (&client.0, client.0.replace("127.0.0.1", "localhost"));
    for (headers, status) in [
        (format!("Host: {ours}\r\n"), 200),
        (format!("Host: {named}\r\nOrigin: http://{named}\r\n"), 200),
        (format!("Host: {}\r\n", ours.replace("127.0.0.1", "puzzles.example")), 403),
        (format!("Host: {ours}0\r\n"), 403),
        ("Host: 127.0.0.1\r\n".to_owned(), 403),
        (format!("Host: {ours}\r\nOrigin: http://puzzles.example\r\n"), 403),
        (format!("Host: {ours}\r\nOrigin: http://{ours}0\r\n"), 403),
        (format!("Host: {ours}\r\nOrigin: null\r\n"), 403),
        (String::new(), 403),
    ] {
        assert_eq!(client.get("/", &headers).0, status, "{headers}");
    }
    assert_eq!(response(client.begin("start", "Origin: http://puzzles.example", "")).0, 403);
}

#[test]
fn only_the_files_of_the_page_are_served_and_each_under_a_policy() {
    let client = Client::new();
    let host = format!("Host: {}\r\n", client.0);
    for file in std::fs::read_dir("page").unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let (status, text) = client.get(&format!("/{name}"), &host);
        assert_eq!(status, if name.ends_with(".d.ts") { 404 } else { 200 }, "{name}");
        assert!(text.contains("content-security-policy: default-src 'self';"));
    }
    for path in ["/Cargo.toml", "/../Cargo.toml", "/page/main.js", "/api/start"] {
        assert_eq!(client.get(path, &host).0, 404, "{path}");
    }
}

#[test]
fn no_file_is_read_but_the_one_that_it_started_with() {
    let file = "../../inputs/killer6.txt";
    let client =
        Client::of(Server::bind(Kit::new(), &[0]).unwrap().with_puzzles(Inputs::files([file])).unwrap());
    assert_eq!(client.call("start", "").1["shelf"]["designs"][0]["side"], 6);
    assert_eq!(client.call("read", file).0, 422);
}

#[test]
fn a_long_request_is_refused_whether_or_not_it_says_its_length() {
    let (client, size) = (Client::new(), (4 << 20) + 1);
    assert_eq!(response(client.begin("read", &format!("Content-Length: {size}"), "")).0, 413);
    let chunk = format!("{size:x}\r\n{}", " ".repeat(size));
    assert_eq!(response(client.begin("read", "Transfer-Encoding: chunked", &chunk)).0, 413);
}

#[test]
fn a_request_that_stalls_is_dropped() {
    let (_, client) = Endless::served(Duration::from_secs(1));
    let (mut in_head, in_body) = (client.send("GET / HT"), client.begin("read", "Content-Length: 9", "1"));
    assert_eq!(response(in_body).0, 408);
    assert_eq!(in_head.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_job_ends_when_its_time_is_up() {
    let (solver, client) = Endless::served(Duration::from_millis(500));
    let (status, answer) = client.call("survey", &client.survey());
    assert_eq!((status, &answer["status"], &answer["final"]), (200, &json!("unknown"), &json!(true)));
    solver.wait_for(0);
}

#[test]
fn four_jobs_run_at_once_and_hanging_up_stops_one() {
    let (solver, client) = Endless::served(Duration::from_secs(3600));
    let survey = client.survey();
    let mut waiting = Vec::from_iter((0..4).map(|_| client.post("survey", &survey)));
    solver.wait_for(4);
    assert_eq!(client.call("survey", &survey).0, 503);
    assert_eq!(client.get("/", &format!("Host: {}\r\n", client.0)).0, 200);
    waiting.pop();
    solver.wait_for(3);
    assert_eq!(client.design("1...............")["side"], 4);
    waiting.clear();
    solver.wait_for(0);
}

#[test]
fn values_and_cells_that_a_grid_lacks_are_errors() {
    let client = Client::new();
    let design = client.design("1...............");
    let mut short = design.clone();
    short["regions"] = json!([1]);
    for (call, body) in [
        ("edit", json!({ "design": design, "edit": { "kind": "givens", "cells": [16], "value": 1 } })),
        ("edit", json!({ "design": design, "edit": { "kind": "givens", "cells": [0], "value": 200 } })),
        ("edit", json!({ "design": design, "edit": { "kind": "region", "cells": [0], "value": 5 } })),
        ("edit", json!({ "design": short, "edit": { "kind": "boxes" } })),
        ("draw", json!({ "design": design, "entries": [], "marks": [[0]] })),
        ("check", json!({ "design": design, "entries": [1], "marks": [] })),
        ("generate", json!({ "side": 101 })),
        ("queens", json!({ "size": 65, "method": "steepest", "seed": 0, "restarts": 0 })),
        ("hint", json!("a hint")),
    ] {
        assert_eq!(client.call(call, &body.to_string()).0, 422, "{body}");
    }
}

#[test]
fn a_long_list_is_cut_and_says_so() {
    let (_, shelf) = Client::new().call("read", &format!("1{}\n", ".".repeat(80)).repeat(201));
    assert_eq!(shelf["designs"].as_array().unwrap().len(), 200);
    assert_eq!(shelf["notes"][0], "only the first 200 puzzles were read");
}

#[test]
fn a_negative_rule_follows_the_dots() {
    let client = Client::new();
    let spared = |design: &Value| {
        serde_json::from_str::<Value>(design["puzzle"].as_str().unwrap()).unwrap()["clues"][0]["groups"]
            .take()
    };
    let dot = json!({ "kind": "add", "rule": "difference", "cells": [0, 1], "numbers": [1] });
    let dotted = client.edited(&client.design("@size 4\n@nonconsecutive"), dot);
    assert_eq!(spared(&dotted), json!([["r1c1", "r1c2"]]));
    assert_eq!(spared(&client.edited(&dotted, json!({ "kind": "remove", "clues": [1] }))), Value::Null);
}

#[test]
fn a_second_cage_in_one_place_replaces_the_first() {
    let client = Client::new();
    let cage = json!({ "kind": "add", "rule": "cage", "cells": [1, 0], "numbers": [7] });
    let clues = client.edited(&client.design("@size 4\n@cage 3 r1c1 r1c2"), cage)["clues"].take();
    assert_eq!((&clues[0]["value"], &clues[1]), (&json!(7), &Value::Null));
}
