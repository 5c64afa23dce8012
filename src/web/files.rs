//! The page, its scripts and its styles, which need no sign-in.

use std::{io::Write, sync::Arc};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use super::{Server, assets, screens};

struct File {
    content_type: &'static str,
    plain: &'static str,
    gzipped: Option<Bytes>,
    etag: String,
}

pub fn routes() -> Router<Arc<Server>> {
    assets::ALL.iter().fold(Router::new().route("/", get(page)), |routes, &(name, kind, plain)| {
        let file = Arc::new(File::new(kind, plain));
        let serve = move |headers: HeaderMap| std::future::ready(file.response(&headers));
        routes.route(&format!("/assets/{name}"), get(serve))
    })
}

async fn page(State(server): State<Arc<Server>>, headers: HeaderMap) -> Html<String> {
    let sign_in = &server.options.sign_in;
    Html(screens::shell(server.renderer(sign_in.language(&headers)), sign_in.names()).into())
}

impl File {
    fn new(content_type: &'static str, plain: &'static str) -> Self {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = gzip.write_all(plain.as_bytes()).and_then(|()| gzip.finish());
        let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(plain)[..8]));
        Self { content_type, plain, gzipped: gzipped.ok().map(Bytes::from), etag }
    }

    fn response(&self, asked: &HeaderMap) -> Response {
        let says = |name, word: &str| {
            asked.get(name).and_then(|value| value.to_str().ok()).is_some_and(|v| v.contains(word))
        };
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::ETAG, &self.etag),
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
        ];
        match &self.gzipped {
            _ if says(header::IF_NONE_MATCH, &self.etag) => {
                (StatusCode::NOT_MODIFIED, headers).into_response()
            }
            Some(gzipped) if says(header::ACCEPT_ENCODING, "gzip") => {
                (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
            }
            _ => (headers, self.plain).into_response(),
        }
    }
}
