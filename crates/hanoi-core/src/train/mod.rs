//! What training and evaluating a language model needs: a prompt, and a reward for the reply.

pub(crate) mod next_moves;
mod prompt;
#[cfg(feature = "check")]
pub(crate) mod reward;
#[cfg(feature = "check")]
mod shaping;
