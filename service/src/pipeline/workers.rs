//! Where commands run. None runs on a task that reads a socket.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rollwright_core::dice::ErrorKind;
use rollwright_core::{Bot, Pace, Refusal, Request, Response};
use tokio::sync::Semaphore;

use super::queues::Queues;
use super::quick::QuickThreads;
use crate::Service;

/// Chats that may have a slow request running or waiting. Further ones are told to try again.
const MOST_SLOW_CHATS: usize = 64;
const MOST_SLOW_REQUESTS_OF_A_CHAT: usize = 32;
const MOST_ASYNC_REQUESTS: usize = 1_024;

pub(crate) struct Workers {
    quick_threads: QuickThreads,
    slow_queues: Queues,
    slow_chats: Semaphore,
    slow_threads: Semaphore,
    async_requests: Semaphore,
}

/// A response, with its chart drawn.
pub(crate) struct Computed {
    pub response: Response,
    pub picture: Option<Vec<u8>>,
}

impl Workers {
    pub(crate) fn new() -> Self {
        // One core is left for rolls, and each worker can hold a lot of memory.
        let slow_threads =
            std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 4));
        Self {
            quick_threads: QuickThreads::default(),
            slow_queues: Queues::new(1, MOST_SLOW_REQUESTS_OF_A_CHAT),
            slow_chats: Semaphore::new(MOST_SLOW_CHATS),
            slow_threads: Semaphore::new(slow_threads),
            async_requests: Semaphore::new(MOST_ASYNC_REQUESTS),
        }
    }

    pub(crate) fn has_slow_work(&self) -> bool {
        self.slow_chats.available_permits() < MOST_SLOW_CHATS
    }

    /// Answers a quick request, or else says what its pace is.
    pub(crate) async fn try_quickly(
        &self,
        service: &Service,
        request: Arc<Request>,
    ) -> Result<Computed, Pace> {
        let work = |bot: &Bot, request: &Request| match bot.pace(request) {
            Pace::Quick => Ok(drawn(bot.dispatch(request))),
            pace => Err(pace),
        };
        let computed = self.quick_threads.run(with_bot(service, &request, work)).await;
        computed.unwrap_or_else(|| Ok(apology(service, &request)))
    }

    /// Answers a request that is not quick, or refuses it if there is no room.
    pub(crate) async fn run(
        &self,
        service: &Service,
        request: Arc<Request>,
        pace: Pace,
    ) -> Computed {
        let computed = match pace {
            Pace::Async => self.wait_for(service, &request).await,
            _ => self.take_turns(service, &request).await,
        };
        computed.unwrap_or_else(|| {
            let busy = Refusal::new(ErrorKind::Limit, "error-busy");
            Computed { response: service.bot().refuse(&request, busy), picture: None }
        })
    }

    async fn take_turns(&self, service: &Service, request: &Arc<Request>) -> Option<Computed> {
        let chat = format!("{}:{}", request.platform.name(), super::crowd(request));
        let mut ticket = self.slow_queues.take(&chat)?;
        ticket.turn().await;
        let _place = self.slow_chats.try_acquire().ok()?;
        let _thread = self.slow_threads.acquire().await;
        let work = with_bot(service, request, |bot, request| drawn(bot.dispatch(request)));
        Some(tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| apology(service, request)))
    }

    async fn wait_for(&self, service: &Service, request: &Arc<Request>) -> Option<Computed> {
        let _place = self.async_requests.try_acquire().ok()?;
        let response = service.bot().dispatch_async(request, tokio::time::sleep).await;
        let computed = self.quick_threads.run(|| drawn(response)).await;
        Some(computed.unwrap_or_else(|| apology(service, request)))
    }
}

/// The work, with its own handles to what it needs, so that another thread can take it.
fn with_bot<T, W: FnOnce(&Bot, &Request) -> T>(
    service: &Service,
    request: &Arc<Request>,
    work: W,
) -> impl FnOnce() -> T + use<T, W> {
    let (service, request) = (service.clone(), request.clone());
    move || work(service.bot(), &request)
}

/// A chart that cannot be drawn costs only the picture.
fn drawn(response: Response) -> Computed {
    let chart = if let Response::Reply(reply) = &response { reply.chart.as_ref() } else { None };
    let draw = |chart| catch_unwind(AssertUnwindSafe(|| rollwright_chart::png(chart))).ok()?;
    Computed { picture: chart.and_then(draw), response }
}

fn apology(service: &Service, request: &Request) -> Computed {
    Computed {
        response: Response::Reply(service.bot().notice(request, "error-internal")),
        picture: None,
    }
}
