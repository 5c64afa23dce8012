//! Bot API calls whose results are read into our own types, which have only the fields that we
//! need. teloxide's fail on anything newer than they are, and take longer to parse than a move
//! takes to play.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use teloxide::{
    Bot, RequestError,
    requests::{JsonRequest, MultipartPayload, MultipartRequest, Payload},
    types::InputFile,
};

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
    #[derive(Deserialize)]
    struct Response<T> {
        ok: bool,
        result: T,
    }
    let RequestError::InvalidJson { raw, .. } = error else { return None };
    serde_json::from_str(raw).ok().and_then(|Response { ok, result }| bool::then_some(ok, result))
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
