//! Where a week and a month begin.

use super::top;
use crate::{
    rig::{Setup, minutes},
    shortcuts::{beats, places, puzzle, solo},
};

#[test]
fn weeks_and_months_turn_at_local_midnight() {
    for (zone, a_minute_before, still_listed) in [
        // The Sundays on which summer time begins and ends, and an hour before the second is out.
        ("Europe/Berlin", "2026-03-29T23:59:00+02:00", "month all"),
        ("Europe/Berlin", "2026-10-25T23:59:00+01:00", "month all"),
        ("Europe/Berlin", "2026-10-25T22:59:00+01:00", "week month all"),
        // A new year in midweek, and a month that ends on a Sunday.
        ("America/New_York", "2026-12-31T23:59:00-05:00", "week all"),
        ("Europe/Moscow", "2026-05-31T23:59:00+03:00", "all"),
        // That same midnight in Greenwich is none in Moscow.
        ("Europe/Moscow", "2026-05-31T23:59:00Z", "week month all"),
    ] {
        let world = Setup::new().time_zone(zone).at(a_minute_before).start();
        let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
        solo(&world, &alice, &group, 1);
        beats(&group, &alice, &bob);
        puzzle(&world, &alice, 1);
        world.skip(minutes(2)).is_silence();

        for board in ["solo", "duel global", "daily"] {
            let is_listed =
                |span: &&str| !places(&top(&alice, &group, &format!("{board} {span}"))).is_empty();
            let spans: Vec<_> = ["week", "month", "all"].into_iter().filter(is_listed).collect();
            assert_eq!(spans.join(" "), still_listed, "{board} after {a_minute_before} in {zone}");
        }
    }
}

#[test]
fn a_game_counts_for_the_week_in_which_it_ends_and_outlives_the_tidying_up() {
    let world = Setup::new().at("2026-01-18T23:59:00Z").start();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    solo(&world, &bob, &bob, 1);
    alice.tells("/new").message();
    world.skip(minutes(2)).is_silence();
    alice.tells(world.secret(&alice)).message();
    world.skip(minutes(120)).is_silence();
    assert_eq!(places(&top(&alice, &alice, "solo week")), ["1. Alice"]);
    assert_eq!(places(&top(&alice, &alice, "solo month")), ["1. Alice", "1. Bob"]);
}
