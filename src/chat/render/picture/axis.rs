//! A chart's vertical scale, in round numbers.

/// Evenly spaced marks that enclose a range of values.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    low: i64,
    high: i64,
    step: i64,
}

impl Axis {
    /// The tightest axis around `low..=high` that takes at most four steps of ten or more.
    pub fn around(low: i32, high: i32) -> Self {
        let (low, high) = (i64::from(low), i64::from(high));
        let mut magnitude = 1;
        loop {
            for step in [10, 20, 25, 50].map(|step| step * magnitude) {
                let low = low.div_euclid(step) * step;
                let high = ((high + step - 1).div_euclid(step) * step).max(low + step);
                if high - low <= 4 * step {
                    return Self { low, high, step };
                }
            }
            magnitude *= 10;
        }
    }

    /// The values to label, lowest first.
    pub fn marks(self) -> impl Iterator<Item = i64> {
        (self.low / self.step..=self.high / self.step).map(move |mark| mark * self.step)
    }

    /// How far up `value` lies: 0 at the lowest mark and 1 at the highest.
    pub fn fraction(self, value: f32) -> f32 {
        (value - self.low as f32) / (self.high - self.low) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_few_and_round_and_enclose_the_values() {
        for (low, high, marks) in [
            (0, 37, &[0, 10, 20, 30, 40][..]),
            (0, 100, &[0, 25, 50, 75, 100]),
            (1500, 1500, &[1500, 1510]),
            (1338, 1662, &[1300, 1400, 1500, 1600, 1700]),
            (-120, 1500, &[-500, 0, 500, 1000, 1500]),
        ] {
            assert_eq!(Axis::around(low, high).marks().collect::<Vec<_>>(), marks);
        }
    }
}
