//! Writes one CSS animation. The animations of a moving SVG all last for its whole loop.

/// The length of the loop. Times are in hundredths of a percent of it.
pub const LOOP: u32 = 10_000;

#[derive(Default)]
pub struct Keyframes {
    /// Each style, with the times at which it is reached.
    styles: Vec<(String, Vec<u32>)>,
    /// The first time that is still free.
    next: u32,
}

impl Keyframes {
    /// Adds the next keyframe. If its time is taken, it comes right after the one before.
    pub fn push(&mut self, time: u32, style: &str) {
        let time = time.max(self.next).min(LOOP);
        self.next = time + 1;
        match self.styles.iter_mut().find(|(known, _)| known == style) {
            Some((_, times)) => times.push(time),
            None => self.styles.push((style.to_owned(), vec![time])),
        }
    }

    pub fn rule(&self, name: &str) -> String {
        let block = |(style, times): &(String, Vec<u32>)| {
            let percents: Vec<_> = times.iter().map(|&time| format!("{}%", f64::from(time) / 100.0)).collect();
            format!("{}{{{style}}}", percents.join(","))
        };
        format!("@keyframes {name}{{{}}}\n", self.styles.iter().map(block).collect::<String>())
    }
}
