//! The limits of the bot's own port.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use crate::rig::{PATIENCE, Setup, World, eventually};

fn connect(world: &World, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(world.url("").trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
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
    let requests = ["", "POST /telegram HTTP/1.1\r\nHost: b"].into_iter().cycle().take(270);
    let idle: Vec<_> = requests.map(|request| connect(&world, request)).collect();
    let complaints = || world.log().matches("too many HTTP connections").count();
    eventually("the cap is reached", || (complaints() > 0).then_some(()));

    world.without_waiting(|| drop(world.user("Alice").tells("/new")));
    for mut stream in idle {
        let closed = stream.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(closed, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{closed:?}");
    }
    world.settle().message();
    assert_eq!((world.get("/healthz"), complaints()), (Some((200, "ok\n".into())), 1));
}
