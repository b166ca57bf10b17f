#![doc = include_str!("../README.md")]

#[cfg(feature = "dial")]
#[doc(hidden)]
pub mod dial;
pub mod protocol;
#[cfg(feature = "server")]
mod server;

#[cfg(feature = "server")]
#[doc(hidden)]
pub use server::main;
