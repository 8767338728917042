//! Writes the frames of a replay as one SVG that moves by CSS, with no script.
//!
//! Nothing is written twice. An element that several frames share is written once, and an animation shows and hides it.
//! The board is a stack of layers, each with only the cells that one frame changes. A sheet in flight is drawn once,
//! and only its transform and opacity change. Without the animations, the image shows its last frame.

use std::collections::HashMap;

use super::image::ExportImage;
use super::keyframes::{Keyframes, LOOP};
use super::png::TRANSPARENT;
use super::svg::{self, Element};
use crate::board::{Grid, Rgb, Size};
use crate::draw::camera::PixelRect;
use crate::draw::flight::Flight;
use crate::draw::primitive::{Pen, Primitive};

/// An element, and when it is visible.
struct TimedElement {
    element: Element,
    /// The frames at which it appears and disappears, in turn.
    toggles: Vec<usize>,
}

impl TimedElement {
    fn is_visible(&self) -> bool {
        self.toggles.len() % 2 == 1
    }

    fn with_visibility(mut self, is_visible: bool, frame: usize) -> Self {
        self.toggles.extend((is_visible != self.is_visible()).then_some(frame));
        self
    }
}

struct Frame {
    /// In hundredths of a second.
    start: u32,
    /// How far each sheet has flown, from 0 on the board to 1 on the pile.
    progress: Vec<f64>,
}

#[derive(Default)]
pub struct MovingSvg {
    frames: Vec<Frame>,
    /// In hundredths of a second.
    duration: u32,
    /// The elements of all frames, in drawing order.
    elements: Vec<TimedElement>,
    /// The board's cells in the latest frame.
    cells: Option<Grid<Rgb>>,
    /// The layers that add up to those cells.
    cell_layers: Vec<Element>,
    latest: Option<ExportImage>,
}

impl MovingSvg {
    /// Adds a frame. The image has no sheets in flight, and its size and its board's place are those of all others.
    pub fn add(&mut self, image: ExportImage, progress: Vec<f64>, duration: u16) {
        if self.latest.as_ref().is_none_or(|latest| latest.scenes != image.scenes) {
            let primitives = image.scenes.iter().flat_map(|scene| &scene.primitives);
            let elements = primitives.flat_map(|primitive| self.elements_of(primitive)).collect();
            self.show(elements);
        }
        self.frames.push(Frame { start: self.duration, progress });
        self.duration += u32::from(duration);
        self.latest = Some(image);
    }

    /// Splits a primitive into parts that can come and go separately.
    fn elements_of(&mut self, primitive: &Primitive) -> Vec<Element> {
        match *primitive {
            Primitive::Raster { ref pixels, area } => {
                self.add_cell_layer(pixels, area);
                self.cell_layers.clone()
            }
            Primitive::Path { ref lines, pen: pen @ (Pen::Fill | Pen::Line(_)), rgb, opacity } => {
                let part =
                    |line: &Vec<_>| Element::of(&Primitive::Path { lines: vec![line.clone()], pen, rgb, opacity });
                lines.iter().map(part).collect()
            }
            _ => vec![Element::of(primitive)],
        }
    }

    fn add_cell_layer(&mut self, cells: &Grid<Rgb>, area: PixelRect) {
        let before = self.cells.replace(cells.clone()).unwrap_or_else(|| Grid::filled(cells.size(), TRANSPARENT));
        if before != *cells {
            let changes =
                Grid::from_fn(cells.size(), |at| if cells[at] == before[at] { TRANSPARENT } else { cells[at] });
            self.cell_layers.push(Element::raster(&changes, area));
        }
    }

    /// Makes `wanted` the visible elements from the next frame on. Each is reused if it comes later in the drawing
    /// order than the one before it, and is inserted otherwise.
    fn show(&mut self, wanted: Vec<Element>) {
        let mut indexes = HashMap::<_, Vec<usize>>::new();
        for (index, timed) in self.elements.iter().enumerate() {
            indexes.entry(timed.element.clone()).or_default().push(index);
        }
        let mut old = std::mem::take(&mut self.elements).into_iter();
        let (mut passed, mut new) = (0, Vec::new());
        for element in wanted {
            match indexes.get(&element).and_then(|indexes| indexes.iter().find(|&&index| index >= passed)) {
                Some(&found) => {
                    self.exchange(old.by_ref().take(found - passed).collect(), std::mem::take(&mut new));
                    self.elements.extend(old.next().map(|reused| reused.with_visibility(true, self.frames.len())));
                    passed = found + 1;
                }
                None => new.push(element),
            }
        }
        self.exchange(old.collect(), new);
    }

    /// Appends elements that are not wanted now, and new ones. Any order of the two would look right. New elements go
    /// after old ones of their kind, where a later frame that shows some of each is likely to find them in order.
    fn exchange(&mut self, old: Vec<TimedElement>, new: Vec<Element>) {
        let frame = self.frames.len();
        let mut old: Vec<_> = old.into_iter().map(|timed| timed.with_visibility(false, frame)).collect();
        let alike = old.iter().take_while(|timed| Some(timed.element.tag) == new.first().map(|it| it.tag)).count();
        old.splice(alike..alike, new.into_iter().map(|element| TimedElement { element, toggles: vec![frame] }));
        self.elements.append(&mut old);
    }

    pub fn finish(mut self, flights: &[Flight], title: &str) -> String {
        // The order among labels does not matter, nor does it within one style, so equals can be brought together.
        let commute = |a: &TimedElement, b: &TimedElement| {
            a.element.tag != "svg" && (a.element.can_merge(&b.element) || [a.element.tag, b.element.tag] == ["g"; 2])
        };
        for run in self.elements.chunk_by_mut(commute) {
            run.sort_by(|a, b| (&a.element.attributes, &a.toggles).cmp(&(&b.element.attributes, &b.toggles)));
        }
        let mut animations = Animations { svg: &self, names: HashMap::new(), rules: String::new() };
        let runs = self.elements.chunk_by(|a, b| a.element.can_merge(&b.element));
        let mut body: String = runs.map(|run| animations.write_run(run)).collect();
        // Sheets that are peeled earlier are drawn over the others.
        body.extend(flights.iter().enumerate().rev().map(|(sheet, flight)| animations.write_flight(sheet, flight)));
        let seconds = f64::from(self.duration) / 100.0;
        let style = format!(
            "<style>@media screen and (prefers-reduced-motion:no-preference){{\n\
            [style]{{animation:{seconds}s step-end infinite}}\n.sheet{{animation-timing-function:ease-in-out}}\n\
            {}}}</style>\n",
            animations.rules
        );
        svg::document(self.latest.as_ref().map_or(Size::square(0), |image| image.size), title, &(style + &body))
    }

    /// When a frame begins, as the time of a keyframe.
    fn time_of(&self, frame: usize) -> u32 {
        (u64::from(self.frames[frame].start) * u64::from(LOOP) / u64::from(self.duration)) as u32
    }
}

/// Collects the CSS animations while the elements are written.
struct Animations<'a> {
    svg: &'a MovingSvg,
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
                keyframes.push(self.svg.time_of(frame), style);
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
        let passed: Vec<_> = self.svg.frames.iter().map(poses_passed).collect();
        let mut keyframes = Keyframes::default();
        for (frame, &[before, after]) in (1..).zip(passed.array_windows()) {
            for pose in (before..after).chain((after..before).rev()) {
                keyframes.push(self.svg.time_of(frame), &pose_style(flight, pose));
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
