//! Writes a replay as one SVG that moves by CSS, with no script.
//!
//! Animations show and hide the elements of the merged frames. A sheet in flight is drawn once, and only its transform
//! and opacity change. Without the animations, the image shows its last frame.

use std::collections::HashMap;

use super::keyframes::{Keyframes, LOOP};
use super::merged_frames::{Frame, MergedFrames, TimedElement};
use super::svg::{self, Element};
use crate::draw::flight::Flight;

pub fn document(mut merged: MergedFrames, flights: &[Flight], title: &str) -> String {
    merged.group_alike();
    let mut animations = Animations { merged: &merged, names: HashMap::new(), rules: String::new() };
    let runs = merged.elements.chunk_by(|a, b| a.element.can_merge(&b.element));
    let mut body: String = runs.map(|run| animations.write_run(run)).collect();
    // Sheets that are peeled earlier are drawn over the others.
    body.extend(flights.iter().enumerate().rev().map(|(sheet, flight)| animations.write_flight(sheet, flight)));
    let seconds = f64::from(merged.duration) / 100.0;
    let style = format!(
        "<style>@media screen and (prefers-reduced-motion:no-preference){{\n\
        [style]{{animation:{seconds}s step-end infinite}}\n.sheet{{animation-timing-function:ease-in-out}}\n\
        {}}}</style>\n",
        animations.rules
    );
    svg::document(merged.size(), title, &(style + &body))
}

/// When a frame begins, as the time of a keyframe.
fn time_of(merged: &MergedFrames, frame: usize) -> u32 {
    (u64::from(merged.frames[frame].start) * u64::from(LOOP) / u64::from(merged.duration)) as u32
}

/// Collects the CSS animations while the elements are written.
struct Animations<'a> {
    merged: &'a MergedFrames,
    /// The name of the animation for each list of toggles.
    names: HashMap<&'a [usize], String>,
    rules: String,
}

impl<'a> Animations<'a> {
    /// Writes elements of one style. Those that are visible at the same times are merged.
    fn write_run(&mut self, run: &'a [TimedElement]) -> String {
        let Element { tag, ref attributes, .. } = run[0].element;
        let mut parts: Vec<_> = run
            .chunk_by(|a, b| a.toggles == b.toggles)
            .map(|part| Element {
                tag: if tag == "path" { "path" } else { "g" },
                attributes: self.visibility(&part[0]),
                content: part.iter().map(|timed| &*timed.element.content).collect(),
            })
            .collect();
        match &mut parts[..] {
            [only] => Element {
                tag,
                attributes: format!("{attributes}{}", only.attributes),
                content: std::mem::take(&mut only.content),
            },
            _ => Element {
                tag: if tag == "path" { "g" } else { tag },
                attributes: attributes.clone(),
                content: parts.iter().map(Element::to_string).collect(),
            },
        }
        .to_string()
    }

    /// The attributes that show and hide an element.
    fn visibility(&mut self, timed: &'a TimedElement) -> String {
        if timed.toggles == [0] {
            return String::new();
        }
        let number = self.names.len();
        let name = self.names.entry(&timed.toggles).or_insert_with(|| {
            let mut keyframes = Keyframes::default();
            if timed.toggles[0] > 0 {
                keyframes.push(0, "visibility:hidden");
            }
            for (&frame, style) in timed.toggles.iter().zip(["visibility:visible", "visibility:hidden"].iter().cycle())
            {
                keyframes.push(time_of(self.merged, frame), style);
            }
            self.rules += &keyframes.rule(&format!("v{number}"));
            format!("v{number}")
        });
        format!(r#" style="animation-name:{name}"{}"#, if timed.is_visible() { "" } else { r#" visibility="hidden""# })
    }

    /// Writes a sheet, which takes each of its poses in the frame in which its progress passes that pose's.
    fn write_flight(&mut self, sheet: usize, flight: &Flight) -> String {
        let poses_passed = |frame: &Frame| {
            let progress = frame.progress[sheet];
            Flight::POSE_PROGRESS.iter().filter(|&&at| progress > 0.0 && progress >= at).count()
        };
        let passed: Vec<_> = self.merged.frames.iter().map(poses_passed).collect();
        let mut keyframes = Keyframes::default();
        for (frame, &[before, after]) in (1..).zip(passed.array_windows()) {
            for pose in (before..after).chain((after..before).rev()) {
                keyframes.push(time_of(self.merged, frame), &pose_style(flight, pose));
            }
        }
        self.rules += &keyframes.rule(&format!("s{sheet}"));
        let attributes = format!(r#" class="sheet" style="animation-name:s{sheet}" visibility="hidden""#);
        Element { tag: "g", attributes, content: svg::markup(&flight.drawing) }.to_string()
    }
}

/// Between two keyframes, an element is visible if it is at either. So a sheet shows from its first pose to its last.
fn pose_style(flight: &Flight, pose: usize) -> String {
    let (matrix, opacity) = flight.poses[pose];
    let visibility = if pose == 0 || pose == flight.poses.len() - 1 { "hidden" } else { "visible" };
    // Adding zero turns a negative zero into a plain one.
    let matrix = matrix.map(|entry| ((entry * 100.0).round() / 100.0 + 0.0).to_string()).join(",");
    format!("visibility:{visibility};opacity:{opacity};transform:matrix({matrix})")
}
