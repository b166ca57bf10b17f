//! The least of HTTP that the server's replies need, since the load's own cost counts against it.

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

pub type Socket = WebSocketStream<TcpStream>;

async fn connect(address: &str) -> Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub async fn socket(address: &str, game: &str, token: &str) -> Result<Socket> {
    let mut request = format!("ws://{address}/api/v1/games/{game}/socket").into_client_request()?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let config = WebSocketConfig::default().read_buffer_size(4096);
    Ok(tokio_tungstenite::client_async_with_config(request, connect(address).await?, Some(config))
        .await?
        .0)
}

pub struct Http(BufReader<TcpStream>);

impl Http {
    pub async fn new(address: &str) -> Result<Http> {
        Ok(Http(BufReader::with_capacity(2048, connect(address).await?)))
    }

    pub async fn get<T: DeserializeOwned>(&mut self, route: &str, token: &str) -> Result<T> {
        self.send("GET", route, token, "").await
    }

    pub async fn post<T: DeserializeOwned>(
        &mut self,
        route: &str,
        token: &str,
        body: &str,
    ) -> Result<T> {
        self.send("POST", route, token, body).await
    }

    async fn send<T: DeserializeOwned>(
        &mut self,
        method: &str,
        route: &str,
        token: &str,
        body: &str,
    ) -> Result<T> {
        let request = format!(
            "{method} /api/v1/{route} HTTP/1.1\r\nhost: load\r\nauthorization: Bearer {token}\r\n\
             content-length: {}\r\n\r\n{body}",
            body.len()
        );
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(self.0.read_line(&mut head).await? > 0, "the server hung up");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.context("a reply has no length")?.parse()?];
        self.0.read_exact(&mut body).await?;
        ensure!(head.starts_with("HTTP/1.1 2"), "{}", String::from_utf8_lossy(&body));
        Ok(serde_json::from_slice(&body)?)
    }
}
