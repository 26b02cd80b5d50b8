//! Throws and games, in the shape in which the page draws them.

use curling::{Route, Throw};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, parse};

/// Counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Square {
    row: usize,
    column: usize,
}

impl From<curling::Square> for Square {
    fn from(curling::Square { row, column }: curling::Square) -> Self {
        Self { row, column }
    }
}

/// How a throw ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Blocked,
    FellOff,
    Stopped,
    Goal,
}

/// One throw. `to` is the last square that the stone was on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Step {
    #[tsify(type = r#""U" | "D" | "L" | "R""#)]
    direction: char,
    from: Square,
    to: Square,
    ending: Ending,
}

impl From<curling::Step> for Step {
    fn from(step: curling::Step) -> Self {
        let ending = match step.throw {
            Throw::Blocked => Ending::Blocked,
            Throw::FellOff => Ending::FellOff,
            Throw::Stopped { .. } => Ending::Stopped,
            Throw::Goal => Ending::Goal,
        };
        Self {
            direction: step.direction.letter(),
            from: step.from.into(),
            to: step.to.into(),
            ending,
        }
    }
}

/// A route played until it or the game ended.
#[derive(Debug, Serialize, Tsify)]
pub struct Game {
    steps: Vec<Step>,
    /// The board when the stone last rested.
    position: String,
}

/// Plays a route.
#[wasm_bindgen]
pub fn replay(board: &str, route: &str) -> Result<Ts<Game>> {
    let replay = parse(board)?.replay(&route.parse::<Route>()?);
    let steps = replay.steps.into_iter().map(Step::from).collect();
    Ok(Game { steps, position: replay.board.to_string() }.into_ts()?)
}
