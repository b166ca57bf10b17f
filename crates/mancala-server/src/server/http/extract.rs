//! Reads the parts of a request, and fails with a problem rather than with axum's plain text.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::connections::Peer;
use crate::server::App;
use crate::server::error::{Code, Error, Result};
use crate::server::guard::Client;
use crate::server::limits::{LARGEST_BODY, REQUEST_TIME};
use crate::server::secret::{GameId, Hash};

pub struct Caller {
    pub client: Client,
    /// The address by which it reached the server, such as `http://192.168.1.20:8080`.
    pub base: Option<String>,
    origin: Option<String>,
}

impl Caller {
    /// Browsers let any page open a socket to any server, so the server has to check.
    pub fn check_origin(&self, app: &App) -> Result<()> {
        let is_ours = self
            .origin
            .as_ref()
            .is_none_or(|origin| app.addresses.is_own_origin(origin, self.base.as_deref()));
        is_ours.then_some(()).ok_or_else(|| {
            Code::ForeignOrigin.because(
                "pages from elsewhere may not open a socket; behind a proxy, set --public-url",
            )
        })
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Caller> {
        let Peer(peer) =
            *parts.extensions.get().ok_or_else(|| Error::internal("no peer address"))?;
        let text =
            |name: &str| parts.headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let forwarded = |name| text(name).filter(|_| app.guard.is_proxy(peer));
        let scheme = if forwarded("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let host = forwarded("x-forwarded-host").or(text("host"));
        let host = host.filter(|host| {
            !host.contains('@') && host.parse::<axum::http::uri::Authority>().is_ok()
        });
        Ok(Caller {
            client: app.guard.client(peer, &parts.headers),
            base: host.map(|host| format!("{scheme}://{host}")),
            origin: text("origin").map(str::to_owned),
        })
    }
}

/// The hash of the bearer token.
pub struct Token(pub Hash);

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Token> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Token(Hash::of(token.trim())))
            }
            _ => Err(Code::Unauthorized
                .because("send your seat's token as `Authorization: Bearer TOKEN`")),
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<GameId> {
        Path::<String>::from_request_parts(parts, state)
            .await
            .map_err(|_| Error::no_such_game())?
            .parse()
    }
}

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Query<T>> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        Ok(Query(query.map_err(|error| Code::Unreadable.because(error.body_text()))?.0))
    }
}

/// A whole body of at most `LARGEST` bytes.
pub struct Upload<const LARGEST: usize>(pub Bytes);

impl<S: Sync, const LARGEST: usize> FromRequest<S> for Upload<LARGEST> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let too_large = || {
            Code::TooLarge
                .because(format!("this route takes a body of at most {} KiB", LARGEST >> 10))
        };
        if axum::body::HttpBody::size_hint(request.body()).lower() > LARGEST as u64 {
            return Err(too_large());
        }
        let read = async {
            let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
            while let Some(chunk) = chunks.next().await {
                bytes.extend_from_slice(
                    &chunk.map_err(|_| Code::Unreadable.because("the body was cut short"))?,
                );
                if bytes.len() > LARGEST {
                    return Err(too_large());
                }
            }
            Ok(Upload(bytes.into()))
        };
        let read = tokio::time::timeout(REQUEST_TIME, read).await;
        read.map_err(|_| Code::TooSlow.because("the body took too long to arrive"))?
    }
}

/// A JSON object, whatever the content type says. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>> {
        let Upload::<LARGEST_BODY>(bytes) = Upload::from_request(request, state).await?;
        let unreadable = |cause: &dyn std::fmt::Display| {
            Code::Unreadable.because(format!("the body cannot be read: {cause}"))
        };
        let json = match bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes).trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(unreadable(&"it must be a JSON object")),
        };
        let mut value = serde_json::from_slice(json).map_err(|error| unreadable(&error))?;
        make_whole(&mut value);
        serde_path_to_error::deserialize(value).map(Body).map_err(|error| unreadable(&error))
    }
}

/// To JSON Schema, and to many languages, `3.0` is the whole number 3.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) =
                value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0)
            {
                *value = (number as i64).into();
            }
        }
    }
}
