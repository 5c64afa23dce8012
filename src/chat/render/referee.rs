//! The pages on which an admin voids a tournament's duel or drops a player, and what is said then.

use super::{
    Button, Content,
    tournament::{button, list, title},
};
use crate::{
    chat::callback::{Callback, TournamentCallback},
    game::{
        GameId, Player,
        tournament::{Encounter, Tournament},
    },
    wording::{Renderer, lines, tournaments::stage, when},
};

const BUTTONS_IN_A_ROW: usize = 8;

/// The buttons carry numbers, since `/forget` can erase a name only from a waiting message's text.
pub fn entrants(render: Renderer, id: GameId, tournament: &Tournament) -> Content {
    let entrants = tournament.entrants();
    let names = (1..).zip(&entrants).map(|(at, player)| format!("{at}. {}", render.name(player)));
    let title = title(render, stage(render, tournament));
    let content = render.content([title, list(render, names), t!(render, "referee-choose")]);
    let button = |entrant: usize| {
        let action = Callback::Tournament(id, TournamentCallback::Entrant(entrant));
        Button::new((entrant + 1).to_string(), action)
    };
    let buttons: Vec<_> = (0..entrants.len()).map(button).collect();
    content.rows(buttons.chunks(BUTTONS_IN_A_ROW).map(<[_]>::to_vec))
}

/// One entrant's duels. None if there is no such entrant.
pub fn entrant(
    render: Renderer,
    id: GameId,
    tournament: &Tournament,
    entrant: usize,
) -> Option<Content> {
    let name = render.name(tournament.entrants().get(entrant)?);
    let duels: Vec<_> = tournament.encounters(entrant).collect();
    let line = |Encounter { round, opponent, points, is_void }: &Encounter| {
        let score = points.map_or("⏳".into(), |[own, other]| format!("{own}:{other}"));
        let duel = t!(render, "referee-duel", round = *round, name = render.name(opponent), score);
        duel + &when(*is_void, || format!(" · {}", t!(render, "referee-void")))
    };
    let content =
        render.content([name, lines(duels.iter().map(line)), t!(render, "referee-explained")]);
    let voids = duels.iter().filter(|duel| !duel.is_void).map(|&Encounter { round, .. }| {
        let label = t!(render, "button-void-duel", round);
        [button(id, label, "🤝", TournamentCallback::Void { entrant, round })]
    });
    let drop =
        button(id, t!(render, "button-drop-player"), "🚫", TournamentCallback::Drop(entrant));
    let back = button(id, t!(render, "button-other-player"), "◀️", TournamentCallback::BackToList);
    let drop = tournament.may_drop(entrant).then_some(drop);
    Some(content.rows(voids).row(drop).row([back]))
}

pub fn voided(render: Renderer, round: usize, players: &[Player; 2]) -> String {
    let [first, second] = players.each_ref().map(|player| render.name(player));
    t!(render, "referee-voided", round, first, second)
}

pub fn dropped(render: Renderer, player: &Player) -> String {
    t!(render, "referee-dropped", name = render.name(player))
}
