//! The app tells what the chat does: costs, offers, boards, the history and solutions.

use super::{duel, players, world};
use crate::{
    rig::{ApiError, Fault, Page, Screen, World},
    shortcuts::{beats, misses, solo},
};

#[track_caller]
fn assert_shows(screen: &Screen, words: &[&str]) {
    for words in words {
        assert!(screen.shows(words), "no {words}: {screen:?}");
    }
}

/// The first place after `marker` to which the screen leads.
#[track_caller]
fn follow(page: &Page, screen: &Screen, marker: &str) -> Screen {
    let (_, rest) = screen.html.split_once(marker).unwrap_or_else(|| panic!("{screen:?}"));
    let before = screen.html.split(marker).next().unwrap().rsplit('"').next().unwrap();
    let path = format!("/api/{before}{marker}{}", rest.split('"').next().unwrap());
    page.get(&path.replace("&amp;", "&")).is(200)
}

/// A duel that the host gives up after one move. Returns its token.
fn given_up(world: &World, host: &Page, guest: &Page) -> String {
    let [board, opened] = duel(host, guest, "auto");
    guest.moves(&opened, "guess&code=7208");
    host.moves(&host.opens(board.token()), "giveup");
    world.settle().ignore();
    board.token().to_owned()
}

#[test]
fn a_played_daily_says_so_at_home_and_leads_to_its_solution() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let page = alice.page();
    assert!(page.get("/api/home").shows("kind=daily"));
    let board = page.starts("daily");
    assert_shows(&board, &["no second go today"]);
    let solution = format!("/api/solution/{}", board.token());
    assert!(!page.get(&solution).shows("🔎"), "the solution is told before the end");
    let secret = world.secret(&alice);
    let result = page.moves(&board, &format!("guess&code={secret}"));
    assert!(result.shows("Solved!") && !result.shows("Found in"));

    let home = page.get("/api/home");
    assert!(home.shows("Solved today") && !home.shows("kind=daily"));
    assert_shows(&follow(&page, &result, "solution/"), &["🔎", &secret.to_string()]);
    assert!(!bob.page().get(&solution).shows(secret));
}

#[test]
fn a_new_game_asks_before_it_replaces_an_open_one_and_takes_the_chosen_length() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    let old = page.starts("solo");
    assert_shows(&old, &["costs you nothing"]);
    let miss = misses(world.secret(&alice)).next().unwrap();
    let old = page.moves(&old, &format!("guess&code={miss}"));
    assert_shows(&page.moves(&old, "hint"), &["It will score"]);
    world.settle().ignore();
    assert_shows(&page.opens(old.token()), &["Hints used: 1."]);
    let replace = format!("replace={}", old.token());
    assert_shows(&page.get("/api/home"), &["You have a game under way", &replace, "It will score"]);

    let new = page.starts(&format!("solo&length=6&{replace}"));
    assert_eq!(new.html.matches("data-slot").count(), 6);
    assert_shows(&page.opens(old.token()), &["Given up after 1 move"]);
    assert_eq!(page.starts("learn&length=3").html.matches("data-slot").count(), 3);
    assert_shows(&page.get("/api/history"), &["score "]);
}

#[test]
fn the_hundredth_miss_is_announced() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    let mut board = page.starts("solo");
    for (made, miss) in (1..100).zip(misses(world.secret(&alice))) {
        board = page.moves(&board, &format!("guess&code={miss}"));
        assert_eq!(board.shows(format!("Moves left: {}.", 100 - made)), made >= 95, "{made}");
    }
}

#[test]
fn a_duel_takes_a_clock_and_a_second_secret_and_tells_of_a_correction() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (keeper, guesser) = (alice.page(), bob.page());
    assert_shows(&world.user("Carol").page().starts("anyone&clock=3600&length=5"), &["1 h"]);
    keeper.post("/api/start", "kind=friend&clock=1").is(400);

    let token = keeper.starts("friend&mode=manual").token().to_owned();
    let joined = guesser.moves(&guesser.opens(&token), "accept");
    let set = keeper.moves(&keeper.opens(&token), "secret&code=9876");
    assert_shows(&set, &["Replace the secret"]);
    keeper.moves(&set, "secret&code=1574");
    guesser.moves(&guesser.moves(&joined, "secret&code=5391"), "guess&code=7208");
    let answered = keeper.moves(&keeper.opens(&token), "answer&bulls=2&cows=0");
    keeper.moves(&answered, "answer&bulls=0&cows=1");
    assert_shows(&guesser.opens(&token), &["Correction from Alice: 7208 is 0🐂 1🐄, not 2🐂 0🐄"]);
    world.settle().ignore();
}

#[test]
fn a_rematch_waits_above_the_result_and_a_retry_gets_what_the_first_try_did() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (host, guest) = (alice.page(), bob.page());
    let token = given_up(&world, &host, &guest);
    assert!(!guest.get("/api/waiting").shows("rematch"));
    let offer = host.plays_again(&token).is(200);
    assert_eq!(host.plays_again(&token).is(200).token(), offer.token());
    assert_shows(&guest.get("/api/waiting"), &["wants a rematch"]);
    for _try in 0..2 {
        assert_shows(&guest.plays_again(&token).is(200), &["Choose your secret", offer.token()]);
    }
    world.settle().ignore();
}

#[test]
fn a_rematch_that_telegram_refuses_is_not_reported_as_delivered() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (host, guest) = (alice.page(), bob.page());
    let token = given_up(&world, &host, &guest);
    let blocked = ApiError::forbidden("bot was blocked by the user");
    world.fail(Fault::error(blocked).in_chat(bob.id()).always());
    let offer = host.plays_again(&token).is(200);
    world.settle().ignore();
    assert_shows(&host.opens(offer.token()), &["write to Bob"]);
}

#[test]
fn a_duel_with_the_bot_goes_on_when_an_opponent_comes() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let page = alice.page();
    let sought = page.starts("anyone");
    let meanwhile = page.starts("bot&level=easy");
    bob.page().starts("anyone");
    world.settle().ignore();
    assert_shows(&page.opens(meanwhile.token()), &["Choose your secret"]);
    assert_shows(&page.get("/api/waiting"), &[&format!("game/{}", sought.token())]);
}

#[test]
fn a_groups_board_is_shown_to_its_players_until_they_leave() {
    let world = world();
    let ([alice, bob, carol], group) = (players(&world, ["Alice", "Bob", "Carol"]), world.group());
    beats(&group, &alice, &bob);
    let page = bob.page();
    let global = page.get("/api/top");
    assert_shows(&global, &["Global"]);
    let board = follow(&page, &global, "group=");
    let own = board.html.split_once("item own").unwrap().1.split("</li>").next().unwrap();
    assert!(board.shows("This group") && own.contains("Bob") && !own.contains("Alice"));

    let path = format!("/api/top?group={}", group.id);
    carol.page().get(&path).is(403);
    bob.leaves(&group).is_silence();
    page.get(&path).is(403);
    alice.page().get(&path).is(200);
}

#[test]
fn the_history_has_the_score_and_the_duels_against_one_friend() {
    let world = world();
    let ([alice, bob, carol], group) = (players(&world, ["Alice", "Bob", "Carol"]), world.group());
    solo(&world, &alice, &alice, 2);
    beats(&group, &carol, &alice);
    beats(&group, &alice, &bob);
    let page = alice.page();
    let all = page.get("/api/history");
    assert_eq!(all.html.matches("game/").count(), 3);
    let versus = follow(&page, &all, "versus=");
    assert_eq!(versus.html.matches("game/").count(), 1);
    assert_shows(&versus, &["Alice 1 – 0 Bob"]);

    let duel = all.html.split_once("versus=").unwrap().1.split('"').next().unwrap();
    assert_ne!(carol.page().get(&format!("/api/history?versus={duel}")).status, 200);
}

#[test]
fn a_reviews_totals_add_up_to_the_moves_made_even_after_giving_up() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let page = alice.page();
    let mut board = page.starts("solo");
    for miss in misses(world.secret(&alice)).step_by(700).take(2) {
        board = page.moves(&board, &format!("guess&code={miss}"));
    }
    page.moves(&board, "giveup");
    let review = page.get(&format!("/api/review/{}", board.token())).is(200);
    let totals =
        review.html.split_once("class=\"figures").unwrap().1.split("</div>").next().unwrap();
    let figures =
        totals.split(['<', '>']).filter_map(|it| it.replace('−', "-").parse::<f64>().ok());
    let figures: Vec<_> = figures.collect();
    assert!(figures.len() == 4 && (figures.iter().sum::<f64>() - 2.0).abs() < 1e-9, "{totals}");
    assert!(!review.shows("−0.00"));
}

#[test]
fn the_private_chats_board_catches_up_silently_when_the_page_closes() {
    let world = world();
    let [alice] = players(&world, ["Alice"]);
    let (board, page) = (alice.tells("/new").message(), alice.page());
    let token = super::token_on(&board);
    let mut events = page.follows(&token).unwrap();
    let miss = misses(world.secret(&alice)).next().unwrap();
    page.moves(&page.hears(&mut events).unwrap(), &format!("guess&code={miss}"));
    world.settle().is_silence();
    drop(events);
    let edit = crate::rig::eventually("the board is edited", || world.settle().edits.pop());
    assert_eq!(edit.has(miss).id, board.id);
}
