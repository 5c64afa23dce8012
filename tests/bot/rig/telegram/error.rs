//! Refusals, in the real server's words.

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct ApiError {
    pub code: u16,
    pub description: String,
    pub parameters: Option<Value>,
    /// No correct bot earns this error, whatever happens in its chats.
    pub malformed: bool,
}

impl ApiError {
    pub fn new(code: u16, description: impl Into<String>) -> Self {
        Self { code, description: description.into(), parameters: None, malformed: false }
    }

    pub fn bad_request(cause: &str) -> Self {
        Self::new(400, format!("Bad Request: {cause}"))
    }

    pub fn forbidden(cause: &str) -> Self {
        Self::new(403, format!("Forbidden: {cause}"))
    }

    pub fn too_many_requests(seconds: u64) -> Self {
        let error = Self::new(429, format!("Too Many Requests: retry after {seconds}"));
        Self { parameters: Some(json!({ "retry_after": seconds })), ..error }
    }

    pub fn query_too_old() -> Self {
        Self::bad_request("query is too old and response timeout expired or query ID is invalid")
    }

    pub fn not_modified() -> Self {
        Self::bad_request(
            "message is not modified: specified new message content and reply markup are exactly \
             the same as a current content and reply markup of the message",
        )
    }

    pub(super) fn migrated(to: i64) -> Self {
        let error = Self::bad_request("group chat was upgraded to a supergroup chat");
        Self { parameters: Some(json!({ "migrate_to_chat_id": to })), ..error }
    }

    pub(super) fn malformed(cause: &str) -> Self {
        Self { malformed: true, ..Self::bad_request(cause) }
    }

    pub(super) fn body(&self) -> String {
        let mut body =
            json!({ "ok": false, "error_code": self.code, "description": self.description });
        if let Some(parameters) = &self.parameters {
            body["parameters"] = parameters.clone();
        }
        body.to_string()
    }
}

/// Refuses a request as malformed unless `condition` holds.
pub(super) fn require(condition: bool, cause: &str) -> Result<(), ApiError> {
    if condition { Ok(()) } else { Err(ApiError::malformed(cause)) }
}
