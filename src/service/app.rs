//! The Mini App's port.

use std::{convert::Infallible, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use super::{
    https::Acme,
    server::{self, Limits},
};
use crate::web;

pub const USUAL_ADDRESS: &str = "127.0.0.1:8081";
/// A player has one for their stream, and now and then another for a move.
const MOST_CONNECTIONS: u64 = 16_384;
/// Left for the other port, the sender's calls and the database.
const OTHER_FILES: u64 = 768;

pub async fn bind(address: SocketAddr, setting: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| {
        format!("can't listen on {address} (choose another {setting}, or stop what uses it)")
    })
}

pub async fn serve(
    port: TcpListener,
    tls: Option<TlsAcceptor>,
    options: Arc<web::Options>,
) -> Infallible {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + OTHER_FILES).unwrap_or(1024);
    let connections = files.saturating_sub(OTHER_FILES).clamp(64, MOST_CONNECTIONS) as usize;
    server::serve(port, tls, web::router(options), Limits { connections, ..Limits::DEFAULT }).await
}

/// Whatever goes wrong here, even with the port, is retried and leaves the chat alone.
pub async fn serve_https(
    address: SocketAddr,
    acme: &Acme,
    options: Arc<web::Options>,
) -> Infallible {
    let port = loop {
        match TcpListener::bind(address).await {
            Ok(port) => break port,
            Err(error) => acme.fail(format!("can't listen on {address}: {error}")),
        }
        tokio::time::sleep(Duration::from_mins(1)).await;
    };
    let (tls, renew) = acme.start();
    tokio::select! {
        never = serve(port, Some(tls), options) => never,
        never = renew => never,
    }
}
