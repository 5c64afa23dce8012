//! A signed-in user, and their way to the engine.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Response},
};
use maud::Markup;
use tokio::time::timeout;

use super::{Options, SignIn, screens};
use crate::{
    engine::{
        Ask, PageRequest, Request,
        limiter::{Pace, Permit},
    },
    game::{GameId, Illegal},
    usecases::{
        Calculation, Command, Output, Refusal, User,
        page::Pass,
        query::{Found, Query},
        view::Notice,
    },
    wording::{Link, Renderer, Spelled},
};

/// A status, with a sentence for the player or with none.
pub type Failure = (StatusCode, String);
pub type Handled = Result<Response, Failure>;

/// For the engine. A page whose request it can't take or commit is told within five seconds.
const PATIENCE: Duration = Duration::from_secs(4);

/// A user who is signed in, and within their limit.
pub struct Client {
    pub server: Arc<Options>,
    /// Their language is their chat's, once the engine has told it.
    pub user: User,
}

impl FromRequestParts<Arc<Options>> for Client {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<Options>,
    ) -> Result<Self, Response> {
        let (sign_in, now) = (&server.sign_in, server.clock.now());
        let Some(user) = sign_in.user(&parts.headers, now) else {
            let screen = screens::reopen(server.renderer(sign_in.language(&parts.headers)));
            return Err((StatusCode::UNAUTHORIZED, Html(screen.into_string())).into_response());
        };
        let pace = server.limiter.count_page_request(user.player.id, now);
        let client = Self { server: server.clone(), user };
        if pace != Pace::Fine && server.limits_requests {
            return Err(client.refuse(Refusal::TooFast).into_response());
        }
        Ok(client)
    }
}

impl Client {
    pub fn renderer(&self) -> Renderer {
        self.server.renderer(self.user.language)
    }

    pub fn refuse(&self, refusal: Refusal) -> Failure {
        let status = match refusal {
            Refusal::Rules(Illegal::NotAPlayer) | Refusal::Banned | Refusal::PrivateBot => {
                StatusCode::FORBIDDEN
            }
            Refusal::Rules(Illegal::GameOver) => StatusCode::NOT_FOUND,
            Refusal::Rules(Illegal::Outdated) => StatusCode::CONFLICT,
            Refusal::TooFast | Refusal::StillWorking => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Sorry => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, screens::refusal(self.renderer(), refusal))
    }

    /// Returns once the request is committed.
    pub async fn ask(&mut self, ask: Ask) -> Result<Found, Failure> {
        let unavailable = || (StatusCode::SERVICE_UNAVAILABLE, String::new());
        let inbox =
            self.server.inbox.borrow().clone().filter(|_| self.server.monitor.database.holds());
        let named = if let Ask::Command(command) = &ask { command.pass() } else { None };
        let request = Request::Page(Box::new(PageRequest { user: self.user.clone(), ask }));
        let inbox = inbox.ok_or_else(unavailable)?;
        let reply = timeout(PATIENCE, inbox.commit(request, self.server.monitor.busy())).await;
        let reply = reply.ok().flatten().ok_or_else(unavailable)?;
        self.user.language = reply.language.unwrap_or(self.user.language);
        let remembered =
            || self.server.viewers.ending_of(named?.game)?.view(&self.user.player, named?);
        match reply.found {
            Err(Refusal::Rules(Illegal::GameOver)) if let Some(view) = remembered() => {
                Ok(Found::Game(Box::new(view)))
            }
            found => found.map_err(|refusal| self.refuse(refusal)),
        }
    }

    fn permit(&self) -> Result<Permit, Failure> {
        self.server.limiter.calculation(self.user.player.id).map_err(|refusal| self.refuse(refusal))
    }

    async fn calculate(&self, calculation: Calculation) -> Result<Output, Failure> {
        let _permit = self.permit()?;
        Ok(self.server.pool.run(Some(self.user.player.id), calculation).await)
    }

    /// `pass` is the one that the request came with.
    pub async fn command(mut self, command: Command, pass: Option<Pass>) -> Handled {
        let is_reminder = matches!(command, Command::Remind(_));
        let mut found = self.ask(Ask::Command(command)).await?;
        if is_reminder {
            return Ok(respond(Some(screens::reminder_is_on(self.renderer()))));
        }
        if let Found::Work(calculation) = found {
            let output = self.calculate(*calculation.clone()).await?;
            let calculated = Command::Calculated(Box::new((*calculation, output)));
            found = self.ask(Ask::Command(calculated)).await?;
        }
        Ok(respond(self.draw(&found, pass)))
    }

    pub async fn query(mut self, query: Query) -> Handled {
        let found = self.ask(Ask::Query(query)).await?;
        let Found::Card(card, casual, today) = found else {
            return Ok(respond(self.draw(&found, None)));
        };
        let _permit = self.permit()?;
        let lost = self.server.pool.moves_lost(Some(card.of.id), &card.games).await;
        self.ask(Ask::Command(Command::KeepProgress(card.games.clone(), lost.clone()))).await?;
        Ok(respond(Some(screens::card(self.renderer(), &card, &casual, &lost, today))))
    }

    /// What a result shows above itself: the duels and challenges that wait for the user, and the place
    /// that the game `after` has gained them.
    pub async fn waiting(mut self, after: Option<GameId>) -> Handled {
        let mut news = Vec::new();
        if let Some(game) = after
            && let Ok(Found::Game(result)) =
                self.ask(Ask::Query(Query::Game(Pass { game, seal: None }))).await
        {
            news.extend(result.notices.into_iter().filter(|it| matches!(it, Notice::Climb(..))));
        }
        let Found::Home(home) = self.ask(Ask::Query(Query::Home)).await? else {
            return Err(self.refuse(Refusal::Sorry));
        };
        Ok(respond(Some(screens::waiting(self.renderer(), &home, &news))))
    }

    pub async fn review(mut self, game: GameId, index: usize) -> Handled {
        let rounds = self.ask(Ask::Query(Query::Rounds(game))).await?;
        let result = self.ask(Ask::Query(Query::Game(Pass { game, seal: None }))).await?;
        let (Found::Rounds(rounds), Found::Game(result)) = (rounds, result) else {
            return Err(self.refuse(Refusal::Sorry));
        };
        let round = rounds.get(index).ok_or_else(|| self.refuse(Refusal::NoMovesToReview))?;
        let calculation = Calculation::Review(round.transcript.clone());
        let Output::Review(review) = self.calculate(calculation).await? else {
            return Err(self.refuse(Refusal::Sorry));
        };
        Ok(respond(Some(screens::review(self.renderer(), &result, &rounds, index, &review))))
    }

    pub fn draw(&self, found: &Found, pass: Option<Pass>) -> Option<Markup> {
        let (render, player) = (self.renderer(), &self.user.player);
        // A token keeps the seal of the request's pass, if that is for the same game.
        let token = |game| {
            pass.filter(|it| it.game == game).unwrap_or(Pass { game, seal: None }).spell("_")
        };
        Some(match found {
            Found::Home(home) => screens::home(render, player, home),
            Found::Game(game) => {
                screens::game(render, game, &token(game.id), &self.invitation(game.id))
            }
            Found::Tournament(it) => screens::tournament(render, it, &token(it.id), player.id),
            Found::History(history, opponents) => screens::history(render, history, opponents),
            Found::Solution(solution) => screens::solution(render, solution),
            Found::Top(leaderboard, groups) => screens::top(render, leaderboard, groups, player.id),
            Found::Nothing | Found::Rounds(_) | Found::Card(..) | Found::Work(_) => return None,
        })
    }

    /// A friend is let in through the chat, so that the bot may then write to them.
    fn invitation(&self, game: GameId) -> String {
        match &self.server.sign_in {
            SignIn::Telegram(_) => self.renderer().url(Link::Join(game)),
            SignIn::Local { origin, .. } => format!("{origin}/?game={game}"),
        }
    }
}

fn respond(screen: Option<Markup>) -> Response {
    match screen {
        Some(screen) => Html(screen.into_string()).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}
