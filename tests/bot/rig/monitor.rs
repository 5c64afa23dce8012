//! The bot's own HTTP port.

use tokio::net::TcpSocket;

use super::telegram::http_client;

pub struct Monitor {
    port: u16,
    client: reqwest::Client,
    /// Bound but never listening: the system gives the port to nobody else, yet the bot may take
    /// it by number, as often as it restarts.
    _reservation: TcpSocket,
}

impl Monitor {
    pub fn reserve() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind(([0, 0, 0, 0], 0).into()).unwrap();
        let port = socket.local_addr().unwrap().port();
        Self { port, client: http_client(), _reservation: socket }
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    /// The status and the body, or `None` if nothing answers.
    pub async fn get(&self, path: &str) -> Option<(u16, String)> {
        let url = format!("http://{}{path}", self.address());
        let response = self.client.get(url).send().await.ok()?;
        Some((response.status().as_u16(), response.text().await.ok()?))
    }

    /// The value of a series, named with its labels as `/metrics` prints them.
    pub async fn metric(&self, series: &str) -> Option<f64> {
        let (_, page) = self.get("/metrics").await?;
        page.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
    }
}
