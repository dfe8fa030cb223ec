//! What a request must be before it is answered.

use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{HOST, ORIGIN};
use hyper::{HeaderMap, StatusCode};
use sudoku_kit::Error;

/// The reader takes no longer puzzle.
const MOST_BYTES: usize = 4 << 20;

/// Why a request gets no answer, in words for the user.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) StatusCode, pub(crate) String);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, error.to_string())
    }
}

/// Any site can have a browser send a request here, or point a name of its own at 127.0.0.1. The browser
/// then says so, in `Origin` or in `Host`.
pub(crate) fn is_ours(headers: &HeaderMap, port: u16) -> Result<(), Refusal> {
    let is_here = |host: &[u8]| {
        let is_named =
            |name: &str| host == format!("{name}:{port}").as_bytes() || port == 80 && host == name.as_bytes();
        is_named("127.0.0.1") || is_named("localhost")
    };
    let refuse = |why| Err(Refusal(StatusCode::FORBIDDEN, why));
    let host = match Vec::from_iter(headers.get_all(HOST))[..] {
        [host] if is_here(host.as_bytes()) => host.as_bytes(),
        _ => return refuse(format!("this server answers only as 127.0.0.1:{port} or localhost:{port}")),
    };
    match headers
        .get_all(ORIGIN)
        .iter()
        .all(|origin| origin.as_bytes().strip_prefix(b"http://") == Some(host))
    {
        true => Ok(()),
        false => refuse("this server answers only its own page".to_owned()),
    }
}

/// The whole of `body`, unless it is too long or too slow.
pub(crate) async fn receive(body: Incoming, patience: Duration) -> Result<Bytes, Refusal> {
    let too_long =
        || Refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("the page takes at most {} MiB", MOST_BYTES >> 20));
    if body.size_hint().lower() > MOST_BYTES as u64 {
        return Err(too_long());
    }
    match tokio::time::timeout(patience, Limited::new(body, MOST_BYTES).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<http_body_util::LengthLimitError>() => Err(too_long()),
        Ok(Err(error)) => Err(Refusal(StatusCode::BAD_REQUEST, error.to_string())),
        Err(_) => Err(Refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive".to_owned())),
    }
}
