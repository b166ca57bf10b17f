//! The one table of routes. The server, the offline game's worker and the OpenAPI document read it.

use Handler::{Host, Query, Search, Upload};
use mancala_words::coach::{Advice, Attempt, Feedback, Step, Worksheet};
use mancala_words::stats::{Facts, Stats};
use utoipa::OpenApi;

use crate::call::{Call, Json, json};
use crate::error::Result;
use crate::event::{
    Admitted, Desk, Entering, Found, GamesQuery, Known, Names, NewEvent, Opened, Order, Place,
    PlayedGames, Since, Watched,
};
use crate::limits::{LARGEST_FACTS, LARGEST_RECORD, LARGEST_TOURNAMENT};
use crate::protocol::{
    Act, Address, GameView, Invitation, Join, Lookup, MoveRequest, NewGame, News, OpenGames,
    Seated, ServerMessage,
};
use crate::queries::characters::{self, Characters};
use crate::queries::coach::{self, ChartedReview, PuzzleAnswer, PuzzleQuery, SeededPuzzle};
use crate::queries::lessons::{
    self, Course, CourseQuery, Pictures, PicturesQuery, Practice, StepAnswer, Try,
};
use crate::queries::mistakes::{self, MissedIdeas, OwnMistakes};
use crate::queries::openings::{self, CollectionPart, IndexedGames, KeysRequest, PositionKeys};
use crate::queries::positions::{self, PositionView, Question};
use crate::queries::qr::{self, QrRequest, QrRows};
use crate::queries::quiz::{self, Quiz, QuizQuery};
use crate::queries::records::{self, ReadGames, RecordsQuery};
use crate::queries::rules::{self, Rulebook, RulesQuery};
use crate::queries::stats;
use crate::queries::study::{self, ExportRequest, StudyExport, StudyRequest, StudyView};
use crate::queries::tournaments::{
    self, ClubRequest, Entrants, Exported, TournamentExport, TournamentReply, TournamentRequest,
};
use crate::queries::worksheet::{self, WorksheetQuery};
use crate::room::{Download, Following, Vacancy};
use crate::search;
use crate::tournament::Club;

#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// `get` or `post`.
    pub method: &'static str,
    /// As under `/api/v1`, with each parameter in braces.
    pub path: &'static str,
    pub handler: Handler,
}

pub type Answer<T> = fn(&Call<'_>) -> Result<T>;

#[derive(Clone, Copy, Debug)]
pub enum Handler {
    /// It needs nothing but the call.
    Query(Answer<Json>),
    /// The same, with a body of up to so many bytes.
    Upload(usize, Answer<Json>),
    /// It checks the call, and leaves a search for the host to run.
    Search(Answer<search::Search>),
    /// It needs what the server and a device each keep in their own way.
    Host(Hosted),
}

#[derive(Clone, Copy, Debug)]
pub enum Hosted {
    CreateGame,
    Game,
    Move,
    Act,
    Record,
    Socket,
    Poll,
    // Only a server has these.
    OpenGames,
    Join,
    LookAtInvite,
    Address,
    FindCode,
    CarrySeat,
    OpenApi,
    Live(Live),
    // Only a device has these.
    DoWhatIsDue,
    MakeLink,
    OpenLink,
}

/// The routes of a tournament that a server holds.
#[derive(Clone, Copy, Debug)]
pub enum Live {
    Open,
    FindCode,
    Watch,
    Desk,
    Order,
    Games,
    Close,
    Names,
    Join,
    Place,
    Leave,
}

impl Route {
    /// The route for a path with no first slash, and the values of its parameters.
    pub fn find<'a>(method: &str, path: &'a str) -> Option<(Route, Vec<&'a str>)> {
        let mut routes = ROUTES.iter().filter(|route| route.method.eq_ignore_ascii_case(method));
        routes.find_map(|route| Some((*route, route.parameters(path)?)))
    }

    fn parameters<'a>(&self, path: &'a str) -> Option<Vec<&'a str>> {
        let (mut given, mut parameters) = (path.split('/'), Vec::new());
        for wanted in self.path.split('/').skip(1) {
            let part = given.next()?;
            if wanted.starts_with('{') {
                parameters.push(part);
            } else if part != wanted {
                return None;
            }
        }
        given.next().is_none().then_some(parameters)
    }
}

/// Each row is a method, a path and a handler. One that is part of the API adds its documentation,
/// with the arguments of `utoipa::path`.
macro_rules! routes {
    ($($method:ident $path:literal => $handler:expr
        $(, { $(#[$doc:meta])* $name:ident($($api:tt)*) })?;)*) => {
        pub const ROUTES: &[Route] =
            &[$(Route { method: stringify!($method), path: $path, handler: $handler }),*];

        $($(
            $(#[$doc])*
            #[utoipa::path($method, path = $path, $($api)*)]
            #[allow(dead_code, reason = "it only carries the documentation")]
            fn $name() {}
        )?)*

        pub(crate) fn documented() -> utoipa::openapi::OpenApi {
            #[derive(OpenApi)]
            #[openapi(paths($($($name,)?)*))]
            struct Paths;
            Paths::openapi()
        }
    };
}

routes! {
    post "/games" => Host(Hosted::CreateGame), {
        /// Create a game
        ///
        /// You play South. Keep the token: it is told only once.
        create_game(tag = "seats", request_body = Option<NewGame>,
            responses((status = 201, description = "Your seat", body = Seated)))
    };
    get "/games" => Host(Hosted::OpenGames), {
        /// List the games that anybody may join
        open_games(tag = "seats",
            responses((status = 200, description = "The open games", body = OpenGames)))
    };
    post "/games/{id}/join" => Host(Hosted::Join), {
        /// Take a seat
        ///
        /// An invite serves once. Sent again with the same `key`, it gives another working token, in case the
        /// reply was lost. For a listed game that holds for two minutes, and only until the seat has acted.
        join_game(tag = "seats", request_body = Option<Join>,
            responses((status = 200, description = "Your seat", body = Seated)))
    };
    post "/games/{id}/invitation" => Host(Hosted::LookAtInvite), {
        /// Look at an invite without using it
        ///
        /// It takes what a join takes, and is refused just as that would be.
        look_at_invite(tag = "seats", request_body = Option<Join>,
            responses((status = 200, description = "The seat that it would give", body = Vacancy)))
    };
    get "/address" => Host(Hosted::Address), {
        /// Get the address to give to others
        ///
        /// It is the one that invites point to.
        address(tag = "seats",
            responses((status = 200, description = "The address", body = Address)))
    };
    post "/invites" => Host(Hosted::FindCode), {
        /// Find the game that a short code belongs to
        ///
        /// Then join it with the code as the invite.
        find_code(tag = "seats", request_body = Lookup,
            responses((status = 200, description = "The game", body = GameView)))
    };
    post "/games/{id}/transfer" => Host(Hosted::CarrySeat), {
        /// Carry your seat to another device
        ///
        /// The invite serves once, within ten minutes. This device keeps the seat too.
        carry_seat(tag = "seats", security(("token" = [])),
            responses((status = 201, description = "An invite to your own seat", body = Invitation)))
    };
    post "/qr" => Query(|call| qr::draw(&call.body()?).map(json)), {
        /// Draw a link as a QR code
        qr_code(tag = "seats", request_body = QrRequest,
            responses((status = 200, description = "The code", body = QrRows)))
    };
    get "/games/{id}" => Host(Hosted::Game), {
        /// Look at a game
        ///
        /// Anybody who knows its id may.
        game(tag = "games",
            responses((status = 200, description = "The game", body = GameView)))
    };
    post "/games/{id}/moves" => Host(Hosted::Move), {
        /// Play a move
        ///
        /// The reply comes once the move is on disk. The same move sent again is accepted, and played once.
        play_move(tag = "games", security(("token" = [])), request_body = MoveRequest,
            responses((status = 200, description = "The game after the move", body = GameView)))
    };
    post "/games/{id}/actions" => Host(Hosted::Act), {
        /// Do anything other than move
        ///
        /// Guess the hand, resign, take back a move, go on to the next game, or agree to hints.
        act(tag = "games", security(("token" = [])), request_body = Act,
            responses((status = 200, description = "The players' newest game", body = GameView)))
    };
    get "/games/{id}/record" => Host(Hosted::Record), {
        /// Download a game's record
        game_record(tag = "records", params(Download),
            responses((status = 200, description = "The record", body = String, content_type = "text/plain")))
    };
    get "/games/{id}/socket" => Host(Hosted::Socket), {
        /// Follow a game
        ///
        /// A WebSocket of `ServerMessage`s: the game, then every event, through the series and its rematches.
        /// To be shown as connected, send your token in a `ClientMessage`, or as `Authorization`.
        follow_game(tag = "games", params(Following),
            responses((status = 101, description = "The socket is open", body = ServerMessage)))
    };
    get "/games/{id}/events" => Host(Hosted::Poll), {
        /// Follow a game without a socket
        ///
        /// What the socket would send. Ask about once a second. A token shows you as connected for five.
        poll_game(tag = "games", params(Following),
            responses((status = 200, description = "What has happened", body = News)))
    };
    post "/position" => Query(|call| positions::describe(&call.body()?).map(json)), {
        /// Preview every move of a position
        ///
        /// Each comes with its events, stone by stone. Nothing is searched.
        describe_position(tag = "positions", request_body = Option<Question>,
            responses((status = 200, description = "The position and its moves", body = PositionView)))
    };
    post "/analysis" => Search(|call| coach::analysis(&call.body()?, call.longest_analysis)), {
        /// Find the value of every move
        ///
        /// The same as `mancala analyze --json`. While other searches wait, it gets less time.
        analysis(tag = "positions", request_body = Option<Question>,
            responses((status = 200, description = "Every move, explained", body = Advice)))
    };
    post "/review" => Search(|call| coach::review(&call.body()?)), {
        /// Grade every move of a game
        ///
        /// The same as `mancala review --json`. After 20 seconds the remaining moves get estimates.
        review(tag = "positions", request_body = Option<Question>,
            responses((status = 200, description = "The grades", body = ChartedReview)))
    };
    get "/puzzle" => Search(|call| coach::puzzle(call.query()?, call.today, call.random)), {
        /// Make a puzzle
        puzzle(tag = "learning", params(PuzzleQuery),
            responses((status = 200, description = "A position in which one move reaches the goal", body = SeededPuzzle)))
    };
    post "/puzzle/attempts" => Search(|call| coach::attempt(&call.body()?)), {
        /// Try an answer to a puzzle
        attempt_puzzle(tag = "learning", request_body = PuzzleAnswer,
            responses((status = 200, description = "The explanation, or the refutation", body = Attempt)))
    };
    get "/worksheet" => Search(|call| worksheet::make(call.query()?)), {
        /// Make a worksheet of puzzles
        ///
        /// Six to print, with their answers on a page of their own.
        make_worksheet(tag = "learning", params(WorksheetQuery),
            responses((status = 200, description = "The sheet", body = Worksheet)))
    };
    post "/mistakes" => Search(|call| mistakes::study(call.body()?)), {
        /// Sum up a player's mistakes
        ///
        /// The ideas that the newest 30 miss most often, and a worksheet of them.
        study_mistakes(tag = "learning", request_body = OwnMistakes,
            responses((status = 200, description = "The ideas and the sheet", body = MissedIdeas)))
    };
    get "/pictures" => Query(|call| lessons::pictures(&call.query()?).map(json)), {
        /// Show each rule by a move
        pictures(tag = "learning", params(PicturesQuery),
            responses((status = 200, description = "A move for each section of the rules", body = Pictures)))
    };
    get "/lessons" => Query(|call| lessons::course(&call.query()?).map(json)), {
        /// List a game's lessons, with their steps
        lessons(tag = "learning", params(CourseQuery),
            responses((status = 200, description = "The lessons, in order", body = Course)))
    };
    get "/practice" => Query(|call| lessons::practice(&call.query()?).map(json)), {
        /// Make a counting question
        ///
        /// Answer it as the step `seed` of the lesson `practice`.
        practice(tag = "learning", params(Practice),
            responses((status = 200, description = "The question", body = Step)))
    };
    post "/lessons/{lesson}/steps/{step}" => Query(|call| {
        lessons::check(call.parameter(0), call.parameter(1), &call.query()?, call.body()?).map(json)
    }), {
        /// Answer a step of a lesson
        answer_step(tag = "learning", request_body = StepAnswer,
            params(("lesson" = String, Path, description = "The lesson's id, or `practice`"), ("step" = u32, Path, description = "From 0"), Try),
            responses((status = 200, description = "What to tell the learner", body = Feedback)))
    };
    post "/records" => Upload(LARGEST_RECORD, |call| records::read(&call.query()?, call.body).map(json)), {
        /// Read a file of games
        ///
        /// The body is a file or pasted text, in any notation that `mancala show` reads. Nothing is stored: pass a game on to `/review`.
        read_records(tag = "records", params(RecordsQuery), request_body(content = String, content_type = "text/plain"),
            responses((status = 200, description = "Its games", body = ReadGames)))
    };
    post "/openings/games" => Upload(LARGEST_RECORD, |call| openings::index(call.body()?).map(json)), {
        /// Read a collection for an opening explorer
        ///
        /// Send a large file in parts. A bad game is reported, and the rest are read. Nothing is stored.
        index_games(tag = "records", request_body = CollectionPart,
            responses((status = 200, description = "Its games, with a key for each position", body = IndexedGames)))
    };
    post "/openings/keys" => Upload(LARGEST_RECORD, |call| Ok(json(openings::keys(&call.body()?)))), {
        /// Get the keys of positions
        ///
        /// Look for one among the `keys` of `/openings/games`, to find the games that reached it by any order of moves.
        position_keys(tag = "records", request_body = KeysRequest,
            responses((status = 200, description = "The keys", body = PositionKeys)))
    };
    post "/study" => Upload(LARGEST_RECORD, |call| study::open(&call.body()?).map(json)), {
        /// Open or edit a game with variations and notes
        ///
        /// Nothing is stored: send the reply's `text` with the next edit.
        open_study(tag = "records", request_body = Option<StudyRequest>,
            responses((status = 200, description = "Its text and its tree", body = StudyView)))
    };
    post "/study/export" => Upload(LARGEST_RECORD, |call| study::export(&call.body()?).map(json)), {
        /// Write a study as a file or a link
        export_study(tag = "records", request_body = ExportRequest,
            responses((status = 200, description = "The text", body = StudyExport)))
    };
    get "/characters" => Query(|_| Ok(json(characters::list()))), {
        /// List the computer's characters
        ///
        /// One for each level, with what it says during a game.
        list_characters(tag = "learning",
            responses((status = 200, description = "The six characters", body = Characters)))
    };
    post "/stats" => Upload(LARGEST_FACTS, |call| stats::work_out(call.body).map(json)), {
        /// Work out a player's record
        ///
        /// The same as `mancala stats --json`, from facts that the client keeps. Nothing is stored.
        player_stats(tag = "learning", request_body = Facts,
            responses((status = 200, description = "The record", body = Stats)))
    };
    get "/rules" => Query(|call| rules::explain(&call.query()?).map(json)), {
        /// Explain a rule set
        explain_rules(tag = "learning", params(RulesQuery),
            responses((status = 200, description = "The rules, their options and the levels", body = Rulebook)))
    };
    get "/quiz" => Query(|call| quiz::ask(&call.query()?).map(json)), {
        /// Find out which rules somebody plays
        ///
        /// Ask again with each further answer, until there is no question.
        ask_about_rules(tag = "learning", params(QuizQuery),
            responses((status = 200, description = "The next question, and the rules so far", body = Quiz)))
    };
    post "/tournament" => Upload(LARGEST_TOURNAMENT, |call| tournaments::take(call.body()?).map(json)), {
        /// Start a tournament, or take steps in one
        ///
        /// Nothing is stored: keep the file, and send it with the next steps.
        take_steps(tag = "tournaments", request_body = Option<TournamentRequest>,
            responses((status = 200, description = "The tournament after the steps", body = TournamentReply)))
    };
    post "/tournament/names" => Upload(LARGEST_RECORD, |call| tournaments::names(call.body).map(json)), {
        /// Read players from a list or a spreadsheet's CSV
        read_names(tag = "tournaments", request_body(content = String, content_type = "text/plain"),
            responses((status = 200, description = "The players", body = Entrants)))
    };
    post "/tournament/import" => Upload(LARGEST_TOURNAMENT, |call| tournaments::import(call.body).map(json)), {
        /// Read a tournament's file, or FIDE's TRF
        import_tournament(tag = "tournaments", request_body(content = String, content_type = "text/plain"),
            responses((status = 200, description = "The tournament", body = TournamentReply)))
    };
    post "/tournament/export" => Upload(LARGEST_TOURNAMENT, |call| tournaments::export(call.body()?).map(json)), {
        /// Write a tournament as CSV, TRF or sheets to print
        export_tournament(tag = "tournaments", request_body = TournamentExport,
            responses((status = 200, description = "The file's text", body = Exported)))
    };
    post "/club" => Upload(LARGEST_TOURNAMENT, |call| tournaments::club(call.body()?).map(json)), {
        /// Work out a club's ratings and results from its tournaments
        club(tag = "tournaments", request_body = ClubRequest,
            responses((status = 200, description = "Its players", body = Club)))
    };
    post "/live" => Host(Hosted::Live(Live::Open)), {
        /// Put a tournament on the server
        open_live(tag = "live", request_body = NewEvent,
            responses((status = 201, description = "Its id, code and token", body = Opened)))
    };
    post "/live/codes" => Host(Hosted::Live(Live::FindCode)), {
        /// Find the tournament that a code belongs to
        find_live(tag = "live", request_body = Lookup,
            responses((status = 200, description = "Its id", body = Found)))
    };
    get "/live/{event}" => Host(Hosted::Live(Live::Watch)), {
        /// Follow a tournament's standings
        watch_live(tag = "live", params(Since),
            responses((status = 200, description = "The standings", body = Watched)))
    };
    get "/live/{event}/desk" => Host(Hosted::Live(Live::Desk)), {
        /// Follow a tournament as its organiser
        live_desk(tag = "live", security(("token" = [])), params(Since),
            responses((status = 200, description = "All of it, with its file", body = Desk)))
    };
    post "/live/{event}/desk" => Host(Hosted::Live(Live::Order)), {
        /// Change a tournament as its organiser
        order_live(tag = "live", security(("token" = [])), request_body = Order,
            responses((status = 200, description = "All of it, afterwards", body = Desk)))
    };
    get "/live/{event}/games" => Host(Hosted::Live(Live::Games)), {
        /// Get the games that were played on screens
        live_games(tag = "live", security(("token" = [])), params(GamesQuery),
            responses((status = 200, description = "Their records", body = PlayedGames)))
    };
    post "/live/{event}/close" => Host(Hosted::Live(Live::Close)), {
        /// Delete a tournament and its games
        ///
        /// With `after`, it is refused if there has been a change since.
        close_live(tag = "live", security(("token" = [])), params(Since),
            responses((status = 200, description = "It is gone", body = Object)))
    };
    post "/live/{event}/names" => Host(Hosted::Live(Live::Names)), {
        /// List the names that the code can join with
        live_names(tag = "live", request_body = Lookup,
            responses((status = 200, description = "The names", body = Names)))
    };
    post "/live/{event}/join" => Host(Hosted::Live(Live::Join)), {
        /// Join a tournament as one of its players
        join_live(tag = "live", request_body = Entering,
            responses((status = 200, description = "Your token", body = Admitted)))
    };
    get "/live/{event}/place" => Host(Hosted::Live(Live::Place)), {
        /// Follow a tournament as a player
        live_place(tag = "live", security(("token" = [])), params(Known),
            responses((status = 200, description = "Your board and your points", body = Place)))
    };
    post "/live/{event}/leave" => Host(Hosted::Live(Live::Leave)), {
        /// Free your name for another device
        leave_live(tag = "live", security(("token" = [])),
            responses((status = 200, description = "It is free", body = Object)))
    };
    get "/openapi.json" => Host(Hosted::OpenApi), {
        /// Get this document
        openapi(tag = "about",
            responses((status = 200, description = "The whole API", body = Object)))
    };
    post "/games/{id}/due" => Host(Hosted::DoWhatIsDue);
    get "/games/{id}/link" => Host(Hosted::MakeLink);
    post "/links" => Host(Hosted::OpenLink);
}
