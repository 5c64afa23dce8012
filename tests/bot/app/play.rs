//! Games played wholly in the app.

use bulls_and_cows::game::{Code, Length};

use super::{duel, players, world};
use crate::rig::{Screen, User, World};

/// Codes that aren't the secret of the user's one game.
fn misses(world: &World, user: &User) -> impl Iterator<Item = Code> + use<> {
    let secret = world.secret(user);
    Code::all(Length::STANDARD).skip(2000).filter(move |&code| code != secret)
}

#[test]
fn a_solo_game_is_played_reviewed_and_ranked_with_no_word_in_the_chat() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    let board = page.starts("solo");
    assert!(page.get("/api/home").is(200).shows(board.token()));
    let (secret, miss) = (world.secret(&alice), misses(&world, &alice).next().unwrap());
    let board = page.moves(&board, &format!("guess&code={miss}"));
    assert!(board.shows(miss));
    page.tries(&board, &format!("guess&code={miss}")).is_refusal("was move 1");

    assert!(page.moves(&board, &format!("guess&code={secret}")).shows(secret));
    assert!(page.opens(board.token()).is(200).shows(secret));
    assert!(page.get(&format!("/api/review/{}", board.token())).is(200).shows(miss));
    assert!(page.get("/api/history").is(200).shows(board.token()));
    assert!(page.get("/api/card").is(200).shows("Alice"));
    assert!(page.get("/api/top?contest=solo&span=week").is(200).shows("Alice"));
    let again = page.plays_again(board.token()).is(200);
    assert_ne!(again.token(), board.token());
    world.settle().is_silence();
}

#[test]
fn every_kind_of_game_starts_and_a_daily_only_once() {
    let world = world();
    let [page] = players(&world, ["Alice"]).map(|user| user.page());
    for kind in ["solo&length=6", "learn", "puzzle&level=easy", "friend", "anyone", "bot", "daily"]
    {
        page.moves(&page.starts(kind), "giveup");
        assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0, "{kind}");
    }
    page.starts("daily");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0);
    world.settle().is_silence();
}

#[test]
fn a_retried_or_stale_move_changes_nothing_even_after_a_restart() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    let board = page.starts("solo");
    let (path, mut misses) = (format!("/api/game/{}/move", board.token()), misses(&world, &alice));
    let form = board.move_form("k", &format!("guess&code={}", misses.next().unwrap()));
    let moved = page.post(&path, &form).is(200);
    let mut events = page.follows(board.token()).unwrap();
    page.hears(&mut events).unwrap();

    world.restart().is_silence();
    assert!(page.hears(&mut events).is_none());
    assert_eq!(page.post(&path, &form).is(200).html, moved.html);
    page.tries(&board, &format!("guess&code={}", misses.next().unwrap())).is(409);
    page.tries(&board, "giveup").is(409);
    assert_eq!(page.hears(&mut page.follows(board.token()).unwrap()).unwrap().html, moved.html);
}

#[test]
fn a_hint_comes_by_the_stream() {
    let world = world();
    let [page] = players(&world, ["Alice"]).map(|user| user.page());
    let board = page.starts("solo");
    let mut events = page.follows(board.token()).unwrap();
    page.moves(&board, "hint");
    page.waits_for(&mut events, |screen| screen.version() > board.version());
    assert!(world.db.dump().contains("candidates"));
    world.settle().is_silence();
}

#[test]
fn the_bots_guess_comes_by_the_stream() {
    let world = world();
    let [page] = players(&world, ["Alice"]).map(|user| user.page());
    for mode in ["auto", "manual"] {
        let board = page.starts(&format!("bot&level=easy&mode={mode}"));
        let mut events = page.follows(board.token()).unwrap();
        let set = page.moves(&board, "secret&code=1574");
        let seen = page.waits_for(&mut events, |screen| screen.version() > set.version());
        world.settle().is_silence();
        page.moves(&page.opens(seen.token()), "giveup");
    }
}

#[test]
fn duelists_see_each_others_moves_and_no_secret_before_the_end() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]).map(|user| user.page());
    let [hosts, guests] = duel(&alice, &bob, "together");
    world.settle().ignore();
    let (mut to_alice, mut to_bob) =
        (alice.follows(hosts.token()).unwrap(), bob.follows(hosts.token()).unwrap());

    // Neither move is spoiled by crossing the other.
    let guessed = bob.moves(&guests, "guess&code=8026");
    let answered = alice.moves(&hosts, "guess&code=7204");
    let heard = |screen: &Screen| screen.version() >= answered.version();
    let (alices, bobs) = (alice.waits_for(&mut to_alice, heard), bob.waits_for(&mut to_bob, heard));
    assert!(alices.shows("8026") && alices.shows("1574"));
    // A token is random, and may hold any digits.
    let hides = |screen: &Screen, secret| {
        !Screen { html: screen.html.replace(hosts.token(), ""), ..screen.clone() }.shows(secret)
    };
    assert!([&hosts, &answered, &alices].into_iter().all(|screen| hides(screen, "5391")));
    assert!([&guests, &guessed, &bobs].into_iter().all(|screen| hides(screen, "1574")));

    alice.moves(&answered, "giveup");
    bob.waits_for(&mut to_bob, |screen| !hides(screen, "1574"));
    assert_eq!(bob.hears(&mut to_bob).unwrap().html, "-");
    assert!(bob.hears(&mut to_bob).is_none());
    // The board that Alice was sent before she looked.
    let outcome = world.settle();
    outcome.edit().has("🏆 Bob");
    assert!(outcome.message().has("🏆 Bob").silent);
}

#[test]
fn a_keepers_correction_is_not_taken_for_the_answer_to_the_next_guess() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]).map(|user| user.page());
    let [hosts, guests] = duel(&alice, &bob, "manual");
    bob.moves(&guests, "guess&code=1026");
    let asked = alice.opens(hosts.token());
    alice.tries(&asked, "answer&bulls=3&cows=1").is_refusal("is impossible with 4 digits");
    let answered = alice.moves(&asked, "answer&bulls=1&cows=0");
    bob.moves(&bob.opens(hosts.token()), "guess&code=8026");
    alice.tries(&answered, "answer&bulls=0&cows=1").is(409);
    world.settle().ignore();
}

#[test]
fn a_stumped_bot_takes_only_a_number_of_its_games_length() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    let token = page.starts("think").token().to_owned();
    // Denying every digit soon leaves no number.
    let stumped = loop {
        world.settle().ignore();
        let board = page.opens(&token);
        if !board.html.contains("do=answer") {
            break board;
        }
        page.moves(&board, "answer&bulls=0&cows=0");
    };
    for code in ["123", "12345"] {
        page.tries(&stumped, &format!("guess&code={code}")).is_refusal("have 4 digits");
    }
    assert!(page.moves(&stumped, "guess&code=1234").html.contains("data-over"));
}

#[test]
fn notes_are_private_and_follow_their_owner_to_another_device() {
    const NOTES: &str = "xx.o.xxo..";
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (phone, laptop, bobs) = (alice.page(), alice.page(), bob.page());
    let [board, _] = duel(&phone, &bobs, "auto");
    world.settle().ignore();
    let mut events = laptop.follows(board.token()).unwrap();
    phone.post(&format!("/api/game/{}/notes", board.token()), &format!("notes={NOTES}")).is(204);
    laptop.waits_for(&mut events, |screen| screen.shows(NOTES));
    world.restart().is_silence();
    assert!(laptop.opens(board.token()).shows(NOTES));
    assert!(!bobs.opens(board.token()).is(200).shows(NOTES));
}
