//! Every way in which a request fails, with its status and its stable code.

use std::fmt;
use std::sync::Arc;

use mancala_core::matches::Refusal;
use mancala_words::{Key, Language, fault, key, say};

use crate::protocol::Problem;

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! codes {
    ($($variant:ident = $status:literal $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            /// Its number in HTTP, which the page's worker answers with too.
            pub const fn status(self) -> u16 {
                match self {
                    $(Code::$variant => $status,)*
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
    Unreadable = 400 "unreadable",
    Unauthorized = 401 "unauthorized",
    WrongInvite = 403 "wrong-invite",
    ForeignOrigin = 403 "foreign-origin",
    NotFound = 404 "not-found",
    WrongMethod = 405 "wrong-method",
    TooSlow = 408 "too-slow",
    InviteUsed = 409 "invite-used",
    StalePly = 409 "stale-ply",
    StaleRevision = 409 "stale-revision",
    NotYourTurn = 409 "not-your-turn",
    GameOver = 409 "game-over",
    NotNow = 409 "not-now",
    TooManyActions = 409 "too-many-actions",
    NoPairing = 409 "no-pairing",
    TooLarge = 413 "too-large",
    IllegalMove = 422 "illegal-move",
    BadRules = 422 "bad-rules",
    BadPosition = 422 "bad-position",
    BadRecord = 422 "bad-record",
    BadLink = 422 "bad-link",
    BadName = 422 "bad-name",
    BadSetting = 422 "bad-setting",
    BadTournament = 422 "bad-tournament",
    NoPuzzle = 422 "no-puzzle",
    TooManyRequests = 429 "too-many-requests",
    TooManyGames = 429 "too-many-games",
    TooManyGuesses = 429 "too-many-guesses",
    TooManySockets = 429 "too-many-sockets",
    TooManySearches = 429 "too-many-searches",
    Internal = 500 "internal",
    DamagedGame = 500 "damaged-game",
    NewerGame = 500 "newer-game",
    Busy = 503 "busy",
    StorageUnavailable = 503 "storage-unavailable",
}

impl Code {
    /// The error, with a whole sentence.
    pub fn saying(self, sentence: impl Fn() -> String + Send + Sync + 'static) -> Error {
        Error { code: self, detail: Arc::new(sentence) }
    }

    /// The same, for a message with no arguments.
    pub fn because(self, message: Key) -> Error {
        self.saying(move || message.to_string())
    }

    /// The same, for an error of the rules, the engine or a library.
    pub fn caused_by(self, error: impl Cause) -> Error {
        self.saying(move || fault(&error))
    }
}

/// An error that can be kept until it is shown.
pub trait Cause: std::error::Error + Send + Sync + 'static {}

impl<T: std::error::Error + Send + Sync + 'static> Cause for T {}

/// It is put into words when it is shown, so one error can go to several players and to the log.
#[derive(Clone)]
pub struct Error {
    pub code: Code,
    detail: Arc<dyn Fn() -> String + Send + Sync>,
}

impl Error {
    pub fn no_such_game() -> Error {
        Code::NotFound.because(key!("service-no-such-game"))
    }

    pub fn too_large(most_bytes: usize) -> Error {
        Code::TooLarge.saying(move || say!("service-too-large", most = most_bytes >> 10))
    }

    pub fn unreadable_step(step: u64) -> Error {
        Code::DamagedGame.saying(move || say!("service-step-unreadable", step))
    }

    pub(crate) fn impossible_step(
        step: u64,
        why: impl Fn() -> String + Send + Sync + 'static,
    ) -> Error {
        Code::DamagedGame.saying(move || say!("service-step-impossible", step, cause = why()))
    }

    /// The same sentence under another code.
    pub(crate) fn with_code(self, code: Code) -> Error {
        Error { code, ..self }
    }

    /// Its sentence for a log.
    pub fn in_english(&self) -> String {
        Language::ENGLISH.speak(|| self.to_string())
    }

    /// Whether the same request could work later.
    pub fn may_pass(&self) -> bool {
        self.code.status() == 503
    }

    pub fn problem(&self) -> Problem {
        let status = self.code.status();
        let title =
            http::StatusCode::from_u16(status).ok().and_then(|known| known.canonical_reason());
        Problem {
            status,
            title: title.unwrap_or_default().to_owned(),
            code: self.code.name().to_owned(),
            detail: self.to_string(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.detail)())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.code)
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        let code = match refusal {
            Refusal::NotYourTurn => Code::NotYourTurn,
            Refusal::GameOver => Code::GameOver,
            Refusal::Move(_) => Code::IllegalMove,
            _ => Code::NotNow,
        };
        code.caused_by(refusal)
    }
}
