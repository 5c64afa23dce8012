//! One game, in the app and in the chat.

use super::{duel, players, token_on, world};
use crate::rig::{APP_URL, Page, Setup, World};

#[test]
fn without_its_address_there_is_no_app() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/start").message().lacks_button("📱");
    alice.tells("/new").message().lacks_button("📱");
    assert!(std::net::TcpStream::connect(&world.app_url("")["http://".len()..]).is_err());
}

#[test]
fn a_groups_button_opens_the_app_directly_or_by_way_of_the_private_chat() {
    let world = world();
    let (alice, group) = (world.user("Alice"), world.group());
    assert_eq!(alice.tells("/start").message().button("📱").url, Some(format!("{APP_URL}/")));
    let board = alice.says(&group, "/new").message();
    let doorway = alice.opens(board.button("📱").url.as_ref().unwrap()).message();
    assert_eq!(doorway.button("📱").url, Some(format!("{APP_URL}/?game={}", token_on(&board))));

    world.telegram.with(|state| state.has_main_app = true);
    world.restart().is_silence();
    let url = alice.says(&group, "/board").message().button("📱").url.clone().unwrap();
    assert!(url.ends_with(&format!("?startapp={}", token_on(&board))), "{url}");
}

#[test]
fn a_game_goes_from_the_chat_to_the_app_and_back() {
    let world = world();
    let alice = world.user("Alice");
    let token = token_on(&alice.tells("/new 6").message());
    let page = alice.page();
    let board = page.moves(&page.opens(&token), "guess&code=012345");
    world.settle().is_silence();

    let mut events = page.follows(&token).unwrap();
    alice.tells("987654").message().has("012345");
    page.waits_for(&mut events, |screen| screen.shows("987654"));
    page.tries(&board, "guess&code=135790").is(409);
}

#[test]
fn a_groups_board_follows_the_app_by_edits() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    for (command, player) in [("/new 6", &alice), ("/race 6", &bob)] {
        let board = alice.says(&group, command).message();
        let page = player.page();
        page.moves(&page.opens(&token_on(&board)), "guess&code=012345");
        assert_eq!(world.settle().edit().has("012345").id, board.id);
    }
}

#[test]
fn a_race_is_stopped_in_the_app_only_by_its_starter_and_its_result_is_posted() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let token = token_on(&alice.says(&group, "/race").message());
    let [alices, bobs] = [&alice, &bob].map(|user| user.page());
    let board = bobs
        .moves(&bobs.opens(&token), &format!("guess&code={}", crate::race::miss(&world, &bob, 0)));
    bobs.tries(&board, "stop").is_refusal("Whoever started the race");
    assert!(alices.moves(&alices.opens(&token).is(200), "stop").shows("stopped early"));
    world.settle().message().has("– Bob");
}

#[test]
fn a_group_gets_a_new_message_only_to_call_a_duelist_who_isnt_looking() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let (alices, bobs) = (alice.page(), bob.page());
    let token = token_on(&alice.says(&group, "/duel manual").message());
    let streams = [&alices, &bobs].map(|page| page.follows(&token).unwrap());
    let by_edit = |page: &Page, made: &str| {
        page.moves(&page.opens(&token), made);
        let outcome = world.settle();
        assert!(outcome.messages().is_empty(), "{made}");
        outcome.edits.len()
    };
    assert_eq!(by_edit(&bobs, "accept"), 1);
    assert_eq!(by_edit(&alices, "secret&code=1574"), 0);
    assert_eq!(by_edit(&bobs, "secret&code=5391"), 1);
    assert_eq!(by_edit(&bobs, "guess&code=1026"), 1);
    assert_eq!(by_edit(&alices, "answer&bulls=1&cows=0"), 1);

    // A restart is a sure way to know that both streams have closed.
    world.restart().is_silence();
    drop(streams);
    bobs.moves(&bobs.opens(&token), "guess&code=8026");
    let call = world.settle().to(&group).has("8026");
    assert!(!call.silent && call.mentions().contains(&alice.id()));
}

#[test]
fn a_game_in_an_inline_message_goes_on_in_the_app() {
    let world = Setup::new().app().stopped();
    world.telegram.with(|state| (state.inline_mode, state.has_main_app) = (true, true));
    world.start().is_silence();
    let ([alice, bob], friends) = (world.users(["Alice", "Bob"]), world.group().without_bot());
    let invitation = alice.offers(&friends, "", "Duel");
    let token = token_on(&bob.presses(&invitation, "✅").edit());
    let (alices, bobs) = (alice.page(), bob.page());
    alices.moves(&alices.opens(&token), "secret&code=1574");
    let board = bobs.moves(&bobs.opens(&token), "secret&code=5391");
    world.settle().edit();
    bobs.moves(&board, "guess&code=8026");
    assert_eq!(world.settle().edit().has("8026").id, invitation.id);
}

#[test]
fn a_duelist_who_isnt_looking_is_told_in_the_chat_and_may_answer_there() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (alices, bobs) = (alice.page(), bob.page());
    let [_, board] = duel(&alices, &bobs, "manual");
    world.settle().ignore();
    let mut events = bobs.follows(board.token()).unwrap();

    let asked = bobs.moves(&board, "guess&code=1026");
    assert!(!world.settle().to(&alice).has("1026").silent);
    let outcome = alice.tells("1 0");
    assert!(outcome.all_to(&bob).is_empty());
    outcome.ignore();
    let answered = bobs.waits_for(&mut events, |screen| screen.version() > asked.version() + 1);
    // Refused as crossing the answer, unless the move itself acknowledges it.
    bobs.moves(&answered, "guess&code=8026");
    world.settle().to(&alice).has("8026");
}

#[test]
fn forget_erases_the_notes_of_someone_who_has_only_watched_a_race() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let token = token_on(&alice.says(&group, "/race").message());
    bob.page().post(&format!("/api/game/{token}/notes"), "notes=xxooxxoo").is(204);
    assert!(world.db.dump().contains("xxooxxoo"));

    let question = bob.tells("/forget").message();
    bob.presses(&question, &question.keyboard[0][0].label).ignore();
    let games = world.db.rows("SELECT state, surfaces FROM games").concat().concat();
    assert!(games.contains("Race") && !games.contains("xxoo"));
    assert!(!games.contains(&bob.id().to_string()));
}
