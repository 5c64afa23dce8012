//! HTTP: a request becomes a [`Call`], meets any fault, and is answered.

use std::{io, sync::Arc, time::Duration};

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{self, FromRequest, Multipart, Request},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    serve::ListenerExt,
};
use serde_json::{Value, json};
use tokio::{
    net::{TcpListener, TcpSocket},
    time::{Instant, sleep, timeout_at},
};

use super::{ApiError, Event, Failure, Shared, TOKEN, faults::Effect, methods::Call};

pub(super) fn listen() -> TcpListener {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    // Under load a bot may connect for a thousand chats at once.
    socket.listen(4096).unwrap()
}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, Router::new().fallback(handle).with_state(shared)).await.unwrap();
}

async fn handle(extract::State(shared): extract::State<Arc<Shared>>, request: Request) -> Response {
    let one_way = shared.lock().latency / 2;
    let travel = || async {
        if !one_way.is_zero() {
            sleep(one_way).await
        }
    };
    travel().await;
    let mut response = respond(shared.clone(), request).await;
    let now = {
        let state = shared.lock();
        state.clock.now() - state.bot_is_ahead
    };
    let date = chrono::DateTime::<chrono::Utc>::from(now).format("%a, %d %b %Y %T GMT").to_string();
    response.headers_mut().insert(axum::http::header::DATE, date.parse().unwrap());
    travel().await;
    response
}

async fn respond(shared: Arc<Shared>, request: Request) -> Response {
    let path = request.uri().path().strip_prefix("/bot");
    let method = match path.and_then(|path| path.split_once('/')) {
        Some((TOKEN, method)) => method.to_ascii_lowercase(),
        Some(_) => return refusal(&ApiError::new(401, "Unauthorized")),
        None => return refusal(&ApiError::new(404, "Not Found")),
    };
    // A bot that is killed leaves requests half sent.
    let Some(call) = read(method, request).await else { return cut() };

    let effect = {
        let mut state = shared.lock();
        *state.calls.entry(call.method.clone()).or_default() += 1;
        state.strike(&call.method, call.chat())
    };
    let instead = match &effect {
        Some(Effect::Refuse(error)) => Some((error.clone(), refusal(error))),
        Some(Effect::Cut) => Some((ApiError::new(0, "the connection is cut"), cut())),
        Some(Effect::NotJson) => {
            Some((ApiError::new(0, "the body is not JSON"), "<h1>Log in</h1>".into_response()))
        }
        Some(Effect::Hang) => {
            until_faults_are_cleared(&shared).await;
            None
        }
        Some(Effect::LoseResponse | Effect::UnparsableResult) | None => None,
    };
    if let Some((error, response)) = instead {
        record_failure(&shared, call, error);
        return response;
    }

    let result = if call.method == "getupdates" {
        poll(&shared, &call.params).await
    } else {
        shared.change(|state| state.carry_out(&call)).map(|result| result.to_string())
    };
    match (result, effect) {
        (Err(error), _) => {
            let response = refusal(&error);
            record_failure(&shared, call, error);
            response
        }
        (Ok(_), Some(Effect::LoseResponse)) => cut(),
        (Ok(_), _) if call.method == "getupdates" && shared.lock().outage => cut(),
        (Ok(result), Some(Effect::UnparsableResult)) => {
            let id = &serde_json::from_str::<serde_json::Value>(&result).unwrap()["message_id"];
            success(
                &json!({ "message_id": id, "chat": "new", "text": call.params["text"] })
                    .to_string(),
            )
        }
        (Ok(result), _) => success(&result),
    }
}

async fn read(method: String, request: Request) -> Option<Call> {
    let mut call = Call { method, params: json!({}), file: None };
    let content_type = request.headers().get(CONTENT_TYPE);
    if !content_type.is_some_and(|value| value.as_bytes().starts_with(b"multipart/")) {
        let body = to_bytes(request.into_body(), usize::MAX).await.ok()?;
        call.params = serde_json::from_slice(&body).unwrap_or(call.params);
        return Some(call);
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(field) = form.next_field().await.ok()? {
        let name = field.name()?.to_owned();
        if field.file_name().is_some() {
            call.file = Some(field.bytes().await.ok()?.into());
            continue;
        }
        // A form's fields are all text, and those that aren't strings are written as JSON.
        let text = field.text().await.ok()?;
        let is_string = matches!(name.as_str(), "caption" | "secret_token");
        let json = serde_json::from_str(&text).ok().filter(|_| !is_string);
        call.params[name] = json.unwrap_or(Value::String(text));
    }
    Some(call)
}

async fn poll(shared: &Shared, params: &Value) -> Result<String, ApiError> {
    let limit = params["limit"].as_u64().unwrap_or(100).clamp(1, 100) as usize;
    let deadline = Instant::now() + Duration::from_secs(params["timeout"].as_u64().unwrap_or(0));
    let poll = shared.change(|state| state.updates.open_poll(params))?;
    loop {
        let changed = shared.tasks.notified();
        if let Some(result) = shared.lock().answer_poll(poll, limit, Instant::now() >= deadline) {
            return result;
        }
        timeout_at(deadline, changed).await.ok();
    }
}

async fn until_faults_are_cleared(shared: &Shared) {
    shared.threads.notify_all();
    loop {
        let changed = shared.tasks.notified();
        if shared.lock().faults.is_empty() {
            return;
        }
        changed.await;
    }
}

fn record_failure(shared: &Shared, call: Call, error: ApiError) {
    shared.change(|state| {
        // A press gets one attempt at an answer, since a late one is of no use.
        if let Some(query) = call.params["callback_query_id"].as_str() {
            state.unanswered.remove(query);
        }
        let (chat, Call { method, params, .. }) = (call.chat(), call);
        state.journal.push(Event::Failed(Failure { method, chat, error, params }));
    });
}

fn success(result: &str) -> Response {
    json_response(StatusCode::OK, format!(r#"{{"ok":true,"result":{result}}}"#))
}

fn refusal(error: &ApiError) -> Response {
    json_response(StatusCode::from_u16(error.code).unwrap(), error.body())
}

fn json_response(status: StatusCode, body: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}

/// A body that fails makes hyper drop the connection.
fn cut() -> Response {
    let failure = Err::<Vec<u8>, _>(io::Error::from(io::ErrorKind::ConnectionAborted));
    Body::from_stream(futures::stream::iter([failure])).into_response()
}
