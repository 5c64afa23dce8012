//! The Mini App, as a page's script sees it.

use std::cell::Cell;

use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::Sha256;

use super::{PATIENCE, Person, TOKEN, User, World, hours, telegram::http_client};

/// It only stands in buttons: pages go straight to the bot's port.
pub const APP_URL: &str = "https://play.example.com";

/// What Telegram would hand a page that this person opened at this date.
pub fn launch_data(person: &Person, date: u64) -> String {
    let sign = |key: &[u8], text: &str| {
        Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(text).finalize().into_bytes()
    };
    let language = person.language.as_deref().unwrap_or("en");
    let user = json!({ "id": person.id, "first_name": person.name, "language_code": language });
    let hash = sign(&sign(b"WebAppData", TOKEN), &format!("auth_date={date}\nuser={user}"));
    let fields =
        [("user", user.to_string()), ("auth_date", date.to_string()), ("hash", hex::encode(hash))];
    serde_urlencoded::to_string(fields).unwrap()
}

#[derive(Clone, Debug)]
pub struct Screen {
    pub status: u16,
    pub html: String,
}

impl Screen {
    pub async fn of(request: reqwest::RequestBuilder) -> Self {
        let response = request.timeout(PATIENCE).send().await.unwrap();
        Self { status: response.status().as_u16(), html: response.text().await.unwrap() }
    }

    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.html);
        self
    }

    /// A move that the rules refuse, for this reason.
    #[track_caller]
    pub fn is_refusal(&self, reason: &str) {
        assert_eq!(self.status, 422, "{}", self.html);
        assert!(self.html.starts_with('⚠') && self.html.contains(reason), "{}", self.html);
    }

    #[track_caller]
    pub fn attribute(&self, name: &str) -> &str {
        let rest = self.html.split_once(&format!(" {name}=\""));
        rest.unwrap_or_else(|| panic!("no {name} in {self:?}")).1.split('"').next().unwrap()
    }

    #[track_caller]
    pub fn token(&self) -> &str {
        self.attribute("data-token")
    }

    #[track_caller]
    pub fn version(&self) -> u64 {
        self.attribute("data-version").parse().unwrap()
    }

    /// Whether the text is anywhere in it, even with a tag around each letter.
    pub fn shows(&self, text: impl ToString) -> bool {
        let pieces = self.html.split('<').map(|piece| piece.rsplit('>').next().unwrap());
        self.html.contains(&text.to_string())
            || pieces.collect::<String>().contains(&text.to_string())
    }

    /// The body of a move made on this screen.
    pub fn move_form(&self, key: impl std::fmt::Display, made: &str) -> String {
        format!("version={}&key={key}&do={made}", self.version())
    }
}

pub struct Page<'w> {
    world: &'w World,
    pub authorization: String,
    moves: Cell<u32>,
}

impl<'w> User<'w> {
    pub fn page(&self) -> Page<'w> {
        let data = launch_data(&self.person, self.world.clock.date());
        Page { world: self.world, authorization: format!("tma {data}"), moves: Cell::new(0) }
    }
}

impl World {
    pub fn app_url(&self, path: &str) -> String {
        format!("http://{}{path}", self.app_port.address())
    }
}

impl<'w> Page<'w> {
    fn request(&self, method: reqwest::Method, path: &str) -> reqwest::RequestBuilder {
        let request = http_client().request(method, self.world.app_url(path));
        request.header("authorization", &self.authorization)
    }

    pub fn get(&self, path: &str) -> Screen {
        self.world.telegram.block_on(Screen::of(self.request(reqwest::Method::GET, path)))
    }

    pub fn post(&self, path: &str, body: &str) -> Screen {
        let request = self.request(reqwest::Method::POST, path).body(body.to_owned());
        self.world.telegram.block_on(Screen::of(request))
    }

    #[track_caller]
    pub fn starts(&self, kind: &str) -> Screen {
        self.post("/api/start", &format!("kind={kind}")).is(200)
    }

    pub fn opens(&self, token: &str) -> Screen {
        self.get(&format!("/api/game/{token}"))
    }

    /// `made` is such as `guess&code=1234`.
    #[track_caller]
    pub fn tries(&self, on: &Screen, made: &str) -> Screen {
        self.moves.update(|count| count + 1);
        let form = on.move_form(self.moves.get(), made);
        self.post(&format!("/api/game/{}/move", on.token()), &form)
    }

    #[track_caller]
    pub fn moves(&self, on: &Screen, made: &str) -> Screen {
        self.tries(on, made).is(200)
    }

    pub fn plays_again(&self, token: &str) -> Screen {
        self.post(&format!("/api/game/{token}/move"), "do=again")
    }

    /// The stream, or the status with which it is refused.
    pub fn follows(&self, token: &str) -> Result<Events, u16> {
        let request = self.request(reqwest::Method::GET, &format!("/api/game/{token}/events"));
        self.world.telegram.block_on(Events::open(request))
    }

    /// The next event's data, or none if the stream has closed.
    pub fn hears(&self, events: &mut Events) -> Option<Screen> {
        let next = async { tokio::time::timeout(PATIENCE, events.next()).await };
        self.world.telegram.block_on(next).expect("no event came")
    }

    #[track_caller]
    pub fn waits_for(&self, events: &mut Events, wanted: impl Fn(&Screen) -> bool) -> Screen {
        std::iter::from_fn(|| self.hears(events)).find(wanted).expect("the stream has closed")
    }
}

pub struct Events {
    response: reqwest::Response,
    unread: Vec<u8>,
}

impl Events {
    pub async fn open(request: reqwest::RequestBuilder) -> Result<Self, u16> {
        let response = request.timeout(hours(1)).send().await.unwrap();
        match response.status().as_u16() {
            200 => Ok(Self { response, unread: Vec::new() }),
            status => Err(status),
        }
    }

    pub async fn next(&mut self) -> Option<Screen> {
        loop {
            let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") else {
                self.unread.extend(self.response.chunk().await.ok()??);
                continue;
            };
            let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
            let data: Vec<_> =
                event.lines().filter_map(|line| line.strip_prefix("data: ")).collect();
            if !data.is_empty() {
                return Some(Screen { status: 200, html: data.join("\n") });
            }
        }
    }
}
