//! What a duelist is told in private about their own secret.

use super::{
    Button, Post, Voice, board,
    voice::{lines, when},
};
use crate::{
    action::{Action, GameAction},
    game::{
        Code, GameId, Length, Name, Row,
        duel::{DuelBoard, Duelist, Side},
    },
};

pub fn ask(voice: Voice, duel: &DuelBoard, side: Side) -> Post {
    let opponent = voice.duelist(&duel.duelists[side.other()]);
    voice.post([t!(voice, "secret-ask", opponent = opponent, length = duel.terms.length.get())])
}

pub fn ask_for_any(voice: Voice) -> Post {
    voice.post([t!(voice, "secret-ask-any")])
}

/// Offers each waiting duel, by its opponent and its group.
pub fn which<'a>(
    voice: Voice,
    duels: impl Iterator<Item = (GameId, &'a Duelist, Option<&'a Name>)>,
) -> Post {
    duels.fold(voice.post([t!(voice, "secret-which")]), |post, (game, opponent, group)| {
        let opponent = match opponent {
            Duelist::Human(player) => voice.plain_name(&player.name),
            Duelist::Bot { level, .. } => voice.bot_name(*level),
        };
        let label = match group {
            Some(group) => format!("{} · {opponent}", group.as_str()),
            None => opponent,
        };
        post.row([Button::new(label, Action::Game(game, GameAction::UseSecret))])
    })
}

pub fn set(voice: Voice, secret: Code, is_replaceable: bool, group: Option<&Name>) -> Post {
    let go_back = group.map(|title| match title.as_str() {
        "" => t!(voice, "secret-go-back-untitled"),
        _ => t!(voice, "secret-go-back", group = voice.name(title)),
    });
    let set = t!(voice, "secret-set", secret = board::code(secret));
    let replace = when(is_replaceable, || t!(voice, "secret-replace"));
    voice.post([lines([set, replace, go_back.unwrap_or_default()])])
}

pub fn draft_toast(draft: &[u8], length: Length) -> String {
    let place = |index| draft.get(index).map_or('_', |&digit| char::from(b'0' + digit));
    (0..length.get()).map(place).collect()
}

pub fn toast(voice: Voice, secret: Code, is_replaceable: bool) -> String {
    lines([
        t!(voice, "secret-set", secret = secret.to_string()),
        when(is_replaceable, || t!(voice, "toast-replace")),
    ])
}

/// Lets a keeper check their answer. It looks the same whether the answer is right or wrong.
pub fn answer_toast(voice: Voice, secret: Code, row: Row) -> String {
    let (secret, guess) = (secret.to_string(), row.guess.to_string());
    t!(voice, "toast-answer", secret = secret, guess = guess, answer = board::answer(row.answer))
}
