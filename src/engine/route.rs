//! Which game a message is for. What `1234` or `0` means depends on the games at hand, and this
//! is the one place that decides.

use crate::{
    game::{ChatId, Game, PlayerId, Table, Thought, duel::Turn},
    input::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Text(Shape),
    Guess,
    Claim,
    Answer,
    GiveUp,
}

/// What a game is waiting for from a player.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Code,
    Answer,
    Secret,
}

/// How strong a game's claim on a message is, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The player is in it, so it can at least say why it can't take the message.
    Explains,
    /// It wants a secret, which a group must not see.
    Warns,
    /// A race takes the guesses of those who have no move to make.
    Race,
    /// It is the player's turn, but too few digits are likelier an answer in another game.
    Mistyped,
    Turn,
}

fn wants(game: &Game, player: PlayerId) -> Option<Want> {
    match game {
        _ if !game.has_player(player) => None,
        Game::Solo(_) | Game::Daily(_) => Some(Want::Code),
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

fn claim(game: &Game, player: PlayerId, chat: ChatId, intent: Intent) -> Option<Claim> {
    use Intent::{Answer, GiveUp, Guess, Text};
    let is_duel = matches!(game, Game::Duel(_));
    Some(match (intent, wants(game, player), game) {
        (GiveUp, _, Game::Challenge(open)) if open.challenger.id == player => Claim::Explains,
        (_, _, Game::Challenge(_)) => return None,
        (Intent::Claim, ..) if !is_duel => return None,
        (Guess | Text(Shape::Code), _, Game::Race(_)) => Claim::Race,
        (_, _, Game::Race(_)) => Claim::Explains,
        (GiveUp, Some(_), _) => Claim::Turn,
        (Guess | Intent::Claim | Text(Shape::Code), Some(Want::Code), _) => Claim::Turn,
        (Answer | Text(Shape::Answer | Shape::Short), Some(Want::Answer), _) => Claim::Turn,
        (Text(Shape::Zero | Shape::Talk), Some(Want::Code | Want::Answer), _) => Claim::Turn,
        (Text(Shape::Short), Some(Want::Code), _) => Claim::Mistyped,
        (Text(Shape::Code), Some(Want::Secret), _) if chat.is_group() => Claim::Warns,
        (Text(Shape::Code), Some(Want::Secret), _) => Claim::Turn,
        _ => Claim::Explains,
    })
}

/// The game with the strongest claim on a message that replies to no board. Among equals, it is
/// the one whose board was shown last.
pub fn route(
    tables: Vec<Table>,
    player: PlayerId,
    chat: ChatId,
    intent: Intent,
) -> Option<(Table, Claim)> {
    let claims = tables.into_iter().filter_map(|table| {
        let claim = claim(&table.game, player, chat, intent)?;
        Some((table, claim))
    });
    claims.max_by_key(|(table, claim)| {
        let is_own = !matches!(table.game, Game::Race(_));
        (*claim, is_own, table.shown_in(chat))
    })
}
