//! Whether the Mini App's address leads to the app.

use std::net::SocketAddr;

use reqwest::{Client, header::X_FRAME_OPTIONS};
use tokio::net::TcpStream;

use super::{
    local_address,
    report::{Finding, Subject},
};
use crate::{
    service::{config::Config, https::Acme},
    telegram::Failure,
};

const PORT: Subject = Subject("App port");
const ADDRESS: Subject = Subject("App address");

#[derive(Debug, PartialEq)]
enum Answer {
    App,
    /// With a header that the app itself never sends.
    AppThatCantBeFramed,
    Other {
        path: String,
        status: u16,
    },
    NoConnection(String),
    NoResponse(String),
}

pub async fn check(config: &Config, http: &Client) -> Vec<Finding> {
    let Some(app) = &config.app else {
        return vec![ADDRESS.ok("none, as BULLS_APP_URL isn't set")];
    };
    let site = app.url.origin().ascii_serialization();
    if let Some(acme) = &app.acme {
        return vec![own_https(acme, app.listen, &site, http).await];
    }
    let port = format!("http://{}", local_address(app.listen));
    let (local, public) = tokio::join!(ask(http, &port), ask(http, &site));
    let port = match local {
        Answer::App => PORT.ok(format!("{} serves the app", app.listen)),
        Answer::NoConnection(_) => PORT.ok(format!("no bot is running on {}", app.listen)),
        _ => PORT.fault(
            format!("what listens on {} doesn't answer as the app does", app.listen),
            "If it is the bot, restart it. Otherwise choose another BULLS_APP_LISTEN.",
        ),
    };
    vec![port, address(&site, public, local == Answer::App)]
}

async fn own_https(acme: &Acme, listen: SocketAddr, site: &str, http: &Client) -> Finding {
    let advice = "The name must lead to this machine, and port 443 from the internet to BULLS_APP_LISTEN. \
                  A private authority's roots must be in BULLS_ACME_ROOTS.";
    // This shows a failed renewal too, while the old certificate still serves.
    if let Some(failure) = acme.failure() {
        return ADDRESS.fault(
            format!("the bot's last try failed: {failure}"),
            format!("Mend that and restart the bot; this stays until a try succeeds. {advice}"),
        );
    }
    // Even with no certificate, the bot would take the connection.
    if TcpStream::connect(local_address(listen)).await.is_err() {
        return ADDRESS
            .note(format!("no bot is running on {listen}"), "Start it, and check again.");
    }
    match ask(http, site).await {
        Answer::App => ADDRESS.ok(format!("{site} serves the app, with the bot's own certificate")),
        Answer::NoConnection(cause) | Answer::NoResponse(cause) => {
            ADDRESS.fault(format!("can't reach {site} from here: {cause}"), advice)
        }
        _ => ADDRESS.fault(format!("{site} doesn't answer as the app does"), advice),
    }
}

fn address(site: &str, answer: Answer, is_running: bool) -> Finding {
    match answer {
        Answer::App => ADDRESS.ok(format!("{site} serves the app")),
        Answer::AppThatCantBeFramed => ADDRESS.fault(
            format!("{site} serves the app, but Telegram's web client can't show it"),
            "Stop the proxy from adding the header X-Frame-Options.",
        ),
        Answer::Other { status: status @ 502..=504, .. } if !is_running => ADDRESS.note(
            format!("{site} has a valid certificate, and answers {status} with no bot behind it"),
            "Start the bot, and check again.",
        ),
        Answer::Other { path, status } => ADDRESS.fault(
            format!("{site}{path} answers {status}, which isn't the app's answer"),
            "Have the proxy pass every path of this host on to BULLS_APP_LISTEN. Give Caddy the address with no final slash.",
        ),
        Answer::NoConnection(cause) | Answer::NoResponse(cause) => ADDRESS.fault(
            format!("can't reach {site} from here: {cause}"),
            "Check the host's DNS record, the firewall, and that the proxy runs and has a public certificate.",
        ),
    }
}

/// Tries a path of each kind, since a proxy may pass on only some.
async fn ask(http: &Client, site: &str) -> Answer {
    let paths = async {
        let page = get(http, site, "/", 200).await?;
        // The running bot may be of another release, whose files have other paths than ours.
        let file = page.split('"').find(|value| value.starts_with("assets/"));
        let file = file.ok_or(Answer::Other { path: "/".into(), status: 200 })?;
        get(http, site, &format!("/{file}"), 200).await?;
        get(http, site, "/api/home", 401).await
    };
    paths.await.err().unwrap_or(Answer::App)
}

/// The body, if the status is the one that the app gives a stranger.
async fn get(http: &Client, site: &str, path: &str, expected: u16) -> Result<String, Answer> {
    let unanswered = |error: reqwest::Error| match error {
        _ if error.is_timeout() => Answer::NoResponse("no answer in time".into()),
        _ if error.is_connect() => Answer::NoConnection(Failure::from(&error).to_string()),
        _ => Answer::NoResponse(Failure::from(&error).to_string()),
    };
    let response = http.get(format!("{site}{path}")).send().await.map_err(unanswered)?;
    if response.status() != expected {
        return Err(Answer::Other { path: path.into(), status: response.status().as_u16() });
    }
    if response.headers().contains_key(X_FRAME_OPTIONS) {
        return Err(Answer::AppThatCantBeFramed);
    }
    response.text().await.map_err(unanswered)
}

/// The binary trusts only public certificates, so what lies behind one is tested here, over HTTP.
#[cfg(test)]
mod tests {
    use axum::{
        Router,
        http::{StatusCode, Uri},
        response::AppendHeaders,
    };
    use tokio::net::TcpListener;

    use super::*;
    use crate::service::check::report::Verdict;

    /// The verdicts on a proxy that answers so, without a running bot and with one.
    async fn verdicts(status: fn(&str) -> u16, header: &'static str) -> [Verdict; 2] {
        let port = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let site = format!("http://{}", port.local_addr().unwrap());
        let answer = async move |uri: Uri| {
            let status = StatusCode::from_u16(status(uri.path())).unwrap();
            (status, AppendHeaders([(header, "DENY")]), r#"<script src="assets/1/app.js">"#)
        };
        tokio::spawn(axum::serve(port, Router::new().fallback(answer)).into_future());
        let http = Client::builder().no_proxy().build().unwrap();
        [
            address(&site, ask(&http, &site).await, false).verdict,
            address(&site, ask(&http, &site).await, true).verdict,
        ]
    }

    #[tokio::test]
    async fn a_proxy_must_pass_on_every_path_and_allow_frames() {
        let app: fn(&str) -> u16 = |path| if path.starts_with("/api/") { 401 } else { 200 };
        assert_eq!(verdicts(app, "x-other").await, [Verdict::Ok; 2]);
        assert_eq!(verdicts(app, "x-frame-options").await, [Verdict::Fault; 2]);
        assert_eq!(verdicts(|_| 200, "x-other").await, [Verdict::Fault; 2]);
        let no_files = |path: &str| if path == "/" { 200 } else { 401 };
        assert_eq!(verdicts(no_files, "x-other").await, [Verdict::Fault; 2]);
        assert_eq!(verdicts(|_| 502, "x-other").await, [Verdict::Note, Verdict::Fault]);
    }
}
