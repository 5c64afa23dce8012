//! Simulated players in the Mini App. They play on threads of their own and, as a page does, repeat
//! a request with the same key until it is answered.

use std::{
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use bulls_and_cows::game::{Answer, Code, Length, Row};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use reqwest::Method;
use tokio::runtime::{Builder, Runtime};

use super::{Finished, guesser::Guesser};
use crate::rig::{Screen, World, eventually, launch_data, telegram::http_client};

#[derive(Default)]
struct Progress {
    moves: AtomicUsize,
    retries: AtomicUsize,
    is_stopping: AtomicBool,
}

pub struct AppPlayers {
    progress: Arc<Progress>,
    threads: Vec<JoinHandle<Vec<Finished>>>,
}

impl AppPlayers {
    /// Starts `count` pairs. Half of them duel, and in the others one plays solo games.
    pub fn start(world: &World, count: usize, seed: u64) -> Self {
        let progress = Arc::<Progress>::default();
        let start_pair = |index: usize| {
            let [host, guest] = ["Hana", "Gus"].map(|name| Player::new(world, name, &progress));
            let mut rng = StdRng::seed_from_u64(seed + index as u64);
            thread::spawn(move || {
                let mut finished = Vec::new();
                while !host.progress.is_stopping.load(Relaxed) {
                    match index % 2 {
                        0 => finished.push(solo(&host, &mut rng)),
                        _ => finished.extend(duel(&host, &guest, &mut rng)),
                    }
                }
                finished
            })
        };
        Self { threads: (0..count).map(start_pair).collect(), progress }
    }

    #[track_caller]
    pub fn wait_for_a_move(&self) {
        let before = self.progress.moves.load(Relaxed);
        eventually("a move is made in the app", || {
            assert!(!self.threads.iter().any(JoinHandle::is_finished), "an app player has failed");
            (self.progress.moves.load(Relaxed) > before).then_some(())
        });
    }

    /// How often a request has gone unanswered, and been sent again.
    pub fn retries(&self) -> usize {
        self.progress.retries.load(Relaxed)
    }

    /// Plays out the games under way, and returns all of them as the players saw them.
    pub fn finish(mut self) -> Vec<Finished> {
        self.progress.is_stopping.store(true, Relaxed);
        let results = self.threads.drain(..).map(JoinHandle::join);
        results.flat_map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    }
}

impl Drop for AppPlayers {
    fn drop(&mut self) {
        self.progress.is_stopping.store(true, Relaxed);
    }
}

struct Player {
    id: i64,
    authorization: String,
    api: String,
    client: reqwest::Client,
    runtime: Runtime,
    progress: Arc<Progress>,
}

impl Player {
    fn new(world: &World, name: &str, progress: &Arc<Progress>) -> Self {
        let user = world.user(name);
        Self {
            id: user.id(),
            authorization: format!("tma {}", launch_data(&user.person, world.clock.date())),
            api: world.app_url("/api"),
            client: http_client(),
            runtime: Builder::new_current_thread().enable_all().build().unwrap(),
            progress: progress.clone(),
        }
    }

    fn request(&self, method: Method, path: &str, body: &str) -> Screen {
        let attempt = || async {
            let request = self.client.request(method.clone(), format!("{}/{path}", self.api));
            let request = request.header("authorization", &self.authorization);
            let response = request.body(body.to_owned()).send().await.ok()?;
            let status = Some(response.status().as_u16()).filter(|&status| status != 503)?;
            Some(Screen { status, html: response.text().await.ok()? })
        };
        eventually("the app answers", || {
            let screen = self.runtime.block_on(attempt());
            self.progress.retries.fetch_add(usize::from(screen.is_none()), Relaxed);
            screen
        })
    }

    fn starts(&self, kind: &str) -> Screen {
        let started = self.request(Method::POST, "start", &format!("kind={kind}"));
        if started.status != 422 {
            return started.is(200);
        }
        // The first attempt has made the challenge, and only its reply was lost.
        let home = self.request(Method::GET, "home", "").is(200);
        self.request(Method::GET, home.attribute("data-go"), "").is(200)
    }

    /// The players make only legal moves, so a refusal means that one was applied twice.
    fn moves(&self, on: &Screen, made: &str) -> Screen {
        let form = on.move_form(format!("k{}", on.version()), made);
        let screen = self.request(Method::POST, &format!("game/{}/move", on.token()), &form);
        self.progress.moves.fetch_add(1, Relaxed);
        screen.is(200)
    }

    /// Guesses until a hit or the limit, and returns the rows.
    fn plays_round(
        &self,
        screen: &mut Screen,
        limit: usize,
        rng: &mut StdRng,
        answer: impl Fn(&Screen, Code) -> Answer,
    ) -> Vec<Row> {
        let rows_on = |screen: &Screen| screen.html.matches("row played").count();
        let (mut guesser, before) = (Guesser::default(), rows_on(screen));
        guesser.new_round(rng);
        while guesser.rows.len() < limit && !guesser.rows.last().is_some_and(|row| row.is_hit()) {
            let guess = guesser.guess();
            *screen = self.moves(screen, &format!("guess&code={guess}"));
            guesser.learn(Row { guess, answer: answer(screen, guess) });
            assert_eq!(rows_on(screen), before + guesser.rows.len(), "{}", screen.html);
        }
        guesser.rows
    }
}

fn solo(player: &Player, rng: &mut StdRng) -> Finished {
    let last_answer = |screen: &Screen, _| {
        let label = screen.html.rsplit("aria-label=\"bulls: ").next().unwrap();
        let mut counts = label.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
        Answer::new(counts.next().unwrap(), counts.next().unwrap(), Length::STANDARD).unwrap()
    };
    let rows = player.plays_round(&mut player.starts("solo"), usize::MAX, rng, last_answer);
    Finished::solo(player.id, &rows)
}

fn duel(host: &Player, guest: &Player, rng: &mut StdRng) -> [Finished; 2] {
    let [hosts, guests] = [(); 2].map(|()| Code::all(Length::STANDARD).choose(rng).unwrap());
    let truth = |secret| move |_: &Screen, guess| Row::truthful(secret, guess).answer;
    let screen = guest.moves(&host.starts("friend&mode=auto"), "accept");
    let screen = host.moves(&screen, &format!("secret&code={hosts}"));
    let mut screen = guest.moves(&screen, &format!("secret&code={guests}"));
    let to_beat = guest.plays_round(&mut screen, usize::MAX, rng, truth(hosts)).len();
    let rows = host.plays_round(&mut screen, to_beat, rng, truth(guests));
    Finished::duel([host.id, guest.id], &rows, to_beat)
}
