//! What a handler works with: the transaction, the time, and ways to speak.

use chrono::NaiveDate;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use super::{Effects, Job, Origin, Task, calendar::Calendar, key::Key, timeline::Timeline};
use crate::{
    chat::{
        outgoing::{OutboxChange, OutgoingMessage, Priority, SendMode, Serial, Toast},
        render::{Content, Refusal, Renderer},
    },
    game::{ChatId, Game, GameId, Illegal, LiveGame, Place, Player, Time},
    i18n::Language,
    store::{Chat, Store, StoreError},
};

/// Why a handler stopped early. A refusal rolls nothing back, so a handler refuses before it writes.
pub enum Stop {
    Refused(Refusal),
    Store(StoreError),
}

pub type Result<T = ()> = std::result::Result<T, Stop>;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Illegal> for Stop {
    fn from(illegal: Illegal) -> Self {
        Self::Refused(Refusal::Rules(illegal))
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// What stays the same while the engine runs.
pub struct Fixed {
    pub bot: String,
    pub calendar: Calendar,
    pub key: Key,
}

/// What a batch changes in memory, and so must be rolled back with it.
#[derive(Clone, Copy)]
pub struct Moving {
    pub timeline: Timeline,
    pub serial: Serial,
    pub next_sweep: Time,
}

/// Whose request is being handled, and where the reply goes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Caller {
    pub player: Player,
    pub origin: Origin,
    /// The id of the button press, if it was one.
    pub press: Option<String>,
    #[serde(skip)]
    pub username: Option<String>,
    #[serde(skip)]
    pub chat: Chat,
}

impl Caller {
    pub fn here(&self) -> ChatId {
        self.origin.chat
    }

    pub fn in_group(&self) -> bool {
        self.here().is_group()
    }

    pub fn place(&self) -> Place {
        let Origin { chat, ref title, thread, .. } = self.origin;
        Place::new(chat, thread, title.clone())
    }

    /// In a group a message is answered as a reply; in private there is no need to quote it.
    pub fn mode(&self) -> SendMode {
        let quoted = self.origin.message.filter(|_| self.in_group() && self.press.is_none());
        quoted.map_or(SendMode::New, SendMode::ReplyTo)
    }
}

pub struct Context<'a> {
    pub store: &'a mut Store,
    pub fixed: &'a Fixed,
    pub moving: Moving,
    pub rng: &'a mut StdRng,
    pub wall: Time,
    pub effects: Effects,
    pub actor: Option<crate::game::PlayerId>,
    /// The answer to the press being handled. Every press gets one, if only an empty one.
    pub toast: Option<Toast>,
    /// How much of the mail is in the outbox table already.
    stored_mail: usize,
}

impl<'a> Context<'a> {
    pub fn new(
        store: &'a mut Store,
        fixed: &'a Fixed,
        moving: Moving,
        rng: &'a mut StdRng,
        wall: Time,
    ) -> Self {
        let effects = Effects::default();
        Self { store, fixed, moving, rng, wall, effects, actor: None, toast: None, stored_mail: 0 }
    }

    pub fn finish(mut self) -> (Effects, Moving) {
        self.store_mail();
        (self.effects, self.moving)
    }

    fn store_mail(&mut self) {
        let mail = self.effects.mail[self.stored_mail..].iter();
        let letters: Vec<_> = mail
            .filter_map(|mail| match mail {
                OutboxChange::Send(letter) | OutboxChange::Amend(letter) => Some(letter),
                OutboxChange::Withdraw(..) => None,
            })
            .collect();
        self.store.put_letters(&letters);
        self.stored_mail = self.effects.mail.len();
    }

    /// All unsent letters, this batch's included.
    pub async fn unsent(&mut self) -> Result<Vec<OutgoingMessage>> {
        self.store_mail();
        Ok(self.store.letters().await?)
    }

    /// Game time, by which deadlines are set.
    pub fn now(&self) -> Time {
        self.moving.timeline.game_time(self.wall)
    }

    pub fn today(&self) -> NaiveDate {
        self.fixed.calendar.day(self.wall)
    }

    pub fn next_serial(&mut self) -> Serial {
        self.moving.serial = Serial::at(self.wall).max(Serial(self.moving.serial.0 + 1));
        self.moving.serial
    }

    pub fn new_table(&mut self, places: Vec<Place>, game: Game) -> LiveGame {
        LiveGame { id: GameId::random(self.rng), places, game, quitting: Vec::new() }
    }

    /// A chat under the id that it has now.
    pub async fn chat(&mut self, id: ChatId) -> Result<(ChatId, Chat)> {
        let chat = self.store.chat(id).await?;
        match chat.moved_to {
            Some(new_id) => Ok((new_id, self.store.chat(new_id).await?)),
            None => Ok((id, chat)),
        }
    }

    /// Fills in the caller's chat. Message ids from before a migration mean nothing after it.
    pub async fn locate(&mut self, caller: &mut Caller) -> Result {
        let (id, chat) = self.chat(caller.here()).await?;
        caller.origin.message.take_if(|_| id != caller.origin.chat);
        (caller.origin.chat, caller.chat) = (id, chat);
        Ok(())
    }

    /// Refuses a game that has ended.
    pub async fn live_table(&mut self, game: GameId) -> Result<LiveGame> {
        Ok(self.store.table(game).await?.ok_or(Illegal::GameOver)?)
    }

    pub async fn tables_at_hand(&mut self, caller: &Caller) -> Result<Vec<LiveGame>> {
        Ok(self.store.tables_at_hand(caller.player.id, caller.here()).await?)
    }

    pub async fn table_at_hand(
        &mut self,
        caller: &Caller,
        wanted: impl Fn(&Game) -> bool,
    ) -> Result<Option<LiveGame>> {
        Ok(self.tables_at_hand(caller).await?.into_iter().find(|table| wanted(&table.game)))
    }

    pub fn renderer_of(&self, id: ChatId, chat: &Chat) -> Renderer<'a> {
        let language = chat.settings.language.unwrap_or(Language::English);
        Renderer { language, in_group: id.is_group(), bot: &self.fixed.bot }
    }

    pub fn render(&self, caller: &Caller) -> Renderer<'a> {
        self.renderer_of(caller.here(), &caller.chat)
    }

    /// A quiet letter, which gives way to games when its group's budget is spent.
    pub fn letter(&mut self, place: &Place, mode: SendMode, content: Content) -> OutgoingMessage {
        OutgoingMessage {
            id: self.next_serial(),
            chat: place.chat,
            thread: place.thread,
            mode,
            content,
            picture: None,
            notifies: !place.chat.is_group(),
            priority: Priority::Aside,
            note: None,
            prompt: None,
            owner: None,
            caused_by: self.actor,
        }
    }

    pub fn letter_to(&mut self, caller: &Caller, content: Content) -> OutgoingMessage {
        let letter = self.letter(&caller.place(), caller.mode(), content);
        OutgoingMessage { owner: Some(caller.player.id), ..letter }
    }

    pub fn send(&mut self, letter: OutgoingMessage) {
        self.effects.mail.push(OutboxChange::Send(letter));
    }

    pub fn reply(&mut self, caller: &Caller, content: Content) {
        let letter = self.letter_to(caller, content);
        self.send(letter);
    }

    /// Puts a content in place of the message whose button was pressed.
    pub fn edit(&mut self, caller: &Caller, content: Content) {
        let pressed = caller.origin.message.filter(|_| caller.press.is_some());
        let mode = pressed.map_or(caller.mode(), SendMode::InPlaceOf);
        let letter = self.letter(&caller.place(), mode, content);
        self.send(letter);
    }

    /// Answers the press, if there is one, with a note that fades by itself.
    pub fn toast(&mut self, text: String) {
        if let Some(toast) = &mut self.toast {
            toast.text = text;
        }
    }

    /// Answers the press, if there is one, with a note that stays until it is dismissed.
    pub fn alert(&mut self, text: String) {
        if let Some(toast) = &mut self.toast {
            (toast.text, toast.alert) = (text, true);
        }
    }

    /// A press is refused privately, and never by a message.
    pub fn refuse(&mut self, caller: &Caller, refusal: &Refusal) {
        let render = self.render(caller);
        match self.toast {
            Some(_) => self.toast(refusal.toast(render)),
            None => {
                let letter = self.letter_to(caller, refusal.content(render));
                self.send(OutgoingMessage { priority: Priority::Refusal, ..letter });
            }
        }
    }

    pub fn start_job(&mut self, caller: Option<&Caller>, task: Task) {
        let job = Job { id: self.next_serial(), caller: caller.cloned(), task };
        self.store.add_job(job.id, &job);
        self.effects.jobs.push(job);
    }
}
