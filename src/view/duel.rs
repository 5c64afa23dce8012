//! The messages of a duel under way.

use super::{
    Button, Post, Voice, board, challenge,
    voice::{lines, when},
};
use crate::{
    action::{Action, GameAction},
    game::{
        Answer, GameId, Time,
        duel::{DuelBoard, Event, Key, Side, Turn},
    },
    link::Link,
};

/// Where and when a board is read.
#[derive(Clone, Copy)]
pub struct Reading {
    pub now: Time,
    /// Whether this is the chat of a duelist who must act. At a distance, the other only watches.
    pub is_awaited: bool,
}

/// The duel as it stands, led by the news of `event` if there is any.
pub fn board(
    voice: Voice,
    game: GameId,
    duel: &DuelBoard,
    event: Option<Event>,
    reading: Reading,
) -> Post {
    let time = match duel.clock.left(reading.now) {
        Some(left) => voice.rough_time(left),
        None => voice.time(duel.clock.allowance()),
    };
    let news = event.map(|event| news(voice, duel, event)).unwrap_or_default();
    let notify = event.is_some_and(Event::calls_someone);
    let caller = |side: Side| match duel.duelists[side].player() {
        Some(player) if notify => voice.mention(player),
        _ => voice.duelist(&duel.duelists[side]),
    };
    let post = match duel.turn() {
        Turn::Secrets => {
            let awaited = Side::BOTH.into_iter().filter(|&side| duel.awaits(side));
            let names = awaited.map(caller).collect::<Vec<_>>().join(", ");
            let length = duel.terms.length.get();
            let call = t!(voice, "duel-secrets", names = names, length = length, time = time);
            return secrets(voice, game, duel, news, call);
        }
        Turn::Answer(guess) if !reading.is_awaited => {
            let name = caller(duel.keeper());
            let wait = t!(voice, "duel-answer-awaited", name = name, time = time);
            let next = lines([board::question(guess), wait]);
            voice.post([news, round(voice, duel, duel.guesser()), next])
        }
        Turn::Answer(guess) => {
            let next = lines([
                board::question(guess),
                t!(voice, "duel-answer-turn", name = caller(duel.keeper()), time = time),
                board::how_to_answer(voice),
            ]);
            let length = duel.terms.length;
            let misses: Vec<_> = Answer::all(length).filter(|a| !a.is_hit(length)).collect();
            let post = voice.post([news, round(voice, duel, duel.guesser()), next]);
            board::with_answers(post, game, duel.step(), &misses)
        }
        Turn::Guess | Turn::Over(_) => {
            let next = guess_prompt(voice, duel, caller(duel.guesser()), time, reading);
            voice.post([news, round(voice, duel, duel.guesser()), next])
        }
    };
    let show =
        Button::new(t!(voice, "button-my-secret"), Action::Game(game, GameAction::ShowSecret));
    post.row([show.marked("👁"), board::give_up(voice, game)])
}

pub(super) fn title(voice: Voice, duel: &DuelBoard) -> String {
    let [first, second] = duel.duelists.0.each_ref().map(|duelist| voice.duelist(duelist));
    t!(voice, "duel-title", first = first, second = second)
}

/// The round in which this side guesses.
pub(super) fn round(voice: Voice, duel: &DuelBoard, side: Side) -> String {
    let name = voice.duelist(&duel.duelists[side]);
    lines([
        t!(voice, "duel-round", number = (side as usize + 1), name = name),
        board::rows(voice, &duel.rounds[side]),
    ])
}

fn news(voice: Voice, duel: &DuelBoard, event: Event) -> String {
    let keeper = voice.duelist(&duel.duelists[duel.keeper()]);
    match (event, duel.round().rows().last()) {
        (Event::Opened, _) => lines([title(voice, duel), t!(voice, "duel-opened")]),
        (Event::Reminded { left }, _) => t!(voice, "duel-reminder", time = voice.rough_time(left)),
        (Event::Corrected { was }, Some(row)) => t!(
            voice,
            "duel-corrected",
            name = keeper,
            guess = board::code(row.guess),
            answer = board::answer(row.answer),
            was = board::answer(was)
        ),
        (Event::Swapped, _) => {
            let moves = voice.moves(duel.rounds[Side::First].moves());
            let found = if duel.claimed[Side::First] {
                format!("🎯 {}", t!(voice, "duel-claimed", name = keeper, moves = moves))
            } else {
                t!(voice, "duel-found", name = keeper, moves = moves)
            };
            lines([round(voice, duel, Side::First), found])
        }
        _ => String::new(),
    }
}

fn guess_prompt(
    voice: Voice,
    duel: &DuelBoard,
    guesser: String,
    time: String,
    reading: Reading,
) -> String {
    if duel.bot_to_move().is_some() {
        return t!(voice, "duel-bot-thinking");
    }
    let number = duel.round().moves() + 1;
    let to_beat = (duel.guesser() == Side::Second).then(|| duel.rounds[Side::First].moves());
    let keeper = voice.duelist(&duel.duelists[duel.keeper()]);
    let turn = if reading.is_awaited {
        lines([
            t!(voice, "duel-turn", name = guesser, number = number, time = time),
            board::how_to_guess(voice, duel.terms.length, duel.round()),
            when(number == 1, || t!(voice, "duel-claim")),
        ])
    } else {
        t!(voice, "duel-guess-awaited", name = guesser, number = number, time = time)
    };
    lines([
        when(duel.may_correct(duel.keeper()), || t!(voice, "duel-may-correct", name = keeper)),
        to_beat
            .map(|moves| t!(voice, "duel-to-beat", moves = voice.moves(moves)))
            .unwrap_or_default(),
        when(to_beat == Some(number), || t!(voice, "duel-last-move")),
        turn,
    ])
}

fn secrets(voice: Voice, game: GameId, duel: &DuelBoard, news: String, call: String) -> Post {
    let heading = lines([
        title(voice, duel),
        challenge::terms(voice, duel.terms),
        t!(voice, "duel-order", name = voice.duelist(&duel.duelists[Side::First])),
    ]);
    let task = lines([
        call,
        if voice.in_group {
            t!(voice, "duel-secrets-group")
        } else {
            t!(voice, "duel-secrets-private")
        },
    ]);
    let button = |label: String, action| Button::new(label, Action::Game(game, action));
    let digit = |digit: u8| button(digit.to_string(), GameAction::Key(Key::Digit(digit)));
    let privately = Button::url(t!(voice, "button-privately"), voice.url(Link::Secret(game)));
    voice
        .post([news, heading, task])
        .row([1, 2, 3, 4, 5].map(digit))
        .row([6, 7, 8, 9, 0].map(digit))
        .row([
            button("⌫".into(), GameAction::Key(Key::Erase)),
            button(t!(voice, "button-random"), GameAction::RandomSecret).marked("🎲"),
        ])
        .row(
            voice
                .in_group
                .then(|| privately.marked("✉️"))
                .into_iter()
                .chain([board::give_up(voice, game)]),
        )
}
