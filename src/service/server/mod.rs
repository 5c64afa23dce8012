//! An HTTP server on which slow, idle or greedy clients can't use up memory or file descriptors.

#[cfg(test)]
mod tests;

use std::{
    convert::Infallible,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::{Context, Poll},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes, HttpBody},
    extract::Request,
    http::StatusCode,
    middleware::{Next, from_fn},
    response::{IntoResponse, Response},
    serve::Listener,
};
use hyper::{
    body::{Frame, SizeHint},
    server::conn::http1,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    task::JoinSet,
    time::{Sleep, sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::either::Either;
use tracing::warn;

/// None of them limits how long a handler takes, or how long its response streams.
#[derive(Clone, Copy)]
pub struct Limits {
    /// More are closed at once. Left in the kernel's queue, they would each have to time out in
    /// turn before a real client got through.
    pub connections: usize,
    pub header_bytes: usize,
    /// From the connection's start or its last response, so this is the idle time too.
    pub header_time: Duration,
    /// For the whole of a request's body.
    pub body_time: Duration,
    /// How long a client may leave a response unread. Only Linux enforces it.
    pub unread_time: Duration,
}

impl Limits {
    /// Two such ports and the sender's 320 calls fit in the usual 1,024 file descriptors.
    pub const DEFAULT: Self = Self {
        connections: 256,
        header_bytes: 16 * 1024,
        header_time: Duration::from_secs(5),
        body_time: Duration::from_secs(10),
        unread_time: Duration::from_secs(30),
    };
}

/// Serves until it is dropped, which closes its connections.
pub async fn serve(
    mut port: TcpListener,
    tls: Option<TlsAcceptor>,
    routes: Router,
    limits: Limits,
) -> Infallible {
    let routes = routes.layer(from_fn(move |request: Request, next: Next| {
        time_body(limits.body_time, request, next)
    }));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.header_time);
    http.max_header_size(limits.header_bytes).max_buf_size(2 * limits.header_bytes);

    let (mut connections, mut has_warned) = (JoinSet::new(), false);
    loop {
        // axum's `accept` waits out errors, such as a lack of file descriptors.
        let (stream, _) = Listener::accept(&mut port).await;
        while connections.try_join_next().is_some() {}
        if connections.len() >= limits.connections {
            if !std::mem::replace(&mut has_warned, true) {
                warn!(limit = limits.connections, "too many HTTP connections; closing new ones");
            }
            continue;
        }
        has_warned &= connections.len() > limits.connections / 2;
        // These fail only on a connection that has gone already.
        let _ = stream.set_nodelay(true);
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(limits.unread_time));
        let service = TowerToHyperService::new(routes.clone());
        let (http, tls) = (http.clone(), tls.clone());
        connections.spawn(async move {
            let stream = match tls {
                Some(tls) => Either::Left(Box::new(
                    timeout(limits.header_time, Box::pin(tls.accept(stream))).await.ok()?.ok()?,
                )),
                None => Either::Right(stream),
            };
            http.serve_connection(TokioIo::new(stream), service).await.ok()
        });
    }
}

/// Answers 408 to a body that takes too long, whatever its handler makes of the failed read.
async fn time_body(time: Duration, request: Request, next: Next) -> Response {
    let (end, is_late) = (Box::pin(sleep(time)), Arc::new(AtomicBool::new(false)));
    let request = request.map(|body| Body::new(TimedBody { body, end, is_late: is_late.clone() }));
    let response = next.run(request).await;
    if is_late.load(Relaxed) { StatusCode::REQUEST_TIMEOUT.into_response() } else { response }
}

/// A body that fails if it is still awaited at its deadline. tower-http's restarts the time at
/// every byte, and hides the length by which a handler refuses a body unread.
struct TimedBody {
    body: Body,
    end: Pin<Box<Sleep>>,
    is_late: Arc<AtomicBool>,
}

impl HttpBody for TimedBody {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let frame = Pin::new(&mut self.body).poll_frame(context);
        if frame.is_pending() && self.end.as_mut().poll(context).is_ready() {
            self.is_late.store(true, Relaxed);
            return Poll::Ready(Some(Err(axum::Error::new("the body took too long"))));
        }
        frame
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
