//! From an ask to its response: through the engine, any calculation, and a template.

use axum::{
    http::StatusCode,
    response::{Html, IntoResponse},
};

use super::{
    SignIn,
    ask::Ask,
    client::{Client, Reply},
    games::Screen,
    screens,
    view::GameView,
};
use crate::{
    chat::link::Link,
    game::{Board, Invitee},
};

impl Client {
    pub async fn answer(mut self, ask: Ask) -> Reply {
        let screen = match self.visit(ask).await? {
            Screen::Puzzle(order) => self.deal(*order).await?,
            Screen::Card(card, games) => return self.card(*card, games).await,
            screen => screen,
        };
        Ok(match self.draw(screen) {
            Some(html) => Html(html).into_response(),
            None => StatusCode::NO_CONTENT.into_response(),
        })
    }

    pub fn draw(&self, screen: Screen) -> Option<String> {
        let render = self.renderer();
        let markup = match screen {
            Screen::Home(home) => screens::home(render, &home),
            Screen::Game(mut game) => {
                game.invitation = self.invitation(&game);
                screens::game(render, &game)
            }
            Screen::Finished(game) => screens::finished(render, &game),
            Screen::Tournament(view) => screens::tournament(render, &view),
            Screen::History(history) => screens::history(render, &history),
            Screen::Top(leaderboard) => screens::top(render, &leaderboard),
            Screen::Nothing | Screen::Rounds(..) | Screen::Card(..) | Screen::Puzzle(_) => {
                return None;
            }
        };
        Some(markup.into_string())
    }

    /// A friend is let in through the chat, so that the bot may then write to them.
    fn invitation(&self, game: &GameView) -> Option<String> {
        let Board::Challenge(challenge) = &game.snapshot.board else { return None };
        let (options, id) = (&self.server.options, game.snapshot.id);
        let is_own = challenge.invitee == Invitee::Link && challenge.challenger.id == game.viewer;
        is_own.then(|| match &options.sign_in {
            SignIn::Telegram(_) => self.renderer().url(Link::Join(id)),
            SignIn::Local { origin, .. } => format!("{origin}/?game={id}"),
        })
    }
}
