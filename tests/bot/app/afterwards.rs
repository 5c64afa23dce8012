//! A game that is over: its result, and playing again.

use super::{duel, players, token_on, world};
use crate::rig::{Page, Screen, Setup, World};

/// Plays an accepted duel to its end: the guest finds the secret 1574, and the host gives up.
fn play_out(world: &World, host: &Page, guest: &Page, token: &str) {
    for (page, made) in [
        (host, "secret&code=1574"),
        (guest, "secret&code=5391"),
        (guest, "guess&code=1574"),
        (host, "giveup"),
    ] {
        page.moves(&page.opens(token), made);
        world.settle().ignore();
    }
}

fn is_choosing(screen: &Screen) -> bool {
    screen.shows("Choose your secret")
}

#[test]
fn a_groups_duel_is_played_again_in_the_app_with_no_word_in_the_group() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let (alices, bobs) = (alice.page(), bob.page());
    let token = token_on(&bob.presses(&alice.says(&group, "/duel").message(), "✅").message());
    play_out(&world, &alices, &bobs, &token);

    let offer = alices.plays_again(&token).is(200);
    assert_eq!(world.settle().message().has("Alice wants a rematch").chat, bob.id());
    assert_eq!(alices.plays_again(&token).is(200).token(), offer.token());
    assert!(bobs.opens(offer.token()).shows("wants a rematch"));
    assert!(is_choosing(&bobs.plays_again(&token).is(200)));
    assert!(world.settle().ignore().all_to(&group).is_empty());
}

#[test]
fn a_rematch_that_either_player_asks_for_in_the_group_is_played_there() {
    for is_offered_in_app in [true, false] {
        let world = world();
        let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
        let (alices, bobs) = (alice.page(), bob.page());
        let token = token_on(&bob.presses(&alice.says(&group, "/duel").message(), "✅").message());
        alices.moves(&alices.opens(&token), "secret&code=1574");
        bobs.moves(&bobs.opens(&token), "secret&code=5391");
        bobs.moves(&bobs.opens(&token), "guess&code=1026");
        world.settle().ignore();
        bobs.moves(&bobs.opens(&token), "giveup");
        let result = world.settle().with_button("🔁");

        let in_app = || {
            alices.plays_again(&token).is(200);
            world.settle()
        };
        let begun = if is_offered_in_app {
            in_app().to(&bob);
            bob.presses(&result, "🔁")
        } else {
            bob.presses(&result, "🔁").to(&group);
            in_app()
        };
        assert_eq!(begun.message().has_button("🎲").chat, group.id);
        assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 1);
    }
}

#[test]
fn an_inline_duel_is_played_again_by_two_who_have_never_written_to_the_bot() {
    let world = Setup::new().app().stopped();
    world.telegram.with(|state| (state.inline_mode, state.has_main_app) = (true, true));
    world.start().is_silence();
    let ([alice, bob], friends) = (world.users(["Alice", "Bob"]), world.group().without_bot());
    let token = token_on(&bob.presses(&alice.offers(&friends, "", "Duel"), "✅").edit());
    let (alices, bobs) = (alice.page(), bob.page());
    play_out(&world, &alices, &bobs, &token);

    let offer = alices.plays_again(&token).is(200);
    world.settle().ignore();
    assert!(bobs.get("/api/home").shows(offer.token()));
    assert!(is_choosing(&bobs.plays_again(&token).is(200)));
    world.settle().ignore();
}

#[test]
fn a_declined_rematch_cant_be_offered_again() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]).map(|user| user.page());
    let challenge = alice.starts("friend");
    bob.moves(&challenge, "accept");
    play_out(&world, &alice, &bob, challenge.token());
    let offer = alice.plays_again(challenge.token()).is(200);
    bob.moves(&bob.opens(offer.token()), "giveup");
    alice.plays_again(challenge.token()).is_refusal("only once");
    world.settle().ignore();
}

#[test]
fn a_reopened_result_shows_the_secret_that_was_missed_and_leads_to_a_new_game() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let (alices, bobs) = (alice.page(), bob.page());
    let token = token_on(&alice.says(&group, "/new 6").message());
    let secret = world.secret(&group);
    let miss = crate::shortcuts::misses(secret).next().unwrap();
    alices.moves(&alices.moves(&alices.opens(&token), &format!("guess&code={miss}")), "giveup");
    assert!(alices.opens(&token).is(200).shows(format!("<code>{secret}</code>")));
    let next = alices.plays_again(&token).is(200);
    assert_eq!(next.attribute("data-length"), "6");
    assert_eq!(alices.plays_again(&token).is(200).token(), next.token());

    let [_, board] = duel(&alices, &bobs, "auto");
    bobs.moves(&bobs.moves(&board, "guess&code=8026"), "giveup");
    assert!(bobs.opens(board.token()).shows(">1574</span>"));
    assert!(alices.opens(board.token()).shows(">5391</span>"));
    world.settle().ignore();
}

#[test]
fn the_app_never_tells_a_player_to_type_a_command() {
    let english = [
        "You can't duel yourself",
        "You already have a duel here",
        "The duel opens when both secrets are set",
        "That is someone else's game",
    ];
    let russian = [
        "С собой сыграть не получится",
        "У вас здесь уже идёт дуэль",
        "Дуэль начнётся, когда оба числа будут загаданы",
        "Это чужая партия",
    ];
    for (language, reasons) in [("en", english), ("ru", russian)] {
        let world = world();
        let [mut alice, bob] = world.users(["Alice", "Bob"]);
        alice.person.language = Some(language.into());
        let (alices, bobs) = (alice.page(), bob.page());
        let challenge = alices.starts("friend");
        let mut refusals = vec![alices.tries(&challenge, "accept").is(422)];
        let board = bobs.moves(&challenge, "accept");
        refusals.push(alices.post("/api/start", "kind=bot").is(422));
        refusals.push(alices.tries(&board, "guess&code=1234").is(422));
        refusals.push(alices.opens(bobs.starts("solo").token()).is(403));
        for (refusal, reason) in refusals.iter().zip(reasons) {
            assert!(refusal.shows(reason) && !refusal.shows('/'), "{}", refusal.html);
        }
        assert!(!alices.moves(&board, "giveup").shows("/duel"));
        world.settle().ignore();
    }
}
