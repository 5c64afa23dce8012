//! What the chat's handlers work with: the transaction, and ways to speak.

use super::{
    ChatRefusal, Result,
    app::App,
    incoming::Caller,
    job::{Job, Task},
    outgoing::{Outbox, OutboxChange, OutgoingMessage, Priority, QueryAnswer, SendMode, Toast},
    render::{self, Content, Target},
};
use crate::{
    game::{ChatId, GameId, Illegal, Player, PlayerId},
    i18n::Language,
    store::{self, Chat, LiveGame, MessageId, Surface},
    usecases::{
        Command, Refusal, Transaction,
        view::GameView,
        viewers::{Change, Viewers},
    },
    wording::Renderer,
};

pub struct Context {
    pub tx: Transaction,
    /// The bot's username.
    pub bot: &'static str,
    /// Whether the operator has turned inline mode on.
    pub has_inline_mode: bool,
    pub app: App,
    pub viewers: Viewers,
    /// What the app's viewers are to be sent.
    pub changes: Vec<Change>,
    pub outbox: Outbox,
    pub answers: Vec<QueryAnswer>,
    pub jobs: Vec<Job>,
    /// The system's commands for after the commit. Each must be harmless if its cause is undone.
    pub follow_ups: Vec<Command>,
    /// The answer to the press being handled. Every press gets one, if only an empty one.
    pub toast: Option<Toast>,
    /// The player whose request is being handled.
    pub caused_by: Option<PlayerId>,
    /// How many outbox changes, jobs and changes there were at the last checkpoint.
    kept: (usize, usize, usize),
}

impl Context {
    pub fn new(
        tx: Transaction,
        bot: &'static str,
        has_inline_mode: bool,
        app: App,
        viewers: Viewers,
    ) -> Self {
        Self {
            tx,
            bot,
            has_inline_mode,
            app,
            viewers,
            changes: Vec::new(),
            answers: Vec::new(),
            outbox: Outbox::default(),
            jobs: Vec::new(),
            follow_ups: Vec::new(),
            toast: None,
            caused_by: None,
            kept: (0, 0, 0),
        }
    }

    /// What has been done so far stays, even if the request is then refused.
    pub async fn checkpoint(&mut self) -> store::Result<()> {
        self.kept = (self.outbox.0.len(), self.jobs.len(), self.changes.len());
        self.tx.store.checkpoint().await
    }

    pub async fn undo(&mut self) -> store::Result<()> {
        self.outbox.0.truncate(self.kept.0);
        self.jobs.truncate(self.kept.1);
        self.changes.truncate(self.kept.2);
        self.tx.store.undo().await
    }

    /// Drops all that the transaction has done.
    pub async fn rollback(&mut self) {
        (self.changes, self.outbox, self.answers, self.jobs, self.follow_ups, self.toast) =
            Default::default();
        self.tx.store.rollback().await;
    }

    /// Fills in the caller's chat. Message ids from before a migration mean nothing after it.
    pub async fn locate(&mut self, caller: &mut Caller) -> Result {
        let (id, chat) = self.tx.store.current_chat(caller.here()).await?;
        if id != caller.origin.chat {
            (caller.origin.message, caller.reply_to) = (None, None);
        }
        (caller.origin.chat, caller.chat) = (id, chat);
        Ok(())
    }

    /// Also gives the chat the caller's language, if they are the first to address the bot there.
    pub async fn enter(&mut self, caller: &mut Caller) -> Result {
        let own_language = caller.chat.settings.language;
        self.locate(caller).await?;
        if !caller.chat.is_reachable() {
            caller.chat.settings.language = caller.chat.settings.language.or(own_language);
            caller.chat.is_blocked = false;
            // An inline message speaks its sender's language.
            if !caller.here().is_inline() {
                self.tx.store.save_chat(caller.here(), &caller.chat);
                self.checkpoint().await?;
            }
        }
        Ok(())
    }

    pub async fn games_in_chat(&mut self, caller: &Caller) -> Result<Vec<LiveGame>> {
        Ok(self.tx.store.games_in_chat(caller.player.id, caller.here()).await?)
    }

    /// A live game, as a whole group sees it.
    pub fn view(&self, game: &LiveGame) -> GameView {
        GameView::of(game, &[], None, self.tx.now().game)
    }

    pub fn listed(&self, game: &LiveGame, player: &Player) -> render::elsewhere::Listed {
        let surface = game.surface(game.chat_of(player.id)).cloned();
        let surface = surface.unwrap_or(Surface::private(player.id));
        (GameView::of(game, &[], Some(player), self.tx.now().game), surface)
    }

    /// For a button in this chat that opens the Mini App, if there is one.
    pub fn app_target(&self, chat: ChatId, game: Option<GameId>) -> Option<Target> {
        self.app.url.as_ref()?;
        self.app.target(self.bot, chat.is_group(), game.map(|id| (id, self.tx.key.game_seal(id))))
    }

    pub fn renderer_of(&self, id: ChatId, chat: &Chat) -> Renderer {
        let language = chat.settings.language.unwrap_or(Language::English);
        Renderer::new(language, id.is_group(), self.bot)
    }

    pub fn renderer(&self, caller: &Caller) -> Renderer {
        self.renderer_of(caller.here(), &caller.chat)
    }

    /// A quiet message, which gives way to games when its group's budget is spent.
    pub fn message(
        &mut self,
        surface: &Surface,
        mode: SendMode,
        content: Content,
    ) -> OutgoingMessage {
        OutgoingMessage {
            id: self.tx.next_serial(),
            chat: surface.chat,
            thread: surface.thread,
            inline: surface.inline.clone(),
            // So that waiting edits of an inline message collapse too.
            mode: if surface.inline.is_some() { SendMode::InPlaceOf(MessageId(0)) } else { mode },
            content,
            picture: None,
            notifies: !surface.chat.is_group(),
            priority: Priority::Aside,
            about: None,
            prompt: None,
            owner: None,
            caused_by: self.caused_by,
            is_unsaved: false,
        }
    }

    pub fn message_to(&mut self, caller: &Caller, content: Content) -> OutgoingMessage {
        let message = self.message(&caller.surface(), caller.send_mode(), content);
        OutgoingMessage { owner: Some(caller.player.id), ..message }
    }

    pub fn send(&mut self, message: OutgoingMessage) {
        self.outbox.0.push(OutboxChange::Send(message));
    }

    pub fn reply(&mut self, caller: &Caller, content: Content) {
        let message = self.message_to(caller, content);
        self.send(message);
    }

    /// A message in place of the one whose button was pressed.
    pub fn replacement(&mut self, caller: &Caller, content: Content) -> OutgoingMessage {
        let mode = caller.pressed_message().map_or(caller.send_mode(), SendMode::InPlaceOf);
        self.message(&caller.surface(), mode, content)
    }

    pub fn edit(&mut self, caller: &Caller, content: Content) {
        let message = self.replacement(caller, content);
        self.send(message);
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

    /// Answers a racer's press with their own rows. Telegram puts no limit on that.
    pub fn alert_own_rows(&mut self, caller: &Caller, game: &LiveGame) {
        let Some(race) = game.state().race() else { return };
        let view = GameView::of(game, &[], Some(&caller.player), self.tx.now().game);
        self.alert(render::race::alert(self.renderer(caller), &view, race));
    }

    /// Answers the press, if there is one, by opening a link to the private chat.
    pub fn open_link(&mut self, url: String) {
        if let Some(toast) = &mut self.toast {
            toast.url = Some(url);
        }
    }

    /// A press is refused privately, and never by a message.
    pub fn refuse(&mut self, caller: &Caller, refusal: &ChatRefusal) {
        let render = self.renderer(caller);
        if self.toast.is_some() {
            let is_anothers =
                matches!(refusal, ChatRefusal::UseCase(Refusal::Rules(Illegal::NotAPlayer)));
            let refusal = if is_anothers { &ChatRefusal::NotYourButton } else { refusal };
            self.toast(render::refusal::toast(render, refusal));
        } else {
            let message = self.message_to(caller, render::refusal::content(render, refusal));
            self.send(OutgoingMessage { priority: Priority::Refusal, ..message });
        }
    }

    pub async fn start_job(&mut self, caller: Option<&Caller>, task: Task) -> store::Result<()> {
        let id = self.tx.next_serial();
        let job = Job { id, player: self.caused_by, caller: caller.cloned(), task };
        self.tx.store.add_job(job.id, &job, self.tx.wall).await?;
        self.jobs.push(job);
        Ok(())
    }
}
