#![doc = include_str!("../README.md")]

pub mod protocol;

// For the server and the worker, which pass in time, randomness and storage. None of it is promised.
#[doc(hidden)]
pub mod call;
#[doc(hidden)]
pub mod device;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod event;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod openapi;
#[doc(hidden)]
pub mod room;
#[doc(hidden)]
pub mod routes;
mod sealed;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod secret;
#[doc(hidden)]
pub mod spreadsheet;
#[doc(hidden)]
pub mod tournament;
#[doc(hidden)]
pub mod typed;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod worker;

mod labels;
mod queries;
