//! The chat commands.

use teloxide::utils::command::BotCommands;

use super::parse;

/// Arguments stay text, since what they mean depends on the games at hand.
#[derive(BotCommands, Clone, Copy, Debug, PartialEq, Eq)]
#[command(rename_rule = "lowercase")]
pub enum SlashCommand {
    Start,
    New,
    Duel,
    #[command(alias = "g")]
    Guess,
    Claim,
    Answer,
    Accept,
    Cancel,
    Secret,
    Board,
    Games,
    Hint,
    GiveUp,
    Think,
    Daily,
    Race,
    Tournament,
    Learn,
    Puzzle,
    Review,
    History,
    #[command(alias = "leaderboard")]
    Top,
    Stats,
    Rules,
    Help,
    Settings,
    Privacy,
    Forget,
    Season,
    Exclude,
    Include,
    Ban,
    Unban,
    Usage,
}

/// What a message says.
#[derive(Clone)]
pub enum Said {
    Command(SlashCommand, String),
    /// A command that we don't have, and whether it carried our name.
    UnknownCommand {
        for_us: bool,
    },
    /// A command with another bot's name on it.
    ForAnotherBot,
    /// Empty for a sticker, a photo and the like.
    Text(String),
}

impl Said {
    pub fn read(text: &str, bot: &str) -> Self {
        let Some(typed) = parse::command(text) else { return Self::Text(text.to_owned()) };
        if typed.bot.as_ref().is_some_and(|named| !named.eq_ignore_ascii_case(bot)) {
            return Self::ForAnotherBot;
        }
        match SlashCommand::named(&typed.name) {
            Some(command) => Self::Command(command, typed.argument),
            None => Self::UnknownCommand { for_us: typed.bot.is_some() },
        }
    }
}

impl SlashCommand {
    pub fn is_a_move(self) -> bool {
        matches!(self, Self::Guess | Self::Claim | Self::Answer | Self::Secret)
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::parse(&format!("/{name}"), "").ok()
    }

    pub fn takes_no_options(self) -> bool {
        use SlashCommand::{
            Accept, Board, Cancel, Daily, Forget, Games, GiveUp, Help, Hint, Privacy, Rules,
        };
        [Accept, Board, Cancel, Daily, Forget, Games, GiveUp, Help, Hint, Privacy, Rules]
            .contains(&self)
    }

    /// Whether it is about a game that is under way.
    pub fn is_in_game(self) -> bool {
        use SlashCommand::{Answer, Board, Claim, GiveUp, Guess, Hint};
        [Answer, Board, Claim, GiveUp, Guess, Hint].contains(&self)
    }

    /// Whether it makes sense from an anonymous admin or a channel.
    pub fn needs_no_player(self) -> bool {
        use SlashCommand::{Exclude, Help, Include, Privacy, Rules, Season, Settings, Start};
        [Exclude, Help, Include, Privacy, Rules, Season, Settings, Start].contains(&self)
    }

    /// Whether only the bot's owners may use it.
    pub fn is_for_owners(self) -> bool {
        matches!(self, Self::Ban | Self::Unban | Self::Usage)
    }
}
