//! Finding two players for a duel: in a group, by a link, from the queue, or the bot.

use super::{Actor, Refusal, Result, Transaction, access, membership, play};
use crate::{
    game::{
        Challenge, ChatId, Forfeit, Game, GameId, Illegal, Invitee, Level, Move, Player, PlayerId,
        Terms,
        duel::{Duel, Side},
        refuse_if,
    },
    store::{LiveGame, Surface},
};

/// A player's games in a chat. It refuses one who is `busy` with a duel there.
async fn games_if_free(
    tx: &mut Transaction,
    player: PlayerId,
    chat: ChatId,
    busy: Refusal,
) -> Result<Vec<LiveGame>> {
    let games = tx.store.games_in_chat(player, chat).await?;
    refuse_if(games.iter().any(|game| game.state().occupies(player)), busy)?;
    Ok(games)
}

/// Frees someone for a duel that is about to begin in this chat: a player begins one at a time there.
/// A place in the queue, or a link, is kept, since either may wait long.
async fn make_free(tx: &mut Transaction, person: &Player, chat: ChatId, busy: Refusal) -> Result {
    for game in games_if_free(tx, person.id, chat, busy).await? {
        let own = game.state().challenge().filter(|it| it.challenger.id == person.id);
        if own.is_some_and(|own| !matches!(own.invitee, Invitee::Queue | Invitee::Link)) {
            play::apply(tx, game, Some(person), Move::Forfeit(Forfeit::GaveUp)).await?;
        }
    }
    Ok(())
}

/// Readies the actor for a duel, and returns the surfaces that they bring to it.
async fn enter(tx: &mut Transaction, actor: &Actor, terms: Terms) -> Result<Vec<Surface>> {
    let surfaces = actor.surfaces(terms.private);
    for (surface, busy) in surfaces.iter().zip([Refusal::AlreadyDuelling, Refusal::BusyInPrivate]) {
        make_free(tx, &actor.player, surface.chat, busy).await?;
    }
    // Names are stored as players end their games, and a duel may be ended by the opponent.
    tx.store.rename(&actor.player).await?;
    Ok(surfaces)
}

pub async fn seek(tx: &mut Transaction, actor: &Actor, invitee: Invitee, terms: Terms) -> Result {
    if invitee == Invitee::Queue {
        let suits = |it: &Challenge| it.terms == terms && it.challenger.id != actor.id();
        let suits = |game: &LiveGame| game.state().challenge().is_some_and(suits);
        if let Some(waiting) = tx.store.queued_challenges().await?.into_iter().find(suits) {
            return accept(tx, actor, waiting.id).await;
        }
    }
    let challenge = Challenge::new(actor.player.clone(), invitee, terms.checked()?, tx.now().game);
    issue(tx, actor, challenge, (vec![actor.surface.clone()], None)).await
}

pub async fn issue(
    tx: &mut Transaction,
    actor: &Actor,
    challenge: Challenge,
    (surfaces, rematch_of): (Vec<Surface>, Option<GameId>),
) -> Result {
    refuse_if(challenge.names(&actor.player), Illegal::OwnChallenge)?;
    let here = actor.surface.chat;
    let games = games_if_free(tx, actor.id(), here, Refusal::AlreadyDuelling).await?;
    if challenge.terms.private {
        games_if_free(tx, actor.id(), actor.id().private_chat(), Refusal::BusyInPrivate).await?;
    }
    // A new challenge replaces an unanswered one. The same one again is likely a second tap.
    for game in games {
        let own = game.state().challenge().filter(|it| it.challenger.id == actor.id());
        let Some(own) = own.filter(|it| it.is_rematch == challenge.is_rematch) else { continue };
        if (&own.invitee, own.terms) == (&challenge.invitee, challenge.terms) {
            return play::unchanged(tx, game, None);
        }
        play::apply(tx, game, Some(&actor.player), Move::Forfeit(Forfeit::GaveUp)).await?;
    }
    if let Invitee::Player(invitee) = &challenge.invitee {
        refuse_if(access::is_banned(tx, invitee.id).await?, Refusal::OpponentGone)?;
        let chat = if here.is_group() { here } else { invitee.id.private_chat() };
        games_if_free(tx, invitee.id, chat, Refusal::OpponentBusy).await?;
    }
    tx.store.rename(&actor.player).await?;
    let mut game = tx.new_game(surfaces, Game::Challenge(challenge));
    game.rematch_of = rematch_of;
    play::open(tx, actor, game).await
}

/// The bot takes this side.
pub async fn duel_bot(
    tx: &mut Transaction,
    actor: &Actor,
    bot: (Level, Side),
    terms: Terms,
) -> Result {
    let surfaces = enter(tx, actor, terms).await?;
    let duel = Duel::against_bot(actor.player.clone(), bot, terms.checked()?, &mut tx.rng);
    let game = tx.new_game(surfaces, Game::Duel(Box::new(duel)));
    play::open(tx, actor, game).await
}

pub async fn accept(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result {
    let game = tx.live_game(game).await?;
    // A group's challenge is accepted in that group, wherever the actor is.
    let surface = game.shared().unwrap_or(&actor.surface).clone();
    begin(tx, &Actor { surface, ..actor.clone() }, game).await
}

/// Takes up a challenge that was never stored.
pub async fn accept_from(
    tx: &mut Transaction,
    actor: &Actor,
    host: Player,
    terms: Terms,
) -> Result {
    refuse_if(access::is_banned(tx, host.id).await?, Refusal::OpponentGone)?;
    play::check_room(tx, host.id).await?;
    let challenge = Challenge::new(host, Invitee::Anyone, terms.checked()?, tx.now().game);
    let game = tx.new_game(Vec::new(), Game::Challenge(challenge));
    begin(tx, actor, game).await
}

async fn begin(tx: &mut Transaction, actor: &Actor, mut game: LiveGame) -> Result {
    let challenge = game.state().challenge().ok_or(Illegal::ChallengeTaken)?;
    challenge.check_taker(&actor.player)?;
    membership::check_member(tx, &game, actor.id()).await?;
    let (challenger, terms) = (challenge.challenger.clone(), challenge.terms);
    let private = Surface::private(challenger.id);
    let mut surfaces = enter(tx, actor, terms).await?;
    if surfaces.len() > 1 {
        make_free(tx, &challenger, private.chat, Refusal::OpponentBusy).await?;
        surfaces.push(private);
    }
    surfaces.retain(|surface| game.surface(surface.chat).is_none());
    game.surfaces.extend(surfaces);
    play::apply(tx, game, Some(&actor.player), Move::Accept).await
}

/// A friend's link.
pub async fn join(tx: &mut Transaction, actor: &Actor, id: GameId) -> Result {
    let is_used = match tx.store.game(id).await? {
        Some(game) if game.state().challenge().is_some_and(|c| c.invitee == Invitee::Link) => {
            return begin(tx, actor, game).await;
        }
        Some(game) => game.state().duel().is_some(),
        None => !tx.store.results(id).await?.is_empty(),
    };
    Err(if is_used { Refusal::LinkUsed } else { Refusal::LinkInvalid }.into())
}
