//! What the button for each action of a view says.

use super::Renderer;
use crate::usecases::view::{
    Action::{self, *},
    Board, GameView,
};

/// It is empty for an action that is made on a keypad, or by a choice of buttons.
pub fn label(render: Renderer, view: &GameView, action: &Action) -> String {
    let is_puzzle = matches!(&view.board, Board::Finished(board) if !board.clues.is_empty());
    let (mark, words) = match action {
        Guess | Claim | SetSecret | TellNumber => Default::default(),
        Answer { .. } | SetTerms(_) | PlayBot(_) => Default::default(),
        Correct { .. } => ("✏️ ", t!(render, "button-correct")),
        ShowSecret => ("👁 ", t!(render, "button-my-secret")),
        OwnBoard => ("👁 ", t!(render, "button-my-rows")),
        TakeBack { .. } => ("", t!(render, "button-take-back")),
        Hint { is_free: true, .. } => ("", t!(render, "button-free-hint")),
        Hint { .. } => ("", t!(render, "button-hint")),
        Insist { guess, .. } => ("", t!(render, "button-insist", guess = guess.to_string())),
        GiveUp(_) => ("🏳️ ", t!(render, "button-give-up")),
        Stop | StopRace => ("🏳️ ", t!(render, "button-stop")),
        Restart(_) => ("🏳️ ", t!(render, "button-restart")),
        GiveUpRival(_) => ("", t!(render, "button-give-up-other")),
        ClaimWin => ("🏁 ", t!(render, "button-claim-win")),
        GoOn => ("🔍 ", t!(render, "button-go-on")),
        Rules => ("📖 ", t!(render, "button-rules")),
        Accept => ("✅ ", t!(render, "button-accept")),
        Decline => ("❌ ", t!(render, "button-decline")),
        Withdraw => ("❌ ", t!(render, "button-cancel")),
        Invite => ("", t!(render, "button-send-link")),
        SeekAgain(_) => ("🔁 ", t!(render, "button-ask-again")),
        Again if is_puzzle => ("🔁 ", t!(render, "button-next-puzzle")),
        Again | Start(..) => ("🔁 ", t!(render, "button-again")),
        Rematch => ("🔁 ", t!(render, "button-rematch")),
        PlaySolo => ("", t!(render, "button-solo")),
        Review => ("", t!(render, "button-review")),
        Share(..) => ("📤 ", t!(render, "button-share")),
        Solution => ("🔎 ", t!(render, "button-solution")),
        Standings => ("", t!(render, "button-top")),
        Remind => ("🔔 ", t!(render, "button-remind")),
        Tournament(_) => ("🏟 ", t!(render, "tournament-title")),
    };
    format!("{mark}{words}")
}
