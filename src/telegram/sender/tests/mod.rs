//! The scheduler, on a clock that the tests move.

mod groups;
mod health;
mod overall;
mod properties;

use std::{iter, time::Duration};

use super::{queued::Queued, scheduler::Scheduler};
use crate::{
    chat::{
        outgoing::{OutboxChange, OutgoingMessage, Priority, SendMode},
        render::Content,
    },
    game::{ChatId, GameId, PlayerId, Time},
    store::{GameRef, MessageId, Serial},
};

const GROUP: i64 = -1;
/// As a member: nobody.
const BULK: i64 = 0;

fn message(chat: i64, member: i64) -> OutgoingMessage {
    OutgoingMessage {
        id: Serial(0),
        chat: ChatId(chat),
        thread: None,
        inline: None,
        mode: SendMode::New,
        content: Content::new(""),
        picture: None,
        notifies: false,
        priority: Priority::Vital,
        about: None,
        prompt: None,
        owner: None,
        is_unsaved: false,
        caused_by: (member != BULK).then_some(PlayerId(member)),
    }
}

fn of_game(game: i64, message: OutgoingMessage) -> OutgoingMessage {
    let about = GameRef { game: GameId(game), step: 0, asked: None, prompt: None, board: None };
    OutgoingMessage { about: Some(about), ..message }
}

fn edit_of(id: i32, message: OutgoingMessage) -> OutgoingMessage {
    OutgoingMessage { mode: SendMode::InPlaceOf(MessageId(id)), ..message }
}

fn ids(messages: &[OutgoingMessage]) -> Vec<i64> {
    messages.iter().map(|message| message.id.0).collect()
}

/// A scheduler with its clock. Messages are numbered from 1 as they are added.
struct Fixture {
    scheduler: Scheduler,
    now: Time,
    added: i64,
}

impl Fixture {
    fn new() -> Self {
        Self { scheduler: Scheduler::new(true), now: Time(0), added: 0 }
    }

    fn add(&mut self, message: OutgoingMessage) -> i64 {
        self.added += 1;
        let message = OutgoingMessage { id: Serial(self.added), ..message };
        self.scheduler.accept(OutboxChange::Send(message), self.now);
        self.added
    }

    fn add_many(&mut self, count: usize, message: &OutgoingMessage) {
        for _ in 0..count {
            self.add(message.clone());
        }
    }

    /// A reply in each of these private chats.
    fn add_replies(&mut self, chats: impl Iterator<Item = i64>) {
        for chat in chats {
            self.add(message(chat, chat));
        }
    }

    fn pass(&mut self, millis: i64) -> &mut Self {
        self.now.0 += millis;
        self
    }

    fn take(&mut self) -> Option<Queued> {
        self.scheduler.take(self.now)
    }

    fn refuse(&mut self, queued: Queued, seconds: u64) {
        let pause = Duration::from_secs(seconds);
        self.scheduler.note_429(queued.message.chat, pause, self.now);
        self.scheduler.put_back(queued, pause, self.now);
    }

    /// Refuses all that may go now, and returns how many that was.
    fn refuse_all(&mut self, seconds: u64) -> usize {
        iter::from_fn(|| self.take().map(|queued| self.refuse(queued, seconds))).count()
    }

    /// Sends all that may go now.
    fn send(&mut self) -> Vec<OutgoingMessage> {
        let mut sent = Vec::new();
        while let Some(queued) = self.take() {
            self.scheduler.finish(queued.message.chat, self.now);
            sent.push(queued.message);
        }
        sent
    }

    fn skipped(&mut self) -> Vec<i64> {
        ids(&self.scheduler.take_skipped())
    }
}

#[test]
fn waiting_edits_of_one_message_collapse_in_any_chat() {
    for (chat, flood_limits) in [(1, true), (GROUP, true), (1, false), (GROUP, false)] {
        let mut fixture = Fixture { scheduler: Scheduler::new(flood_limits), ..Fixture::new() };
        for edited in [7, 8, 7, 7] {
            fixture.add(edit_of(edited, message(chat, 1)));
        }
        assert_eq!((fixture.skipped(), ids(&fixture.send())), (vec![1, 3], vec![4, 2]));
    }
}

#[test]
fn an_edit_does_not_overtake_its_game() {
    let (mut fixture, board) = (Fixture::new(), of_game(1, message(1, 1)));
    for message in [edit_of(7, board.clone()), board.clone(), edit_of(7, board)] {
        fixture.add(message);
    }
    assert_eq!((fixture.skipped(), ids(&fixture.send())), (vec![1], vec![2, 3]));
}

#[test]
fn a_failed_edit_gives_way_to_a_newer_one_which_takes_over_its_duties() {
    let (mut fixture, edit) = (Fixture::new(), edit_of(7, of_game(1, message(1, 1))));
    fixture.add(OutgoingMessage { prompt: Some(3), ..edit.clone() });
    let first = fixture.take().unwrap();
    fixture.add(OutgoingMessage { priority: Priority::Aside, ..edit });
    fixture.refuse(first, 1);
    let sent = fixture.pass(1000).send();
    assert_eq!((fixture.skipped(), ids(&sent)), (vec![1], vec![2]));
    assert_eq!((sent[0].prompt, sent[0].priority), (Some(3), Priority::Vital));
}

#[test]
fn a_private_chat_gets_fifteen_a_second() {
    let mut fixture = Fixture::new();
    fixture.add_many(20, &message(1, 1));
    assert_eq!([0, 1000, 100].map(|millis| fixture.pass(millis).send().len()), [15, 0, 5]);
}
