//! Jobs on threads of their own: a few at once, for a limited time, and only while someone waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use hyper::StatusCode;
use sudoku_kit::{CancelToken, Error, Kit};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::guard::Refusal;

const MOST_JOBS: usize = 4;
/// How long a job waits for its turn, and how long one that is out of time has to say what it found.
const GRACE: Duration = Duration::from_secs(3);

pub(crate) struct Workshop {
    kit: Kit,
    timeout: Duration,
    benches: Arc<Semaphore>,
}

/// The means of one job.
pub(crate) struct Task {
    kit: Kit,
    deadline: Instant,
    pub(crate) cancel: CancelToken,
    /// The same as `cancel`, in the form that `classics` takes.
    pub(crate) stop: Arc<AtomicBool>,
}

/// Cancels a job when nobody waits for it any more.
struct Waiting(CancelToken, Arc<AtomicBool>);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.cancel();
        self.1.store(true, Ordering::Relaxed);
    }
}

impl Workshop {
    pub(crate) fn new(kit: Kit, timeout: Duration) -> Self {
        Self { kit, timeout, benches: Arc::new(Semaphore::new(MOST_JOBS)) }
    }

    pub(crate) fn timeout(&self) -> Duration {
        self.timeout
    }

    pub(crate) async fn run(
        &self,
        job: impl FnOnce(&Task) -> Result<String, Error> + Send + 'static,
    ) -> Result<String, Refusal> {
        let Ok(Ok(bench)) = timeout(GRACE, self.benches.clone().acquire_owned()).await else {
            let why = format!("{MOST_JOBS} jobs are running already; stop one, or try again later");
            return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, why));
        };
        let waiting = Waiting(CancelToken::new(), Arc::default());
        let (kit, deadline) = (self.kit.clone(), Instant::now() + self.timeout);
        let task = Task { kit, deadline, cancel: waiting.0.clone(), stop: waiting.1.clone() };
        let work = tokio::task::spawn_blocking(move || {
            // A cancelled job counts until it has really ended.
            let _bench = bench;
            job(&task)
        });
        match timeout(self.timeout + GRACE, work).await {
            Ok(Ok(answer)) => Ok(answer?),
            Ok(Err(panic)) => {
                Err(Refusal(StatusCode::INTERNAL_SERVER_ERROR, format!("the job failed: {panic}")))
            }
            Err(_) => Err(Refusal(StatusCode::GATEWAY_TIMEOUT, "the job ran out of time".to_owned())),
        }
    }
}

impl Task {
    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// A kit with all the time that is left.
    pub(crate) fn kit(&self) -> Kit {
        self.kit_within(Duration::MAX)
    }

    pub(crate) fn kit_within(&self, time: Duration) -> Kit {
        self.kit.clone().with_cancel_token(self.cancel.clone()).with_timeout(time.min(self.time_left()))
    }
}
