//! `/help`: one short page, with the rest behind buttons.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, HelpPage, Menu},
    wording::Renderer,
};

pub fn page(render: Renderer, page: HelpPage) -> Content {
    let to = |label, page| Button::new(label, Callback::Help(page));
    let text = match page {
        HelpPage::First => {
            return render
                .content([t!(render, "help")])
                .row([
                    to(t!(render, "button-help-games"), HelpPage::Games),
                    to(t!(render, "button-help-duels"), HelpPage::Duels),
                ])
                .row([
                    to(t!(render, "button-help-results"), HelpPage::Results),
                    to(t!(render, "button-help-groups"), HelpPage::Groups),
                ])
                .row([super::info::opener(render, Menu::Rules)]);
        }
        HelpPage::Games => t!(render, "help-games"),
        HelpPage::Duels => t!(render, "help-duels"),
        HelpPage::Results => t!(render, "help-results"),
        HelpPage::Groups => t!(render, "help-groups"),
    };
    render.content([text]).row([to(t!(render, "button-back"), HelpPage::First)])
}
