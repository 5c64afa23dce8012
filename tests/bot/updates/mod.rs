//! What Telegram sends, in all its shapes.

mod bytes;
mod senders;
mod threads;
mod unknown;
