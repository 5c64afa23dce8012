//! The Mini App's HTTP side. `tests/browser/` tests what runs in the page.

mod access;
mod afterwards;
mod beside_chat;
mod dead_stream;
mod local;
mod outsiders;
mod play;
mod results;
mod screens;

use crate::rig::{Message, Page, Screen, Setup, User, World};

fn world() -> World {
    Setup::new().app().start()
}

/// Users who have started the bot, so that it could write to them.
fn players<'w, const N: usize>(world: &'w World, names: [&str; N]) -> [User<'w>; N] {
    world.users(names).map(|user| {
        user.tells("/start").message();
        user
    })
}

/// What a board's `📱` button hands the page.
#[track_caller]
fn token_on(board: &Message) -> String {
    let url = board.button("📱").url.clone().unwrap();
    url.rsplit('=').next().unwrap().trim_start_matches("app_").to_owned()
}

/// A duel begun in the app, as each sees it. The host keeps 1574; the guest keeps 5391 and is to
/// guess.
fn duel(host: &Page, guest: &Page, mode: &str) -> [Screen; 2] {
    let challenge = host.starts(&format!("friend&mode={mode}"));
    let joined = guest.moves(&guest.opens(challenge.token()).is(200), "accept");
    host.moves(&host.opens(challenge.token()), "secret&code=1574");
    let opened = guest.moves(&joined, "secret&code=5391");
    [host.opens(challenge.token()), opened]
}
