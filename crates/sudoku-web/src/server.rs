//! The socket and its connections.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use sudoku_kit::{Error, Inputs, Kit};
use tokio::sync::Semaphore;

use crate::shelf::Shelf;
use crate::site::Site;
use crate::task::Workshop;

/// A browser opens six for each address.
const MOST_CONNECTIONS: usize = 64;

/// Serves the page to this machine alone.
#[derive(Debug)]
#[must_use = "call `run`"]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    kit: Kit,
    timeout: Duration,
    shelf: Shelf,
}

impl Server {
    /// Listens on 127.0.0.1, at the first of `ports` that is free. Port 0 is any free one. `kit` does the jobs.
    pub fn bind(kit: Kit, ports: &[u16]) -> io::Result<Self> {
        let addresses =
            Vec::from_iter(ports.iter().map(|&port| SocketAddr::from((Ipv4Addr::LOCALHOST, port))));
        let listener = TcpListener::bind(&addresses[..])?;
        let (address, timeout) = (listener.local_addr()?, Duration::from_secs(60));
        Ok(Self { listener, address, kit, timeout, shelf: Shelf::default() })
    }

    /// Reads the first 200 puzzles of `inputs` now, for the page to open with. It is an error if none is sound.
    pub fn with_puzzles(self, inputs: Inputs) -> Result<Self, Error> {
        Ok(Self { shelf: Shelf::read(&self.kit, &Default::default(), inputs)?, ..self })
    }

    /// Stops a job after this long. The default is a minute, and the most is a day.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: timeout.min(Duration::from_secs(24 * 60 * 60)), ..self }
    }

    /// The address of the page. It answers as soon as the server runs.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until the program ends.
    pub fn run(self) -> io::Result<Infallible> {
        let workshop = Workshop::new(self.kit, self.timeout);
        let site = Arc::new(Site::new(self.address.port(), workshop, self.shelf));
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
            loop {
                let place = room.clone().acquire_owned().await.map_err(io::Error::other)?;
                match listener.accept().await {
                    Ok((stream, _)) => {
                        let site = site.clone();
                        tokio::spawn(async move {
                            converse(&site, stream).await;
                            drop(place);
                        });
                    }
                    Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                    Err(error) => return Err(error),
                }
            }
        })
    }
}

/// When the client hangs up, hyper drops the answer that is under way, and that cancels its job.
async fn converse(site: &Site, stream: tokio::net::TcpStream) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| async { Ok::<_, Infallible>(site.answer(request).await) });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(site.patience());
    // A broken connection concerns only its client.
    let _ = http.serve_connection(TokioIo::new(stream), service).await;
}
