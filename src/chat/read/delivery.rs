//! What the fate of a message means for its game.

use crate::{
    chat::{
        Context,
        outgoing::{Delivery, Report},
    },
    game::Move,
    usecases::Command,
};

pub fn read(ctx: &Context<'_>, report: &Report) -> Option<Command> {
    let made = match report.delivery {
        Delivery::ChatUnreachable => return Some(Command::Unreachable(report.chat)),
        Delivery::TopicClosed => Move::Unreachable,
        // A dropped prompt starts the clock too, or the duel would never end.
        Delivery::Sent(_) | Delivery::Dropped => {
            Move::Delivered { prompt: report.prompt?, at: ctx.tx.timeline.moment(report.at) }
        }
        Delivery::Skipped => return None,
    };
    Some(Command::System(report.about?.game, made))
}
