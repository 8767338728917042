//! The bindings that only the playground and the npm package call.
//!
//! The embed is built without this folder, and the linker then drops all the code that only these bindings reach.

mod commands;
mod jobs;
mod judge;
mod plain;
mod stress;
