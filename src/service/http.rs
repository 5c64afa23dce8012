//! The port that `BULLS_LISTEN` opens: `/healthz`, `/metrics` and the webhook.

use std::convert::Infallible;

use axum::{
    Router,
    extract::Request,
    http::{Method, StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use tokio::net::TcpListener;

use super::{
    Service,
    server::{self, Limits},
};
use crate::telegram::webhook;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Never returns. With no port, it does nothing.
pub(super) async fn serve(port: Option<TcpListener>, service: &Service) -> Infallible {
    let Some(port) = port else { return std::future::pending().await };
    let (watched, monitor) = (service.shared.monitor.clone(), service.shared.monitor.clone());
    let health = async move || match watched.health() {
        Ok(state) => (StatusCode::OK, format!("{state}\n")),
        Err(fault) => (StatusCode::SERVICE_UNAVAILABLE, format!("{fault}\n")),
    };
    let metrics = async move || ([(CONTENT_TYPE, OPEN_METRICS)], monitor.metrics());
    let (hook, intake) = (service.config.webhook.clone(), service.intake.subscribe());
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
