//! What is on Telegram's command menus.

/// Whom a menu is for. The owners' commands are on none.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Private,
    Members,
    Admins,
}

// The menus, in order; `/help` has the rest. A command's line is `menu-NAME` in the locale files.
const PRIVATE_MENU: &str = "new duel daily learn top rules help settings";
const MEMBERS_MENU: &str = "new duel race daily board top rules help";
/// These follow the members' commands, and their lines are `menu-admin-NAME`.
const ADMINS_MENU: &str = "season settings";

impl Audience {
    /// The name of each command on its menu, with whether it is there as an admin's.
    pub fn menu(self) -> Vec<(&'static str, bool)> {
        let (everyones, admins) = match self {
            Self::Private => (PRIVATE_MENU, ""),
            Self::Members => (MEMBERS_MENU, ""),
            Self::Admins => (MEMBERS_MENU, ADMINS_MENU),
        };
        let admins = admins.split_whitespace().map(|name| (name, true));
        everyones.split_whitespace().map(|name| (name, false)).chain(admins).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::command::SlashCommand;

    #[test]
    fn every_entry_of_a_menu_is_a_command() {
        for audience in [Audience::Private, Audience::Members, Audience::Admins] {
            for (name, _) in audience.menu() {
                assert!(SlashCommand::named(name).is_some(), "{name}");
            }
        }
    }
}
