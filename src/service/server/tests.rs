//! The time limits, shortened. The conversation tests meet the real ones.

use axum::routing::{get, post};
use futures::{StreamExt, stream};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use super::*;

const LIMIT: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(30);

async fn connect(request: &str) -> TcpStream {
    let slow = async |_: String| {
        sleep(2 * LIMIT).await;
        "done"
    };
    let events = async || {
        let events = stream::iter(["first", "last"]).then(async |event| {
            sleep(2 * LIMIT).await;
            Ok::<_, Infallible>(event)
        });
        Body::from_stream(events)
    };
    let endless =
        async || Body::from_stream(stream::repeat(Ok::<_, Infallible>(&[0_u8; 4096][..])));
    let routes = Router::new().route("/slow", post(slow)).route("/events", get(events));
    let limits =
        Limits { header_time: LIMIT, body_time: LIMIT, unread_time: LIMIT, ..Limits::DEFAULT };

    // The request is there before the server starts its clocks.
    let port = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut stream = TcpStream::connect(port.local_addr().unwrap()).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    tokio::spawn(serve(port, None, routes.route("/endless", get(endless)), limits));
    stream
}

/// All that the server says before it closes the connection.
async fn answer_to(request: &str) -> String {
    let (mut stream, mut answer) = (connect(request).await, String::new());
    timeout(PATIENCE, stream.read_to_string(&mut answer)).await.unwrap().unwrap();
    answer
}

/// Sends a byte at a time, more often than any limit, until the server closes the connection.
async fn is_cut_off(request: &str) -> bool {
    let mut stream = connect(request).await;
    let drip = async {
        while stream.write_all(b"x").await.is_ok() {
            sleep(LIMIT / 10).await;
        }
    };
    timeout(PATIENCE, drip).await.is_ok()
}

#[tokio::test]
async fn a_silent_connection_is_closed() {
    assert_eq!(answer_to("").await, "");
}

#[tokio::test]
async fn dripping_headers_or_a_body_gains_no_time() {
    assert!(is_cut_off("GET /events HTTP/1.1\r\nX-Drip: ").await);
    assert!(is_cut_off("POST /slow HTTP/1.1\r\nContent-Length: 100000\r\n\r\n").await);
}

#[tokio::test]
async fn a_body_that_never_ends_gets_408() {
    let answer = answer_to("POST /slow HTTP/1.1\r\nContent-Length: 3\r\n\r\nhi").await;
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
}

#[tokio::test]
async fn a_slow_handler_is_not_idle_but_its_connection_is_afterwards() {
    let answer = answer_to("POST /slow HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi").await;
    assert!(answer.starts_with("HTTP/1.1 200") && answer.ends_with("done"), "{answer}");
}

#[tokio::test]
async fn a_stream_of_events_is_not_idle() {
    let answer = answer_to("GET /events HTTP/1.1\r\n\r\n").await;
    assert!(answer.ends_with("last\r\n0\r\n\r\n"), "{answer}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_client_that_never_reads_is_cut_off() {
    assert!(is_cut_off("GET /endless HTTP/1.1\r\n\r\n").await);
}
