//! `play --web`: the Mini App in a browser on this machine, with no Telegram.

use std::{
    io::{self, Write},
    net::SocketAddr,
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, ensure};
use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::{
    app,
    tasks::{Tasks, cause_of_death, until_ended},
    workers,
    writer::Writer,
};
use crate::{
    chat::outgoing::{Delivery, OutboxChange},
    engine::{
        Options, Request, clock::Clock, limiter::Limiter, monitor::Monitor, pool::Pool,
        request::Inbox,
    },
    telegram::sender::SendBatch,
    terminal,
    usecases::viewers::Viewers,
    web::{self, SignIn},
};

const TICK: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Play in a browser instead, at the address that is printed
    #[arg(long)]
    pub web: bool,
    /// The loopback address for --web
    #[arg(long, value_name = "ADDRESS", requires = "web", default_value = app::USUAL_ADDRESS)]
    listen: SocketAddr,
}

pub async fn play(
    Args { listen, .. }: Args,
    game: terminal::Args,
    clock: Clock,
    stop: CancellationToken,
) -> Result<()> {
    ensure!(
        listen.ip().is_loopback(),
        "--listen must be a loopback address such as {}, since `play --web` asks for no password",
        app::USUAL_ADDRESS
    );
    let port = app::bind(listen, "--listen").await?;
    let origin = format!("http://{}", port.local_addr()?);
    let (viewers, pool) = (Viewers::default(), Pool::start());
    let options = Options { viewers: viewers.clone(), ..Options::local() };
    let bot = options.bot;
    let (engine, unfinished) = game.start_engine(options, &clock).await?;

    let ((inbox, requests), (to_sender, batches)) =
        (mpsc::unbounded_channel(), mpsc::unbounded_channel());
    let (inbox, monitor, mut tasks) = (Inbox(inbox), Arc::new(Monitor::new()), Tasks::new());
    monitor.database.set(true);
    let workers = workers::start(&mut tasks, None, &pool, &inbox);
    let writer =
        Writer { engine, clock: clock.clone(), monitor: monitor.clone(), to_sender, workers };
    writer.hand_out(unfinished);
    let close = CancellationToken::new();
    let writing = tasks.spawn(writer.run(requests, close.clone()));
    tasks.spawn(discard(batches, inbox.clone(), clock.clone()));
    inbox.commit(Request::Tick { after_gap: true }, monitor.busy()).await;
    tasks.spawn(tick(inbox.clone()));

    let _ = writeln!(io::stdout(), "Open {origin}/ in a browser. Ctrl-C stops the game.");
    let options = web::Options {
        sign_in: SignIn::Local { origin, language: game.language() },
        bot,
        clock,
        monitor,
        inbox: watch::channel(Some(inbox)).1,
        viewers,
        limiter: Limiter::default(),
        limits_requests: false,
        pool,
    };
    tokio::select! {
        never = app::serve(port, None, options.into()) => match never {},
        Some(ended) = tasks.join_next() => return Err(cause_of_death(&mut tasks, ended).await),
        () = stop.cancelled() => {}
    }
    close.cancel();
    until_ended(&mut tasks, &writing).await;
    Ok(())
}

async fn tick(inbox: Inbox) -> Result<()> {
    loop {
        tokio::time::sleep(TICK).await;
        inbox.tell(Request::Tick { after_gap: false }, None);
    }
}

/// There is no chat, so every player is one whom the bot can't write to.
async fn discard(
    mut batches: mpsc::UnboundedReceiver<SendBatch>,
    inbox: Inbox,
    clock: Clock,
) -> Result<()> {
    while let Some(batch) = batches.recv().await {
        for change in batch.outbox {
            if let OutboxChange::Send(message) = change {
                let delivery =
                    message.prompt.map_or(Delivery::Skipped, |_| Delivery::ChatUnreachable);
                inbox.tell(Request::Report(message.report(delivery, clock.now())), None);
            }
        }
    }
    Ok(())
}
