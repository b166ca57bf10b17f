//! What needs `unsafe`: large zeroed memory with huge pages, and vector instructions. Nothing else
//! in the workspace may use it.
#![allow(unsafe_code)]

pub(crate) mod memory;
pub(crate) mod vector;
