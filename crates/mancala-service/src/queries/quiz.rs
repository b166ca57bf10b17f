//! "Which rules do you play?": the question that follows some answers, or the rules that they end in.

use mancala_core::{Event, Rules, Setting};
use mancala_words::{self as words, quiz, say};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Code, Result};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct QuizQuery {
    /// The answers so far, each by its place from 0, such as `0,1`.
    answers: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Quiz {
    /// `null` once the rules are known.
    question: Option<QuizQuestion>,
    /// The question's number, from 1.
    number: usize,
    /// How many questions there can be.
    most: usize,
    /// The rules that the answers so far lead to.
    rules: String,
    /// The rules as a title.
    heading: String,
    /// What marks them out, in sentences.
    summary: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct QuizQuestion {
    text: String,
    /// The board before the move.
    position: String,
    /// The pit that South plays.
    pit: u8,
    answers: Vec<QuizAnswer>,
}

#[derive(Serialize, ToSchema)]
pub struct QuizAnswer {
    text: String,
    /// The board after the move, for those who give this answer.
    position: String,
    events: Vec<Event>,
}

fn pictured(question: quiz::Question) -> QuizQuestion {
    let answer = |answer: quiz::Answer| QuizAnswer {
        text: answer.text,
        position: answer.position.to_string(),
        events: answer.events,
    };
    QuizQuestion {
        text: question.text,
        position: question.position.to_string(),
        pit: question.pit.number(),
        answers: question.answers.into_iter().map(answer).collect(),
    }
}

fn summary(rules: Rules) -> Vec<String> {
    let usual = Rules::new(rules.variant());
    let differs = |setting: &Setting| setting.value(rules) != setting.value(usual);
    let house_rules =
        rules.settings().filter(differs).map(|setting| words::setting_summary(setting, rules));
    let game = words::variant_summary(rules.variant());
    let house_rules: Vec<String> = house_rules.collect();
    // A game's own line may tell of a capture that a house rule takes away.
    if house_rules.is_empty() { vec![game] } else { house_rules }
}

pub fn ask(query: &QuizQuery) -> Result<Quiz> {
    let mut quiz = quiz::Quiz::new();
    let answers = query.answers.as_deref().unwrap_or_default().split_terminator(',');
    for (number, answer) in (1_usize..).zip(answers) {
        if !answer.trim().parse().is_ok_and(|index| quiz.answer(index)) {
            return Err(Code::BadSetting.saying(move || say!("service-no-such-answer", number)));
        }
    }
    let (rules, (number, most)) = (quiz.rules(), quiz.progress());
    Ok(Quiz {
        question: quiz.question().map(pictured),
        number,
        most,
        rules: rules.to_string(),
        heading: words::heading(rules),
        summary: summary(rules),
    })
}
