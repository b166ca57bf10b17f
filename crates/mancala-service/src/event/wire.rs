//! The bodies, queries and replies of the routes under `/live`.

use mancala_core::Side;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::protocol::TimeControl;
use crate::tournament::{Step, TournamentFile, View};

/// Who may join with the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Admission {
    /// The players on the organiser's list, who pick their names.
    #[default]
    Listed,
    /// Also whoever adds a name.
    Anyone,
    /// Nobody more.
    Closed,
}

/// How a live tournament is played.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = LiveTerms)]
pub struct Terms {
    /// For the games that open from now on. Without it they have no clocks.
    pub clock: Option<TimeControl>,
    pub admission: Admission,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewLiveTournament)]
pub struct NewEvent {
    pub file: TournamentFile,
    #[serde(default)]
    pub terms: Terms,
}

#[derive(Serialize, ToSchema)]
#[schema(as = LiveKeys)]
#[expect(missing_debug_implementations, reason = "they must never reach a log")]
pub struct Opened {
    /// Whoever knows it may see the standings.
    pub id: String,
    /// For the players to join with.
    pub code: String,
    /// The organiser's. It is told only once.
    pub token: String,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveId)]
pub struct Found {
    pub id: String,
}

/// What the organiser does.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(as = LiveOrder)]
pub enum Order {
    /// Take a step in the tournament.
    Step {
        step: Step,
        /// The number of steps in your file. The step is refused if there have been more, so that an undo
        /// cannot take back a result that has just come in.
        after: Option<usize>,
    },
    /// Change the clock, or who may join.
    Terms { terms: Terms },
    /// Have a board played on wood. Its game on screens no longer counts.
    Wood { round: usize, board: usize },
    /// Have it played on screens, in a new game if its last one has ended.
    Screens { round: usize, board: usize },
    /// Take a player's name and seat from their device, so that another can join as them.
    Free { player: usize },
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// The `seq` that you have. The reply then waits up to 25 seconds for a change.
    pub after: Option<u64>,
}

/// What anybody with the link sees: no ratings, absences or games, and only the last round's boards.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveStandings)]
pub struct Watched {
    pub seq: u64,
    pub view: View,
}

/// What the organiser sees.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveDesk)]
pub struct Desk {
    pub seq: u64,
    pub file: TournamentFile,
    pub view: View,
    pub terms: Terms,
    /// The players who have a device.
    pub joined: Vec<usize>,
    /// The boards that have a game on screens, or have been moved to wood.
    pub boards: Vec<DeskBoard>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveBoard)]
pub struct DeskBoard {
    pub round: usize,
    pub board: usize,
    /// Its id, unless the board is on wood.
    pub game: Option<String>,
    /// How that game ended, whatever has been entered since.
    pub result: Option<String>,
}

/// What the code shows.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveNames)]
pub struct Names {
    pub title: String,
    pub admission: Admission,
    /// The players who have no device yet.
    pub names: Vec<Name>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveName)]
pub struct Name {
    pub player: usize,
    pub label: String,
}

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = LiveJoin)]
#[expect(missing_debug_implementations, reason = "it must never reach a log")]
pub struct Entering {
    pub code: String,
    /// Who you are on the list.
    pub player: Option<usize>,
    /// Or else a name to add to it.
    #[schema(max_length = 40)]
    pub name: Option<String>,
    /// Random text, new for each join. Sent again, it gives another token for the same player.
    pub key: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = LiveToken)]
#[expect(missing_debug_implementations, reason = "it must never reach a log")]
pub struct Admitted {
    /// For your place, and for your seat in each of your games.
    pub token: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Known {
    /// The `tag` that you have. The reply then waits up to 25 seconds for a change.
    pub tag: Option<String>,
}

/// What one player needs to know.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = LivePlace)]
pub struct Place {
    /// It changes whenever anything else here does.
    pub tag: String,
    pub title: String,
    pub player: usize,
    pub name: String,
    /// The last round that has been paired, or 0.
    pub round: usize,
    /// The player's board in it.
    pub board: Option<OwnBoard>,
    pub bye: bool,
    pub points: f64,
    /// Once the round is complete.
    pub rank: Option<usize>,
    pub finished: bool,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = LiveOwnBoard)]
pub struct OwnBoard {
    pub number: usize,
    pub seat: Side,
    pub opponent: String,
    /// The game on screens. Without one, the board is on wood.
    pub game: Option<String>,
    /// Whether a game will open if the opponent joins.
    pub awaits_opponent: bool,
    /// Whether the game is still to be finished.
    pub playing: bool,
    /// What the player got from the board, once it has a result.
    pub points: Option<f64>,
}

#[derive(Clone, Copy, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamesQuery {
    /// Only this player's.
    pub player: Option<usize>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveGames)]
pub struct PlayedGames {
    pub games: Vec<PlayedGame>,
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = LiveGame)]
pub struct PlayedGame {
    pub round: usize,
    pub south: usize,
    pub north: usize,
    /// The game, or the sets of a match, as the text of a file.
    pub record: String,
}
