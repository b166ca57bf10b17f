//! Lines over TCP or over a WebSocket.

use anyhow::{Context, Result, anyhow};
use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_util::codec::{AnyDelimiterCodec, Framed};

use crate::protocol::kgp::{LONGEST_LINE, Line};
use crate::server::limits::SEND_TIME;

pub enum Link {
    Tcp(Framed<TcpStream, AnyDelimiterCodec>),
    Socket(Box<WebSocket>),
}

impl Link {
    pub fn tcp(stream: TcpStream) -> Link {
        Link::Tcp(Framed::new(
            stream,
            AnyDelimiterCodec::new_with_max_length(b"\n".into(), Vec::new(), LONGEST_LINE),
        ))
    }

    pub fn socket(socket: WebSocket) -> Link {
        Link::Socket(Box::new(socket))
    }

    pub async fn receive(&mut self) -> Result<String> {
        let bytes = match self {
            Link::Tcp(lines) => lines.next().await.map(Result::ok),
            Link::Socket(socket) => socket.recv().await.map(|message| match message.ok()? {
                Message::Text(text) => Some(text.into()),
                Message::Binary(bytes) => Some(bytes),
                _ => Some(Vec::new().into()),
            }),
        };
        let bytes = bytes.context("the bot hung up")?;
        let bytes = bytes.with_context(|| {
            format!("the connection broke, or a line was over {LONGEST_LINE} characters")
        })?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub async fn send(&mut self, line: &Line) -> Result<()> {
        let text = format!("{line}\r\n");
        let send = async {
            match self {
                Link::Tcp(lines) => lines.send(text).await?,
                Link::Socket(socket) => socket.send(Message::text(text)).await?,
            }
            Ok(())
        };
        tokio::time::timeout(SEND_TIME, send)
            .await
            .map_err(|_| anyhow!("the bot is not reading"))?
    }
}
