//! Thousands of players at a human pace.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
    time::{Duration, Instant},
};

use bulls_and_cows::game::{Code, Length};

use super::{LATENCY, add_latency, begin_duel, events, finish, post, setup};
use crate::{
    percentile, report,
    rig::{Group, Message, User, World, seconds, telegram::Event},
};

const PLAYERS: u32 = 5000;
const DUELS: u32 = 20;
/// From reading a reply to the next move.
const THINKING: Duration = seconds(15);

/// Plays a solo game in private, or guesses in a group's duel.
struct Player<'w> {
    user: User<'w>,
    duel: Option<Group<'w>>,
    moves: usize,
    moved_at: Option<Instant>,
}

impl<'w> Player<'w> {
    fn new(user: User<'w>, duel: Option<Group<'w>>) -> Self {
        Self { user, duel, moves: 0, moved_at: None }
    }

    fn chat(&self) -> i64 {
        self.duel.map_or(self.user.id(), |group| group.id)
    }

    fn guess(&self) -> String {
        Code::all(Length::STANDARD).nth(self.moves).unwrap().to_string()
    }

    fn make_move(&mut self, world: &World) {
        self.moves += 1;
        self.moved_at = Some(Instant::now());
        match self.duel {
            Some(group) => post(world, &self.user, &group, &format!("/guess@bot {}", self.guess())),
            None if self.moves == 1 => post(world, &self.user, &self.user, "/new"),
            None => post(world, &self.user, &self.user, &self.guess()),
        };
    }

    /// How long it was waited for, if this is the reply and not a reminder.
    fn read(&mut self, message: &Message) -> Option<Duration> {
        let is_reply = self.duel.is_none() || message.text.contains(&self.guess());
        self.moved_at.take_if(|_| is_reply).map(|moved| moved.elapsed())
    }
}

#[derive(Default)]
struct Tally {
    /// For each move. One that is unanswered at the end counts for as long as it has waited.
    waits: Vec<Duration>,
    delivered: u32,
    refused: u32,
}

impl Tally {
    fn percent_refused(&self) -> f64 {
        100.0 * f64::from(self.refused) / f64::from(self.refused + self.delivered)
    }
}

/// The players' first moves are spread over one time of thinking.
fn play(world: &World, players: Vec<Player>, time: Duration) -> Tally {
    let (start, count) = (Instant::now(), players.len() as u32);
    let first_move =
        |(player, at): (&Player, u32)| Reverse((start + THINKING * at / count, player.chat()));
    let mut due: BinaryHeap<_> = players.iter().zip(0..).map(first_move).collect();
    let mut players: HashMap<_, _> = players.into_iter().map(|p| (p.chat(), p)).collect();
    let mut tally = Tally::default();
    while start.elapsed() < time {
        while let Some(&Reverse((_, chat))) = due.peek().filter(|due| due.0.0 <= Instant::now()) {
            due.pop();
            players.get_mut(&chat).unwrap().make_move(world);
        }
        for event in events(world, Duration::from_millis(2)) {
            assert!(!event.is_malformed(), "{event}");
            tally.refused += u32::from(matches!(event, Event::Failed(_)));
            let Event::Sent(message) = event else { continue };
            tally.delivered += 1;
            if let Some(wait) = players.get_mut(&message.chat).and_then(|p| p.read(&message)) {
                tally.waits.push(wait);
                due.push(Reverse((Instant::now() + THINKING, message.chat)));
            }
        }
    }
    tally.waits.extend(players.values().filter_map(|player| Some(player.moved_at?.elapsed())));
    tally
}

fn solo_players(world: &World, count: u32) -> Vec<Player<'_>> {
    (0..count).map(|number| Player::new(world.user(&format!("Solo{number}")), None)).collect()
}

fn peak_memory(world: &World) -> f64 {
    world.process().megabytes("VmHWM").unwrap_or(f64::NAN)
}

/// Solo games in private chats, with the targets for them.
struct SoloLoad {
    players: u32,
    latency: Duration,
    percent_refused: u8,
    time: Duration,
    p99_target: &'static str,
    memory_target: &'static str,
}

impl SoloLoad {
    /// In this time every player starts a game and makes a guess.
    const USUAL: Self = Self {
        players: PLAYERS,
        latency: LATENCY,
        percent_refused: 0,
        time: seconds(30),
        p99_target: "under 1000",
        memory_target: "",
    };

    fn run(self) {
        let Self { players, latency, percent_refused, time, p99_target, memory_target } = self;
        let world = setup().start();
        world.telegram.with(|state| {
            (state.latency, state.refused_share) = (latency, f64::from(percent_refused) / 100.0);
        });
        let mut tally = play(&world, solo_players(&world, players), time);
        println!(
            "{players} players in private chats, each moving every {THINKING:?}, for {time:?}; \
             {latency:?} a call, and {percent_refused}% of sends refused at random"
        );
        report("moves a second", tally.waits.len() as f64 / time.as_secs_f64(), "");
        report("calls refused, %", tally.percent_refused(), "");
        report("p50 wait, ms", percentile(&mut tally.waits, 50), "");
        report("p99 wait, ms", percentile(&mut tally.waits, 99), p99_target);
        report("resident memory at its peak, MB", peak_memory(&world), memory_target);
        finish(world);
    }
}

pub fn unlimited() {
    SoloLoad { memory_target: "at most 60", ..SoloLoad::USUAL }.run();
}

pub fn scattered_refusals(percent_refused: u8) {
    let (players, time, p99_target) = (2000, seconds(20), "under 2500");
    SoloLoad { players, percent_refused, time, p99_target, ..SoloLoad::USUAL }.run();
}

pub fn crowd() {
    SoloLoad { players: 15_000, memory_target: "at most 80", ..SoloLoad::USUAL }.run();
}

/// As from another continent.
pub fn distant() {
    let latency = Duration::from_millis(250);
    SoloLoad { latency, p99_target: "under 1500", ..SoloLoad::USUAL }.run();
}

/// Solo games have no clock, so some duels with the shortest one are played among them. In one more
/// nobody moves, which shows that the clocks ran.
pub fn throttled() {
    let (world, time) = (setup().start(), seconds(45));
    let duelist = |number| {
        let [keeper, guesser] = ["Keeper", "Guesser"].map(|r| world.user(&format!("{r}{number}")));
        let group = world.group();
        begin_duel(&group, [&keeper, &guesser], "30s");
        Player::new(guesser, Some(group))
    };
    let mut players = solo_players(&world, PLAYERS);
    for number in 0..DUELS {
        players.insert((number * PLAYERS / DUELS) as usize, duelist(number));
    }
    let idle = duelist(DUELS).chat();
    add_latency(&world);
    world.telegram.with(|state| state.overall_limit = Some(100));
    let mut tally = play(&world, players, time);

    let losses = |which: &str| {
        let lost = "SELECT COUNT(*) FROM results WHERE kind = 'duel' AND outcome = 'lost'";
        world.db.number(&format!("{lost} AND chat_id {which} {idle}")) as f64
    };
    println!("{PLAYERS} players and {DUELS} duels, with 429 above 100 a second, for {time:?}");
    report("delivered a second", f64::from(tally.delivered) / time.as_secs_f64(), "at least 80");
    report("calls refused, %", tally.percent_refused(), "under 10");
    report("duelists who moved and lost on time", losses("<>"), "0");
    report("the idle duelist lost on time", losses("="), "1");
    report("p99 wait, ms", percentile(&mut tally.waits, 99), "");
    report("resident memory at its peak, MB", peak_memory(&world), "");
    println!("  /healthz says {:?}", world.get("/healthz"));
    finish(world);
}
