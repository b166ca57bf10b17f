//! Sentences for moves, endings and scores.

use mancala_core::games::{CaptureRule, Notation};
use mancala_core::{BySide, Event, Outcome, Pit, Place, Preview, Reason, Rules, Side};

use crate::{Names, all_of, say};

/// What a [`Sentence`] tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum Topic {
    /// The pit that is played.
    Move,
    /// An avalanche.
    Relay,
    /// A capture, or why there is none.
    Capture,
    /// A tuzdik that is made, or the stones that fall into one.
    Tuzdik,
    /// An extra move.
    ExtraMove,
    /// The stones that are left at the end.
    Sweep,
    /// The pie rule's swap.
    Swap,
    /// Why the game ended and who won.
    Ending,
}

/// One thing that is said of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Sentence {
    /// What it tells of.
    pub topic: Topic,
    /// The words.
    pub text: String,
}

/// The texts of [`sentences`], for events whose rules are not at hand. It numbers the pits in every
/// game, and as it cannot tell an even pit of two from Oware's capture of two, says what is true of both.
pub fn narrate(events: &[Event], names: &Names) -> Vec<String> {
    let sentences = Narrator { rules: None, events, names }.sentences();
    sentences.into_iter().map(|sentence| sentence.text).collect()
}

/// What to say of one move's events: the move, then each relay, capture, tuzdik, extra move, sweep
/// and ending, with its cause.
pub fn sentences(rules: Rules, events: &[Event], names: &Names) -> Vec<Sentence> {
    Narrator { rules: Some(rules), events, names }.sentences()
}

struct Narrator<'a> {
    rules: Option<Rules>,
    events: &'a [Event],
    names: &'a Names,
}

impl Narrator<'_> {
    fn sentences(&self) -> Vec<Sentence> {
        // A move's relays, captures, and stones in each tuzdik are told together, at the first of them.
        let (mut told_relays, mut told_captures) = (false, false);
        let mut told_tuzdik = BySide::<bool>::default();
        let is_new = |event: &&Event| match **event {
            Event::Relay { .. } => !std::mem::replace(&mut told_relays, true),
            Event::Capture { .. } => !std::mem::replace(&mut told_captures, true),
            Event::Collect { by, .. } => !std::mem::replace(&mut told_tuzdik[by], true),
            _ => true,
        };
        self.events.iter().filter(is_new).filter_map(|&event| self.sentence(event)).collect()
    }

    fn sentence(&self, event: Event) -> Option<Sentence> {
        let who = |side| self.names.who(side);
        let (topic, text) = match event {
            Event::Lift { side, pit, stones } => (Topic::Move, self.lift(side, pit, stones)),
            Event::Relay { .. } => (Topic::Relay, self.relays()),
            Event::Capture { by, side, pit, .. } => {
                (Topic::Capture, self.captures(by, self.landing().unwrap_or(Place::Pit(side, pit))))
            }
            Event::GrandSlam { side } => {
                (Topic::Capture, say!("narration-grand-slam", opponent = who(!side)))
            }
            Event::Tuzdik { by, side, pit, stones: count } => {
                let (who, opponent) = (who(by), who(side));
                (Topic::Tuzdik, say!("narration-tuzdik", who, opponent, pit, count))
            }
            Event::Collect { by: owner, .. } => {
                let falls = |it: &&Event| matches!(it, Event::Collect { by, .. } if *by == owner);
                let count = self.events.iter().filter(falls).count();
                (Topic::Tuzdik, say!("narration-into-tuzdik", owner = who(owner), count))
            }
            Event::ExtraMove { side } => {
                (Topic::ExtraMove, say!("narration-extra-move", who = who(side)))
            }
            Event::Sweep { from, to, stones: count } => {
                (Topic::Sweep, say!("narration-sweep", owner = who(from), who = who(to), count))
            }
            Event::Swap { side } => (Topic::Swap, say!("narration-swap", who = who(side))),
            Event::End { outcome: end } => (Topic::Ending, outcome(&end, self.names)),
            _ => return None,
        };
        Some(Sentence { topic, text })
    }

    fn notation(&self) -> Notation {
        self.rules.map_or(Notation::Numbers, Rules::notation)
    }

    /// Where the last stone fell.
    fn landing(&self) -> Option<Place> {
        self.events.iter().rev().find_map(|event| match *event {
            Event::Drop { place } => Some(place),
            _ => None,
        })
    }

    fn lift(&self, side: Side, pit: Pit, count: u16) -> String {
        let (who, landing) = (self.names.who(side), self.landing().and_then(Place::pit));
        let written = self.notation().sowing(side, pit, landing);
        if self.notation() == Notation::FromTo {
            say!("narration-plays-move", who, written, count)
        } else {
            say!("narration-plays-pit", who, pit = written, count)
        }
    }

    fn relays(&self) -> String {
        let lifted = self.events.iter().filter_map(|event| match *event {
            Event::Relay { side, pit, .. } => Some((self.names.who(side), pit)),
            _ => None,
        });
        let relays = match lifted.collect::<Vec<_>>()[..] {
            [(first_owner, first_pit)] => say!("narration-one-relay", first_owner, first_pit),
            [(first_owner, first_pit), (second_owner, second_pit)] => {
                say!("narration-two-relays", first_owner, first_pit, second_owner, second_pit)
            }
            [(first_owner, first_pit), (second_owner, second_pit), (third_owner, third_pit)] => {
                say!(
                    "narration-three-relays",
                    first_owner,
                    first_pit,
                    second_owner,
                    second_pit,
                    third_owner,
                    third_pit
                )
            }
            ref many => say!("narration-many-relays", times = many.len()),
        };
        let Some(Place::Pit(side, pit)) = self.landing() else { return relays };
        format!("{relays} {}", say!("narration-relays-stop", owner = self.names.who(side), pit))
    }

    fn capture_rule(&self, by: Side, landing: Place) -> Option<CaptureRule> {
        let is_large = |event: &Event| matches!(event, Event::Capture { stones: 4.., .. });
        match self.rules {
            Some(rules) => rules.capture_rule(by, landing),
            None if landing.side() == by => Some(CaptureRule::EmptyPit),
            None => self.events.iter().any(is_large).then_some(CaptureRule::EvenPit),
        }
    }

    fn captures(&self, by: Side, landing: Place) -> String {
        let label = |side, pit| self.notation().pit(side, pit);
        let (mut count, mut across) = (0, Vec::new());
        for event in self.events {
            if let Event::Capture { side, pit, stones, .. } = *event {
                count += u32::from(stones);
                across.extend((side != by).then(|| (label(side, pit), stones)));
            }
        }
        let (who, opponent) = (self.names.who(by), self.names.who(!by));
        let pit = landing.pit().map_or(String::new(), |pit| label(landing.side(), pit));
        match (self.capture_rule(by, landing), &across[..]) {
            (Some(CaptureRule::EmptyPit), []) => {
                say!("narration-capture-from-empty", who, count, pit)
            }
            (Some(CaptureRule::EmptyPit), [(facing_pit, facing), ..]) => {
                say!("narration-capture-facing", who, opponent, count, pit, facing, facing_pit)
            }
            (Some(CaptureRule::EvenPit), [(pit, _)]) => {
                say!("narration-capture-even", who, opponent, count, pit)
            }
            (_, [(pit, _)]) => say!("narration-capture-pit", who, opponent, count, pit),
            _ => {
                let pits = all_of(across.iter().map(|(pit, _)| pit));
                let counts = all_of(across.iter().map(|(_, stones)| stones));
                say!("narration-capture-pits", who, opponent, count, counts, pits)
            }
        }
    }
}

/// Who won a game, and by what score.
pub fn result(outcome: &Outcome, names: &Names) -> String {
    say!("clause-as-sentence", clause = banner(outcome, names))
}

/// [`result`] as a headline, with no full stop.
pub fn banner(outcome: &Outcome, names: &Names) -> String {
    let side = outcome.winner.unwrap_or(Side::South);
    let (who, own, other) = (names.who(side), outcome.stores[side], outcome.stores[!side]);
    match outcome.winner {
        None if outcome.reason == Reason::Agreement => say!("narration-draw-agreed"),
        None => say!("narration-draw", own, other),
        Some(_) if outcome.reason.is_off_board() && outcome.reason != Reason::Score => {
            say!("narration-wins", who)
        }
        Some(_) => say!("narration-wins-by-score", who, own, other),
    }
}

/// Why a game ended and who won.
pub fn outcome(outcome: &Outcome, names: &Names) -> String {
    format!("{} {}", why_over(outcome, names), result(outcome, names))
}

/// Why a game ended.
pub fn why_over(outcome: &Outcome, names: &Names) -> String {
    let loser = names.who(!outcome.winner.unwrap_or(Side::South));
    match outcome.reason {
        Reason::Row => say!("narration-over-by-row"),
        Reason::Majority => say!("narration-over-by-majority"),
        Reason::NoMove => say!("narration-over-by-no-move"),
        Reason::Repetition => say!("narration-over-by-repetition"),
        Reason::Resignation => say!("narration-resigns", who = loser),
        Reason::Timeout => say!("narration-out-of-time", who = loser),
        Reason::Agreement => say!("narration-over-by-agreement"),
        Reason::Stated | Reason::Score => say!("narration-over-as-stated"),
        _ => say!("narration-over"),
    }
}

/// Where a move would land and what that would win.
pub fn preview(preview: &Preview, names: &Names) -> String {
    let (notation, landing) = (preview.after.rules().notation(), preview.landing);
    let (owner, opponent) = (names.who(landing.side()), names.who(!preview.side));
    let stores = preview.stored > u16::from(landing.pit().is_none());
    let effects = [
        Some(match landing {
            Place::Pit(side, pit) => {
                say!("preview-lands-in-pit", owner, pit = notation.pit(side, pit))
            }
            Place::Store(_) => say!("preview-lands-in-store", owner),
        }),
        (preview.captured > 0).then(|| say!("preview-captures", count = preview.captured)),
        preview.makes_tuzdik.then(|| say!("preview-makes-tuzdik")),
        stores.then(|| say!("preview-stores", count = preview.stored)),
        (preview.conceded > 0)
            .then(|| say!("preview-concedes", count = preview.conceded, opponent)),
        preview.extra_move.then(|| say!("preview-extra-move")),
        preview.after.is_over().then(|| say!("preview-ends-game")),
    ];
    let effects = all_of(effects.into_iter().flatten());
    let written = notation.sowing(preview.side, preview.pit, landing.pit());
    if notation == Notation::FromTo {
        say!("preview-of-move", written, effects)
    } else {
        say!("preview-of-pit", pit = written, effects)
    }
}
