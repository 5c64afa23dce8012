//! What a page of the Mini App does to a game. Unlike a chat, a page may repeat a request or be
//! out of date, and it is let in by a link.

use super::{Actor, Event, Result, Transaction, User, challenge, play};
use crate::{
    game::{
        Answer, Arrival, Challenge, Code, Forfeit, GameId, Guess, Illegal, Invitee, KeepersAnswer,
        Move, Player, PlayerId, Time, WantedTerms, refuse_if,
    },
    i18n::Language,
    store::{Chat, LiveGame, Surface},
};

/// Names a game. The seal comes from a button, and lets in whoever could see that button.
#[derive(Clone, Copy)]
pub struct Pass {
    pub game: GameId,
    pub seal: Option<u64>,
}

/// The version of the game that a page showed, and the key by which a retry of its move is known.
#[derive(Clone)]
pub struct Attempt {
    pub version: u64,
    pub key: String,
}

/// It has no `Debug`, since it may hold a secret.
#[derive(Clone, Copy, PartialEq)]
pub enum PageMove {
    Guess(Code),
    Claim(Code),
    SetSecret(Code),
    Answer { bulls: u8, cows: u8 },
    TakeBack,
    Hint,
    GiveUp,
    Accept,
    SetTerms(WantedTerms),
    ClaimWin,
}

impl Pass {
    /// Its seal, if it has one, must have been checked.
    pub(super) fn opens(self, game: &LiveGame, player: &Player) -> bool {
        // Knowing the id of a challenge by link is holding its link.
        let is_invited = |it: &Challenge| it.invitee == Invitee::Link || it.names(player);
        let state = game.state();
        self.seal.is_some()
            || state.has_player(player.id)
            || state.challenge().is_some_and(is_invited)
    }
}

/// The user of a page acts as if in their private chat. If they `may_need_chat`, it is stored with
/// their language, as one that the bot can't write to until they have. Returns the chat's language.
pub async fn actor(
    tx: &mut Transaction,
    user: &User,
    may_need_chat: bool,
) -> Result<(Actor, Language)> {
    let surface = Surface::private(user.player.id);
    let mut chat = tx.store.chat(surface.chat).await?;
    let is_new = chat.settings.language.is_none();
    let language = *chat.settings.language.get_or_insert(user.language);
    if is_new && may_need_chat {
        tx.store.save_chat(surface.chat, &Chat { is_blocked: true, ..chat });
    }
    let player = user.player.clone();
    Ok((Actor { player, surface, settings: chat.settings, is_admin: false }, language))
}

/// Refuses a game that the actor may not see. None if it is over.
pub async fn find(tx: &mut Transaction, actor: &Actor, pass: Pass) -> Result<Option<LiveGame>> {
    let game = tx.store.game(pass.game).await?;
    let is_forged = pass.seal.is_some_and(|seal| seal != tx.key.game_seal(pass.game));
    let is_closed = game.as_ref().is_some_and(|game| !pass.opens(game, &actor.player));
    refuse_if(is_forged || is_closed, Illegal::NotAPlayer)?;
    Ok(game)
}

/// Seeing a game starts the actor's clock.
pub(super) async fn open(tx: &mut Transaction, actor: &Actor, pass: Pass) -> Result {
    let Some(mut game) = find(tx, actor, pass).await? else { return Ok(()) };
    if game.input(actor.id()).is_none() && game.state().admits(actor.id()) {
        game.input_mut(actor.id());
        tx.store.save_surfaces(&game);
    }
    let Some(prompt) = game.state().undelivered_prompt(actor.id()) else { return Ok(()) };
    let seen = Move::Delivery { to: vec![actor.id()], prompt, arrival: Arrival::At(tx.now()) };
    play::by_system(tx, game.id, seen).await
}

/// A retry changes nothing, even if its first try has ended the game.
pub(super) async fn act(
    tx: &mut Transaction,
    actor: &Actor,
    pass: Pass,
    attempt: Attempt,
    made: PageMove,
) -> Result {
    let Some(mut game) = find(tx, actor, pass).await? else { return Ok(()) };
    let (id, version, own) = (game.id, game.version(), game.input(actor.id()));
    let is_repeat = match made {
        PageMove::Accept => game.state().seat(actor.id()).is_some(),
        PageMove::Hint => own.is_some_and(|own| own.hint_version == Some(version)),
        _ => false,
    };
    if is_repeat || own.is_some_and(|own| own.key == attempt.key) {
        return Ok(());
    }
    let current = own.map_or(version, |own| own.oldest_version)..=version;
    refuse_if(made != PageMove::Accept && !current.contains(&attempt.version), Illegal::Outdated)?;
    if game.state().admits(actor.id()) {
        let own = game.input_mut(actor.id());
        (own.key, own.hint_version) = (attempt.key, (made == PageMove::Hint).then_some(version));
        tx.store.save_surfaces(&game);
    }
    // The move may have overtaken its page's acknowledgement of this board.
    if attempt.version == version {
        open(tx, actor, pass).await?;
    }
    // In whole seconds, as Telegram will date the keeper's answer to it.
    let dated = Time(tx.wall.0 - tx.wall.0 % 1000);
    let made = match made {
        PageMove::Hint => return play::hint(tx, actor, id, None).await,
        PageMove::Accept => return challenge::accept(tx, actor, id).await,
        PageMove::Guess(code) => Move::Guess(Guess { code, is_claim: false, dated }),
        PageMove::Claim(code) => Move::Guess(Guess { code, is_claim: true, dated }),
        PageMove::SetSecret(secret) => Move::SetSecret(secret),
        PageMove::Answer { bulls, cows } => {
            let answer =
                Answer::new(bulls, cows, game.state().length()).map_err(Illegal::Impossible)?;
            Move::Answer(KeepersAnswer { answer, step: None, dated: None })
        }
        PageMove::SetTerms(wanted) => Move::SetTerms(
            wanted.over(game.state().challenge().ok_or(Illegal::ChallengeTaken)?.terms)?,
        ),
        PageMove::ClaimWin => Move::ClaimWin,
        PageMove::TakeBack => Move::TakeBack { step: game.state().step() },
        PageMove::GiveUp => Move::Forfeit(Forfeit::GaveUp),
    };
    play::play(tx, actor, id, made).await
}

/// Each character is a cell of the notes. `_` leaves that cell as it is stored.
pub async fn save_notes(tx: &mut Transaction, actor: &Actor, pass: Pass, notes: &str) -> Result {
    let mut game = find(tx, actor, pass).await?.ok_or(Illegal::GameOver)?;
    refuse_if(!game.state().admits(actor.id()), Illegal::NotAPlayer)?;
    let stored = &mut game.input_mut(actor.id()).notes;
    let cells = notes.chars().zip(stored.chars().chain(std::iter::repeat('.')));
    *stored = cells.map(|(new, old)| if new == '_' { old } else { new }).collect();
    tx.store.save_surfaces(&game);
    tx.events.push(Event::NotesSaved(game, actor.id()));
    Ok(())
}

pub(super) async fn closed(tx: &mut Transaction, game: GameId, player: PlayerId) -> Result {
    let game = tx.store.game(game).await?;
    tx.events.extend(game.map(|game| Event::PageClosed(game, player)));
    Ok(())
}
