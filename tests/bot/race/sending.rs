//! A race within Telegram's limits.

use super::{miss, result};
use crate::rig::{Setup, World, minutes, seconds};

#[test]
fn fifty_long_names_fit_the_message_and_the_result_and_the_next_player_is_told() {
    for language in ["ru", "es"] {
        let world = World::new();
        let name = |number: usize| {
            format!("{number:02}{}", ["👩‍👩‍👧‍👦", "<.a&@b", "𝕎.𝕎", "דן"][number % 4].repeat(30))
        };
        let users: Vec<_> =
            (0..51).map(|it| world.user_with(&name(it), None, Some(language))).collect();
        let (group, (late, racers)) = (world.group(), users.split_last().unwrap());
        let mut board = racers[0].says(&group, "/race@bot 6").message();
        for _race in 0..2 {
            for user in racers {
                user.replies(&board, miss(&world, user, 0)).message();
            }
            late.presses(&board, "1").is_toast("50");
            world.pass(minutes(2));
            let find = |user: &crate::rig::User| {
                user.replies(&board, world.race_secret(user)).ignore().edit()
            };
            let last = racers.iter().map(find).last().unwrap();
            let ended = result(&world);
            for message in [&last, &ended] {
                assert!(
                    message.text.encode_utf16().count() <= 4096
                        && message.html.matches("</").count() <= 100
                );
                assert_eq!(
                    message.text.matches("2 м").count() + message.text.matches("2 min").count(),
                    50,
                    "{message}"
                );
            }
            board = late.presses(&ended, "🔁").message();
        }
    }
}

#[test]
fn thirty_players_keep_the_message_fresh_and_earn_no_429() {
    let world = Setup::new().flood_limits().start();
    let users: Vec<_> = (0..30).map(|number| world.user(&format!("P{number:02}"))).collect();
    let board = users[0].says(&world.group(), "/race@bot 6").message();
    let mut since_edit = 0;
    for second in 0..90 {
        let mut outcomes: Vec<_> = users
            .iter()
            .skip(second % 10)
            .step_by(10)
            .map(|user| {
                let guess = miss(&world, user, second);
                let digits = guess.to_string();
                let taps = world.at_once(|| {
                    digits.chars().for_each(|it| drop(user.presses(&board, &it.to_string())))
                });
                let played = user.presses(&board, "✅");
                played.toast().has(guess);
                [taps, played]
            })
            .collect::<Vec<_>>()
            .into_iter()
            .flatten()
            .collect();
        outcomes.push(world.pass(seconds(1)));
        assert!(outcomes.iter().all(|it| it.failures.is_empty()));
        since_edit =
            if outcomes.iter().any(|it| !it.edits.is_empty()) { 0 } else { since_edit + 1 };
        assert!(since_edit <= 4, "no edit for {since_edit} s at {second} s");
    }
}

#[test]
fn twenty_typists_each_read_their_answer_within_seconds() {
    let world = Setup::new().flood_limits().start();
    let users: Vec<_> = (0..20).map(|number| world.user(&format!("P{number:02}"))).collect();
    let board = users[0].says(&world.group(), "/race@bot 6").message();
    let mut awaited = Vec::new();
    for second in 0..100 {
        let (user, guess) = (&users[second % 20], miss(&world, &users[second % 20], second));
        awaited.push((second, guess.to_string()));
        for outcome in [user.replies(&board, guess), world.pass(seconds(1))] {
            assert!(outcome.failures.is_empty());
            for answer in outcome.messages() {
                awaited.retain(|(_, guess)| !answer.text.contains(guess));
            }
        }
        assert!(awaited.iter().all(|(sent, _)| second - sent <= 9), "{awaited:?} at {second} s");
    }
    world.pass(seconds(10)).ignore();
}
