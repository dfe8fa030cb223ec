//! From a request to its response.

use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::{Method, Request, Response, StatusCode};
use serde_json::json;

use crate::guard::{self, Refusal};
use crate::shelf::Shelf;
use crate::task::Workshop;
use crate::{api, files};

const JSON: &str = "application/json";

/// No script but ours runs, nothing is loaded from elsewhere, and no other site can frame or embed a response.
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) struct Site {
    port: u16,
    workshop: Workshop,
    /// What the page is told when it loads.
    start: Bytes,
}

impl Site {
    pub(crate) fn new(port: u16, workshop: Workshop, shelf: Shelf) -> Self {
        let start = api::start(&shelf, workshop.timeout()).to_string().into();
        Self { port, workshop, start }
    }

    /// How long the head of a request may take to arrive, and then its body.
    pub(crate) fn patience(&self) -> Duration {
        self.workshop.timeout().clamp(Duration::from_secs(2), Duration::from_secs(10))
    }

    pub(crate) async fn answer(&self, request: Request<Incoming>) -> Response<Full<Bytes>> {
        let (status, (kind, body)) = match self.content(request).await {
            Ok(content) => (StatusCode::OK, content),
            Err(Refusal(status, message)) => {
                (status, (JSON, json!({ "message": message }).to_string().into()))
            }
        };
        let response = Response::builder().status(status).header("content-type", kind);
        let response =
            HEADERS.into_iter().fold(response, |response, (name, value)| response.header(name, value));
        response.body(Full::new(body)).expect("the headers are constants")
    }

    async fn content(&self, request: Request<Incoming>) -> Result<(&'static str, Bytes), Refusal> {
        let (head, body) = request.into_parts();
        guard::is_ours(&head.headers, self.port)?;
        let missing = || Refusal(StatusCode::NOT_FOUND, "there is no such page".to_owned());
        match (head.method, head.uri.path()) {
            (Method::GET | Method::HEAD, path) => {
                files::find(path).map(|(kind, text)| (kind, text.into())).ok_or_else(missing)
            }
            (Method::POST, "/api/start") => Ok((JSON, self.start.clone())),
            (Method::POST, path) => {
                let call = path.strip_prefix("/api/").and_then(api::find).ok_or_else(missing)?;
                let body = guard::receive(body, self.patience()).await?;
                let answer = self.workshop.run(move |task| Ok(call(task, &body)?.to_string())).await?;
                Ok((JSON, answer.into()))
            }
            _ => Err(Refusal(StatusCode::METHOD_NOT_ALLOWED, "only GET and POST are answered".to_owned())),
        }
    }
}
