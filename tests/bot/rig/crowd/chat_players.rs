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
    /// In a group, by typed guesses: first the guest, then the host.
    Race,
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
    RaceResult,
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
    /// The message with the latest guess.
    asked: i64,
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
            Game::Duel | Game::Race | Game::GroupEcho => {
                state.add_group(ChatKind::Supergroup, "Crowd")
            }
        };
        let (awaits, guesser, moved_at) = (Awaits::Nothing, Guesser::default(), Instant::now());
        Self { chat, moved_at, game, host, guest, awaits, guesser, to_beat: None, asked: 0 }
    }

    pub fn is_idle(&self) -> bool {
        self.awaits == Awaits::Nothing
    }

    pub fn begin(&mut self, state: &mut State, rng: &mut StdRng) {
        let (command, awaits) = match self.game {
            Game::Solo => ("new", Awaits::FirstBoard),
            Game::Duel => ("duel", Awaits::Challenge),
            Game::Race => ("race", Awaits::FirstBoard),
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
            Awaits::FirstBoard if self.game == Game::Race && data("✅").is_none() => return false,
            Awaits::FirstBoard => self.guess(state, None),
            Awaits::RaceResult if data("🔁").is_none() => return false,
            Awaits::RaceResult => {
                let moves = [self.guesser.rows.len(), self.to_beat.unwrap()];
                let winners = message.text.lines().find(|line| line.contains('🏆')).unwrap();
                for (player, moves_taken) in [&self.host, &self.guest].into_iter().zip(moves) {
                    // Of equals the quicker wins, which only the bot can tell.
                    let has_won = if moves[0] == moves[1] {
                        winners.contains(&player.name)
                    } else {
                        moves_taken == moves[0].min(moves[1])
                    };
                    finished.push(Finished {
                        player: player.id,
                        kind: "race",
                        outcome: if has_won { "won" } else { "lost" },
                        score: 0,
                    });
                }
                self.awaits = Awaits::Nothing;
            }
            Awaits::Row if self.game == Game::Race && message.reply_to != Some(self.asked) => {
                return false;
            }
            Awaits::Row => {
                let Some(row) = self.awaited_row(message) else { return false };
                self.guesser.learn(row);
                let moves = self.guesser.rows.len();
                if !row.is_hit() && (self.game == Game::Race || self.to_beat != Some(moves)) {
                    self.guess(state, Some(message.id));
                } else if self.game != Game::Solo && self.to_beat.is_none() {
                    self.to_beat = Some(moves);
                    self.guesser.new_round(rng);
                    self.guess(state, None);
                } else if self.game == Game::Race {
                    self.awaits = Awaits::RaceResult;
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
        let in_round_one = self.game != Game::Solo && self.to_beat.is_none();
        let player = if in_round_one { &self.guest } else { &self.host };
        let (text, reply_to) = match (self.game, board) {
            (Game::Duel, None) | (Game::Race, _) => (format!("/guess@{BOT_NAME} {code}"), None),
            (Game::Duel, board) => (code.to_string(), board),
            _ => (code.to_string(), None),
        };
        self.asked =
            state.post(Message { reply_to, ..Message::typed(player, self.chat, &text) }).id;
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
