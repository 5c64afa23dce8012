//! A go-between on loopback: a small proxy, or a wire that can be cut.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream},
    runtime::{Builder, Runtime},
    sync::watch,
};
use url::Url;

#[derive(Clone, Copy)]
pub enum Protocol {
    Plain,
    Http,
    Socks5,
}

/// It leads to one server, whatever its clients ask for.
pub struct Relay {
    pub address: SocketAddr,
    line: Arc<Line>,
    _runtime: Runtime,
}

struct Line {
    protocol: Protocol,
    server: Vec<SocketAddr>,
    is_cut: watch::Sender<bool>,
    greetings: Mutex<String>,
}

impl Relay {
    pub fn to(url: &str, protocol: Protocol) -> Self {
        let server = Url::parse(url).unwrap().socket_addrs(|| Some(5432)).unwrap();
        let line =
            Arc::new(Line { protocol, server, is_cut: <_>::default(), greetings: <_>::default() });
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(serve(listener, line.clone()));
        Self { address, line, _runtime: runtime }
    }

    /// Drops every connection, and each new one until [`Relay::mend`].
    pub fn cut(&self) {
        self.line.is_cut.send_replace(true);
    }

    pub fn mend(&self) {
        self.line.is_cut.send_replace(false);
    }

    /// What clients have said to the proxy itself: their credentials, and where they want to go.
    pub fn greetings(&self) -> String {
        self.line.greetings.lock().unwrap().clone()
    }
}

async fn serve(listener: TcpListener, line: Arc<Line>) {
    while let Ok((client, _)) = listener.accept().await {
        let (line, mut is_cut) = (line.clone(), line.is_cut.subscribe());
        tokio::spawn(async move {
            tokio::select! {
                biased;
                _ = is_cut.wait_for(|&cut| cut) => {}
                _ = carry(client, &line) => {}
            }
        });
    }
}

async fn carry(mut client: TcpStream, line: &Line) -> io::Result<()> {
    let mut server = TcpStream::connect(&*line.server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let greeting = match line.protocol {
        Protocol::Plain => String::new(),
        Protocol::Http => greet_http(&mut client, &mut server).await?,
        Protocol::Socks5 => greet_socks5(&mut client).await?,
    };
    line.greetings.lock().unwrap().push_str(&greeting);
    copy_bidirectional(&mut client, &mut server).await.map(drop)
}

async fn greet_http(client: &mut TcpStream, server: &mut TcpStream) -> io::Result<String> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(client.read_u8().await?.into());
    }
    if head.starts_with("CONNECT ") {
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    } else {
        // A server must accept a request in the form that is meant for a proxy.
        server.write_all(head.as_bytes()).await?;
    }
    Ok(head)
}

/// RFC 1928, with the password of RFC 1929 and a host given by name.
async fn greet_socks5(client: &mut TcpStream) -> io::Result<String> {
    let _version = client.read_u8().await?;
    let _methods = counted(client).await?;
    client.write_all(&[5, 2]).await?;

    let _version = client.read_u8().await?;
    let (user, password) = (counted(client).await?, counted(client).await?);
    client.write_all(&[1, 0]).await?;

    let _connect_by_name = client.read_u32().await?;
    let (host, port) = (counted(client).await?, client.read_u16().await?);
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
    Ok(format!("{user}:{password} wants {host}:{port}\n"))
}

/// A field that begins with its length.
async fn counted(client: &mut TcpStream) -> io::Result<String> {
    let mut bytes = vec![0; client.read_u8().await?.into()];
    client.read_exact(&mut bytes).await?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
