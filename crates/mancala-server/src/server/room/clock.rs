use mancala_core::{BySide, Side};

use crate::protocol::{Clocks, TimeControl};

/// One game's clocks. All times are milliseconds of uptime.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    control: TimeControl,
    left: BySide<i64>,
    /// Whose clock is running, and since when.
    running: Option<(Side, i64)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            left: BySide::from_fn(|_| i64::from(control.seconds) * 1000),
            running: None,
        }
    }

    fn left(&self, side: Side, now: i64) -> i64 {
        let since =
            self.running.filter(|running| running.0 == side).map_or(now, |running| running.1);
        (self.left[side] - (now - since).max(0)).max(0)
    }

    /// Charges the time used so far, and runs this side's clock from now on.
    pub fn run(&mut self, side: Option<Side>, now: i64) {
        self.left = BySide::from_fn(|side| self.left(side, now));
        self.running = side.map(|side| (side, now));
    }

    pub fn add_increment(&mut self, side: Side) {
        self.left[side] += i64::from(self.control.increment) * 1000;
    }

    /// Who runs out of time if nothing happens, and when.
    pub fn deadline(&self) -> Option<(Side, i64)> {
        self.running.map(|(side, since)| (side, since + self.left[side]))
    }

    pub fn view(&self, now: i64) -> Clocks {
        Clocks {
            control: self.control,
            left: BySide::from_fn(|side| self.left(side, now) as u64),
            running: self.running.map(|running| running.0),
        }
    }
}
