//! The animation. It is written in SMIL, which needs no script and plays inside an `<img>`.

use super::layout::{Arrow, Point};
use crate::Throw;

/// Time is counted in ticks. Each throw has one beat: the slide, then a pause.
const BEAT: usize = 10;
const SLIDE: usize = 6;
/// The finished picture stays this long before the loop begins again.
const HOLD: usize = 4 * BEAT;

/// Writes the `<animate>` elements of one loop. For a still picture they are all empty.
pub struct Timeline {
    throws: usize,
}

impl Timeline {
    pub const STILL: Self = Self { throws: 0 };

    pub fn new(throws: usize) -> Self {
        Self { throws }
    }

    pub fn plays(&self) -> bool {
        self.throws > 0
    }

    /// Draws a shaft, whose `pathLength` is 1, as the stone slides.
    pub fn draw(&self, throw: usize) -> String {
        self.change("stroke-dashoffset", [1, 0], [launch(throw), launch(throw) + SLIDE])
    }

    /// Shows an element from the moment that the stone is thrown.
    pub fn show_at_launch(&self, throw: usize) -> String {
        self.change("opacity", [0, 1], [launch(throw), launch(throw) + 1])
    }

    /// Shows an element from the moment that the throw ends.
    pub fn show_at_end(&self, throw: usize) -> String {
        self.change("opacity", [0, 1], [launch(throw) + SLIDE, launch(throw) + SLIDE + 1])
    }

    /// Shows an element until the throw ends.
    pub fn hide_at_end(&self, throw: usize) -> String {
        self.change("opacity", [1, 0], [launch(throw) + SLIDE, launch(throw) + SLIDE + 2])
    }

    /// Carries the stone along the arrows, and out of sight if it falls off.
    pub fn slide(&self, start: Point, arrows: &[Arrow]) -> String {
        let mut frames = vec![(0, start)];
        for (throw, arrow) in arrows.iter().enumerate() {
            let end = if arrow.step.throw == Throw::Blocked { arrow.tail } else { arrow.tip };
            frames.extend([(launch(throw), arrow.tail), (launch(throw) + SLIDE, end)]);
        }
        frames.push((self.ticks(), frames[frames.len() - 1].1));
        let fall = arrows.iter().position(|arrow| arrow.step.throw == Throw::FellOff);
        self.element(r#"animateTransform attributeName="transform" type="translate""#, &frames)
            + &fall.map_or(String::new(), |throw| self.hide_at_end(throw))
    }

    fn change(&self, attribute: &str, [from, to]: [i32; 2], [begin, end]: [usize; 2]) -> String {
        let frames = [(0, from), (begin, from), (end, to), (self.ticks(), to)];
        self.element(&format!(r#"animate attributeName="{attribute}""#), &frames)
    }

    fn element(&self, opening: &str, frames: &[(usize, impl ToString)]) -> String {
        if !self.plays() {
            return String::new();
        }
        let fraction = |tick: usize| ((tick as f64 / self.ticks() as f64) as f32).to_string();
        let times: Vec<String> = frames.iter().map(|(tick, _)| fraction(*tick)).collect();
        let values: Vec<String> = frames.iter().map(|(_, value)| value.to_string()).collect();
        // A long route plays faster, so that one loop takes about half a minute.
        let tick_ms = (30_000 / self.ticks()).clamp(30, 100);
        format!(
            r#"<{opening} values="{}" keyTimes="{}" dur="{}ms" repeatCount="indefinite"/>"#,
            values.join(";"),
            times.join(";"),
            self.ticks() * tick_ms
        )
    }

    fn ticks(&self) -> usize {
        launch(self.throws) + HOLD
    }
}

/// The untouched board is shown for one beat first.
fn launch(throw: usize) -> usize {
    (throw + 1) * BEAT
}
