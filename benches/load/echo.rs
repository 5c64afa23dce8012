//! The yardstick: teloxide as it comes, with no database.

use teloxide::prelude::*;

use crate::rig::TOKEN;

#[tokio::main]
pub async fn run(api_url: &str) {
    let bot = Bot::new(TOKEN).set_api_url(api_url.parse().expect("the fake server's URL"));
    let echo = Update::filter_message().endpoint(|bot: Bot, message: Message| async move {
        bot.send_message(message.chat.id, message.text().unwrap_or_default()).await?;
        respond(())
    });
    Dispatcher::builder(bot, echo).build().dispatch().await;
}
