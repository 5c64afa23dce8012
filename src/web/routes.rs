//! The app's routes. Every one under `/api` takes a [`Client`], and so a sign-in, before its body.

use std::sync::Arc;

use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::map_response,
    response::Response,
    routing::{get, post},
};
use serde::de::DeserializeOwned;

use super::{
    Options,
    client::{Client, Failure, Handled},
    files,
    forms::{MoveForm, NotesForm, PageQuery, StartForm, TopQuery},
    stream,
};
use crate::{
    usecases::{Command, page::Pass, query::Query},
    wording::Spelled,
};

/// Telegram's web clients show the app in a frame.
const POLICY: &str = "default-src 'none'; script-src 'self'; \
    style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors https://web.telegram.org https://webk.telegram.org";

const BODY_BYTES: usize = 1024;

pub fn router(server: Arc<Options>) -> Router {
    files::routes()
        .route("/api/home", get(async |client: Client| client.query(Query::Home).await))
        .route("/api/card", get(async |client: Client| client.query(Query::Card).await))
        .route("/api/history", get(history))
        .route("/api/top", get(top))
        .route("/api/review/{game}", get(review))
        .route("/api/solution/{game}", get(solution))
        .route("/api/waiting", get(waiting))
        .route("/api/start", post(start))
        .route("/api/game/{token}", get(game))
        .route("/api/game/{token}/events", get(events))
        .route("/api/game/{token}/move", post(make_move))
        .route("/api/game/{token}/notes", post(notes))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(map_response(secure))
        .with_state(server)
}

async fn secure(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn malformed() -> Failure {
    (StatusCode::BAD_REQUEST, String::new())
}

/// axum's own extractors would quote what they couldn't read.
fn form<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Failure> {
    serde_urlencoded::from_bytes(bytes).map_err(|_| malformed())
}

fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Failure> {
    form(uri.query().unwrap_or_default().as_bytes())
}

fn named(Path(text): Path<String>) -> Result<Pass, Failure> {
    Pass::from_spelling(&text, "_").ok_or((StatusCode::NOT_FOUND, String::new()))
}

async fn history(client: Client, uri: Uri) -> Handled {
    let PageQuery { page, versus, .. } = query(&uri)?;
    let duel = versus.map(|duel| duel.parse().map_err(|_| malformed())).transpose()?;
    client.query(Query::History { page, duel }).await
}

async fn waiting(client: Client, uri: Uri) -> Handled {
    let after = query::<PageQuery>(&uri)?.after;
    client.waiting(after.map(|game| game.parse().map_err(|_| malformed())).transpose()?).await
}

async fn top(client: Client, uri: Uri) -> Handled {
    client.query(query::<TopQuery>(&uri)?.query().ok_or_else(malformed)?).await
}

async fn review(client: Client, game: Path<String>, uri: Uri) -> Handled {
    client.review(named(game)?.game, query::<PageQuery>(&uri)?.round).await
}

async fn solution(client: Client, game: Path<String>) -> Handled {
    client.query(Query::Solution(named(game)?.game)).await
}

async fn start(client: Client, body: Bytes) -> Handled {
    client.command(form::<StartForm>(&body)?.command().ok_or_else(malformed)?, None).await
}

async fn game(client: Client, path: Path<String>) -> Handled {
    let pass = named(path)?;
    client.command(Command::Open(pass), Some(pass)).await
}

async fn events(client: Client, path: Path<String>) -> Handled {
    stream::follow(client, named(path)?).await
}

async fn make_move(client: Client, path: Path<String>, body: Bytes) -> Handled {
    let (made, pass) = (form::<MoveForm>(&body)?, named(path)?);
    client.command(made.command(pass).ok_or_else(malformed)?, Some(pass)).await
}

async fn notes(client: Client, path: Path<String>, body: Bytes) -> Handled {
    let form = Some(form(&body)?).filter(NotesForm::is_valid).ok_or_else(malformed)?;
    client.command(Command::SaveNotes(named(path)?, form.notes), None).await
}
