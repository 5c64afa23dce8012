//! How well a message suits each game at hand. What `1234` or `0` means depends on that.

use super::shown;
use crate::{
    chat::{incoming::Caller, parse::Shape},
    game::{Game, PlayerId, Thought, duel::Turn},
    store::{Asked, LiveGame},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Text(Shape),
    /// By its command, or by the question that it replies to.
    Named(Asked),
    GiveUp,
}

/// What a game is waiting for from a player.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Code,
    Answer,
    Secret,
}

/// How well a message suits a game, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The player is in it, so it can at least say why it can't take the message.
    Explains,
    /// A race takes the guesses of those who have no move to make.
    Race,
    /// It is the player's turn, but too few digits are likelier an answer in another game.
    Mistyped,
    Turn,
    /// Whatever a keeper says while their clock runs may be a misspelt answer.
    Awaited,
}

fn wants(game: &Game, player: PlayerId) -> Option<Want> {
    match game {
        _ if !game.has_player(player) => None,
        Game::Solo(_) => Some(Want::Code),
        Game::Think(think) if think.thought == Thought::Stumped => Some(Want::Code),
        Game::Think(_) => Some(Want::Answer),
        Game::Race(_) | Game::Challenge(_) => None,
        Game::Duel(duel) => {
            let (board, side) = (duel.board(), duel.board().side_of(player)?);
            match board.turn() {
                _ if board.may_correct(side) => Some(Want::Answer),
                _ if !board.awaits(side) => None,
                Turn::Secrets => Some(Want::Secret),
                Turn::Answer(_) => Some(Want::Answer),
                Turn::Guess | Turn::Over(_) => Some(Want::Code),
            }
        }
    }
}

fn fit(game: &Game, player: PlayerId, intent: Intent) -> Option<Fit> {
    use Asked::{Answer, Claim, Guess};
    use Intent::{GiveUp, Named, Text};
    let is_duel = matches!(game, Game::Duel(_));
    Some(match (intent, wants(game, player), game) {
        (GiveUp, _, Game::Challenge(open)) if open.challenger.id == player => Fit::Explains,
        (_, _, Game::Challenge(_)) => return None,
        (Named(Claim), ..) if !is_duel => return None,
        (Named(Guess) | Text(Shape::Code), _, Game::Race(_)) => Fit::Race,
        (_, _, Game::Race(_)) => Fit::Explains,
        (GiveUp, Some(_), _) => Fit::Turn,
        (Named(Guess | Claim) | Text(Shape::Code), Some(Want::Code), _) => Fit::Turn,
        (Named(Answer) | Text(Shape::Answer | Shape::Short), Some(Want::Answer), _) => Fit::Turn,
        (Text(Shape::Talk), Some(Want::Answer), _) if game.awaits(player) => Fit::Awaited,
        (Text(Shape::Zero | Shape::Talk), Some(Want::Code | Want::Answer), _) => Fit::Turn,
        (Text(Shape::Short), Some(Want::Code), _) => Fit::Mistyped,
        // Also in a group, where it is refused: as a move in an older game it would be given away.
        (Text(Shape::Code), Some(Want::Secret), _) => Fit::Turn,
        _ => Fit::Explains,
    })
}

/// The game that best suits a message which replies to no board. Among equals, it is the one whose
/// board was shown last.
pub fn best(games: Vec<LiveGame>, caller: &Caller, intent: Intent) -> Option<(LiveGame, Fit)> {
    let player = caller.player.id;
    // A race that they are in is like any game of theirs, unless a duel waits for them.
    let is_duelling = games.iter().any(|game| game.state().awaits(player));
    let is_racing = |game: &LiveGame| {
        let race = game.state().race().filter(|_| !is_duelling && game.state().is_turn_of(player));
        race.is_some_and(|race| race.is_racing(player) || !caller.in_group())
    };
    let ranked = games.into_iter().filter_map(|game| {
        let fit = match fit(game.state(), player, intent)? {
            Fit::Race if is_racing(&game) => Fit::Turn,
            _ if is_racing(&game) && intent == Intent::GiveUp => Fit::Turn,
            fit => fit,
        };
        let is_played_here = intent == Intent::GiveUp || !game.is_scoreboard(caller.here());
        Some((game, if is_played_here { fit } else { Fit::Explains }))
    });
    ranked.max_by_key(|(game, fit)| {
        let is_own = game.state().race().is_none() || is_racing(game);
        (*fit, is_own, shown(game, caller))
    })
}
