//! Signing in, whose games are open to whom, and the limits.

use super::{duel, token_on, world};
use crate::rig::{Setup, eventually, hours, launch_data, minutes, telegram::http_client};

#[test]
fn missing_altered_or_old_launch_data_gets_401_on_every_route() {
    let world = world();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let mut page = alice.page();
    let game = format!("/api/game/{}", page.starts("solo").token());
    let (good, now) = (page.authorization.clone(), world.clock.date());
    let dated = |date| format!("tma {}", launch_data(&alice.person, date));
    for bad in [
        String::new(),
        "local 0".into(),
        good.replace(&alice.id().to_string(), &bob.id().to_string()),
        good.split("&hash=").next().unwrap().to_owned() + "&hash=",
        format!("{good}&auth_date={now}"),
        dated(now - hours(24).as_secs() - 1),
        dated(now + hours(1).as_secs()),
    ] {
        page.authorization = bad;
        for path in ["home", "card", "history", "top", "review/1"] {
            page.get(&format!("/api/{path}")).is(401);
        }
        assert!(page.get(&game).is(401).html.starts_with('<'));
        page.get(&format!("{game}/events")).is(401);
        page.post(&format!("{game}/move"), "do=giveup&version=0&key=k").is(401);
        page.post(&format!("{game}/notes"), "notes=x").is(401);
        page.post("/api/start", "kind=solo").is(401);
    }
    page.authorization = dated(now - hours(23).as_secs());
    page.get(&game).is(200);
}

#[test]
fn a_stranger_needs_the_seal_to_watch_and_still_cant_move() {
    let world = world();
    let ([alice, eve], group) = (world.users(["Alice", "Eve"]), world.group());
    let sealed = token_on(&alice.says(&group, "/new").message());
    let (id, page) = (sealed.split('_').next().unwrap(), eve.page());
    for token in [id, &format!("{id}_1")] {
        page.opens(token).is(403);
        assert_eq!(page.follows(token).err(), Some(403));
    }
    let board = page.opens(&sealed).is(200);
    assert!(board.shows("You are watching") && !board.shows("data-move"));
    for made in ["guess&code=1234", "hint", "giveup"] {
        assert_eq!(
            page.tries(&board, made).is(403).html,
            "⚠️ That is someone else's game. Start your own from the home screen."
        );
    }
    page.post(&format!("/api/game/{sealed}/notes"), "notes=x").is(403);
    assert!(!world.db.dump().contains(&eve.id().to_string()));

    let alices = alice.page();
    alices.moves(&alices.opens(id), &format!("guess&code={}", world.secret(&group)));
    page.opens(&sealed).is(200);
    page.get(&format!("/api/review/{id}")).is(403);
    world.settle().ignore();
}

#[test]
fn whoever_held_a_challenges_link_loses_sight_of_it_once_another_accepts() {
    let world = world();
    let [alice, bob, eve] = world.users(["Alice", "Bob", "Eve"]).map(|user| user.page());
    let challenge = alice.starts("friend");
    assert!(challenge.shows(format!("start=join_{}", challenge.token())));
    let mut events = eve.follows(challenge.token()).unwrap();
    eve.hears(&mut events).unwrap();
    bob.moves(&challenge, "accept");
    let taken = eve.hears(&mut events).unwrap();
    assert!(taken.shows("already been taken") && !taken.shows("Bob") && !taken.shows("data-move"));
    eve.tries(&challenge, "accept").is(403);
    world.settle().ignore();
}

#[test]
fn a_name_stays_text() {
    let world = world();
    let [alice, bob] = world.users(["<img src=x>\"", "Bob"]).map(|user| user.page());
    let [_, board] = duel(&alice, &bob, "auto");
    for screen in [board, bob.get("/api/home"), alice.get("/api/card")] {
        assert!(screen.html.contains("&lt;img src=x&gt;") && !screen.html.contains("<img src=x"));
    }
    world.settle().ignore();
}

#[test]
fn bad_or_too_many_requests_are_refused() {
    let world = Setup::new().app().flood_limits().start();
    let [page, other] = world.users(["Alice", "Bob"]).map(|user| user.page());
    let board = page.starts("solo");
    for made in ["guess", "guess&code=1123", "guess&code=%FF", "answer&bulls=300&cows=0", "fly"] {
        page.tries(&board, made).is(400);
    }
    page.tries(&board, "guess&code=123").is_refusal("have 4 digits");
    page.post("/api/start", "kind=solo&length=7").is(400);
    page.post("/api/start", &"x".repeat(1025)).is(413);
    page.post(&format!("/api/game/{}/notes", board.token()), "notes=%00").is(400);
    page.get(&format!("/api/history?page={}", usize::MAX)).is(200);
    page.opens("zz").is(404);

    let mut streams: Vec<_> = (0..4).map(|_| page.follows(board.token()).unwrap()).collect();
    assert_eq!(page.follows(board.token()).err(), Some(429));
    streams.pop();
    eventually("a closed stream frees its place", || page.follows(board.token()).ok());

    assert!((0..300).any(|_| page.opens("zz").status == 429));
    other.get("/api/home").is(200);
    world.pass(minutes(1)).is_silence();
    page.get("/api/home").is(200);
}

#[test]
fn the_port_serves_the_page_under_a_strict_policy_and_nothing_of_the_bots() {
    let world = world();
    let get = |path: &str| {
        let request = http_client().get(world.app_url(path)).header("accept-encoding", "gzip");
        world.telegram.block_on(async { request.send().await }).unwrap()
    };
    let policy = get("/").headers()["content-security-policy"].to_str().unwrap().to_owned();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    let page = world.user("Alice").page().get("/");
    let script = get(&format!("/{}", page.attribute("src")));
    assert_eq!(script.headers()["content-encoding"], "gzip");
    assert!(script.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    for path in ["/metrics", "/healthz", "/telegram", "/assets/none.js"] {
        assert_eq!(get(path).status(), 404);
    }
    assert_eq!(world.get("/api/home").unwrap().0, 404);
}

#[test]
fn launch_data_never_reaches_the_log() {
    let world = Setup::new().app().child_process().start();
    let mut page = world.user("Alice").page();
    let hash = page.authorization.rsplit('=').next().unwrap().to_owned();
    page.tries(&page.starts("solo"), "fly").is(400);
    page.authorization.push('0');
    page.get("/api/home").is(401);
    world.stop();
    assert!(world.log().contains("the bot is running") && !world.log().contains(&hash));
}
