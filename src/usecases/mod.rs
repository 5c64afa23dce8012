//! What can be done: start a game, move, give up, find an opponent, be ranked, be forgotten.
//!
//! [`execute`] takes a [`Command`] and gives [`Event`]s or a [`Refusal`]. Nothing here knows how a
//! command was typed, or how its events are shown. What only reads is a plain function.

pub mod access;
mod calculation;
mod calendar;
mod challenge;
mod command;
mod daily;
mod ending;
pub mod history;
mod interruption;
mod key;
pub mod leaderboard;
pub mod membership;
pub mod moderation;
pub mod page;
mod play;
pub mod privacy;
pub mod progress;
mod puzzle;
pub mod query;
mod race;
mod refusal;
pub mod reminder;
pub mod replay;
pub mod review;
pub mod season;
pub mod skill;
mod start;
mod supergroup;
mod tally;
mod timeline;
pub mod tournament;
mod transaction;
pub mod view;
pub mod viewers;

pub use self::{
    access::Access,
    calculation::{Calculation, Output},
    calendar::Calendar,
    command::{Actor, Command, Departure, Event, News, Opponent, Podium, TournamentCommand, User},
    key::InstallationKey,
    race::RaceOrder,
    refusal::{Error, Refusal, Result},
    timeline::Timeline,
    transaction::Transaction,
};
use crate::game::{Illegal, duel::Side};

/// With no actor, the command is the system's. After an error the caller undoes what was written.
pub async fn execute(
    tx: &mut Transaction,
    actor: Option<&Actor>,
    command: Command,
) -> Result<Vec<Event>> {
    tx.events.clear();
    carry_out(tx, actor, command).await?;
    Ok(std::mem::take(&mut tx.events))
}

async fn carry_out(tx: &mut Transaction, actor: Option<&Actor>, command: Command) -> Result {
    let player = actor.ok_or(Illegal::NotAPlayer);
    match command {
        Command::StartSolo(length) => start::solo(tx, player?, length).await,
        Command::Restart(game, start) => {
            start::give_up_for_another(tx, player?, game).await?;
            Box::pin(carry_out(tx, actor, *start)).await
        }
        Command::StartThink(length) => start::think(tx, player?, length).await,
        Command::StartRace(order) => race::start(tx, player?, order, None).await,
        Command::TakeRaceBoard(game) => race::take_board(tx, player?, game).await,
        Command::StartDaily { group } => daily::start(tx, player?, group).await,
        Command::JoinDaily => daily::invite(tx, player?).await,
        Command::Duel(Opponent::Bot(level), wanted) => {
            let terms = wanted.over(player?.settings.terms)?;
            challenge::duel_bot(tx, player?, (level, Side::First), terms).await
        }
        Command::Duel(Opponent::Human(invitee), wanted) => {
            challenge::seek(tx, player?, invitee, wanted.over(player?.settings.terms)?).await
        }
        Command::Accept(game) => challenge::accept(tx, player?, game).await,
        Command::AcceptFrom(host, terms) => challenge::accept_from(tx, player?, host, terms).await,
        Command::Join(game) => challenge::join(tx, player?, game).await,
        Command::Play { game, made } => play::play(tx, player?, game, made).await,
        Command::Hint { game, step } => play::hint(tx, player?, game, step).await,
        Command::Show(game) => play::show(tx, player?, game).await,
        Command::PlayAgain(game) => replay::again(tx, player?, game).await,
        Command::Closed(game, of) => page::closed(tx, game, of).await,
        Command::Open(pass) => page::open(tx, player?, pass).await,
        Command::Act(pass, attempt, made) => page::act(tx, player?, pass, attempt, made).await,
        Command::SaveNotes(pass, notes) => page::save_notes(tx, player?, pass, &notes).await,
        Command::KeepProgress(games, lost) => progress::keep(tx, player?.id(), &games, &lost).await,
        Command::Review(wanted) => review::review(tx, player?, wanted).await,
        Command::StartLesson(length) => start::lesson(tx, player?, length).await,
        Command::StartPuzzle(level) => puzzle::order(tx, player?, level).await,
        Command::ShowClimb(game) => skill::show_climb(tx, game).await,
        Command::StartShared(game) => start::shared(tx, player?, game).await,
        Command::Calculated(done) => calculation::finish(tx, done.0, done.1).await,
        Command::Remind(is_wanted) => reminder::set(tx, player?, is_wanted).await,
        Command::SendReminder(player) => reminder::send(tx, player).await,
        Command::Tournament(command) => tournament::execute(tx, actor, command).await,
        Command::Hide(hidden) => privacy::hide(tx, player?, hidden).await,
        Command::Forget => privacy::forget(tx, player?).await,
        Command::Ban(other, is_banned) => moderation::ban(tx, player?, other, is_banned).await,
        Command::Exclude(other, is_excluded) => {
            moderation::exclude(tx, player?, other, is_excluded).await
        }
        Command::CallOff(game) => moderation::call_off(tx, player?, game).await,
        Command::StopRace(game) => race::stop(tx, player?, game).await,
        Command::CloseSeason => season::close(tx, player?).await,
        Command::System(game, made) => play::by_system(tx, game, made).await,
        Command::Left { chat, player, by, how } => {
            membership::left(tx, chat, player, by, how).await
        }
        Command::CutOff { games, by } => interruption::cut_off(tx, games, by).await,
        Command::CheckDeadline(game) => play::check_deadline(tx, game).await,
        Command::Migrate { from, to } => supergroup::migrate(tx, from, to).await,
    }
}
