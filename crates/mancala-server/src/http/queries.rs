//! Runs the routes that need no game, on threads where they hold up no move.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::RawPathParamsRejection;
use axum::extract::{RawPathParams, Request, State};
use axum::http::Uri;
use axum::routing::{MethodFilter, MethodRouter, on};
use mancala_core::storage;
use mancala_service::call::{self, Call};
use mancala_service::limits::LONGEST_ANALYSIS;
use mancala_service::routes::Answer;
use mancala_service::search::{Resources, Search};

use super::Shared;
use super::extract::{Caller, receive};
use crate::error::{Reply, Result};
use crate::limits::LARGEST_BODY;
use crate::{App, RANDOM};

type Parameters = Result<RawPathParams, RawPathParamsRejection>;

/// A whole request, which can go to another thread.
struct Received {
    parameters: Parameters,
    uri: Uri,
    body: Bytes,
}

impl Received {
    async fn read(parameters: Parameters, request: Request, largest: usize) -> Result<Received> {
        let uri = request.uri().clone();
        Ok(Received { parameters, uri, body: receive(request, largest).await? })
    }

    fn call(&self) -> Call<'_> {
        Call {
            parameters: self.parameters.iter().flatten().map(|(_, value)| value).collect(),
            query: self.uri.query().unwrap_or_default(),
            body: &self.body,
            today: storage::today(),
            random: RANDOM,
            longest_analysis: LONGEST_ANALYSIS,
        }
    }
}

pub fn answering(
    method: MethodFilter,
    largest: usize,
    answer: Answer<call::Json>,
) -> MethodRouter<Arc<App>> {
    on(method, move |State(app): Shared, parameters: Parameters, request: Request| async move {
        let received = Received::read(parameters, request, largest).await?;
        Reply::Ok(Json(app.rooms.searches.run_quickly(move || answer(&received.call())).await??))
    })
}

pub fn searching(method: MethodFilter, prepare: Answer<Search>) -> MethodRouter<Arc<App>> {
    on(
        method,
        move |State(app): Shared, caller: Caller, parameters: Parameters, request: Request| async move {
            let search = prepare(&Received::read(parameters, request, LARGEST_BODY).await?.call())?;
            let _held = app.guard.search(caller.client)?;
            let found =
                app.rooms.searches.run(search.time, search.is_fixed, |engine, limits, time| {
                    search.run(Resources { engine, limits, time, report: None })
                });
            Reply::Ok(Json(found.await??))
        },
    )
}
