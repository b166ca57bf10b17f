//! Creating a game, and the ways into one.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use mancala_core::Side;
use mancala_service::protocol::{
    self, Address, GameView, Invitation, Join, Lookup, NewGame, OpenGames, Opponent, Seated,
};
use mancala_service::room::{Command, Joiner, Secrets, Setup, Vacancy};
use mancala_service::secret::Hash;
use mancala_words::{self as words, key};

use super::Shared;
use super::extract::{Body, Caller, Id, Token};
use crate::RANDOM;
use crate::address::note_on;
use crate::error::{Code, Reply};

pub async fn create_game(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<NewGame>,
) -> Reply<(StatusCode, Json<Seated>)> {
    if request.opponent == Some(Opponent::Link) {
        return Err(Code::BadSetting.because(key!("server-no-link-games")).into());
    }
    let secrets = Secrets::new(RANDOM);
    let setup = Setup::new(&request, &secrets, app.expiry(), RANDOM)?;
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

pub async fn open_games(State(app): Shared) -> Reply<Json<OpenGames>> {
    let mut games = app.rooms.store.listings(app.rooms.now().wall).await?;
    for game in &mut games {
        game.heading = words::heading(game.rules);
        if game.name == Side::South.name() {
            game.name = words::side_name(Side::South);
        }
    }
    Ok(Json(OpenGames { games }))
}

pub async fn join_game(
    State(app): Shared,
    caller: Caller,
    Id(id): Id,
    Body(request): Body<Join>,
) -> Reply<Json<Seated>> {
    if let Some(code) = request.invite.as_deref().filter(|invite| protocol::is_code(invite)) {
        app.guard.try_code(caller.client, code)?;
    }
    let token = RANDOM.secret();
    let joiner = Joiner::new(&request, &token)?;
    let room = app.rooms.submit(&app.rooms.find(id.room).await?, Command::Join(joiner)).await?;
    let seat = room.authorised(&Hash::of(&token))?;
    let id = id.room.game(room.latest()).to_string();
    Ok(Json(Seated { id, seat, token, invite: None, invitation: None }))
}

pub async fn look_at_invite(
    State(app): Shared,
    caller: Caller,
    Id(id): Id,
    Body(request): Body<Join>,
) -> Reply<Json<Vacancy>> {
    if let Some(code) = request.invite.as_deref().filter(|invite| protocol::is_code(invite)) {
        app.guard.try_code(caller.client, code)?;
    }
    let room = app.rooms.find_current(id.room).await?.room();
    Ok(Json(room.vacancy(&Joiner::new(&request, "")?, app.rooms.now())?))
}

pub async fn address(State(app): Shared, caller: Caller) -> Json<Address> {
    let base = app.addresses.base(caller.base.as_deref());
    Json(Address { base: base.to_owned(), note: note_on(base) })
}

pub async fn find_code(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<Lookup>,
) -> Reply<Json<GameView>> {
    app.guard.try_code(caller.client, &request.code)?;
    let room = app.rooms.store.room_with_code(&Hash::of_typed(&request.code)).await?;
    let room = room.ok_or_else(|| Code::NotFound.because(key!("server-no-such-code")))?;
    let live = app.rooms.find_current(room).await?;
    Ok(Json(live.room().view(1, app.rooms.viewer(&live, None))?))
}

pub async fn carry_seat(
    State(app): Shared,
    caller: Caller,
    Id(id): Id,
    Token(token): Token,
) -> Reply<(StatusCode, Json<Invitation>)> {
    let invite = RANDOM.secret();
    let command = Command::Transfer { token, invite: Hash::of_typed(&invite) };
    app.rooms.submit(&app.rooms.find(id.room).await?, command).await?;
    Ok((
        StatusCode::CREATED,
        Json(app.addresses.invitation(caller.base.as_deref(), id, invite, None)),
    ))
}
