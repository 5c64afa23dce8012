//! The port that `BULLS_LISTEN` opens: `/healthz`, `/metrics` and the webhook.

use std::{convert::Infallible, sync::Arc};

use axum::{
    Router,
    extract::Request,
    http::{Method, StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use tokio::{net::TcpListener, sync::watch};

use super::server::{self, Limits};
use crate::{
    engine::monitor::Monitor,
    telegram::{
        Intake,
        webhook::{self, Webhook},
    },
};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Never returns. With no port, it does nothing.
pub async fn serve(
    port: Option<TcpListener>,
    monitor: Arc<Monitor>,
    hook: Option<Webhook>,
    intake: watch::Receiver<Option<Intake>>,
) -> Infallible {
    let Some(port) = port else { return std::future::pending().await };
    let watched = monitor.clone();
    let health = async move || match watched.health() {
        Ok(state) => (StatusCode::OK, format!("{state}\n")),
        Err(fault) => (StatusCode::SERVICE_UNAVAILABLE, format!("{fault}\n")),
    };
    let metrics = async move || ([(CONTENT_TYPE, OPEN_METRICS)], monitor.metrics());
    // Compared as text: as a route, the operator's path could be read as a pattern.
    let deliver = async move |request: Request| match &hook {
        Some(hook)
            if request.method() == Method::POST && request.uri().path() == hook.url.path() =>
        {
            let intake = intake.borrow().clone();
            webhook::receive(hook, intake, request).await
        }
        _ => StatusCode::NOT_FOUND,
    };
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    server::serve(port, None, routes.fallback(deliver), Limits::DEFAULT).await
}
