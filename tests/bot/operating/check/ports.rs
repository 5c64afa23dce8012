//! The bot's two ports, and the app's public address.

use super::check;
use crate::{
    operating::{stopped_world, until_health_is},
    rig::Setup,
};

#[test]
fn the_app_is_found_on_its_port_and_an_address_without_tls_is_a_fault() {
    let world = stopped_world();
    let address = world.telegram.url().replace("http:", "https:");
    world.set_flag("--app-url", &address);
    check(&world)
        .has("note Main app not set", &[&address, "Configure Mini App"])
        .has("ok App port no bot is running", &[])
        .has("FAULT App address can't reach", &[&address, "certificate"]);

    world.telegram.with(|state| state.has_main_app = true);
    world.start().is_silence();
    check(&world).has("ok Main app set", &[&address]).has("ok App port", &["serves the app"]);
}

#[test]
fn another_program_on_a_port_is_a_fault() {
    let (world, other) = (stopped_world(), stopped_world());
    let address = other.telegram.url().trim_start_matches("http://");
    world.set_flag("--app-url", &format!("https://{address}"));
    world.set_flag("--app-listen", address);
    world.set_flag("--listen", address);
    check(&world)
        .has("FAULT App port", &["BULLS_APP_LISTEN"])
        .has("FAULT Health", &["BULLS_LISTEN"]);
}

#[test]
fn a_running_bots_trouble_is_a_fault() {
    let world = Setup::new().child_process().start();
    world.outage();
    until_health_is(&world, 503, "no telegram");
    check(&world).has("FAULT Health", &["no telegram", "log"]);
}
