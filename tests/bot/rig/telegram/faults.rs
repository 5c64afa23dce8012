//! Things that a test makes go wrong.

use super::{ApiError, State};

/// A failure, and the calls that it strikes: by default the next message or edit, in any chat.
#[derive(Clone, Debug)]
pub struct Fault {
    effect: Effect,
    method: Option<String>,
    chat: Option<i64>,
    times: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Effect {
    Refuse(ApiError),
    NotJson,
    Cut,
    Hang,
    LoseResponse,
    UnparsableResult,
}

impl Fault {
    pub fn error(error: ApiError) -> Self {
        Self::new(Effect::Refuse(error))
    }

    pub fn too_many_requests(retry_after: u64) -> Self {
        Self::error(ApiError::too_many_requests(retry_after))
    }

    /// A 502, on which teloxide sleeps for ten real seconds.
    pub fn bad_gateway() -> Self {
        Self::error(ApiError::new(502, "Bad Gateway"))
    }

    /// A web page in place of JSON, as from a captive proxy.
    pub fn not_json() -> Self {
        Self::new(Effect::NotJson)
    }

    /// The connection is cut before the call is carried out.
    pub fn cut() -> Self {
        Self::new(Effect::Cut)
    }

    /// The call waits until the faults are cleared, and is then carried out.
    pub fn hang() -> Self {
        Self::new(Effect::Hang)
    }

    /// The call is carried out, and then the connection is cut.
    pub fn lost_response() -> Self {
        Self::new(Effect::LoseResponse)
    }

    /// The call is carried out, and answered `ok` with a result that teloxide can't parse.
    pub fn unparsable_result() -> Self {
        Self::new(Effect::UnparsableResult)
    }

    fn new(effect: Effect) -> Self {
        Self { effect, method: None, chat: None, times: 1 }
    }

    pub fn on(self, method: &str) -> Self {
        Self { method: Some(method.to_ascii_lowercase()), ..self }
    }

    pub fn in_chat(self, chat: i64) -> Self {
        Self { chat: Some(chat), ..self }
    }

    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    pub fn always(self) -> Self {
        self.times(usize::MAX)
    }

    fn strikes(&self, method: &str, chat: Option<i64>) -> bool {
        let writes = matches!(method, "sendmessage" | "sendphoto" | "editmessagetext");
        self.times > 0
            && self.method.as_ref().map_or(writes, |only| only == method)
            && (self.chat.is_none() || self.chat == chat)
    }
}

impl State {
    /// What befalls this call, if anything.
    pub(super) fn strike(&mut self, method: &str, chat: Option<i64>) -> Option<Effect> {
        if self.outage {
            return Some(Effect::Cut);
        }
        let fault = self.faults.iter_mut().find(|fault| fault.strikes(method, chat))?;
        fault.times -= 1;
        Some(fault.effect.clone())
    }

    /// Whether every fault has struck as often as it was meant to.
    pub fn faults_are_spent(&self) -> bool {
        self.faults.iter().all(|fault| fault.times == 0)
    }
}
