//! The solo board: moves with the luck taken out.

use bulls_and_cows::{game::Variant, solver::Solver};

use super::{figures, top};
use crate::{
    rig::{Fault, Setup, User, World, hours, seconds},
    shortcuts::{find_in, line, misses, places, scores, solo},
};

fn skill(user: &User, span: &str) -> f64 {
    figures(&top(user, user, &format!("solo {span}")), &user.person.name)[0]
}

fn give_up(world: &World, user: &User) {
    user.tells("/new").message();
    user.tells(misses(world.secret(user)).next().unwrap()).message();
    user.tells("/giveup").message();
}

#[test]
fn a_skill_is_best_play_plus_what_the_guesses_gave_away_plus_hints() {
    let world = World::new();
    let [lucky, perfect, helped, sloppy] = world.users(["Lucky", "Perfect", "Helped", "Sloppy"]);
    solo(&world, &lucky, &lucky, 1).lacks("luck");
    scores(&world, &perfect, &perfect, 0);
    scores(&world, &helped, &helped, 2);
    let rows = solo(&world, &sloppy, &sloppy, 4).rows();
    let lost = Solver::new().review(Variant::STANDARD, &[], &rows).unwrap().lost;
    assert_eq!([&lucky, &perfect, &helped].map(|user| skill(user, "all")), [5.21, 5.21, 7.21]);
    assert!(lost > 0.1 && (skill(&sloppy, "today") - 5.213 - lost).abs() < 0.006);
    top(&lucky, &lucky, "solo").has("with the luck taken out");
}

#[test]
fn five_games_come_before_a_better_start_and_only_the_last_twenty_count() {
    let world = World::new();
    let [lucky, steady] = world.users(["Lucky", "Steady"]);
    solo(&world, &lucky, &lucky, 1);
    give_up(&world, &steady);
    for games in 2..=21 {
        solo(&world, &steady, &steady, 1);
        let board = top(&steady, &steady, "solo");
        assert_eq!(places(&board)[0], if games < 5 { "1. Lucky" } else { "1. Steady" });
        assert_eq!(line(&board, "Steady").contains('*'), games < 5);
        assert_eq!(figures(&board, "Steady")[0] == 5.21, games == 21);
    }
}

#[test]
fn no_game_counts_as_worse_than_giving_up_and_one_left_open_counts_as_that_until_it_is_finished() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    solo(&world, &bob, &bob, 25);
    assert_eq!(skill(&bob, "all"), 12.0);

    solo(&world, &alice, &alice, 1);
    alice.tells("/new").message();
    alice.tells("/hint").message();
    world.fast_forward(hours(71)).is_silence();
    assert_eq!(skill(&alice, "all"), 5.21);
    world.fast_forward(hours(2)).is_silence();
    assert_eq!(skill(&alice, "all"), 8.61);
    find_in(&world, &alice, &alice, 1).has("🎉");
    assert_eq!([skill(&alice, "all"), skill(&alice, "today")], [5.71, 6.21]);
}

#[test]
fn a_game_left_open_leaves_its_groups_skill_once_it_is_called_off() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    group.promote(&bob);
    solo(&world, &alice, &group, 1);
    let board = alice.says(&group, "/new@bot").message();
    let board = alice.plays(&board, crate::shortcuts::misses(world.secret(&group)).take(1));
    world.fast_forward(hours(73)).is_silence();
    bob.says(&group, "/top@bot solo").message().has("8.61");
    bob.replies(&board, "/cancel").ignore();
    bob.says(&group, "/top@bot solo").message().has("5.21");
}

#[test]
fn a_result_tells_of_a_personal_best_and_the_mean_at_its_length() {
    let world = World::new();
    let alice = world.user("Alice");
    solo(&world, &alice, &alice, 4).lacks("⭐").lacks("Mean");
    solo(&world, &alice, &alice, 2)
        .has("⭐ A personal best! It was 4.")
        .has("Mean score: 3.00 (2 games)");
    solo(&world, &alice, &alice, 2).lacks("⭐").has("Mean score: 2.67");
    let five = |moves| {
        alice.tells("/new 5").message();
        find_in(&world, &alice, &alice, moves)
    };
    five(5).lacks("Mean");
    five(4).has("It was 5").has("Mean score: 4.50");
    alice.tells("/stats").message().has("Solo, 5 digits: 2 games, mean score 4.50, best 4");
}

#[test]
fn a_place_gained_is_added_to_the_result_even_if_that_is_delivered_late() {
    let world = Setup::new().app().start();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    scores(&world, &alice, &group, 2);
    scores(&world, &bob, &group, 3);
    let outcome = scores(&world, &bob, &group, 0);
    let edited = outcome.edit().has("🎉").has("📈 Bob moves up to place 1 (Solo · This group)");
    assert_eq!(
        (edited.id, edited.keyboard.len()),
        (outcome.message().id, outcome.message().keyboard.len())
    );

    scores(&world, &carol, &carol, 3);
    carol.tells("/new").message();
    world.fail(Fault::too_many_requests(30).in_chat(carol.id()));
    carol.tells(world.secret(&carol)).is_silence();
    let result =
        world.pass(seconds(31)).ignore().edit().has("📈 Carol moves up to place 1 (Solo · Global)");
    let game = result.button("Review").data.as_ref().unwrap().replace("review:", "");
    assert!(carol.page().opens(&game).shows("moves up to place 1"));
    assert!(carol.page().get(&format!("/api/waiting?after={game}")).shows("moves up to place 1"));
    assert!(!alice.page().get(&format!("/api/waiting?after={game}")).shows("moves up"));
}

#[test]
fn a_kill_at_any_moment_after_the_result_loses_no_skill() {
    let world = Setup::new().child_process().start();
    let alice = world.user("Alice");
    for millis in [0, 2, 10, 40] {
        alice.tells("/new").message();
        let secret = world.secret(&alice);
        misses(secret).take(2).for_each(|miss| drop(alice.tells(miss).message()));
        world.without_waiting(|| drop(alice.tells(secret)));
        std::thread::sleep(std::time::Duration::from_millis(millis));
        world.kill();
        world.start().ignore();
    }
    let lost = world.db.number("SELECT CAST(SUM(lost) AS BIGINT) FROM results");
    assert_eq!(world.db.number("SELECT COUNT(lost) FROM results"), 4);
    assert_eq!(world.db.number("SELECT skill FROM standings WHERE period = 0"), 5213 + lost / 4);
}
