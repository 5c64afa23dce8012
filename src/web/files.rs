//! The page, its scripts and its styles, which need no sign-in.

use std::{future::ready, io::Write, sync::Arc};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use flate2::{Compression, write::GzEncoder};

use super::{Options, assets, screens};

struct File {
    content_type: &'static str,
    plain: &'static str,
    gzipped: Option<Bytes>,
}

pub fn routes() -> Router<Arc<Options>> {
    assets::ALL.iter().fold(Router::new().route("/", get(page)), |routes, &(name, kind, plain)| {
        let file = Arc::new(File::new(kind, plain));
        let serve = move |headers: HeaderMap| ready(file.response(&headers));
        routes.route(&format!("/{}", assets::path(name)), get(serve))
    })
}

async fn page(State(server): State<Arc<Options>>, headers: HeaderMap) -> Html<String> {
    let sign_in = &server.sign_in;
    Html(screens::shell(server.renderer(sign_in.language(&headers)), sign_in.names()).into())
}

impl File {
    fn new(content_type: &'static str, plain: &'static str) -> Self {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = gzip.write_all(plain.as_bytes()).and_then(|()| gzip.finish());
        Self { content_type, plain, gzipped: gzipped.ok().map(Bytes::from) }
    }

    fn response(&self, asked: &HeaderMap) -> Response {
        let encodings = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CACHE_CONTROL, "max-age=31536000, immutable"),
            (header::VARY, "accept-encoding"),
        ];
        match &self.gzipped {
            Some(gzipped) if encodings.is_some_and(|encodings| encodings.contains("gzip")) => {
                (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
            }
            _ => (headers, self.plain).into_response(),
        }
    }
}
