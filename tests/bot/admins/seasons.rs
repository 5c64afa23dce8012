//! `/season`

use super::{club, top};
use crate::{
    club::Club,
    rig::{Message, World, hours, minutes},
    shortcuts::{beats, places, puzzle, solo},
};

/// Returns the podium.
#[track_caller]
fn close(Club { carol, group, .. }: &Club) -> Message {
    carol.presses(&carol.says(group, "/season@bot").message(), "✅").message()
}

#[test]
fn a_season_ends_with_its_podium_and_only_the_groups_boards_start_afresh() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &club(&world);
    carol.says(group, "/season@bot").is_refusal("nothing to close");
    beats(group, alice, bob);
    solo(&world, bob, group, 3);
    let board = bob.says(group, "/top@bot solo").message();
    let skill = crate::shortcuts::line(&board, "Bob").rsplit_once("— ").unwrap().1;
    close(club)
        .has("🏆")
        .has("season 1")
        .has("🥇 Alice — 1517")
        .lacks("🥈")
        .has(format!("🥇 Bob — {skill}"));

    for board in ["duel", "duel week", "duel month", "solo"] {
        assert_eq!(top(carol, group, board), [""; 0], "{board}");
    }
    assert_eq!(top(carol, group, "duel global"), ["1. Alice", "2. Bob"]);
    beats(group, bob, alice).has("Bob: 1500 → 1517");
    let present = carol.says(group, "/top@bot").message().has("Season 2");
    assert_eq!(places(&present), ["1. Bob", "2. Alice"]);
    assert_eq!(places(&bob.presses(&present, "‹ Season 1").edit()), ["1. Alice", "2. Bob"]);

    close(club).has("season 2").has("🥇 Bob").lacks("Solo");
    world.skip(hours(60 * 24)).is_silence();
    world.pass(hours(2)).is_silence();
    for (options, leader) in
        [("season 1", "1. Alice"), ("last season", "1. Bob"), ("сезон 2", "1. Bob")]
    {
        assert_eq!(top(alice, group, options)[0], leader, "{options}");
    }
    assert_eq!(places(&bob.says(group, "/season@bot 1").message())[0], "1. Alice");
    bob.says(group, "/top@bot season 4").is_refusal("season 3");
    bob.says(group, "/top@bot season 1 global").is_refusal("own boards");
    carol.tells("/season").is_refusal("in the group");
}

#[test]
fn only_an_admins_timely_yes_closes_it_and_only_once() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &club(&world);
    beats(group, alice, bob);
    bob.says(group, "/season@bot").is_refusal("admins");
    bob.says_as_channel(group, "/season@bot").is_refusal("admins");
    let question = carol.says(group, "/season@bot").message();
    bob.says(group, "/season@bot yes").is_refusal("admins");
    for label in ["✅", "❌"] {
        bob.presses(&question, label).is_toast("admins");
    }
    // From a chat where he is in charge.
    let (data, own) = (question.button("✅").data.clone().unwrap(), world.group());
    own.promote(bob);
    bob.presses_data(&bob.says(&own, "/rules@bot").message(), &data)
        .is_toast("This button no longer works");
    bob.presses_data(&bob.tells("/rules").message(), &data).is_toast("This button no longer works");
    carol.presses(&question, "❌").edit().has("goes on");
    carol.presses(&question, "✅").is_toast("no longer");

    let question = carol.says(group, "/season@bot").message();
    world.skip(minutes(11)).is_silence();
    carol.presses(&question, "✅").is_toast("no longer");
    let question = carol.says(group, "/season@bot").message();
    group.demote(carol);
    carol.presses(&question, "✅").is_toast("admins");
    assert_eq!(top(bob, group, "duel").len(), 2);

    group.promote(carol);
    carol.presses(&question, "✅").message().has("season 1");
    beats(group, alice, bob);
    carol.presses(&question, "✅").is_toast("no longer");
    assert_eq!(top(bob, group, "duel").len(), 2);
}

#[test]
fn an_anonymous_admin_confirms_in_words() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &club(&world);
    beats(group, alice, bob);
    carol.says_anonymously(group, "/season@bot yes").is_refusal("/season");
    carol.says_anonymously(group, "/season@bot").message().has("yes");
    carol.says_anonymously(group, "/season@bot yes").message().has("🥇 Alice");
}

#[test]
fn puzzles_solved_before_a_season_stay_out_of_it() {
    let world = World::new();
    let club @ Club { alice, carol, group, .. } = &club(&world);
    solo(&world, alice, group, 2);
    puzzle(&world, alice, 1);
    close(club).has("Daily");
    world.skip(hours(24)).is_silence();
    puzzle(&world, alice, 2);
    carol.says(group, "/top@bot daily all").message().has("1 puzzle");
    carol.says(group, "/top@bot daily all global").message().has("2 puzzles");
}

#[test]
fn past_seasons_follow_a_group_to_its_new_id() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::in_group(&world, world.basic_group());
    group.promote(carol);
    beats(group, alice, bob);
    close(club);
    let new = group.migrate();
    carol.announces_migration(group).is_silence();
    assert_eq!(top(bob, &new, "season 1"), ["1. Alice", "2. Bob"]);
    assert_eq!(top(bob, &new, "duel"), [""; 0]);
}

#[test]
fn a_season_whose_boards_list_only_a_loser_can_be_closed() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &club(&world);
    beats(group, alice, bob);
    carol.replies(&alice.says(group, "hello").posted(), "/exclude@bot").message();
    assert_eq!(places(&carol.says(group, "/top@bot").message()), ["1. Bob"]);
    let question = carol.says(group, "/season@bot").message().has("Close season 1");
    carol.presses(&question, "✅").message().has("no winners").lacks("🏆");
}
