//! The HTTP server, which gives no client more than a little time and memory.

use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rollwright_service::Service;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use crate::connections::{Connections, Seat};

/// Room for a thousand percent-encoded characters, and for headers.
const HEAD_BYTES: usize = 32 << 10;
/// For a request's head, which includes the wait for it on an idle connection.
const HEAD_TIME: Duration = Duration::from_secs(5);
/// For reading a body and answering it.
const POST_TIME: Duration = Duration::from_secs(8);
/// Ends a connection whose client has stopped reading.
const CONNECTION_TIME: Duration = Duration::from_secs(300);
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// Serves `routes` until the service stops, and then finishes the requests in flight.
pub async fn serve(listener: TcpListener, routes: Router, service: Service) {
    let routes = routes.layer(middleware::from_fn(limit_time));
    let (mut connections, tasks) = (Connections::new(), TaskTracker::new());
    while let Some(accepted) = service.unless_stopping(listener.accept()).await {
        let Ok((stream, _)) = accepted else {
            // Most likely the process is out of files, which trying again at once would not mend.
            connections.evict_idlest();
            sleep(Duration::from_millis(10)).await;
            continue;
        };
        let Some(seat) = service.unless_stopping(connections.admit()).await else { break };
        tasks.spawn(converse(stream, seat, routes.clone(), service.clone()));
    }
    drop(listener);
    tasks.close();
    tasks.wait().await;
}

async fn converse(stream: TcpStream, seat: Seat, routes: Router, service: Service) {
    drop(stream.set_nodelay(true));
    let (seat, routes) = (&seat, &TowerToHyperService::new(routes));
    let handler = service_fn(move |request| async move {
        seat.set_idle(false);
        let response = routes.call(request).await;
        seat.set_idle(true);
        response
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(HEAD_BYTES);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), handler));
    tokio::select! {
        _ = &mut connection => return,
        () = seat.eviction.cancelled() => return,
        _ = timeout(CONNECTION_TIME, service.stopping()) => {}
    }
    connection.as_mut().graceful_shutdown();
    drop(timeout(CLOSING_TIME, connection).await);
}

/// Only requests with a body can be slow to arrive once their head is in.
async fn limit_time(request: Request, next: Next) -> impl IntoResponse {
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    timeout(POST_TIME, next.run(request)).await.map_err(|_| StatusCode::REQUEST_TIMEOUT)
}
