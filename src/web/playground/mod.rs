//! The bindings that the playground needs before it can draw anything, and that the embed does without.

mod commands;
mod jobs;
mod sets;
