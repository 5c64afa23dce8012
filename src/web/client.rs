//! A signed-in user, and their way to the engine.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Response},
};

use super::{Server, ask::Ask, games::Screen, screens, visit::Visit};
use crate::{
    chat::{Refusal, render::Renderer},
    engine::Request,
    game::{Illegal, Person},
    i18n::Language,
    usecases,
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
    pub fn renderer(&self) -> Renderer<'_> {
        self.server.renderer(self.language)
    }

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
            Refusal::Banned | Refusal::PrivateBot => StatusCode::FORBIDDEN,
            Refusal::Sorry => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, screens::refusal(self.renderer(), &refusal))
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
}
