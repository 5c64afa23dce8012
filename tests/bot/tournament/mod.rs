//! Tournaments.

mod app;
mod fairness;
mod rounds;
mod sign_up;
mod survival;

use std::cell::RefCell;

use crate::{
    rig::{Group, Message, Outcome, Place, User, World},
    shortcuts::misses,
};

const NAMES: [&str; 8] = ["Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi"];
/// Everyone keeps the same one.
const SECRET: &str = "1574";

/// A tournament that the first of its players has started, and all that the bot has said in it.
struct Night<'w> {
    group: Group<'w>,
    players: Vec<User<'w>>,
    said: RefCell<Vec<Message>>,
    table: RefCell<Message>,
}

impl<'w> Night<'w> {
    fn signed_up(world: &'w World, group: Group<'w>, players: usize, options: &str) -> Self {
        let players: Vec<_> = NAMES[..players].iter().map(|name| world.user(name)).collect();
        let table = players[0].says(&group, format!("/tournament@bot {options}")).message();
        let night = Self { group, players, said: vec![table.clone()].into(), table: table.into() };
        for player in &night.players {
            player.tells("/start").message();
            night.hears(player.presses(&night.table(), "✅")).toast().has("You are in");
        }
        night
    }

    fn begun(world: &'w World, players: usize, options: &str) -> Self {
        let night = Self::signed_up(world, world.group(), players, options);
        night.begin();
        night
    }

    fn begin(&self) {
        self.hears(self.players[0].presses(&self.table(), "▶️"));
    }

    fn hears(&self, outcome: Outcome) -> Outcome {
        self.said.borrow_mut().extend(outcome.messages());
        let is_table = |message: &Message| message.chat < 0 && message.text.contains("🏟");
        let tables =
            outcome.messages().into_iter().filter(|it| it.text.contains("Ties are broken"));
        if let Some(table) = tables.chain(outcome.edits.clone()).rfind(is_table) {
            self.table.replace(table);
        }
        outcome
    }

    fn table(&self) -> Message {
        self.table.borrow().clone()
    }

    fn said_to(&self, place: &impl Place) -> Vec<Message> {
        self.said.borrow().iter().filter(|message| message.chat == place.id()).cloned().collect()
    }

    fn last_to(&self, place: &impl Place) -> Message {
        self.said_to(place).pop().unwrap()
    }

    fn named(&self, name: &str) -> &User<'w> {
        self.players.iter().find(|player| player.person.name == name).unwrap()
    }

    fn pairings(&self) -> Message {
        self.said.borrow().iter().rfind(|it| it.text.contains("Your boards")).unwrap().clone()
    }

    /// The latest round's, each with the one who joined earlier first.
    fn pairs(&self) -> Vec<[&User<'w>; 2]> {
        let pair = |line: &str| {
            let mut pair = <[_; 2]>::from(line.split_once(" — ")?).map(|name| self.named(name));
            pair.sort_by_key(|player| player.id());
            Some(pair)
        };
        self.pairings().text.lines().filter_map(pair).collect()
    }

    fn bye(&self) -> &User<'w> {
        let pairings = self.pairings();
        self.named(pairings.text.lines().find_map(|it| it.strip_suffix(" has a bye.")).unwrap())
    }

    fn open(&self, pair: [&User; 2]) {
        pair.into_iter().for_each(|player| drop(self.hears(player.tells(SECRET))));
    }

    /// In an opened duel, the first of the two wins in one move.
    fn finish(&self, [winner, loser]: [&User; 2]) {
        self.hears(loser.tells(misses(SECRET.parse().unwrap()).next().unwrap()));
        self.hears(winner.tells(SECRET));
    }

    fn play_round(&self) {
        for pair in self.pairs() {
            self.open(pair);
            self.finish(pair);
        }
    }

    /// What the table says after a player's name.
    fn line_of(&self, player: &User) -> String {
        let (table, name) = (self.table(), format!(" {} — ", player.person.name));
        table.text.lines().find_map(|line| line.split_once(&name)).unwrap().1.into()
    }
}
