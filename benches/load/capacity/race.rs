//! A race on the keypad, in a group that takes 20 messages and edits a minute.

use std::time::{Duration, Instant};

use bulls_and_cows::game::{Code, Length};

use super::{add_latency, events, finish, setup};
use crate::{
    milliseconds, percentile, report,
    rig::{seconds, telegram::Event},
};

const PLAYERS: usize = 30;
const BETWEEN_GUESSES: Duration = seconds(10);
/// Well over a minute, so that the group's limit is felt.
const GUESSES: usize = 9;

pub fn thirty_players() {
    let world = setup().start();
    let players: Vec<_> =
        (0..PLAYERS).map(|number| world.user(&format!("Racer{number}"))).collect();
    let board = players[0].says(&world.group(), "/race@bot 6").message();
    add_latency(&world);

    // No two guesses are the same, so each can be told wherever it shows.
    let mut guesses = Code::all(Length::try_from(6).unwrap()).step_by(97).map(|it| it.to_string());
    let (mut unanswered, mut unshown) =
        (Vec::<(String, Instant)>::new(), Vec::<(String, Instant)>::new());
    let (mut answers, mut lags, mut refused, mut sent) = (Vec::new(), Vec::new(), 0, 1);
    let (start, gap) = (Instant::now(), BETWEEN_GUESSES / PLAYERS as u32);
    for turn in 0..PLAYERS * (GUESSES + 1) {
        if turn < PLAYERS * GUESSES {
            let guess = guesses.next().unwrap();
            world.telegram.with(|state| {
                for label in guess.chars().chain(['✅']) {
                    let data = board.button(&label.to_string()).data.as_ref().unwrap();
                    state.press(&players[turn % PLAYERS].person, &board, data);
                }
            });
            unanswered.push((guess.clone(), Instant::now()));
            unshown.push((guess, Instant::now()));
        }
        while let Some(left) = (gap * (turn as u32 + 1)).checked_sub(start.elapsed()) {
            for event in events(&world, left) {
                let (text, waiting, times) = match &event {
                    Event::Toast(toast) if toast.alert => {
                        (&toast.text, &mut unanswered, &mut answers)
                    }
                    Event::Edited(message) => (&message.text, &mut unshown, &mut lags),
                    Event::Toast(_) => continue,
                    Event::Sent(_) => {
                        sent += 1;
                        continue;
                    }
                    Event::Failed(_) => {
                        refused += 1;
                        continue;
                    }
                };
                times.extend(
                    waiting
                        .extract_if(.., |(guess, _)| text.contains(&*guess))
                        .map(|(_, at)| at.elapsed()),
                );
            }
        }
    }
    assert!(unanswered.is_empty() && unshown.is_empty(), "{unanswered:?} {unshown:?}");

    println!("A race of {PLAYERS} players, who each guess every {BETWEEN_GUESSES:?}");
    report("p99 wait for one's own answer, ms", percentile(&mut answers, 99), "under 1000");
    report(
        "the message is behind by at most, ms",
        milliseconds(lags.into_iter().max().unwrap()),
        "under 5000",
    );
    report("calls refused", refused.into(), "0");
    report("new messages before the result", sent.into(), "at most 2");
    finish(world);
}
