//! Reaching Telegram through a proxy.

use super::{
    bot,
    relay::{Protocol, Relay},
    run::{PASSWORD, assert_discreet, run},
    stopped_world, until_health_is,
};
use crate::rig::World;

/// `me:hunter2` in Base64.
const BASIC_CREDENTIALS: &str = "Basic bWU6aHVudGVyMg==";

fn use_proxy(world: &World, scheme: &str, protocol: Protocol) -> Relay {
    let proxy = Relay::to(world.telegram.url(), protocol);
    world.set_flag("--proxy", &format!("{scheme}://me:{PASSWORD}@{}", proxy.address));
    proxy
}

/// Plays a game, in the middle of which the proxy fails.
fn plays_through(world: &World, proxy: &Relay) {
    let alice = world.user("Alice");
    world.start().is_silence();
    alice.tells("/new").message();
    proxy.cut();
    until_health_is(world, 503, "no telegram");
    proxy.mend();
    alice.tells(world.secret(&alice)).has("🎉");
    world.stop();
    assert_discreet(&world.log());
}

#[test]
fn a_game_is_played_through_an_http_proxy() {
    let world = stopped_world();
    let proxy = use_proxy(&world, "http", Protocol::Http);
    plays_through(&world, &proxy);
    assert!(proxy.greetings().contains(BASIC_CREDENTIALS));
}

#[test]
fn a_game_is_played_through_a_socks5_proxy_that_looks_up_the_name() {
    let world = stopped_world();
    let proxy = use_proxy(&world, "socks5h", Protocol::Socks5);
    world.set_flag("--api-url", &world.telegram.url().replace("127.0.0.1", "localhost"));
    plays_through(&world, &proxy);
    assert!(proxy.greetings().contains(&format!("me:{PASSWORD} wants localhost:")));
}

#[test]
fn https_goes_through_a_tunnel_that_hides_the_token_from_the_proxy() {
    let world = stopped_world();
    let proxy = use_proxy(&world, "http", Protocol::Http);
    world.set_flag("--api-url", &world.telegram.url().replace("http:", "https:"));
    // The fake server speaks no TLS, so the tunnel is as far as the bot gets.
    run(&mut bot(&world)).fails_with(&["can't reach", "TELOXIDE_PROXY"]);
    let greetings = proxy.greetings();
    assert!(greetings.starts_with("CONNECT 127.0.0.1:") && greetings.contains(BASIC_CREDENTIALS));
    assert_discreet(&greetings);
}
