//! Inline mode: what `@bot` offers, and the first press, which begins the game.

use std::time::Duration;

use super::{Read, challenge, redraw};
use crate::{
    chat::{
        ChatRefusal, Context,
        incoming::{Caller, InlineQuery},
        invitation::{Invitation, Invited, start_of_day},
        outgoing::{InlineAnswer, QueryAnswer},
        parse::{self, Options},
        render::{self, BoardState, inline::Offer},
    },
    game::{Contest, GameId, Illegal, Period, Span, Terms, refuse_if},
    store::Settings,
    usecases::{Command, Opponent, RaceOrder, privacy::invitation_seal, view::GameView},
    wording::Renderer,
};

/// It writes nothing: a query comes at every keystroke.
pub async fn query(ctx: &mut Context, query: &InlineQuery) -> Read {
    let chosen = ctx.tx.store.chat(query.user.player.id.private_chat()).await?.settings.language;
    let render = Renderer::new(chosen.unwrap_or(query.user.language), true, ctx.bot);
    let today = start_of_day(ctx.tx.wall);
    let seal = invitation_seal(&mut ctx.tx, query.user.player.id, today).await?;
    let (offers, problem) = match offers(ctx, render, query, &seal) {
        Ok(offers) => (offers, None),
        Err(refusal) => (Vec::new(), Some(render::refusal::toast(render, &refusal))),
    };
    let query = query.id.clone();
    ctx.answers.push(QueryAnswer::Inline(InlineAnswer { query, offers, problem }));
    Ok(None)
}

/// For someone who may not use the bot. It reads nothing of theirs.
pub fn offer_nothing(ctx: &mut Context, query: &InlineQuery, why: Option<ChatRefusal>) {
    let render = Renderer::new(query.user.language, true, ctx.bot);
    let problem = why.map(|refusal| render::refusal::toast(render, &refusal));
    let answer = InlineAnswer { query: query.id.clone(), offers: Vec::new(), problem };
    ctx.answers.push(QueryAnswer::Inline(answer));
}

fn offers(
    ctx: &Context,
    render: Renderer,
    query: &InlineQuery,
    seal: &impl Fn(&str) -> u64,
) -> Result<Vec<Offer>, ChatRefusal> {
    let (named, options) = parse::inline_options(&query.text)?;
    refuse_if(options.private == Some(true), no!("no-only-in-groups"))?;
    let together = options.manual != Some(true);
    let terms =
        challenge::wanted(&options).over(Terms { together, ..Settings::default().terms })?;
    let (duel, username) = match &options.opponent {
        None => (Invited::Duel, None),
        Some(parse::Opponent::Username(name)) => (Invited::Named, Some(name.as_str())),

        Some(parse::Opponent::Bot(level)) => (Invited::Bot(*level), None),
    };
    let (length, clock) = (options.length, options.clock.filter(Option::is_some));
    let suits_a_race = options == Options { length, clock, ..Options::default() };
    let offer = |to| {
        let host = &query.user.player;
        let invitation =
            Invitation::new(host, render.language, (to, terms), ctx.tx.wall, username, seal);
        render::inline::offer(render, host, &invitation, username)
    };
    let kinds = [
        (named != Some(Contest::Race) || !suits_a_race).then_some(duel),
        (suits_a_race && named != Some(Contest::Duel)).then_some(Invited::Race),
    ];
    Ok(kinds.into_iter().flatten().map(offer).collect())
}

pub async fn accept(ctx: &mut Context, caller: &mut Caller, invitation: &Invitation) -> Read {
    let seal = invitation_seal(&mut ctx.tx, invitation.host.id, invitation.made()).await?;
    let is_sealed = invitation.is_sealed(caller.player.username.as_deref(), seal);
    // The count is kept until the invitation has lapsed, and is undone by a refusal.
    let last_day = ctx.tx.calendar.day(invitation.made() + Duration::from_hours(9 * 24));
    let lapsed = Period::of(Span::Day, last_day);
    let is_unused = ctx.tx.store.use_quota(lapsed, caller.here().0.cast_unsigned(), 1).await?
        && ctx.tx.store.games_in(caller.here()).await?.is_empty();
    let is_host = caller.player.id == invitation.host.id;
    let command = match invitation.to {
        _ if !caller.here().is_inline() || invitation.has_lapsed(ctx.tx.wall) => {
            Err(Illegal::Outdated)
        }
        _ if !is_unused => Err(Illegal::ChallengeTaken),
        Invited::Named if !is_sealed => Err(Illegal::NotInvited),
        _ if !is_sealed => Err(Illegal::Outdated),
        Invited::Duel | Invited::Named => {
            Ok(Command::AcceptFrom(invitation.host.clone(), invitation.terms))
        }
        Invited::Bot(level) if is_host => {
            Ok(Command::Duel(Opponent::Bot(level), invitation.terms.into()))
        }
        Invited::Bot(_) => Err(Illegal::NotAPlayer),
        Invited::Race => Ok(Command::StartRace(RaceOrder {
            length: Some(invitation.terms.length),
            clock: invitation.terms.clock,
            starter: Some(invitation.host.clone()),
        })),
    }?;
    caller.chat.settings.language = Some(invitation.language);

    Ok(Some(command))
}

pub async fn result(ctx: &mut Context, caller: &Caller, game: GameId) -> Read {
    let is_its_message =
        ctx.tx.store.results(game).await?.iter().any(|it| it.chat == caller.here());
    let is_free =
        caller.here().is_inline() && ctx.tx.store.games_in(caller.here()).await?.is_empty();
    let results = ctx.tx.store.named_results(game).await?;
    let view = GameView::finished(game, &results, None).filter(|_| is_its_message && is_free);
    let view = view.ok_or(Illegal::Outdated)?;
    redraw(ctx, caller, render::game(ctx.renderer(caller), &view, BoardState::default()))
}
