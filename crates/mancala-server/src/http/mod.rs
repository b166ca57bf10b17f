//! The routes, and what every request passes through.

mod assets;
mod connections;
mod copies;
mod events;
mod extract;
mod games;
mod keep_alive;
mod polling;
mod queries;
mod seats;
mod socket;

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, get, on};
pub use connections::{accept, serve};
use extract::Caller;
use mancala_service::protocol::{API, kgp};
use mancala_service::routes::{Handler, Hosted, ROUTES, Route};
use mancala_service::{openapi, typed};
use mancala_words::{Language, key};
use tower_http::compression::CompressionLayer;

use super::App;
use super::error::{Code, ErrorReply, Reply};
use super::language::spoken;
use super::limits::LARGEST_BODY;
use super::metrics::Load;

type Shared = State<Arc<App>>;

const SECURITY_HEADERS: [(header::HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

/// Nothing, for a route that only a device has.
fn handler(route: Route) -> Option<MethodRouter<Arc<App>>> {
    let method = if route.method == "get" { MethodFilter::GET } else { MethodFilter::POST };
    Some(match route.handler {
        Handler::Query(answer) => queries::answering(method, LARGEST_BODY, answer),
        Handler::Upload(largest, answer) => queries::answering(method, largest, answer),
        Handler::Search(prepare) => queries::searching(method, prepare),
        Handler::Host(hosted) => match hosted {
            Hosted::CreateGame => on(method, seats::create_game),
            Hosted::OpenGames => on(method, seats::open_games),
            Hosted::Join => on(method, seats::join_game),
            Hosted::LookAtInvite => on(method, seats::look_at_invite),
            Hosted::Address => on(method, seats::address),
            Hosted::FindCode => on(method, seats::find_code),
            Hosted::CarrySeat => on(method, seats::carry_seat),
            Hosted::Game => on(method, games::game),
            Hosted::Move => on(method, games::play_move),
            Hosted::Act => on(method, games::act),
            Hosted::Record => on(method, games::game_record),
            Hosted::Socket => on(method, socket::follow_game),
            Hosted::Poll => on(method, polling::poll_game),
            Hosted::Live(route) => events::handler(method, route),
            Hosted::OpenApi => on(method, describe_api),
            Hosted::DoWhatIsDue | Hosted::MakeLink | Hosted::OpenLink => return None,
        },
    })
}

fn api() -> Router<Arc<App>> {
    let routes = ROUTES.iter().filter_map(|&route| Some((route.path, handler(route)?)));
    routes.fold(copies::routes(), |router, (path, handler)| router.route(path, handler))
}

fn router(app: Arc<App>) -> Router {
    let wrong_method =
        async || ErrorReply::from(Code::WrongMethod.because(key!("server-wrong-method")));
    let no_route = async || ErrorReply::from(Code::NotFound.because(key!("server-no-such-route")));
    let api = api().layer(middleware::from_fn_with_state(app.clone(), admit));
    let files = Router::new().route("/", get(assets::file)).route("/{*path}", get(assets::file));
    Router::new()
        .nest(API, api)
        .route("/api/{*rest}", axum::routing::any(no_route))
        .route("/socket", get(kgp_socket))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .merge(files.layer(CompressionLayer::new()))
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn(negotiate_language))
        .layer(middleware::from_fn(keep_alive::finish_reading))
        .layer(middleware::from_fn_with_state(app.clone(), observe))
        .with_state(app)
}

/// Answers in the language of `?lang=`, or else of `Accept-Language`. The page's own query is not ours to judge.
async fn negotiate_language(request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let accepted = request.headers().get(header::ACCEPT_LANGUAGE);
    let accepted =
        Language::preferred(accepted.and_then(|it| it.to_str().ok()).unwrap_or_default());
    let query = request.uri().query().filter(|_| is_api).unwrap_or_default();
    let mut response = match typed::language(query) {
        Ok(asked) => spoken(asked.unwrap_or(accepted), next.run(request)).await,
        Err(error) => accepted.speak(|| ErrorReply::from(error).into_response()),
    };
    if is_api || response.status().as_u16() >= 400 {
        response.headers_mut().append(header::VARY, HeaderValue::from_static("Accept-Language"));
    }
    response
}

async fn admit(
    State(app): Shared,
    caller: Caller,
    request: Request,
    next: Next,
) -> Reply<Response> {
    caller.check_origin()?;
    app.guard.request(caller.client)?;
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

/// Only a route's pattern is logged, so nothing that a client sent can reach the log.
async fn observe(State(app): Shared, request: Request, next: Next) -> Response {
    let (began, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = next.run(request).await;
    let (route, status) =
        (route.as_ref().map_or("", MatchedPath::as_str), response.status().as_u16());
    tracing::debug!(route, status, milliseconds = began.elapsed().as_millis() as u64, "request");
    let has_waited = response.extensions().get::<events::Waited>().is_some();
    app.metrics.answered(route, status, (!has_waited).then(|| began.elapsed()));
    response
        .headers_mut()
        .extend(SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

async fn kgp_socket(
    State(app): Shared,
    caller: Caller,
    upgrade: socket::Upgrade,
) -> Reply<Response> {
    if app.options.kgp.listen.is_none() {
        return Err(Code::NotFound.because(key!("server-no-kgp")).into());
    }
    caller.check_origin()?;
    app.guard.request(caller.client)?;
    let upgrade = socket::checked(upgrade, kgp::LONGEST_LINE)?;
    Ok(upgrade.on_upgrade(move |socket| super::kgp::serve_socket(app, caller.client, socket)))
}

async fn describe_api() -> impl IntoResponse {
    static JSON: LazyLock<String> =
        LazyLock::new(|| openapi::document().to_json().unwrap_or_default());
    ([(header::CONTENT_TYPE, "application/json")], JSON.as_str())
}

async fn health(State(app): Shared) -> Reply<&'static str> {
    let is_well = app.rooms.store.uptime.is_current();
    is_well
        .then_some("ok\n")
        .ok_or_else(|| Code::StorageUnavailable.because(key!("server-unwell")).into())
}

async fn metrics(State(app): Shared) -> impl IntoResponse {
    let load = Load {
        rooms: app.rooms.cached_count(),
        sockets: app.guard.open_sockets(),
        searches_running: app.rooms.searches.running(),
        searches_waiting: app.rooms.searches.waiting(),
    };
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        app.metrics.text(load),
    )
}
