use axum::Json;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use mancala_ai::coach::{self, Answer, Feedback, Lesson, Step};
use mancala_core::{Pit, Place};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Body, Query};
use super::schemas;
use crate::server::error::{Code, Result};

#[derive(Serialize, ToSchema)]
pub struct Course {
    #[schema(value_type = Vec<schemas::Lesson>)]
    lessons: Vec<Lesson>,
}

/// List the lessons, with their steps
#[utoipa::path(get, path = "/lessons", tag = "learning", responses((status = 200, description = "The lessons, in order", body = Course)))]
pub async fn lessons() -> Json<Course> {
    Json(Course { lessons: coach::lessons() })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Practice {
    /// Picks the question.
    seed: u32,
}

/// Make a counting question
///
/// Answer it as the step `seed` of the lesson `practice`.
#[utoipa::path(get, path = "/practice", tag = "learning", params(Practice), responses((status = 200, description = "The question", body = schemas::Step)))]
pub async fn practice(Query(practice): Query<Practice>) -> Json<Step> {
    Json(coach::counting_practice(practice.seed.into()))
}

/// One of these, to suit the step's task.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StepAnswer {
    #[schema(value_type = crate::protocol::schemas::Pit)]
    Pit(Pit),
    #[schema(value_type = crate::protocol::schemas::Place)]
    Place(Place),
    Number(u16),
}

/// Answer a step of a lesson
#[utoipa::path(
    post, path = "/lessons/{lesson}/steps/{step}", tag = "learning", request_body = StepAnswer,
    params(("lesson" = String, Path, description = "The lesson's id, or `practice`"), ("step" = u32, Path, description = "From 0")),
    responses((status = 200, description = "What to tell the learner", body = schemas::Feedback))
)]
pub async fn answer_step(
    path: Result<Path<(String, u32)>, PathRejection>,
    Body(answer): Body<StepAnswer>,
) -> Result<Json<Feedback>> {
    let step = path.ok().and_then(|Path((id, step))| match id.as_str() {
        "practice" => Some(coach::counting_practice(step.into())),
        id => coach::lessons()
            .into_iter()
            .find(|lesson| lesson.id == id)?
            .steps
            .into_iter()
            .nth(step as usize),
    });
    let step = step.ok_or_else(|| Code::NotFound.because("there is no such lesson or step"))?;
    Ok(Json(step.check(match answer {
        StepAnswer::Pit(pit) => Answer::Pit(pit),
        StepAnswer::Place(place) => Answer::Place(place),
        StepAnswer::Number(number) => Answer::Number(number),
    })))
}
