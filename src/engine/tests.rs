//! A submitter that is no chat: it names its game, and waits for the outcome.

use super::*;
use crate::{
    game::{Board, Forfeit, Illegal, Invitee, Move, Name, Player, PlayerId, Snapshot},
    store::{Database, Settings, Surface},
    usecases::{Actor, Command, Opponent},
};

async fn engine() -> Engine {
    let store = Store::open_now(&Database::Memory).await.unwrap();
    let options = Options {
        bot: "bot".into(),
        app: App::default(),
        has_inline_mode: false,
        owner: Owner::Terminal,
        access: Access::default(),
        time_zone: Tz::UTC,
        limits_users: false,
    };
    Engine::start(store, options, Time(0)).await.unwrap().0
}

async fn submit(engine: &mut Engine, id: i64, command: Command) -> Outcome {
    let player = Player { id: PlayerId(id), name: Name::new("Ann") };
    let actor = Actor {
        surface: Surface::private(player.id),
        person: player.into(),
        settings: Settings::default(),
    };
    let input = engine.admit(None, Request::Command(Some(Box::new(actor)), command), Time(0));
    engine.apply(&[input], Time(0)).await.unwrap().outcomes.remove(0)
}

fn secrets(snapshot: &Snapshot) -> [Option<String>; 2] {
    let Board::Duel(_, secrets) = &snapshot.board else { panic!("not a duel") };
    secrets.0.map(|secret| secret.map(String::from))
}

#[tokio::test]
async fn a_submitter_gets_their_own_snapshot_or_the_refusal() {
    let engine = &mut engine().await;
    let link = Command::Duel(Opponent::Human(Invitee::Link), Settings::default().terms);
    let game = submit(engine, 1, link).await.unwrap().unwrap().id;
    let joined = submit(engine, 2, Command::Join(game)).await.unwrap().unwrap();
    let play = |made| Command::Play { game, made };
    let set = |secret: &str| play(Move::SetSecret(secret.parse().unwrap()));

    let first = submit(engine, 1, set("1574")).await.unwrap().unwrap();
    assert_eq!((first.version, secrets(&first)), (joined.version + 1, [None, Some("1574".into())]));
    let outsider = submit(engine, 3, set("5391")).await;
    assert_eq!(outsider.err(), Some(Illegal::NotAPlayer.into()));

    let second = submit(engine, 2, set("5391")).await.unwrap().unwrap();
    assert_eq!(secrets(&second), [Some("5391".into()), None]);
    let ended = submit(engine, 2, play(Move::Forfeit(Forfeit::GaveUp))).await.unwrap().unwrap();
    assert_eq!(secrets(&ended), [Some("5391".into()), Some("1574".into())]);
}
