//! Stands in for Telegram at the terminal: one group, and a private chat for each person.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    io::Write,
    time::Duration,
};

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::{
    Args,
    line::{Act, Line},
    screen::{self, Console},
    system_language,
};
use crate::{
    chat::{
        command::Said,
        incoming::{InlineQuery, Message, Origin, Other, Press},
        job::Task,
        outgoing::{
            Delivery, InlineAnswer, OutboxChange, OutgoingMessage, QueryAnswer, SendMode, Toast,
        },
        render::{Button, Content, Target, inline::Offer},
    },
    engine::{Effects, Engine, Options, Request, clock::Clock, pool::Pool},
    game::{ChatId, Name, Player, PlayerId, Time},
    store::MessageId,
    usecases::{Access, Output, User},
    wording::{Renderer, join, lines, when},
};

const BOT: &str = "bot";
const GROUP: ChatId = ChatId(-1);
const YOU: PlayerId = PlayerId(1);
/// Short enough for the engine to take it as unbroken contact.
const WAIT_STEP: Duration = Duration::from_secs(10);

pub struct Room {
    engine: Engine,
    pool: Pool,
    screen: Console,
    render: Renderer,
    clock: Clock,
    waited: Duration,
    /// Where the user is, and where the last line was spoken.
    own_chat: ChatId,
    last_chat: ChatId,
    names: HashMap<ChatId, Name>,
    /// The forced reply that a person's next line answers.
    asked: HashMap<(ChatId, PlayerId), MessageId>,
    last_message: MessageId,
    /// What the latest inline query offered.
    offers: Vec<Offer>,
}

impl Room {
    pub async fn open(args: &Args, clock: Clock) -> Result<Self> {
        let access = Access { groups: Vec::new(), owners: vec![YOU] };
        let options = Options { access, ..Options::local() };
        let (engine, unfinished) = args.start_engine(options, &clock).await?;
        let mut room = Self {
            engine,
            pool: Pool::start(),
            screen: Console::default(),
            render: Renderer::new(args.language().unwrap_or_else(system_language), false, BOT),
            waited: Duration::ZERO,
            own_chat: YOU.private_chat(),
            last_chat: YOU.private_chat(),
            names: HashMap::new(),
            asked: HashMap::new(),
            offers: Vec::new(),
            // Clear of the ids that an earlier run left in a saved database.
            last_message: MessageId(rand::random_range(1..i32::MAX / 2)),
            clock,
        };
        let requests = room.carry_out(unfinished, &Name::default()).await?;
        room.apply(requests, &Name::default()).await?;
        Ok(room)
    }

    pub async fn close(self) -> Result<()> {
        Ok(self.engine.into_store().close().await?)
    }

    pub fn prompt(&self) -> String {
        when(self.own_chat.is_group(), || t!(self.render, "play-in-group")) + "> "
    }

    fn now(&self) -> Time {
        self.clock.now() + self.waited
    }

    pub async fn take(&mut self, line: Line<'_>) -> Result<()> {
        match line {
            Line::Act(speaker, act) => {
                // Clocks stand still while one person thinks for both players.
                self.tick(true).await?;
                let person = self.person(speaker.as_ref().map(|speaker| speaker.name));
                let chat = match speaker {
                    Some(speaker) if speaker.in_private => person.player.id.private_chat(),
                    Some(_) => {
                        self.own_chat = GROUP;
                        GROUP
                    }
                    None => self.own_chat,
                };
                self.act(person, chat, act).await?;
            }
            Line::Wait(wait) => {
                self.tick(true).await?;
                for _ in 0..wait.as_secs().div_ceil(WAIT_STEP.as_secs()) {
                    self.waited += WAIT_STEP;
                    self.tick(false).await?;
                }
            }
            Line::Move { to_group } => {
                self.own_chat = if to_group { GROUP } else { YOU.private_chat() }
            }
            Line::Help => notify(t!(self.render, "play-help"))?,
            Line::Quit | Line::Empty => {}
        }
        Ok(())
    }

    async fn tick(&mut self, after_gap: bool) -> Result<()> {
        self.apply([Request::Tick { after_gap }], &Name::default()).await
    }

    /// A name has the same id in every run, so that a saved database knows its people.
    fn person(&mut self, name: Option<&str>) -> User {
        let you = t!(self.render, "nameless").to_lowercase();
        let username = name.map_or(you.clone(), str::to_lowercase);
        let hash =
            Sha256::digest(&username)[..6].iter().fold(1, |id, &byte| id << 8 | i64::from(byte));
        let id = if username == you { YOU } else { PlayerId(hash) };
        let mut letters = username.chars();
        let name: String =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let player = Player::new(id, Name::new(&name));
        self.names.insert(id.private_chat(), player.name.clone());
        let player = Player { username: Some(username), ..player };
        User { player, language: self.render.language }
    }

    async fn act(&mut self, person: User, chat: ChatId, act: Act<'_>) -> Result<()> {
        self.last_chat = chat;
        let name = person.player.name.clone();
        let button = match act {
            Act::Say(text) => {
                let request = self.message(person, chat, text);
                return self.apply([request], &name).await;
            }
            Act::Query(text) => return self.query(person, text).await,
            Act::PressNumber(number) => self.screen.numbered(chat, number),
            Act::PressLabel(part) => self.screen.labelled(chat, part),
        };
        let Some((message, button)) = button else {
            return notify(t!(self.render, "play-no-button"));
        };
        let request = match &button.1 {
            Target::Data(data) if let Some(offer) = chosen(data, &self.offers) => {
                let content = offer.content.clone();
                // An inline message's id is its number, negated.
                let id = MessageId(-self.next_message().0);
                self.own_chat = GROUP;
                let heading = t!(self.render, "play-in-group");
                return Ok(self.screen.show(&heading, GROUP, id, &content)?);
            }
            Target::Data(data) => {
                let origin = match message.0 {
                    ..0 => Origin::inline(message.0.to_string()),
                    _ => self.origin(chat, message),
                };
                let data = data.clone();
                Request::Press(Press { id: String::new(), origin, presser: person, data })
            }
            Target::ChooseChat(text) => return self.query(person, text).await,
            Target::Url(url) | Target::WebApp(url) => match self.follow_link(person, url) {
                Some(request) => request,
                None => return notify(t!(self.render, "play-link", url = url.as_str())),
            },
        };
        self.apply([request], &name).await
    }

    /// None unless the link leads to the bot.
    fn follow_link(&mut self, person: User, url: &str) -> Option<Request> {
        let ((_, payload), private) = (url.split_once("?start=")?, person.player.id.private_chat());
        if person.player.id == YOU {
            self.own_chat = private;
        }
        Some(self.message(person, private, &format!("/start {payload}")))
    }

    async fn query(&mut self, user: User, text: &str) -> Result<()> {
        let name = user.player.name.clone();
        let query = InlineQuery { id: String::new(), user, text: text.into() };
        self.apply([Request::InlineQuery(query)], &name).await
    }

    fn origin(&self, chat: ChatId, message: MessageId) -> Origin {
        let title = Name::new(&when(chat.is_group(), || t!(self.render, "play-group")));
        Origin { message: Some(message), ..Origin::chat(chat, title) }
    }

    fn next_message(&mut self) -> MessageId {
        self.last_message.0 += 1;
        self.last_message
    }

    /// Every line is said to the bot, so in the group each counts as a reply to it.
    fn message(&mut self, author: User, chat: ChatId, text: &str) -> Request {
        let replied = self.asked.remove(&(chat, author.player.id)).unwrap_or(MessageId(0));
        let id = self.next_message();
        Request::Message(Message {
            origin: self.origin(chat, id),
            author,
            sent_as: None,
            is_edit: false,
            is_forward: false,
            // Dates only put messages in order, and `waited` begins anew with each run.
            dated: self.clock.now(),
            said: Said::read(text, BOT),
            names_a_bot: true,
            reply_to: Some((replied, Other::ThisBot)),
            mention: None,
        })
    }

    /// Applies requests, and all that they lead to. Toasts are for `actor`.
    async fn apply(&mut self, requests: impl Into<VecDeque<Request>>, actor: &Name) -> Result<()> {
        let mut requests = requests.into();
        while let Some(request) = requests.pop_front() {
            let wall = self.now();
            let input = self.engine.admit(None, request, wall);
            let effects = self.engine.apply(&[input], wall).await?;
            requests.extend(self.carry_out(effects, actor).await?);
        }
        Ok(())
    }

    async fn carry_out(&mut self, effects: Effects, actor: &Name) -> Result<VecDeque<Request>> {
        let mut next = VecDeque::from(effects.follow_ups);
        let for_actor = t!(self.render, "play-toast", name = actor.as_str());
        for answer in effects.answers {
            let text = match answer {
                QueryAnswer::Press(Toast { url: Some(url), .. }) => {
                    let presser = self.person(Some(actor.as_str()));
                    next.extend(self.follow_link(presser, &url));
                    continue;
                }
                QueryAnswer::Press(toast) => toast.text,
                QueryAnswer::Inline(InlineAnswer { problem: Some(problem), .. }) => problem,
                QueryAnswer::Inline(InlineAnswer { offers, .. }) => {
                    let (id, list) = (self.next_message(), list_of(self.render, &offers));
                    self.screen.show(&for_actor, self.last_chat, id, &list)?;
                    self.offers = offers;
                    continue;
                }
            };
            if !text.is_empty() {
                let text = text.replace('\n', " · ");
                screen::print(&format!("  ({for_actor}) {text}\n"))?;
            }
        }
        let mut messages = BTreeMap::new();
        for mail in effects.outbox {
            match mail {
                OutboxChange::Send(message) | OutboxChange::Amend(message) => {
                    messages.insert(message.id, message)
                }
                OutboxChange::Withdraw(_, id) => messages.remove(&id),
            };
        }
        for message in messages.values() {
            let sent = Delivery::Sent(self.deliver(message)?);
            next.push_back(Request::Report(message.report(sent, self.now())));
        }
        for job in effects.jobs {
            let output = match &job.task {
                Task::Calculate(calculation) => self.pool.run(None, calculation.clone()).await,
                Task::CheckAdmin { player, .. } => Output::IsAdmin(*player == YOU),
                Task::Leave(_) => Output::Left,
            };
            next.push_back(Request::Done(Box::new(job), output));
        }
        Ok(next)
    }

    fn deliver(&mut self, message: &OutgoingMessage) -> Result<Option<MessageId>> {
        if let Some(id) = message.inline.as_ref().and_then(|id| id.parse().ok()).map(MessageId) {
            self.screen.show(&t!(self.render, "play-edited"), GROUP, id, &message.content)?;
            return Ok(None);
        }
        let elsewhere = match self.names.get(&message.chat) {
            _ if message.chat == self.last_chat => String::new(),
            Some(name) => t!(self.render, "play-in-private", name = name.as_str()),
            None => t!(self.render, "play-in-group"),
        };
        let (id, heading) = match message.mode {
            SendMode::InPlaceOf(id) => {
                (id, join([elsewhere, t!(self.render, "play-edited")], ", "))
            }
            _ => (self.next_message(), elsewhere),
        };
        self.screen.show(&heading, message.chat, id, &message.content)?;
        if let Some((player, _)) = message.about.and_then(|about| about.asked) {
            self.asked.insert((message.chat, player), id);
        }
        if let Some(png) = &message.picture {
            let (mut file, path) = tempfile::NamedTempFile::with_suffix(".png")?.keep()?;
            file.write_all(png)?;
            notify(t!(self.render, "play-picture", path = path.display().to_string()))?;
        }
        Ok(Some(id))
    }
}

fn notify(text: String) -> Result<()> {
    Ok(screen::print(&format!("{text}\n"))?)
}

/// Stands in for the list that inline mode shows above the keyboard.
fn list_of(render: Renderer, offers: &[Offer]) -> Content {
    let button = |(index, offer): (usize, &Offer)| {
        Button(offer.title.clone(), Target::Data(format!("offer {index}")))
    };
    let list = offers.iter().map(|offer| format!("{}: {}", offer.title, offer.description));
    render.content([lines(list)]).row(offers.iter().enumerate().map(button))
}

/// The offer behind a button of that list.
fn chosen<'a>(data: &str, offers: &'a [Offer]) -> Option<&'a Offer> {
    offers.get(data.strip_prefix("offer ")?.parse::<usize>().ok()?)
}
