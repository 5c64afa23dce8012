//! What a duelist is told in private about their own secret.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, GameCallback},
    game::{
        Code, GameId, Length, Name, Row,
        duel::{DuelBoard, Duelist, Side},
    },
    wording::{Renderer, lines, marks, when},
};

pub fn ask(render: Renderer, duel: &DuelBoard, side: Side) -> Content {
    let opponent = render.duelist(&duel.duelists[side.other()]);
    sentence!(render, "secret-ask", opponent, length = duel.terms.length.get())
}

/// Offers each waiting duel, by its opponent and its group.
pub fn which<'a>(
    render: Renderer,
    duels: impl Iterator<Item = (GameId, &'a Duelist, Option<&'a Name>)>,
) -> Content {
    duels.fold(sentence!(render, "secret-which"), |content, (game, opponent, group)| {
        let opponent = match opponent {
            Duelist::Human(player) => render.plain_name(&player.name),
            Duelist::Bot { level, .. } => render.bot_name(*level),
        };
        let label = match group {
            Some(group) => format!("{} · {opponent}", group.as_str()),
            None => opponent,
        };
        content.row([Button::new(label, Callback::Game(game, GameCallback::UseSecret))])
    })
}

pub fn set(render: Renderer, secret: Code, is_replaceable: bool, group: Option<&Name>) -> Content {
    let go_back = group.map(|title| match title.as_str() {
        "" => t!(render, "secret-go-back-untitled"),
        _ => t!(render, "secret-go-back", group = render.bold(title)),
    });
    let set = t!(render, "secret-set", secret = marks::code(secret));
    let replace = when(is_replaceable, || t!(render, "secret-replace"));
    render.content([lines([set, replace, go_back.unwrap_or_default()])])
}

pub fn draft_toast(draft: &[u8], length: Length) -> String {
    let place = |index| draft.get(index).map_or('_', |&digit| char::from(b'0' + digit));
    (0..length.get()).map(place).collect()
}

pub fn toast(render: Renderer, secret: Code, is_replaceable: bool) -> String {
    let set = t!(render, "secret-set", secret = secret.to_string());
    lines([set, when(is_replaceable, || t!(render, "toast-replace"))])
}

/// For a keeper to count by.
pub fn beside_guess(render: Renderer, secret: Code, guess: Code) -> String {
    t!(render, "toast-beside-guess", secret = secret.to_string(), guess = guess.to_string())
}

/// Lets a keeper check their answer. It looks the same whether the answer is right or wrong.
pub fn answer_toast(render: Renderer, secret: Code, row: Row) -> String {
    let (secret, guess) = (secret.to_string(), row.guess.to_string());
    t!(render, "toast-answer", secret, guess, answer = marks::answer(row.answer))
}
