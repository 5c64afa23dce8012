//! The messages of a duel under way.

use super::{
    Button, Content, Renderer, View, board, challenge, keypad,
    renderer::{lines, when},
};
use crate::{
    chat::{
        action::{Action, GameAction, Tap},
        link::Link,
    },
    game::{
        Answer, GameEvent, GameId, Key,
        duel::{DuelBoard, Side, Turn},
    },
};

/// The duel as it stands, led by the news of `event` if there is any.
pub fn board(render: Renderer, game: GameId, duel: &DuelBoard, view: View) -> Content {
    let event = view.event;
    let time_of = |side: Side| {
        let clock = &duel.clocks[side];
        clock
            .left(view.now)
            .map_or_else(|| render.time(clock.allowance()), |left| render.rough_time(left))
    };
    let time = time_of(duel.awaited().next().unwrap_or(Side::First));
    let news = event.map(|event| news(render, duel, event)).unwrap_or_default();
    let news = lines([news, correction(render, duel).unwrap_or_default()]);
    let caller = |side: Side| match duel.duelists[side].player() {
        Some(player) if event.is_some_and(|event| event.calls(player.id)) => render.mention(player),
        _ => render.duelist(&duel.duelists[side]),
    };
    let content = match duel.turn() {
        Turn::Secrets => {
            let awaited = Side::BOTH.into_iter().filter(|&side| duel.awaits(side));
            let names = awaited.map(caller).collect::<Vec<_>>().join(", ");
            let length = duel.terms.length.get();
            let call = t!(render, "duel-secrets", names = names, length = length, time = time);
            return secrets(render, game, duel, news, call);
        }
        Turn::Answer(guess) if !view.is_awaited => {
            let name = caller(duel.keeper());
            let wait = t!(render, "duel-answer-awaited", name = name, time = time);
            let next = lines([board::question(guess), wait]);
            render.content([news, round(render, duel, duel.guesser()), next])
        }
        Turn::Answer(guess) => {
            let next = lines([
                board::question(guess),
                t!(render, "duel-answer-turn", name = caller(duel.keeper()), time = time),
                board::how_to_answer(render),
            ]);
            with_answers(
                render.content([news, round(render, duel, duel.guesser()), next]),
                game,
                duel,
            )
        }
        Turn::Guess if duel.terms.together => {
            let turns = Side::BOTH
                .map(|side| together_line(render, duel, side, caller(side), time_of(side)));
            let own = view.reader.and_then(|reader| duel.side_of(reader)).unwrap_or(Side::First);
            let how = when(view.is_awaited, || {
                board::how_to_guess(render, duel.terms.length, &duel.rounds[own])
            });
            render.content([news, both_rounds(render, duel), lines(turns.into_iter().chain([how]))])
        }
        Turn::Guess | Turn::Over(_) => {
            let next = guess_prompt(render, duel, caller(duel.guesser()), time, view);
            let content = render.content([news, round(render, duel, duel.guesser()), next]);
            // An edit has taken the answers' buttons away, so the keeper needs a way back to them.
            let keeps =
                view.reader.is_none_or(|reader| duel.side_of(reader) == Some(duel.keeper()));
            match render.has_keypad && keeps && duel.may_correct(duel.keeper()) {
                true if view.shows_answers => with_answers(content, game, duel),
                true => {
                    let correct = GameAction::Keypad { board: view.board, tap: Tap::Correct };
                    content.row([Button::new(
                        t!(render, "button-correct"),
                        Action::Game(game, correct),
                    )
                    .marked("✏️")])
                }
                false => content,
            }
        }
    };
    let show =
        Button::new(t!(render, "button-my-secret"), Action::Game(game, GameAction::ShowSecret));
    content.row([show.marked("👁"), board::give_up(render, game)])
}

fn with_answers(content: Content, game: GameId, duel: &DuelBoard) -> Content {
    let length = duel.terms.length;
    let misses: Vec<_> = Answer::all(length).filter(|a| !a.is_hit(length)).collect();
    board::with_answers(content, game, duel.step(), &misses)
}

pub(super) fn both_rounds(render: Renderer, duel: &DuelBoard) -> String {
    let begun = Side::BOTH.into_iter().filter(|&side| duel.rounds[side].moves() > 0);
    let round = |side| {
        lines([
            t!(render, "duel-own-round", name = render.duelist(&duel.duelists[side])),
            board::rows(render, &duel.rounds[side]),
        ])
    };
    begun.map(round).collect::<Vec<_>>().join("\n\n")
}

/// Where one side stands, when both guess at once.
fn together_line(
    render: Renderer,
    duel: &DuelBoard,
    side: Side,
    name: String,
    time: String,
) -> String {
    let (moves, number) = (duel.rounds[side].moves(), duel.rounds[side].moves() + 1);
    match duel.duelists[side].player() {
        _ if !duel.awaits(side) => {
            t!(render, "duel-done", name = name, moves = render.moves(moves))
        }
        None => String::new(),
        Some(_) => lines([
            t!(render, "duel-own-turn", name = name, number = number, time = time),
            when(duel.to_beat(side) == Some(number), || t!(render, "duel-last-move")),
        ]),
    }
}

pub(super) fn title(render: Renderer, duel: &DuelBoard) -> String {
    let [first, second] = duel.duelists.0.each_ref().map(|duelist| render.duelist(duelist));
    t!(render, "duel-title", first = first, second = second)
}

/// The round in which this side guesses.
pub(super) fn round(render: Renderer, duel: &DuelBoard, side: Side) -> String {
    let name = render.duelist(&duel.duelists[side]);
    lines([
        t!(render, "duel-round", number = (side as usize + 1), name = name),
        board::rows(render, &duel.rounds[side]),
    ])
}

/// It stays until the guesser moves, so that no later edit can hide it.
fn correction(render: Renderer, duel: &DuelBoard) -> Option<String> {
    let (was, row) = (duel.corrected_from?, duel.round().rows().last()?);
    Some(t!(
        render,
        "duel-corrected",
        name = render.duelist(&duel.duelists[duel.keeper()]),
        guess = board::code(row.guess),
        answer = board::answer(row.answer),
        was = board::answer(was)
    ))
}

fn news(render: Renderer, duel: &DuelBoard, event: GameEvent) -> String {
    let keeper = render.duelist(&duel.duelists[duel.keeper()]);
    match event {
        GameEvent::Opened => lines([title(render, duel), t!(render, "duel-opened")]),
        GameEvent::Reminded { left: Some(left), .. } => {
            t!(render, "duel-reminder", time = render.rough_time(left))
        }
        GameEvent::Swapped => {
            let moves = render.moves(duel.rounds[Side::First].moves());
            let found = if duel.claimed[Side::First] {
                format!("🎯 {}", t!(render, "duel-claimed", name = keeper, moves = moves))
            } else {
                t!(render, "duel-found", name = keeper, moves = moves)
            };
            lines([round(render, duel, Side::First), found])
        }
        _ => String::new(),
    }
}

fn guess_prompt(
    render: Renderer,
    duel: &DuelBoard,
    guesser: String,
    time: String,
    view: View,
) -> String {
    if duel.bot_to_move().is_some() {
        return t!(render, "duel-bot-thinking");
    }
    let number = duel.round().moves() + 1;
    let to_beat = (duel.guesser() == Side::Second).then(|| duel.rounds[Side::First].moves());
    let keeper = render.duelist(&duel.duelists[duel.keeper()]);
    let turn = if view.is_awaited {
        lines([
            t!(render, "duel-turn", name = guesser, number = number, time = time),
            board::how_to_guess(render, duel.terms.length, duel.round()),
            when(number == 1 && !render.has_keypad, || t!(render, "duel-claim")),
        ])
    } else {
        t!(render, "duel-guess-awaited", name = guesser, number = number, time = time)
    };
    lines([
        when(duel.may_correct(duel.keeper()), || t!(render, "duel-may-correct", name = keeper)),
        to_beat
            .map(|moves| t!(render, "duel-to-beat", moves = render.moves(moves)))
            .unwrap_or_default(),
        when(to_beat == Some(number), || t!(render, "duel-last-move")),
        turn,
    ])
}

fn secrets(
    render: Renderer,
    game: GameId,
    duel: &DuelBoard,
    news: String,
    call: String,
) -> Content {
    let heading = lines([
        title(render, duel),
        challenge::terms(render, duel.terms),
        when(!duel.terms.together, || {
            t!(render, "duel-order", name = render.duelist(&duel.duelists[Side::First]))
        }),
    ]);
    let task = lines([
        call,
        if render.in_group {
            t!(render, "duel-secrets-group")
        } else {
            t!(render, "duel-secrets-private")
        },
        when(!render.in_group, || t!(render, "duel-own-chat")),
    ]);
    let button = |label: String, action| Button::new(label, Action::Game(game, action));
    let [upper, lower] = keypad::digits(|label, key| button(label, GameAction::Key(key)));
    let privately = Button::url(t!(render, "button-privately"), render.url(Link::Secret(game)));
    render
        .content([news, heading, task])
        .row(upper)
        .row(lower)
        .row([
            button("⌫".into(), GameAction::Key(Key::Erase)),
            button(t!(render, "button-random"), GameAction::RandomSecret).marked("🎲"),
        ])
        .row(
            render
                .in_group
                .then(|| privately.marked("✉️"))
                .into_iter()
                .chain([board::give_up(render, game)]),
        )
}
