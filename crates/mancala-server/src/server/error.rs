//! Every way in which a request fails, with its status and its stable code.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use mancala_core::words::capitalised;

use crate::protocol::Problem;

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! codes {
    ($($variant:ident = $status:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            pub const fn status(self) -> StatusCode {
                match self {
                    $(Code::$variant => StatusCode::$status,)*
                }
            }

            pub const fn name(self) -> &'static str {
                match self {
                    $(Code::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    Unreadable = BAD_REQUEST "unreadable",
    Unauthorized = UNAUTHORIZED "unauthorized",
    WrongInvite = FORBIDDEN "wrong-invite",
    ForeignOrigin = FORBIDDEN "foreign-origin",
    NotFound = NOT_FOUND "not-found",
    WrongMethod = METHOD_NOT_ALLOWED "wrong-method",
    TooSlow = REQUEST_TIMEOUT "too-slow",
    InviteUsed = CONFLICT "invite-used",
    StalePly = CONFLICT "stale-ply",
    StaleRevision = CONFLICT "stale-revision",
    NotYourTurn = CONFLICT "not-your-turn",
    GameOver = CONFLICT "game-over",
    NotNow = CONFLICT "not-now",
    TooManyActions = CONFLICT "too-many-actions",
    TooLarge = PAYLOAD_TOO_LARGE "too-large",
    IllegalMove = UNPROCESSABLE_ENTITY "illegal-move",
    BadRules = UNPROCESSABLE_ENTITY "bad-rules",
    BadPosition = UNPROCESSABLE_ENTITY "bad-position",
    BadRecord = UNPROCESSABLE_ENTITY "bad-record",
    BadName = UNPROCESSABLE_ENTITY "bad-name",
    BadSetting = UNPROCESSABLE_ENTITY "bad-setting",
    NoPuzzle = UNPROCESSABLE_ENTITY "no-puzzle",
    TooManyRequests = TOO_MANY_REQUESTS "too-many-requests",
    TooManyGames = TOO_MANY_REQUESTS "too-many-games",
    TooManyGuesses = TOO_MANY_REQUESTS "too-many-guesses",
    TooManySockets = TOO_MANY_REQUESTS "too-many-sockets",
    TooManySearches = TOO_MANY_REQUESTS "too-many-searches",
    Internal = INTERNAL_SERVER_ERROR "internal",
    Busy = SERVICE_UNAVAILABLE "busy",
    StorageUnavailable = SERVICE_UNAVAILABLE "storage-unavailable",
}

impl Code {
    /// The error, with its cause as a sentence.
    pub fn because(self, cause: impl std::fmt::Display) -> Error {
        let cause = capitalised(&cause.to_string());
        let stop = if cause.ends_with(['.', '?', '!']) { "" } else { "." };
        Error { code: self, detail: format!("{cause}{stop}") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub detail: String,
}

impl Error {
    pub fn no_such_game() -> Error {
        Code::NotFound.because("there is no such game; one that nobody joins expires")
    }

    /// The cause is for the operator alone, since it may name files and hosts.
    pub fn storage(cause: impl std::fmt::Display) -> Error {
        tracing::error!(%cause, "the database failed");
        Code::StorageUnavailable
            .because("the server cannot reach its games just now; try again soon")
    }

    pub fn internal(cause: impl std::fmt::Display) -> Error {
        tracing::error!(%cause, "internal error");
        Code::Internal.because("something went wrong in the server")
    }

    /// Whether the same request could work later.
    pub fn may_pass(&self) -> bool {
        self.code.status() == StatusCode::SERVICE_UNAVAILABLE
    }

    pub fn problem(self) -> Problem {
        let status = self.code.status();
        Problem {
            status: status.as_u16(),
            title: status.canonical_reason().unwrap_or_default().to_owned(),
            code: self.code.name().to_owned(),
            detail: self.detail,
        }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Error {}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = self.code.status();
        let mut response = (status, Json(self.problem())).into_response();
        let mut set =
            |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
        set(header::CONTENT_TYPE, "application/problem+json");
        match status {
            StatusCode::UNAUTHORIZED => set(header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                set(header::RETRY_AFTER, "2")
            }
            _ => None,
        };
        response
    }
}
