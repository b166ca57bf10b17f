//! The serialised forms of the types that are not plain data. All are checked when they are read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
#[cfg(feature = "schema")]
use utoipa::openapi::{RefOr, Schema};

use crate::{Game, Move, Pit, Place, Position, Reason, Rules, Side};

/// Serialises a type as another, with a conversion each way.
macro_rules! through {
    ($type:ty, $form:ty, $to_form:expr, $from_form:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to_form: fn(&$type) -> $form = $to_form;
                to_form(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from_form: fn($form) -> Result<$type, Box<dyn std::error::Error>> = $from_form;
                from_form(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

/// Gives a type the schema of the form that it is serialised as.
macro_rules! described_as {
    ($type:ty, $form:ty) => {
        // The derive macros ask this of a type that stands inside another, as in `BySide<Move>`.
        #[cfg(feature = "schema")]
        impl utoipa::__dev::ComposeSchema for $type {
            fn compose(_: Vec<RefOr<Schema>>) -> RefOr<Schema> {
                <$form as utoipa::PartialSchema>::schema()
            }
        }

        #[cfg(feature = "schema")]
        impl utoipa::ToSchema for $type {
            fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
                <$form as utoipa::ToSchema>::schemas(schemas);
            }
        }
    };
}

described_as!(Rules, String);
described_as!(Move, MoveForm);
described_as!(Place, PlaceForm);
described_as!(Position, PositionForm);

through!(Rules, String, Rules::to_string, |text| Ok(text.parse()?));

through!(Pit, u8, |pit| pit.number(), |number| {
    Pit::new(number).ok_or_else(|| format!("there is no pit {number}").into())
});

/// A pit's number, or `"swap"`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a pit's number or \"swap\"")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
enum MoveForm {
    Pit(Pit),
    Word(String),
}

through!(
    Move,
    MoveForm,
    |mv| mv.pit().map_or_else(|| MoveForm::Word(mv.to_string()), MoveForm::Pit),
    |form| match form {
        MoveForm::Pit(pit) => Ok(Move::Pit(pit)),
        MoveForm::Word(word) => Ok(word.parse()?),
    }
);

/// A store is a place whose `pit` is `null`.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct PlaceForm {
    side: Side,
    pit: Option<Pit>,
}

through!(Place, PlaceForm, |place| PlaceForm { side: place.side(), pit: place.pit() }, |form| {
    Ok(form.pit.map_or(Place::Store(form.side), |pit| Place::Pit(form.side, pit)))
});

/// The text alone does not say why a game ended, so a finished position adds that.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct PositionForm {
    rules: Rules,
    position: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Ended>,
}

/// How a finished position came to end.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct Ended {
    winner: Option<Side>,
    reason: Reason,
}

impl Ended {
    fn of(position: &Position) -> Option<Ended> {
        position.outcome().map(|outcome| Ended { winner: outcome.winner, reason: outcome.reason })
    }

    fn leaves_board_open(&self) -> bool {
        self.reason.is_off_board() && self.reason != Reason::Score
    }
}

through!(
    Position,
    PositionForm,
    |position| PositionForm {
        rules: position.rules(),
        position: position.to_string(),
        ended: Ended::of(position),
    },
    |form| {
        let Some(ended) = form.ended else {
            return Ok(Position::parse(form.rules, &form.position)?);
        };
        let with_mover = |side: Side| {
            let board = form.position.trim_end_matches('-');
            Position::parse(form.rules, &format!("{board} {}", side.letter()))
        };
        // The board would be swept if it were read for a side that has no move.
        let readings = [with_mover(Side::North)?, with_mover(Side::South)?].into_iter();
        let mut position = readings
            .max_by_key(|it| (it.is_over() != ended.leaves_board_open(), it.board().in_pits()))
            .filter(|it| it.is_over() || ended.leaves_board_open())
            .ok_or(crate::PositionError::NotOver)?;
        let by_stores = position.outcome().and_then(|outcome| outcome.winner);
        position
            .close(if ended.leaves_board_open() { ended.winner } else { by_stores }, ended.reason);
        Ok(position)
    }
);

#[derive(Serialize, Deserialize)]
struct GameForm {
    start: Position,
    moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Ended>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<crate::BySide<u16>>,
}

through!(
    Game,
    GameForm,
    |game| GameForm {
        start: game.start(),
        moves: game.history().iter().map(|played| played.mv).collect(),
        ended: Ended::of(game.position()),
        score: game.outcome().filter(|end| end.reason == Reason::Score).map(|end| end.stores),
    },
    |form| {
        let mut game = Game::from_position(form.start);
        for mv in form.moves {
            game.play_with(mv, |_| {})?;
        }
        if !form.score.is_some_and(|stores| game.settle(stores))
            && let Some(ended) = form.ended.filter(|it| it.reason.is_off_board())
            && game.outcome().is_none()
        {
            game.conclude(ended.winner, ended.reason)?;
        }
        Ok(game)
    }
);
