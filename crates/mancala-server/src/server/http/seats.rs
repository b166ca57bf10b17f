//! Creating a game, and the ways into one.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use mancala_core::Side;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Shared;
use super::extract::{Body, Caller, Token};
use crate::protocol::{GameView, Invitation, Join, Listing, Lookup, NewGame, Opponent, Seated};
use crate::server::error::{Code, Error, Result};
use crate::server::room::{Command, Joiner, Secrets, Setup, checked_name};
use crate::server::secret::{self, GameId, Hash};

/// Create a game
///
/// You play South. Keep the token: it is told only once.
#[utoipa::path(post, path = "/games", tag = "seats", request_body = Option<NewGame>, responses((status = 201, description = "Your seat", body = Seated)))]
pub async fn create_game(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<Seated>)> {
    let secrets = Secrets::random();
    let setup = Setup::new(&request, &secrets, app.expiry())?;
    app.guard.new_game(caller.client)?;
    let has_invite = setup.opponent == Opponent::Friend;
    let id = app.rooms.create(setup).await?.id.game(1);
    let Secrets { token, invite, code } = secrets;
    let invitation = has_invite
        .then(|| app.addresses.invitation(caller.base.as_deref(), id, invite, Some(code)));
    let invite = invitation.as_ref().map(|invitation| invitation.invite.clone());
    Ok((
        StatusCode::CREATED,
        Json(Seated { id: id.to_string(), seat: Side::South, token, invite, invitation }),
    ))
}

#[derive(Serialize, ToSchema)]
pub struct OpenGames {
    /// The newest first.
    games: Vec<Listing>,
}

/// List the games that anybody may join
#[utoipa::path(get, path = "/games", tag = "seats", responses((status = 200, description = "The open games", body = OpenGames)))]
pub async fn open_games(State(app): Shared) -> Result<Json<OpenGames>> {
    Ok(Json(OpenGames { games: app.rooms.store.listings(app.rooms.now().wall).await? }))
}

/// Take a seat
///
/// An invite serves once. Sent again with the same `key`, it gives another working token, in case the
/// reply was lost.
#[utoipa::path(post, path = "/games/{id}/join", tag = "seats", request_body = Option<Join>, responses((status = 200, description = "Your seat", body = Seated)))]
pub async fn join_game(
    State(app): Shared,
    caller: Caller,
    id: GameId,
    Body(request): Body<Join>,
) -> Result<Json<Seated>> {
    if request.invite.as_deref().is_some_and(secret::is_code) {
        app.guard.try_code(caller.client)?;
    }
    let token = secret::new_secret();
    let joiner = Joiner {
        invite: request.invite.as_deref().map(Hash::of_typed),
        name: checked_name(request.name.as_deref())?,
        key: request.key.as_deref().filter(|key| !key.is_empty()).map(Hash::of),
        token: Hash::of(&token),
    };
    let room = app.rooms.submit(&app.rooms.find(id.room).await?, Command::Join(joiner)).await?;
    let seat =
        room.holder(&Hash::of(&token)).ok_or_else(|| Error::internal("a join gave no seat"))?;
    let id = id.room.game(room.latest()).to_string();
    Ok(Json(Seated { id, seat, token, invite: None, invitation: None }))
}

/// Find the game that a short code belongs to
///
/// Then join it with the code as the invite.
#[utoipa::path(post, path = "/invites", tag = "seats", request_body = Lookup, responses((status = 200, description = "The game", body = GameView)))]
pub async fn find_code(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<Lookup>,
) -> Result<Json<GameView>> {
    app.guard.try_code(caller.client)?;
    let room = app.rooms.store.room_with_code(&Hash::of_typed(&request.code)).await?;
    let room =
        room.ok_or_else(|| Code::NotFound.because("no game has that code; check each letter"))?;
    let live = app.rooms.find_current(room).await?;
    Ok(Json(live.room().view(1, app.rooms.viewer(&live, None))?))
}

/// Carry your seat to another device
///
/// The invite serves once, within ten minutes. This device keeps the seat too.
#[utoipa::path(post, path = "/games/{id}/transfer", tag = "seats", security(("token" = [])), responses((status = 201, description = "An invite to your own seat", body = Invitation)))]
pub async fn carry_seat(
    State(app): Shared,
    caller: Caller,
    id: GameId,
    Token(token): Token,
) -> Result<(StatusCode, Json<Invitation>)> {
    let invite = secret::new_secret();
    let command = Command::Transfer { token, invite: Hash::of_typed(&invite) };
    app.rooms.submit(&app.rooms.find(id.room).await?, command).await?;
    Ok((
        StatusCode::CREATED,
        Json(app.addresses.invitation(caller.base.as_deref(), id, invite, None)),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QrRequest {
    /// A link.
    #[schema(max_length = 300)]
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct QrRows {
    /// From the top, `1` for a dark square and `0` for a light one, with no margin.
    rows: Vec<String>,
}

/// Draw a link as a QR code
#[utoipa::path(post, path = "/qr", tag = "seats", request_body = QrRequest, responses((status = 200, description = "The code", body = QrRows)))]
pub async fn qr_code(State(app): Shared, Body(request): Body<QrRequest>) -> Result<Json<QrRows>> {
    if request.text.chars().count() > 300 {
        return Err(Code::BadSetting.because("a link has at most 300 characters"));
    }
    let code = app.rooms.searches.run_quickly(move || QrCode::new(request.text)).await?;
    let code = code.map_err(|error| Code::BadSetting.because(error))?;
    let row = |row: &[Color]| row.iter().map(|square| square.select('1', '0')).collect();
    Ok(Json(QrRows { rows: code.to_colors().chunks(code.width()).map(row).collect() }))
}
