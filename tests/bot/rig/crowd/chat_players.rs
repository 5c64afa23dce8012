//! One chat's players, and the reply that they wait for.

use std::time::Instant;

use bulls_and_cows::game::Row;
use rand::{RngExt, rngs::StdRng};

use super::{Finished, guesser::Guesser};
use crate::rig::{
    BOT_NAME, Message, Person,
    telegram::{ChatKind, State},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    /// In a private chat.
    Solo,
    /// In a group, with random secrets.
    Duel,
    /// For a bot that only echoes: any reply will do.
    PrivateEcho,
    GroupEcho,
}

#[derive(Debug, PartialEq)]
enum Awaits {
    Nothing,
    Echo,
    Challenge,
    Keypad,
    FirstBoard,
    Row,
}

#[derive(Debug)]
pub(super) struct ChatPlayers {
    pub chat: i64,
    pub moved_at: Instant,
    game: Game,
    /// Plays the solo games, and challenges.
    host: Person,
    guest: Person,
    awaits: Awaits,
    guesser: Guesser,
    /// In a duel's second round, the moves that the first took.
    to_beat: Option<usize>,
}

impl ChatPlayers {
    pub fn new(state: &mut State, game: Game, rng: &mut StdRng) -> Self {
        let [host, guest] = ["Hana", "Gus"].map(|name| {
            let person = Person::new(rng.random_range(1 << 40..1 << 50), name);
            state.add_person(&person);
            person
        });
        let chat = match game {
            Game::Solo | Game::PrivateEcho => host.id,
            Game::Duel | Game::GroupEcho => state.add_group(ChatKind::Supergroup, "Crowd"),
        };
        let (awaits, guesser, moved_at) = (Awaits::Nothing, Guesser::default(), Instant::now());
        Self { chat, moved_at, game, host, guest, awaits, guesser, to_beat: None }
    }

    pub fn is_idle(&self) -> bool {
        self.awaits == Awaits::Nothing
    }

    pub fn begin(&mut self, state: &mut State, rng: &mut StdRng) {
        let (command, awaits) = match self.game {
            Game::Solo => ("new", Awaits::FirstBoard),
            Game::Duel => ("duel", Awaits::Challenge),
            Game::PrivateEcho | Game::GroupEcho => ("echo", Awaits::Echo),
        };
        state.post(Message::typed(&self.host, self.chat, &format!("/{command}@{BOT_NAME}")));
        self.guesser.new_round(rng);
        (self.awaits, self.to_beat, self.moved_at) = (awaits, None, Instant::now());
    }

    /// Moves on, and returns true, if this is the awaited message. Any other is passed over, since
    /// a reply may be repeated after a crash.
    pub fn read(
        &mut self,
        state: &mut State,
        message: &Message,
        rng: &mut StdRng,
        finished: &mut Vec<Finished>,
    ) -> bool {
        let data = |label| message.find_button(label).and_then(|button| button.data.as_deref());
        match self.awaits {
            Awaits::Nothing => return false,
            Awaits::Echo => self.awaits = Awaits::Nothing,
            Awaits::Challenge => {
                let Some(accept) = data("✅") else { return false };
                state.press(&self.guest, message, accept);
                self.awaits = Awaits::Keypad;
            }
            Awaits::Keypad => {
                let Some(random) = data("🎲") else { return false };
                state.press(&self.host, message, random);
                state.press(&self.guest, message, random);
                self.awaits = Awaits::FirstBoard;
            }
            Awaits::FirstBoard if data("🎲").or(data("🔁")).is_some() => return false,
            Awaits::FirstBoard => self.guess(state, None),
            Awaits::Row => {
                let Some(row) = self.awaited_row(message) else { return false };
                self.guesser.learn(row);
                let moves = self.guesser.rows.len();
                if !row.is_hit() && self.to_beat != Some(moves) {
                    self.guess(state, Some(message.id));
                } else if self.game == Game::Duel && self.to_beat.is_none() {
                    self.to_beat = Some(moves);
                    self.guesser.new_round(rng);
                    self.guess(state, None);
                } else {
                    self.awaits = Awaits::Nothing;
                    finished.extend(self.results());
                }
            }
        }
        self.moved_at = Instant::now();
        true
    }

    fn awaited_row(&self, message: &Message) -> Option<Row> {
        let awaited = (Some(self.guesser.rows.len() + 1), self.guesser.guess());
        let rows = message.numbered_rows().filter(|(number, row)| (*number, row.guess) == awaited);
        rows.last().map(|(_, row)| row)
    }

    /// A group's first guess of a round is a command, and the others are replies to the board.
    fn guess(&mut self, state: &mut State, board: Option<i64>) {
        let code = self.guesser.guess();
        let in_round_one = self.game == Game::Duel && self.to_beat.is_none();
        let player = if in_round_one { &self.guest } else { &self.host };
        let (text, reply_to) = match (self.game, board) {
            (Game::Duel, None) => (format!("/guess@{BOT_NAME} {code}"), None),
            (Game::Duel, board) => (code.to_string(), board),
            _ => (code.to_string(), None),
        };
        state.post(Message { reply_to, ..Message::typed(player, self.chat, &text) });
        self.awaits = Awaits::Row;
    }

    fn results(&self) -> Vec<Finished> {
        let (player, rows) = (self.host.id, &self.guesser.rows);
        match self.to_beat {
            Some(to_beat) => Finished::duel([player, self.guest.id], rows, to_beat).into(),
            None => vec![Finished::solo(player, rows)],
        }
    }
}
