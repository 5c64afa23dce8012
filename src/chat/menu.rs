//! What is on Telegram's command menus.

/// Whom a menu is for. The owners' commands are on none.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Private,
    Members,
    Admins,
}

// The menus, in order; `/help` has the rest. A command's line is `menu-NAME` in the locale files.
const PRIVATE_MENU: &str = "new duel daily learn puzzle think board games hint claim secret giveup \
    cancel review history top stats help settings privacy";
const MEMBERS_MENU: &str = "new duel race tournament daily guess claim answer accept cancel board \
    hint giveup review history top stats help privacy";
/// These follow the members' commands, and their lines are `menu-admin-NAME`.
const ADMINS_MENU: &str = "season exclude include cancel settings";

impl Audience {
    /// The name of each command on its menu, with whether it is there as an admin's.
    pub fn menu(self) -> Vec<(&'static str, bool)> {
        let (everyones, admins) = match self {
            Self::Private => (PRIVATE_MENU, ""),
            Self::Members => (MEMBERS_MENU, ""),
            Self::Admins => (MEMBERS_MENU, ADMINS_MENU),
        };
        let admins: Vec<_> = admins.split_whitespace().collect();
        let everyones = everyones.split_whitespace().filter(|name| !admins.contains(name));
        everyones.map(|name| (name, false)).chain(admins.iter().map(|&name| (name, true))).collect()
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
