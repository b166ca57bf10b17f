//! A live tournament: its organiser's desk, its pupils' places, and its standings.
//!
//! Each is followed by a request that waits for news. That passes through any school's proxy, and a
//! follower that falls behind is sent only the latest state.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{MethodFilter, MethodRouter, on};
use axum::{Extension, Json};
use mancala_service::event::{
    Admitted, Command, Desk, Entering, Entry, Event, Found, GamesQuery, Known, Names, Opened,
    PlayedGames, Since, no_such_event,
};
use mancala_service::limits::LARGEST_EVENT;
use mancala_service::protocol::Lookup;
use mancala_service::routes::Live;
use mancala_service::secret::Hash;
use mancala_service::typed;
use mancala_words::key;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tower_http::compression::CompressionLayer;

use super::Shared;
use super::extract::{Body, Caller, Query, Token, receive};
use crate::error::{Code, ErrorReply, Reply, Result};
use crate::guard::Client;
use crate::limits::LONGEST_WAIT;
use crate::live::LiveEvent;
use crate::{App, RANDOM};

pub fn handler(method: MethodFilter, route: Live) -> MethodRouter<Arc<App>> {
    // Only the large replies, which hold no secret.
    let compressed = CompressionLayer::new();
    match route {
        Live::Open => on(method, open),
        Live::FindCode => on(method, find_code),
        Live::Watch => on(method, watch).layer(compressed),
        Live::Desk => on(method, desk).layer(compressed),
        Live::Order => on(method, order).layer(compressed),
        Live::Games => on(method, games).layer(compressed),
        Live::Close => on(method, close),
        Live::Names => on(method, names),
        Live::Join => on(method, join),
        Live::Place => on(method, place),
        Live::Leave => on(method, leave),
    }
}

/// Marks a reply that waited for news, whose time says nothing of the server's speed.
#[derive(Clone, Copy)]
pub struct Waited;

/// The event that the path names, and who asks for it.
struct Visit {
    app: Arc<App>,
    live: Arc<LiveEvent>,
    client: Client,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = ErrorReply;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Visit> {
        let client = Caller::from_request_parts(parts, app).await?.client;
        let id = Path::<String>::from_request_parts(parts, app).await.ok();
        let id = id.and_then(|id| id.parse().ok()).ok_or_else(no_such_event)?;
        Ok(Visit { app: app.clone(), live: app.events.find(id).await?, client })
    }
}

impl Visit {
    /// Checks that the client takes part, and so lets its address have as much as the players need.
    fn takes_part<T>(&self, check: impl FnOnce(&Event) -> Result<T>) -> Result<Arc<Event>> {
        let event = self.live.event();
        check(&event)?;
        if let Some(code) = event.code() {
            self.app.guard.schools.welcome(self.client, code, event.player_count());
        }
        Ok(event)
    }

    async fn news(&self, is_news: impl Fn(&Event) -> bool) -> Arc<Event> {
        let wait = tokio::time::timeout(LONGEST_WAIT, self.live.wait_for(is_news));
        self.app.stopping.run_until_cancelled(wait).await;
        self.live.event()
    }

    async fn submit(&self, command: Command) -> Result<Arc<Event>> {
        self.app.events.submit(&self.live, command).await
    }
}

/// A body that may hold a whole list of players, and that will be stored.
async fn upload<T>(app: &App, client: Client, request: Request) -> Result<T>
where
    T: DeserializeOwned + Send + 'static,
{
    let bytes = receive(request, LARGEST_EVENT).await?;
    app.guard.copy(client, bytes.len())?;
    app.rooms.searches.run_quickly(move || typed::body(&bytes)).await?
}

async fn open(State(app): Shared, caller: Caller, request: Request) -> Reply<impl IntoResponse> {
    app.guard.new_game(caller.client)?;
    let (id, request) = (RANDOM.room_id(), upload(&app, caller.client, request).await?);
    let keys = Opened { id: id.as_str().to_owned(), code: RANDOM.code(), token: RANDOM.secret() };
    let opening = app.rooms.searches.run_quickly(move || (Entry::opening(request, &keys), keys));
    let (entry, keys) = opening.await?;
    app.rooms.store.create_event(id, &Hash::of_typed(&keys.code), &entry?).await?;
    Ok((StatusCode::CREATED, Json(keys)))
}

async fn find_code(
    State(app): Shared,
    caller: Caller,
    Body(Lookup { code }): Body<Lookup>,
) -> Reply<Json<Found>> {
    app.guard.try_code(caller.client, &code)?;
    let id = app.events.with_code(&Hash::of_typed(&code)).await?;
    let id = id.ok_or_else(|| Code::NotFound.because(key!("server-no-such-code")))?;
    let visit = Visit { live: app.events.find(id).await?, app, client: caller.client };
    visit.takes_part(|event| event.check_code(&code))?;
    Ok(Json(Found { id: id.as_str().to_owned() }))
}

async fn watch(visit: Visit, Query(since): Query<Since>) -> impl IntoResponse {
    let event = visit.news(|event| Some(event.watched_seq()) != since.after).await;
    (Extension(Waited), Json(event.watched()))
}

async fn desk(
    visit: Visit,
    Token(token): Token,
    Query(since): Query<Since>,
) -> Reply<impl IntoResponse> {
    visit.takes_part(|event| event.check_organiser(&token))?;
    let event = visit.news(|event| Some(event.seq) != since.after).await;
    Ok((Extension(Waited), Json(event.desk())))
}

async fn order(visit: Visit, Token(token): Token, request: Request) -> Reply<Json<Desk>> {
    visit.takes_part(|event| event.check_organiser(&token))?;
    let order = upload(&visit.app, visit.client, request).await?;
    Ok(Json(visit.submit(Command::Order { token, order }).await?.desk()))
}

async fn games(
    visit: Visit,
    Token(token): Token,
    Query(query): Query<GamesQuery>,
) -> Reply<Json<PlayedGames>> {
    let event = visit.takes_part(|event| event.check_organiser(&token))?;
    let _held = visit.app.guard.search(visit.client)?;
    Ok(Json(PlayedGames { games: visit.app.events.games(&event, query.player).await? }))
}

async fn close(
    visit: Visit,
    Token(token): Token,
    Query(since): Query<Since>,
) -> Reply<Json<Value>> {
    visit.app.events.close(&visit.live, &token, since.after).await?;
    Ok(Json(json!({})))
}

async fn names(visit: Visit, Body(Lookup { code }): Body<Lookup>) -> Reply<Json<Names>> {
    visit.app.guard.try_code(visit.client, &code)?;
    Ok(Json(visit.takes_part(|event| event.check_code(&code))?.names()))
}

async fn join(visit: Visit, Body(request): Body<Entering>) -> Reply<Json<Admitted>> {
    visit.app.guard.try_code(visit.client, &request.code)?;
    visit.takes_part(|event| event.check_code(&request.code))?;
    let token = RANDOM.secret();
    visit.submit(Command::Join { token: Hash::of(&token), request }).await?;
    Ok(Json(Admitted { token }))
}

async fn place(
    visit: Visit,
    Token(token): Token,
    Query(known): Query<Known>,
) -> Reply<impl IntoResponse> {
    let first = visit.takes_part(|event| event.player_with(&token))?.place(&token)?;
    let is_known = known.tag.is_some_and(|tag| tag == first.tag);
    let event = visit.news(|event| !(is_known && event.still_has(&token, &first))).await;
    Ok((Extension(Waited), Json(event.place(&token)?)))
}

async fn leave(visit: Visit, Token(token): Token) -> Reply<Json<Value>> {
    visit.submit(Command::Leave { token }).await?;
    Ok(Json(json!({})))
}
