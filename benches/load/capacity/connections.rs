//! The bot's own port, full of connections that never finish a request.

use std::{io::Write, net::TcpStream, time::Instant};

use super::{add_latency, events, finish, post, setup, time_until};
use crate::{
    milliseconds, report,
    rig::{BINARY, Process, World, eventually, isolated, seconds, telegram::http_client},
};

const CONNECTIONS: usize = 2000;
const LIMITED: &str = r#"ulimit -n 1024 && ulimit -v 262144 && exec "$0" "$@""#;

/// A third send nothing, a third an unfinished header just under the limit, and a third 400 KB.
fn open_connections(world: &World) -> Vec<TcpStream> {
    let header = |bytes| format!("POST /telegram HTTP/1.1\r\nX-Padding: {}", "x".repeat(bytes));
    let requests = [String::new(), header(16_000), header(400_000)];
    let open = |request: &String| {
        let stream = TcpStream::connect(world.url("").trim_start_matches("http://"));
        let mut stream = stream.expect("can't connect (is `ulimit -n` over 2,100?)");
        stream.set_write_timeout(Some(seconds(1))).unwrap();
        // The bot may have closed it already.
        let _ = stream.write_all(request.as_bytes());
        stream
    };
    requests.iter().cycle().take(CONNECTIONS).map(open).collect()
}

pub fn idle_and_half_sent() {
    for (mode, by_webhook) in [("polling", false), ("webhook", true)] {
        let world = setup().stopped();
        world.use_webhook(by_webhook);
        add_latency(&world);
        let mut command = isolated("/bin/sh", env!("CARGO_TARGET_TMPDIR").as_ref());
        let mut bot = Process::spawn(command.args(["-c", LIMITED, BINARY]).args(world.flags()));
        // A new client each time: a connection that was kept open would get past the cap.
        let until_healthy = || {
            eventually("/healthz is ok", || {
                let check = async { http_client().get(world.url("/healthz")).send().await };
                world.telegram.block_on(check).ok().filter(|answer| answer.status().is_success())
            })
        };
        until_healthy();

        let connections = open_connections(&world);
        let opened = Instant::now();
        let (player, mut waits) = (world.user("Player"), Vec::new());
        for line in ["/new", "/hint", "0123", "/giveup", "/review"] {
            post(&world, &player, &player, line);
            waits.push(time_until(&world, |message| message.chat == player.id()));
            events(&world, seconds(0));
        }
        until_healthy();

        println!("{} connections, 1,024 descriptors, 256 MB, {mode}", connections.len());
        report("the slowest of 5 replies, ms", milliseconds(waits.into_iter().max().unwrap()), "");
        report("/healthz is ok after, ms", milliseconds(opened.elapsed()), "");
        report("resident memory at its peak, MB", bot.megabytes("VmHWM").unwrap_or(f64::NAN), "");
        report("aborts", u8::from(bot.has_exited()).into(), "0");
        drop(bot);
        finish(world);
    }
}
