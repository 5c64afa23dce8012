//! What an operator can see, and a player can't.

use bulls_and_cows::game::Code;

use super::World;
use crate::rig::{Place, User, bot::Bot};

impl World {
    /// All that the bot has logged, in every child process so far.
    pub fn log(&self) -> String {
        let past = self.past_logs.borrow().clone();
        match &*self.bot.borrow() {
            Some(Bot::Child(process)) => past + &process.log(),
            _ => past,
        }
    }

    /// The URL of a path on the bot's own port.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.monitor.address())
    }

    /// The status and body at a path such as `/healthz`, or `None` if nothing answers.
    pub fn get(&self, path: &str) -> Option<(u16, String)> {
        self.telegram.block_on(self.monitor.get(path))
    }

    /// The value of a series, such as `bulls_send_errors_total{class="flood"}`.
    pub fn metric(&self, series: &str) -> Option<f64> {
        self.telegram.block_on(self.monitor.metric(series))
    }

    /// The secrets of the live games in a chat, read from the database.
    pub fn secrets(&self, place: &impl Place) -> Vec<Code> {
        let states =
            self.db.rows(&format!("SELECT state FROM games WHERE chat_id = {}", place.id()));
        let states = states.concat().concat();
        let values = states.split(r#""secret":""#).skip(1);
        values.filter_map(|value| value.split('"').next()?.parse().ok()).collect()
    }

    /// What this user is looking for in the one race that is on, or would be if they joined now.
    #[track_caller]
    pub fn race_secret(&self, user: &User) -> Code {
        let states =
            self.db.rows("SELECT state FROM games WHERE state LIKE '%\"Race\":%'").concat();
        let [state] = &states[..] else { panic!("there should be exactly one race") };
        let race = &serde_json::from_str::<serde_json::Value>(state).unwrap()["state"]["Race"];
        let mut racers = race["board"]["racers"].as_array().unwrap().iter();
        let secret = match racers.position(|racer| racer["player"]["id"] == user.id()) {
            Some(index) => &race["secrets"][index],
            None => &race["undealt"][0][0],
        };
        secret.as_str().unwrap().parse().unwrap()
    }

    /// The secret of the one solo game or daily puzzle in a chat.
    #[track_caller]
    pub fn secret(&self, place: &impl Place) -> Code {
        let secrets = self.secrets(place);
        assert_eq!(secrets.len(), 1, "the chat should hold exactly one secret");
        secrets[0]
    }
}
