use std::fmt;
use std::ops::RangeInclusive;

/// How far a [`Value`]'s number can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It is proven.
    Exact,
    /// It is proven that the value is this or more.
    AtLeast,
    /// It is proven that the value is this or less.
    AtMost,
    /// It is a guess.
    Estimate,
}

/// What is known of a player's final store minus the opponent's, under best play.
///
/// It is written `+8`, `>=+2`, `<=-4` or `~+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    lower: i32,
    upper: i32,
    guess: i32,
}

impl Value {
    pub(crate) fn new(lower: i32, upper: i32, guess: i32) -> Value {
        Value { lower, upper, guess: guess.clamp(lower, upper) }
    }

    pub(crate) const fn proven(value: i32) -> Value {
        Value { lower: value, upper: value, guess: value }
    }

    /// The same, but guessed to be no more than `other`, as far as its range allows.
    pub(crate) fn guessing_at_most(self, other: Value) -> Value {
        Value::new(self.lower, self.upper, self.guess.min(other.guess))
    }

    /// The value, if it is proven.
    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// The range in which the value is proven to lie.
    pub const fn range(self) -> RangeInclusive<i32> {
        self.lower..=self.upper
    }

    /// The least that it is proven to exceed another by, which is negative if it may fall short.
    pub const fn surely_over(self, other: Value) -> i32 {
        self.lower - other.upper
    }

    /// 1 for a win, 0 for a draw and -1 for a loss, if that much is proven.
    pub fn result(self) -> Option<i32> {
        (self.lower.signum() == self.upper.signum()).then_some(self.lower.signum())
    }

    /// The likeliest value within [`Value::range`].
    pub const fn guess(self) -> i32 {
        self.guess
    }

    /// What kind of number [`Value::stones`] is. A bound is given when it settles who wins, or says
    /// more than the guess did.
    pub const fn certainty(self) -> Certainty {
        if self.lower == self.upper {
            Certainty::Exact
        } else if self.lower > 0 {
            Certainty::AtLeast
        } else if self.upper < 0 || self.guess == self.upper {
            Certainty::AtMost
        } else if self.guess == self.lower {
            Certainty::AtLeast
        } else {
            Certainty::Estimate
        }
    }

    /// Whether it is at least `lead`, if that is proven either way.
    pub fn reaches(self, lead: i32) -> Option<bool> {
        (self.lower >= lead || self.upper < lead).then_some(self.lower >= lead)
    }

    /// The one number to show.
    pub const fn stones(self) -> i32 {
        match self.certainty() {
            Certainty::Exact | Certainty::AtLeast => self.lower,
            Certainty::AtMost => self.upper,
            Certainty::Estimate => self.guess,
        }
    }
}

impl std::ops::Neg for Value {
    type Output = Value;

    /// The same value as the opponent sees it.
    fn neg(self) -> Value {
        Value { lower: -self.upper, upper: -self.lower, guess: -self.guess }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match self.certainty() {
            Certainty::Exact => "",
            Certainty::AtLeast => ">=",
            Certainty::AtMost => "<=",
            Certainty::Estimate => "~",
        };
        let sign = if self.stones() > 0 { "+" } else { "" };
        f.pad(&format!("{mark}{sign}{}", self.stones()))
    }
}

/// The mover's final store minus the opponent's, under best play.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub(crate) struct Evaluation {
    value: i32,
    /// Whether it is proven.
    exact: bool,
    /// If it is not exact: `lower` or `upper` for a proven bound, `null` for an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    #[allow(clippy::option_option, reason = "it is absent, null or a name")]
    bound: Option<Option<&'static str>>,
    /// If it is not exact: the least and the most that it is proven to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<[i32; 2]>,
    /// `win`, `draw` or `loss` for the mover where that is proven, and otherwise `null`.
    #[cfg_attr(feature = "schema", schema(required))]
    outcome: Option<&'static str>,
}

/// `{"value":8,"exact":true,"outcome":"win"}`; a value that is not exact adds `"bound"`, which is `"lower"`,
/// `"upper"` or `null`, and the proven `"range"`.
#[cfg(feature = "serde")]
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bound = match self.certainty() {
            Certainty::Exact => None,
            Certainty::AtLeast => Some(Some("lower")),
            Certainty::AtMost => Some(Some("upper")),
            Certainty::Estimate => Some(None),
        };
        let range = bound.map(|_| [self.lower, self.upper]);
        let outcome = self.result().map(|result| ["loss", "draw", "win"][(result + 1) as usize]);
        let form =
            Evaluation { value: self.stones(), exact: bound.is_none(), bound, range, outcome };
        serde::Serialize::serialize(&form, serializer)
    }
}

#[cfg(feature = "schema")]
impl utoipa::PartialSchema for Value {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        <Evaluation as utoipa::PartialSchema>::schema()
    }
}

#[cfg(feature = "schema")]
impl utoipa::ToSchema for Value {
    fn name() -> std::borrow::Cow<'static, str> {
        "Evaluation".into()
    }
}
