//! The dispatcher's routes. A handler only turns an update into a request, and so cannot fail.

use std::{convert::Infallible, time::Duration};

use anyhow::Result;
use teloxide::{
    Bot,
    dispatching::{Dispatcher, UpdateFilterExt},
    dptree,
    error_handlers::IgnoringErrorHandlerSafe,
    types::Update,
};
use tokio::sync::mpsc;

use super::{
    Identity, Intake,
    failure::{self, Failure},
    listener::Listener,
    trim::Extra,
    updates,
};
use crate::engine::Request;

/// More than a poll brings, so that a whole one reaches the engine as one batch.
const QUEUE: usize = 256;

pub async fn run(
    bot: Bot,
    me: Identity,
    intake: Intake,
    mut incoming: mpsc::UnboundedReceiver<Update>,
) -> Result<()> {
    let routes = dptree::entry()
        .branch(Update::filter_message().endpoint(route(updates::message, &me, &intake)))
        .branch(Update::filter_edited_message().endpoint(route(updates::edit, &me, &intake)))
        .branch(Update::filter_callback_query().endpoint(route(updates::press, &me, &intake)))
        .branch(Update::filter_inline_query().endpoint(route(updates::inline_query, &me, &intake)))
        .branch(Update::filter_my_chat_member().endpoint(route(updates::member, &me, &intake)))
        .branch(Update::filter_chat_member().endpoint(route(updates::member, &me, &intake)));
    let mut dispatcher = Dispatcher::builder(bot, routes)
        // One worker keeps updates in the order of their arrival, across chats too.
        .distribution_function(|_| None::<()>)
        .worker_queue_size(QUEUE)
        // The stock one would give no receipt, and log the update.
        .default_handler(move |update| {
            intake.pass_on(update.id, |_| None);
            std::future::ready(())
        })
        .build();

    // It begins with a `getMe` of its own, which may fail like any call.
    let errors = IgnoringErrorHandlerSafe::new;
    while let Err(error) =
        dispatcher.try_dispatch_with_listener(Listener(&mut incoming), errors()).await
    {
        match Failure::from(error) {
            Failure::BadToken => return Err(failure::bad_token()),
            failure => tokio::time::sleep(failure.wait(Duration::from_secs(1))).await,
        }
    }
    Ok(())
}

type Handled = std::future::Ready<Result<(), Infallible>>;

/// A handler that reads one kind of update, and passes its request on.
fn route<T: 'static>(
    read: fn(T, Extra, &Identity) -> Option<Request>,
    me: &Identity,
    intake: &Intake,
) -> impl Fn(T, Update) -> Handled + Send + Sync + use<T> {
    let (me, intake) = (me.clone(), intake.clone());
    move |content, update| {
        intake.pass_on(update.id, |extra| read(content, extra, &me));
        std::future::ready(Ok(()))
    }
}
