//! Checking, grading and generating, through the public API.

mod effort;
mod faults;
mod finding;
mod generating;
mod grading;
#[allow(dead_code)]
#[path = "../solver/oracle.rs"]
mod oracle;
mod pieces;
mod playing;
mod reading;
mod samples;
mod strict;
