//! Server-sent events: a game's whole screen, now and after each commit that changes it.

use std::{convert::Infallible, time::Duration};

use axum::response::{
    IntoResponse, Sse,
    sse::{Event, KeepAlive},
};
use futures::{StreamExt, stream};

use super::client::{Client, Handled};
use crate::{
    engine::{Ask, Request, limiter::Permit},
    usecases::{Command, page::Pass, query::Found, viewers::Subscription},
};

/// Keeps proxies from closing the stream, and finds out a reader who has gone.
const KEEP_ALIVE: Duration = Duration::from_secs(20);

struct Follower {
    client: Client,
    pass: Pass,
    subscription: Subscription,
    has_ended: bool,
    _permit: Permit,
}

pub async fn follow(mut client: Client, pass: Pass) -> Handled {
    let (server, player) = (client.server.clone(), client.user.player.id);
    let permit = server.limiter.stream(player).map_err(|refusal| client.refuse(refusal))?;
    // Before the first look, so that no change falls between the two.
    let subscription = server.viewers.subscribe(pass.game, player);
    let found = client.ask(Ask::Command(Command::Open(pass))).await?;
    let mut follower = Follower { client, pass, subscription, has_ended: false, _permit: permit };

    let first = follower.events(Some(found));
    let rest = stream::unfold(follower, |mut follower| async move {
        let events = follower.next().await?;
        Some((stream::iter(events), follower))
    });
    let events = stream::iter(first).chain(rest.flatten()).map(Ok::<_, Infallible>);
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    // nginx would otherwise hold events back.
    Ok(([("x-accel-buffering", "no")], events).into_response())
}

impl Drop for Follower {
    fn drop(&mut self) {
        let Client { server, user } = &self.client;
        if let Some(inbox) = server.inbox.borrow().as_ref().filter(|_| !self.has_ended) {
            let closed = Command::Closed(self.pass.game, user.player.id);
            inbox.tell(Request::System(closed), Some(server.monitor.busy()));
        }
    }
}

impl Follower {
    async fn next(&mut self) -> Option<Vec<Event>> {
        if self.has_ended {
            return None;
        }
        let change = self.subscription.next().await?;
        let view = change.view(&self.client.user.player, self.pass);
        Some(self.events(view.map(|view| Found::Game(Box::new(view)))))
    }

    fn events(&mut self, found: Option<Found>) -> Vec<Event> {
        self.has_ended = !matches!(&found, Some(Found::Game(game)) if game.outcome.is_none());
        let html = match found {
            Some(found) => self.client.draw(&found, Some(self.pass)),
            None => Some(super::screens::taken(self.client.renderer(), self.pass.game)),
        };
        let end = self.has_ended.then(|| Event::default().event("end").data("-"));
        html.map(|html| Event::default().data(html.into_string())).into_iter().chain(end).collect()
    }
}
