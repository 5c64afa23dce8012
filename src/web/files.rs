//! The page, its scripts and its styles, which need no sign-in.

use std::{io::Write, sync::Arc};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, header},
    response::{Html, IntoResponse},
    routing::{MethodRouter, get},
};
use flate2::{Compression, write::GzEncoder};

use super::{Options, assets, screens};

pub fn routes() -> Router<Arc<Options>> {
    assets::ALL.iter().fold(Router::new().route("/", get(page)), |routes, &(name, kind, plain)| {
        routes.route(&format!("/{}", assets::path(name)), file(kind, plain))
    })
}

async fn page(State(server): State<Arc<Options>>, headers: HeaderMap) -> Html<String> {
    let sign_in = &server.sign_in;
    Html(screens::shell(server.renderer(sign_in.language(&headers)), sign_in.names()).into())
}

/// It is compressed once, for all who ask.
fn file(content_type: &'static str, plain: &'static str) -> MethodRouter<Arc<Options>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    let gzipped = gzip.write_all(plain.as_bytes()).and_then(|()| gzip.finish());
    let gzipped = Bytes::from(gzipped.expect("writing to memory can't fail"));
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    get(move |asked: HeaderMap| async move {
        let encodings = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
        match encodings.is_some_and(|encodings| encodings.contains("gzip")) {
            true => (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response(),
            false => (headers, plain).into_response(),
        }
    })
}
