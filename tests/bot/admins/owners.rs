//! `/ban`, `/unban` and `/usage`

use super::top;
use crate::{
    club::Club,
    rig::{Setup, World, hours, minutes},
    shortcuts::{beats, link_from, solo},
};

/// Carol owns the bot.
fn owned(world: &World) -> Club<'_> {
    let club = Club::new(world);
    world.telegram.with(|state| state.inline_mode = true);
    world.set_flag("--owners", &club.carol.id().to_string());
    world.start().is_silence();
    club
}

#[test]
fn a_banned_player_forfeits_is_off_every_board_and_is_ignored_everywhere() {
    let world = Setup::new().app().stopped();
    let club @ Club { alice, bob, carol, group } = &owned(&world);
    beats(group, bob, alice);
    let (board, link) = (club.begun(""), link_from(bob, ""));
    let invitation = bob.offers(&world.group().without_bot(), "", "Duel");
    let outcome = carol.replies(&bob.says(group, "ha").posted(), "/ban@bot");
    outcome.ignore().has("🏆 Alice");
    outcome.has("Bob is banned");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0);
    for board in ["duel", "duel week", "duel global"] {
        assert_eq!(top(alice, group, board), ["1. Alice"]);
    }

    world.restart().is_silence();
    bob.tells("/new").is_silence();
    bob.says(group, "/duel@bot").is_silence();
    bob.presses(&board, "🏳️").is_silence();
    assert!(bob.queries("").results.is_empty());
    assert!(bob.page().get("/api/home").is(403).shows("banned"));
    alice.opens(&link).is_refusal("This link has lapsed, or isn't valid");
    alice
        .presses(&invitation, &invitation.keyboard[0][0].label)
        .is_toast("Your opponent is no longer available");

    carol.tells(format!("/unban {}", bob.id())).message().has("Bob may play again");
    assert_eq!(top(bob, group, "duel global").len(), 2);
    bob.tells("/new").message();
}

#[test]
fn forget_erases_a_banned_player_and_the_ban_stays() {
    let world = Setup::new().stopped();
    let Club { bob, carol, group, .. } = &owned(&world);
    solo(&world, bob, group, 2);
    carol.tells(format!("/ban {}", bob.id())).message().has("Bob is banned");
    bob.presses(&bob.tells("/forget").message(), "✅").edit();
    world.stop();
    let dump = world.db.dump();
    assert!(!dump.contains("Bob") && !dump.contains(&bob.id().to_string()), "{dump}");
    world.start().is_silence();
    bob.tells("/new").is_silence();
    carol.tells(format!("/unban {}", bob.id())).message().has("User");
    bob.tells("/new").message();
}

#[test]
fn nobody_but_an_owner_may_not_even_an_admin() {
    let world = Setup::new().stopped();
    let Club { alice, bob, group, .. } = &owned(&world);
    group.promote(alice);
    let his = bob.says(group, "hi").posted();
    for command in ["/ban", "/unban", "/usage"] {
        alice.replies(&his, format!("{command}@bot")).is_refusal("owners");
        alice.tells(format!("{command} {}", bob.id())).is_refusal(alice.id());
        alice
            .says_anonymously(group, format!("{command}@bot {}", bob.id()))
            .is_refusal("I can't tell who you are when you write as a");
        // It was meant for the group's moderator bot.
        alice.replies(&his, command).is_silence();
    }
    bob.tells("/new").message();
}

#[test]
fn a_ban_names_exactly_one_player_who_is_no_owner() {
    let world = Setup::new().stopped();
    let Club { alice, bob, carol, group } = &owned(&world);
    for (argument, cause) in [("", "Which player"), ("@bob", "by name"), ("555 000 1002", "000")] {
        carol.tells(format!("/ban {argument}")).is_refusal(cause);
    }
    carol.tells(format!("/ban {}", carol.id())).is_refusal("owners");
    carol.tells(format!("/unban {}", bob.id())).is_refusal("isn't banned");
    let his = bob.says(group, "hi").posted();
    carol.replies(&his, format!("/ban@bot {}", alice.id())).is_refusal("one of the two");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM bans"), 0);
}

#[test]
fn usage_and_the_metrics_count_players_groups_and_games() {
    let world = Setup::new().stopped();
    let Club { alice, bob, carol, group } = &owned(&world);
    beats(group, alice, bob);
    world.skip(hours(3 * 24)).is_silence();
    solo(&world, alice, alice, 1);
    solo(&world, carol, carol, 1);
    bob.tells("/new").message();
    let usage = carol.tells("/usage").message().has("finished a game: 3");
    usage.has("2 in the last 24 hours, 3 in 7 days").has("0 in the last 24 hours, 1 in 7 days");
    usage.has("Finished games: 3").has("Solo: 2").has("Duels: 1").has("under way: 1");

    world.pass(minutes(2)).is_silence();
    for (series, count) in [
        ("bulls_players", 3.0),
        (r#"bulls_active_players{days="1"}"#, 2.0),
        (r#"bulls_active_groups{days="7"}"#, 1.0),
        (r#"bulls_finished_games{kind="solo"}"#, 2.0),
    ] {
        assert_eq!(world.metric(series), Some(count), "{series}");
    }
}
