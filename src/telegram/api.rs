//! Bot API calls whose results are read into our own types, which have only the fields that we
//! need. teloxide's fail on anything newer than they are, and take longer to parse than a move
//! takes to play.

use std::{marker::PhantomData, time::Duration};

use chrono::DateTime;
use reqwest::header::DATE;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use teloxide::{
    Bot, RequestError,
    requests::{JsonRequest, MultipartPayload, MultipartRequest, Payload},
    types::InputFile,
};

use super::Failure;
use crate::{engine::clock::Clock, game::Time};

/// One of teloxide's payloads, with the parameters that it lacks, and `T` for its result.
#[derive(Serialize)]
pub struct Call<P, T> {
    #[serde(flatten)]
    payload: P,
    #[serde(skip_serializing_if = "Option::is_none")]
    direct_messages_topic_id: Option<i64>,
    #[serde(skip)]
    result: PhantomData<fn() -> T>,
}

impl<P: Payload + Serialize + Send + 'static, T: DeserializeOwned + 'static> Call<P, T> {
    pub fn new(payload: P) -> Self {
        Self { payload, direct_messages_topic_id: None, result: PhantomData }
    }

    pub fn in_direct_topic(self, topic: Option<i64>) -> Self {
        Self { direct_messages_topic_id: topic, ..self }
    }

    pub async fn send(self, bot: &Bot) -> Result<T, RequestError> {
        JsonRequest::new(bot.clone(), self).await.or_else(|error| result_in(&error).ok_or(error))
    }

    /// Sends a payload that holds a file.
    pub async fn upload(self, bot: &Bot) -> Result<T, RequestError>
    where
        P: MultipartPayload,
    {
        let request = MultipartRequest::new(bot.clone(), self);
        request.await.or_else(|error| result_in(&error).ok_or(error))
    }
}

/// The result in a response that teloxide gave up on. It parses even the fields that are skipped,
/// and so fails on a name with half of a surrogate pair.
pub fn result_in<T: DeserializeOwned>(error: &RequestError) -> Option<T> {
    let RequestError::InvalidJson { raw, .. } = error else { return None };
    serde_json::from_str::<Response<T>>(raw).ok()?.result
}

impl<P: Payload, T> Payload for Call<P, T> {
    type Output = T;
    const NAME: &'static str = P::NAME;
}

impl<P: MultipartPayload, T> MultipartPayload for Call<P, T> {
    fn copy_files(&self, into: &mut dyn FnMut(InputFile)) {
        self.payload.copy_files(into);
    }

    fn move_files(&mut self, into: &mut dyn FnMut(InputFile)) {
        self.payload.move_files(into);
    }
}

/// Not through teloxide, which fails a whole poll for one odd update, sleeps on a 5xx, and hides the
/// response's date.
pub async fn raw<T: DeserializeOwned>(
    bot: &Bot,
    clock: &Clock,
    method: &str,
    query: &Value,
) -> Result<T, Failure> {
    let mut url = bot.api_url();
    url.path_segments_mut()
        .map_err(|()| Failure::not_the_api())?
        .pop_if_empty()
        .extend([&format!("bot{}", bot.token()), method]);
    let response =
        bot.client().post(url).json(query).send().await.map_err(|it| Failure::from(&it))?;
    let date = response.headers().get(DATE);
    let date = date.and_then(|date| DateTime::parse_from_rfc2822(date.to_str().ok()?).ok());
    let body = response.text().await.map_err(|error| Failure::from(&error))?;
    let Response { result, description, parameters } =
        serde_json::from_str(&body).map_err(|_| Failure::not_the_api())?;
    date.into_iter().for_each(|date| clock.hear(Time(date.timestamp_millis())));
    result.ok_or_else(|| match (parameters["retry_after"].as_u64(), description) {
        (Some(seconds), _) => {
            Failure::RetryAfter(Duration::from_secs(seconds.min(u32::MAX.into())))
        }
        (_, Some(description)) => Failure::from_description(&description),
        _ => Failure::not_the_api(),
    })
}

#[derive(Deserialize)]
struct Response<T> {
    result: Option<T>,
    description: Option<String>,
    #[serde(default)]
    parameters: Value,
}
