//! Checking, grading and generating, through the public API.

mod attempts;
mod effort;
mod faults;
mod generating;
mod grading;
#[allow(dead_code)]
#[path = "../solver/oracle.rs"]
mod oracle;
mod pieces;
mod playing;
mod properties;
mod samples;
mod spec;
mod strict;
