//! The limits of the bot's own port.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use crate::rig::{PATIENCE, Setup, World, eventually};

fn connect(world: &World, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(world.url("").trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    // The bot may have closed it already.
    let _ = stream.write_all(request.as_bytes());
    stream
}

#[test]
fn headers_over_sixteen_kilobytes_are_refused_before_they_end() {
    let world = World::new();
    for (bytes, end, status) in [(16_000, "\r\n\r\n", "200"), (17_000, "", "431")] {
        let request = format!("GET /metrics HTTP/1.1\r\nX-Padding: {}{end}", "x".repeat(bytes));
        let line = BufReader::new(connect(&world, &request)).lines().next().unwrap().unwrap();
        assert_eq!(line.split(' ').nth(1), Some(status));
    }
}

/// This takes five real seconds.
#[test]
fn idle_connections_are_capped_and_time_out_and_the_webhook_recovers() {
    let world = Setup::new().child_process().webhook().start();
    let is_full = || world.log().contains("too many HTTP connections");
    let requests = ["", "POST /telegram HTTP/1.1\r\nHost: b"].into_iter().cycle();
    let mut connections = requests.map(|request| connect(&world, request));
    let mut idle: Vec<_> = connections.by_ref().take(250).collect();
    eventually("the cap is reached", || {
        idle.extend(connections.by_ref().take(5));
        is_full().then_some(())
    });

    world.without_waiting(|| drop(world.user("Alice").tells("/new")));
    for mut stream in idle {
        let closed = stream.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(closed, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{closed:?}");
    }
    world.settle().message();
    eventually("/healthz is ok", || world.get("/healthz").filter(|(status, _)| *status == 200));
}
