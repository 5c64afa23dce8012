//! From an ask to its response: through the engine, any calculation, and a template.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Response},
};

use super::{
    Server, SignIn,
    ask::Ask,
    games::Screen,
    screens,
    view::{Card, GameView, ReviewView},
    visit::Visit,
};
use crate::{
    chat::{Refusal, link::Link, render::refusal},
    engine::Request,
    game::{Board, GameId, Illegal, Invitee, Person, Transcript},
    i18n::Language,
    solver::Review,
    usecases::{self, Calculation, Command, Output, progress::PastGame},
};

/// A status, with a sentence for the player or with none.
pub type Failure = (StatusCode, String);
pub type Reply = Result<Response, Failure>;

/// A user who is signed in, and within their limit.
pub struct Client {
    pub server: Arc<Server>,
    pub person: Person,
    language: Language,
}

impl FromRequestParts<Arc<Server>> for Client {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Response> {
        let (sign_in, now) = (&server.options.sign_in, server.options.clock.now());
        let Some(user) = sign_in.user(&parts.headers, now) else {
            let screen = screens::reopen(server.renderer(sign_in.language(&parts.headers)));
            return Err((StatusCode::UNAUTHORIZED, Html(screen.into_string())).into_response());
        };
        let is_within_limit = server.limits.count(user.player.id, now);
        let person = Person { player: user.player, username: user.username };
        let client = Self { server: server.clone(), person, language: user.language };
        if !is_within_limit && server.options.limits_users {
            return Err(client.refuse(Refusal::TooFast).into_response());
        }
        Ok(client)
    }
}

impl Client {
    pub fn refuse(&self, refusal: impl Into<Refusal>) -> Failure {
        let refusal = refusal.into();
        let status = match refusal {
            Refusal::UseCase(usecases::Refusal::Rules(illegal)) => match illegal {
                Illegal::NotAPlayer => StatusCode::FORBIDDEN,
                Illegal::GameOver => StatusCode::NOT_FOUND,
                Illegal::Outdated => StatusCode::CONFLICT,
                _ => StatusCode::UNPROCESSABLE_ENTITY,
            },
            Refusal::TooFast | Refusal::StillWorking => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Sorry => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, refusal::toast(self.server.renderer(self.language), &refusal))
    }

    /// Returns once the ask is committed.
    pub async fn visit(&mut self, ask: Ask) -> Result<Screen, Failure> {
        let unavailable = || (StatusCode::SERVICE_UNAVAILABLE, String::new());
        let inbox = self.server.options.inbox.borrow().clone().ok_or_else(unavailable)?;
        let visit = Arc::new(Visit::new(self.person.clone(), self.language, ask));
        let outcome = inbox.commit(Request::App(visit.clone()), self.server.options.monitor.busy());
        let outcome = outcome.await.ok_or_else(unavailable)?;
        let (language, screen) = visit.take();
        self.language = language;
        outcome.map(|_| screen).map_err(|refusal| self.refuse(refusal))
    }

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
        let render = self.server.renderer(self.language);
        let markup = match screen {
            Screen::Home(home) => screens::home(render, &home),
            Screen::Game(mut game) => {
                game.invitation = self.invitation(&game);
                screens::game(render, &game)
            }
            Screen::Finished(game) => screens::finished(render, &game),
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
            SignIn::Telegram(_) => format!("https://t.me/{}?start={}", options.bot, Link::Join(id)),
            SignIn::Local { origin, .. } => format!("{origin}/?game={id}"),
        })
    }

    async fn calculate(&self, calculation: Calculation) -> Result<Output, Failure> {
        let permit = self.server.limits.calculation(self.person.player.id);
        let _permit = permit.ok_or_else(|| self.refuse(Refusal::StillWorking))?;
        Ok(self.server.calculators.run(calculation).await)
    }

    async fn deal(&mut self, calculation: Calculation) -> Result<Screen, Failure> {
        match (self.calculate(calculation.clone()).await?, calculation) {
            (Output::Puzzle(puzzle), Calculation::Puzzle(order)) => {
                self.visit(Ask::Run(Command::DealPuzzle(order, puzzle))).await
            }
            _ => Err(self.refuse(Refusal::Sorry)),
        }
    }

    async fn review_of(&self, game: &Transcript) -> Result<Option<Review>, Failure> {
        let output = self.calculate(Calculation::Review(game.clone())).await?;
        Ok(if let Output::Review(review) = output { Some(review) } else { None })
    }

    pub async fn review(mut self, game: GameId, index: usize) -> Reply {
        let Screen::Rounds(id, rounds) = self.visit(Ask::Rounds(game)).await? else {
            return Err(self.refuse(Refusal::Sorry));
        };
        let round = rounds.get(index);
        let round = round.ok_or_else(|| self.refuse(usecases::Refusal::NoMovesToReview))?;
        let review = self.review_of(&round.transcript).await?;
        let review = review.ok_or_else(|| self.refuse(Refusal::Sorry))?;
        let view = ReviewView { id, rounds, index, review };
        let screen = screens::review(self.server.renderer(self.language), &view);
        Ok(Html(screen.into_string()).into_response())
    }

    async fn card(mut self, mut card: Card, games: Vec<PastGame>) -> Reply {
        for game in &games {
            card.lost.push(match game {
                PastGame::Lost(lost) => *lost,
                // As precisely as it is stored, so that the next card shows the same.
                PastGame::Unreviewed(_, game) => (self.review_of(game).await?)
                    .map_or(0.0, |review| (review.lost * 1000.0).round() / 1000.0),
            });
        }
        self.visit(Ask::KeepProgress(games, card.lost.clone())).await?;
        let screen = screens::card(self.server.renderer(self.language), &card);
        Ok(Html(screen.into_string()).into_response())
    }
}
