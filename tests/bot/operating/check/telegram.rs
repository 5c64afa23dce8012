//! The token, BotFather's settings and the webhook.

use std::net::TcpListener;

use super::check;
use crate::{
    operating::{run::PASSWORD, stopped_world},
    rig::{ApiError, Fault, Setup, TOKEN},
};

#[test]
fn a_rejected_token_is_a_fault_and_the_database_is_still_checked() {
    let world = stopped_world();
    world.set_flag("--token", &format!("42:{PASSWORD}"));
    check(&world).has("FAULT Token", &["rejected", "@BotFather"]).has("note Database", &[]);
}

#[test]
fn an_error_that_quotes_the_token_is_shown_without_it() {
    let world = stopped_world();
    world.fail(Fault::error(ApiError::new(403, format!("no way to\n/bot{TOKEN}/"))).on("getMe"));
    check(&world).has("FAULT Token", &["can't reach", "no way to /bot", "TELOXIDE_PROXY"]);
}

/// This takes ten real seconds.
#[test]
fn servers_that_never_answer_are_given_up_on() {
    let (world, silent) = (stopped_world(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = silent.local_addr().unwrap().to_string();
    world.set_flag("--api-url", &format!("http://{address}"));
    world.set_flag("--database", &format!("postgres://me:{PASSWORD}@{address}/bot"));
    world.set_flag("--app-url", &format!("https://{address}"));
    world.set_flag("--listen", &address);
    check(&world)
        .has("FAULT Token", &["no answer", "10 seconds"])
        .has("FAULT Database", &["no answer", "10 seconds"])
        .has("FAULT App address", &["no answer"])
        .has("FAULT Health", &["BULLS_LISTEN"]);
}

#[test]
fn botfathers_settings_are_reported_with_the_way_to_change_them() {
    let world = stopped_world();
    check(&world)
        .has("ok Groups", &[])
        .has("ok Privacy mode on", &[])
        .has("note Inline mode off", &["/setinline"])
        .has("ok Main app none", &[]);
    world.telegram.with(|state| {
        (state.can_join_groups, state.privacy_mode) = (false, false);
        (state.inline_mode, state.has_main_app) = (true, true);
    });
    check(&world)
        .has("note Groups", &["/setjoingroups"])
        .has("note Privacy mode off", &["/setprivacy"])
        .has("ok Inline mode on", &[])
        .has("FAULT Main app", &["BULLS_APP_URL"]);
}

#[test]
fn a_webhook_that_differs_from_the_settings_is_a_fault_and_its_secrets_are_not_shown() {
    let world = Setup::new().child_process().stopped();
    let url = world.url(&format!("/{TOKEN}")).replace("//", &format!("//me:{PASSWORD}@"));
    world.set_flag("--webhook-url", &url);
    check(&world).has_no_fault().has("note Webhook not set yet", &[]);
    world.start().is_silence();
    world.stop();
    check(&world).has("ok Webhook", &[&world.url(";"), "no error"]);
    world.use_webhook(true);
    check(&world).has("FAULT Webhook", &["isn't BULLS_WEBHOOK_URL", "restart"]);
    world.use_webhook(false);
    check(&world).has("FAULT Webhook", &["polls", "restart"]);
    assert!(world.telegram.with(|state| state.updates.webhook.is_some()));
}

#[test]
fn the_webhooks_last_error_is_a_fault_only_while_updates_wait_for_it() {
    let world = Setup::new().child_process().webhook().start();
    world.stop();
    world.user("Alice").tells("/new");
    world.until("a delivery fails", |state| state.updates.last_failed_delivery.is_some());
    check(&world).has("FAULT Webhook", &["waiting: 1", "Connection refused", "BULLS_LISTEN"]);

    world.start().message();
    check(&world).has("note Webhook", &["waiting: 0", "Connection refused"]);
    world
        .telegram
        .with(|state| state.updates.last_failed_delivery = Some(state.clock.date() - 3 * 3600));
    check(&world).has("ok Webhook", &["last error 3 h ago: Connection refused"]);
}
