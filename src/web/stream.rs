//! Server-sent events: a game's whole screen, now and after each commit that changes it.

use std::{convert::Infallible, time::Duration};

use axum::response::{
    IntoResponse, Sse,
    sse::{Event, KeepAlive},
};
use futures::{FutureExt, StreamExt, stream};

use super::{
    access::{self, Token},
    ask::Ask,
    client::{Client, Reply},
    games::Screen,
    limits::Permit,
};
use crate::chat::{
    Refusal,
    app::{Change, Subscription},
};

/// Keeps proxies from closing the stream, and finds out a reader who has gone.
const KEEP_ALIVE: Duration = Duration::from_secs(20);

struct Follower {
    client: Client,
    token: Token,
    subscription: Subscription,
    has_ended: bool,
    _permit: Permit,
}

pub async fn follow(mut client: Client, token: Token) -> Reply {
    let (server, player) = (client.server.clone(), client.person.player.id);
    let permit = server.limits.stream(player).ok_or_else(|| client.refuse(Refusal::TooFast))?;
    // Before the first look, so that no change falls between the two.
    let subscription = server.options.viewers.subscribe(token.game, player);
    let screen = client.visit(Ask::Open(token)).await?;
    let mut follower = Follower { client, token, subscription, has_ended: false, _permit: permit };
    // A game that has ended just now still has its full result.
    let latest = follower.subscription.next().now_or_never().flatten();
    let latest = latest.filter(|change| match &screen {
        Screen::Game(game) => change.game.version() >= game.snapshot.version,
        _ => change.summary.is_some(),
    });
    let screen = latest.and_then(|change| follower.screen(&change)).unwrap_or(screen);
    let first = follower.events(Some(screen));
    let rest = stream::unfold(follower, |mut follower| async move {
        let events = follower.next().await?;
        Some((stream::iter(events), follower))
    });
    let events = stream::iter(first).chain(rest.flatten()).map(Ok::<_, Infallible>);
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    // nginx would otherwise hold events back.
    Ok(([("x-accel-buffering", "no")], events).into_response())
}

impl Follower {
    async fn next(&mut self) -> Option<Vec<Event>> {
        if self.has_ended {
            return None;
        }
        let change = self.subscription.next().await?;
        Some(self.events(self.screen(&change)))
    }

    /// None if it is no longer theirs to see, as when someone else takes a challenge.
    fn screen(&self, Change { game, summary, at, .. }: &Change) -> Option<Screen> {
        let person = &self.client.person;
        let view = || access::view(game, person, self.token, *summary, *at);
        access::may_see(game, person, self.token).then(|| Screen::Game(Box::new(view())))
    }

    fn events(&mut self, screen: Option<Screen>) -> Vec<Event> {
        self.has_ended = !matches!(&screen, Some(Screen::Game(game)) if game.summary.is_none());
        let html = screen.and_then(|screen| self.client.draw(screen));
        let end = self.has_ended.then(|| Event::default().event("end").data("-"));
        html.map(|html| Event::default().data(html)).into_iter().chain(end).collect()
    }
}
