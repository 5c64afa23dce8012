//! The app's own HTTPS. The certificate authority is Pebble, on loopback.

use std::{
    fs,
    net::{SocketAddr, TcpListener},
    os::unix::fs::PermissionsExt,
};

use reqwest::{Certificate, Client, tls::TlsInfo};
use serde_json::json;
use tempfile::TempDir;

use super::{check::check, run::run, stopped_world};
use crate::rig::{Monitor, Process, World, eventually, isolated};

fn port(address: &str) -> u16 {
    address.parse::<SocketAddr>().unwrap().port()
}

/// Returns the app's address.
fn use_https(world: &World, app: &str, authority: &str) -> String {
    let url = format!("https://localhost:{}", port(app));
    world.set_flag("--acme-directory", &format!("https://localhost:{}/dir", port(authority)));
    world.set_flag("--acme-accept-terms", "yes");
    world.set_flag("--app-url", &url);
    world.set_flag("--app-listen", app);
    url
}

/// The certificate and the body, if the server has a certificate from this root.
fn get(world: &World, root: &str, url: &str) -> Option<(Vec<u8>, String)> {
    let client = Client::builder().no_proxy().tls_built_in_root_certs(false).tls_info(true);
    let client = client
        .add_root_certificate(Certificate::from_pem(root.as_bytes()).unwrap())
        .build()
        .unwrap();
    world.telegram.block_on(async {
        let response = client.get(url).send().await.ok()?;
        let certificate = response.extensions().get::<TlsInfo>()?.peer_certificate()?.to_vec();
        Some((certificate, response.text().await.ok()?))
    })
}

/// Starts an authority whose certificates last so many seconds, and points the bot at it. Returns it,
/// its root and the app's address.
fn pebble(
    world: &World,
    folder: &TempDir,
    ports: &[Monitor; 3],
    lifetime: u32,
) -> (Process, String, String) {
    let [app, authority, management] = ports.each_ref().map(Monitor::address);
    let own = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let config = json!({ "pebble": {
        "listenAddress": authority, "managementListenAddress": management,
        "certificate": "own.pem", "privateKey": "own.key",
        "tlsPort": port(&app), "httpPort": port(&app), "certificateValidityPeriod": lifetime,
    }});
    for (name, text) in [
        ("own.pem", own.cert.pem()),
        ("own.key", own.key_pair.serialize_pem()),
        ("config.json", config.to_string()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = isolated("/usr/bin/pebble", folder.path());
    command
        .args(["-config", "config.json"])
        .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
    let pebble = Process::spawn(&mut command);
    let roots = format!("https://localhost:{}/roots/0", port(&management));
    let (_, root) = eventually("Pebble starts", || get(world, &own.cert.pem(), &roots));
    let file = folder.path().join("roots.pem");
    fs::write(&file, own.cert.pem() + &root).unwrap();
    world.set_flag("--acme-roots", file.to_str().unwrap());
    (pebble, root, use_https(world, &app, &authority))
}

#[test]
#[ignore = "needs Pebble"]
fn the_bot_gets_a_certificate_that_survives_a_restart() {
    let (world, folder, ports) =
        (stopped_world(), TempDir::new().unwrap(), [(); 3].map(|()| Monitor::reserve()));
    let (pebble, root, url) = pebble(&world, &folder, &ports, 86_400);
    check(&world).has("note App address", &["no bot is running"]);
    world.start().is_silence();
    let (first, page) = eventually("the app has a certificate", || get(&world, &root, &url));
    assert!(page.contains("Bulls and Cows"));
    check(&world).has("ok App address", &["the bot's own certificate"]);
    let kept = world.db.file().with_added_extension("certificates");
    assert_eq!(kept.metadata().unwrap().permissions().mode() & 0o777, 0o700);

    drop(pebble);
    world.restart().is_silence();
    assert_eq!(eventually("the app is back", || get(&world, &root, &url)).0, first);
}

#[test]
#[ignore = "needs Pebble"]
fn a_certificate_is_renewed_and_a_failure_to_renew_shows_in_check() {
    let (world, folder, ports) =
        (stopped_world(), TempDir::new().unwrap(), [(); 3].map(|()| Monitor::reserve()));
    let (pebble, root, url) = pebble(&world, &folder, &ports, 12);
    world.start().is_silence();
    let first = eventually("the app has a certificate", || get(&world, &root, &url));
    eventually("it is renewed", || get(&world, &root, &url).filter(|next| *next != first));
    drop(pebble);
    eventually("renewing fails", || {
        world.log().contains("can't get or keep a certificate").then_some(())
    });
    check(&world).has("FAULT App address", &["can't get or keep a certificate"]);
}

#[test]
fn neither_a_taken_port_nor_an_absent_authority_stops_the_chat() {
    let (world, [free, nobody]) = (stopped_world(), [(); 2].map(|()| Monitor::reserve()));
    let (alice, taken) = (world.user("Alice"), TcpListener::bind("127.0.0.1:0").unwrap());
    for (address, cause) in [
        (taken.local_addr().unwrap().to_string(), "can't listen"),
        (free.address(), "can't get or keep a certificate"),
    ] {
        use_https(&world, &address, &nobody.address());
        world.start().is_silence();
        alice.tells("/rules").message();
        eventually(cause, || world.log().contains(cause).then_some(()));
        world.stop();
        check(&world).has("FAULT App address", &[cause]);
    }
}

#[test]
fn a_setting_that_cannot_lead_to_a_certificate_names_itself() {
    let (world, nobody) = (stopped_world(), Monitor::reserve());
    for (flag, value, cause) in [
        ("--app-url", "", "needs BULLS_APP_URL"),
        ("--app-url", "https://127.0.0.1", "not an IP address"),
        ("--acme-roots", "none.pem", "BULLS_ACME_ROOTS"),
    ] {
        use_https(&world, &nobody.address(), &nobody.address());
        world.set_flag(flag, value);
        run(&mut super::bot(&world)).fails_with(&[cause]);
    }
}
