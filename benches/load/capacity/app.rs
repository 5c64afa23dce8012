//! Duelists in the Mini App, each with an open stream. `DUELISTS=500` makes it a smaller run.

use std::{
    cell::RefCell,
    env,
    time::{Duration, Instant},
};

use bulls_and_cows::game::{Code, Length};
use futures::{StreamExt, future::join, stream, stream::FuturesUnordered};
use reqwest::{Client, Method, RequestBuilder};
use tokio::time::sleep_until;

use super::{SECRET, add_latency, finish, setup};
use crate::{
    percentile, report,
    rig::{Events, Screen, World, launch_data, seconds, telegram::http_client},
};

const DUELISTS: usize = 5000;
const PACE: Duration = seconds(15);
const MOVES: u32 = 3;

struct Duelist {
    authorization: String,
    /// Moves go over a few shared connections, as they do behind a proxy.
    client: Client,
    api: String,
}

impl Duelist {
    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}{path}", self.api));
        request.header("authorization", &self.authorization)
    }

    async fn post(&self, path: &str, body: String) -> Screen {
        Screen::of(self.request(Method::POST, path).body(body)).await.is(200)
    }

    async fn moves(&self, on: &Screen, made: &str) -> Screen {
        let form = on.move_form(format!("k{}", on.version()), made);
        self.post(&format!("/game/{}/move", on.token()), form).await
    }

    async fn follows(&self, game: &Screen) -> Events {
        let path = format!("/game/{}/events", game.token());
        Events::open(self.request(Method::GET, &path)).await.unwrap()
    }
}

struct Duel {
    players: [Duelist; 2],
    streams: [Events; 2],
    board: Screen,
}

impl Duel {
    /// Both guess at once, so that each has a move to make all the time.
    async fn begin(players: [Duelist; 2]) -> Self {
        let [host, guest] = &players;
        let challenge = host.post("/start", "kind=friend&mode=together".into()).await;
        let streams = [host.follows(&challenge).await, guest.follows(&challenge).await];
        let mut board = guest.moves(&challenge, "accept").await;
        for player in &players {
            board = player.moves(&board, &format!("secret&code={SECRET}")).await;
        }
        // As its page would, the host acknowledges the opening.
        let board =
            Screen::of(host.request(Method::GET, &format!("/game/{}", board.token()))).await;
        Self { players, streams, board }
    }

    async fn play(mut self, start: Instant, times: &RefCell<Vec<Duration>>) -> Self {
        for (turn, code) in (0..2 * MOVES).zip(Code::all(Length::STANDARD)) {
            // Timed from when it was due, so that a bot that falls behind can't hide it.
            let (due, mover) = (start + PACE / 2 * turn, turn as usize % 2);
            sleep_until(due.into()).await;
            let (seen, stream) = (self.board.version(), &mut self.streams[1 - mover]);
            let heard = async {
                while stream.next().await.expect("a stream has closed").version() <= seen {}
                times.borrow_mut().push(due.elapsed());
            };
            let made = format!("guess&code={code}");
            self.board = join(self.players[mover].moves(&self.board, &made), heard).await.0;
        }
        self
    }
}

fn duelist(world: &World, client: &Client) -> Duelist {
    let data = launch_data(&world.user("Duelist").person, world.clock.date());
    let api = world.app_url("/api");
    Duelist { authorization: format!("tma {data}"), client: client.clone(), api }
}

pub fn duelists() {
    let count = env::var("DUELISTS").map_or(DUELISTS, |count| count.parse().unwrap());
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(files > count as u64 + 1500, "`ulimit -Hn` is too low for {count} streams");
    let (world, client, times) = (setup().app().start(), http_client(), RefCell::default());
    add_latency(&world);
    let pairs: Vec<_> =
        (0..count / 2).map(|_| [(); 2].map(|()| duelist(&world, &client))).collect();
    let duels: Vec<_> = world.telegram.block_on(async {
        let duels: Vec<_> =
            stream::iter(pairs).map(Duel::begin).buffer_unordered(32).collect().await;
        let (start, gap) = (Instant::now() + seconds(1), PACE / 2 / duels.len() as u32);
        let playing = (0..).zip(duels).map(|(index, duel)| duel.play(start + gap * index, &times));
        playing.collect::<FuturesUnordered<_>>().collect().await
    });

    let mut times = times.into_inner();
    println!(
        "{} duelists in the app, each moving every {PACE:?}, {} moves",
        2 * duels.len(),
        times.len()
    );
    report("move to the opponent's event, p50, ms", percentile(&mut times, 50), "");
    report("move to the opponent's event, p99, ms", percentile(&mut times, 99), "under 200");
    let peak = world.process().megabytes("VmHWM").unwrap_or(f64::NAN);
    report("resident memory at its peak, MB", peak, "at most 250");
    finish(world);
}
