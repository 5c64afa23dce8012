//! What Telegram's errors mean for us.

use std::{error::Error as _, time::Duration};

use teloxide::{ApiError, RequestError};

use crate::game::ChatId;

/// Safe to log: it holds neither the token, which is in every URL, nor a response's body.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("too many requests; asked to wait {0:?}")]
    RetryAfter(Duration),
    #[error("{0}")]
    Transient(String),
    #[error("the token was rejected")]
    BadToken,
    #[error("the group is now a supergroup")]
    Migrated(ChatId),
    #[error("{0}")]
    ChatUnreachable(String),
    #[error("the topic is closed")]
    TopicClosed,
    #[error("the topic is gone")]
    TopicGone,
    #[error("the edit changes nothing")]
    NotModified,
    #[error("the message to edit is gone")]
    NothingToEdit,
    #[error("{0}")]
    Refused(String),
}

pub fn bad_token() -> anyhow::Error {
    anyhow::anyhow!(
        "Telegram rejected the token: check TELOXIDE_TOKEN, or get a new one from @BotFather"
    )
}

impl Failure {
    /// teloxide drops the error code and knows only some descriptions, so they are read here.
    pub fn from_description(description: &str) -> Self {
        let text = description.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        if text.starts_with("unauthorized") {
            Self::BadToken
        } else if says(&["topic_closed"]) {
            Self::TopicClosed
        } else if says(&["message thread not found", "topic_deleted"]) {
            Self::TopicGone
        } else if says(&["message is not modified"]) {
            Self::NotModified
        } else if says(&[
            "message to edit not found",
            "message not found",
            "message_id_invalid",
            "message can't be edited",
        ]) {
            Self::NothingToEdit
        } else if says(&[
            "bot was blocked",
            "user is deactivated",
            "chat not found",
            "bot was kicked",
            "bot can't initiate conversation",
            "bot is not a member",
            "group chat was deleted",
            "rights to send text messages",
            "no rights to send a message",
            "have no write access",
            "chat_write_forbidden",
            "chat_restricted",
            "chat_send_plain_forbidden",
            "channel_private",
        ]) {
            Self::ChatUnreachable(description.to_owned())
        } else if says(&["failed to resolve host"]) {
            // Telegram's own look-up of the webhook's name, which may work the next time.
            Self::Transient(description.to_owned())
        } else if text.starts_with("bad request") || text.starts_with("forbidden") {
            Self::Refused(description.to_owned())
        } else {
            Self::Transient(description.to_owned())
        }
    }

    /// How long to wait before trying again, given our own back-off.
    pub fn wait(&self, back_off: Duration) -> Duration {
        if let Self::RetryAfter(wait) = self { *wait } else { back_off }
    }

    /// Its label among the metrics.
    pub fn class(&self) -> &'static str {
        match self {
            Self::RetryAfter(_) => "flood",
            Self::Transient(_) => "network",
            Self::Migrated(_) => "migrated",
            Self::ChatUnreachable(_) | Self::TopicClosed => "unreachable",
            Self::TopicGone | Self::NotModified | Self::NothingToEdit => "gone",
            Self::Refused(_) | Self::BadToken => "refused",
        }
    }

    pub fn not_the_api() -> Self {
        Self::Transient("the response isn't the Bot API's".into())
    }
}

impl From<&reqwest::Error> for Failure {
    /// Only the innermost cause: the outer ones quote the URL.
    fn from(error: &reqwest::Error) -> Self {
        let cause = std::iter::successors(error.source(), |&cause| cause.source()).last();
        Self::Transient(cause.map_or("network error".into(), ToString::to_string))
    }
}

impl From<RequestError> for Failure {
    fn from(error: RequestError) -> Self {
        match error {
            RequestError::RetryAfter(wait) => Self::RetryAfter(wait.duration()),
            RequestError::MigrateToChatId(chat) => Self::Migrated(ChatId(chat.0)),
            RequestError::Api(ApiError::InvalidToken) => Self::BadToken,
            RequestError::Api(ApiError::Unknown(description)) => {
                Self::from_description(&description)
            }
            RequestError::Api(known) => Self::from_description(&known.to_string()),
            RequestError::Network(error) => Self::from(&*error),
            RequestError::InvalidJson { .. } => Self::not_the_api(),
            RequestError::Io(error) => Self::Transient(error.to_string()),
        }
    }
}
