//! What Telegram sends, in all its shapes.
