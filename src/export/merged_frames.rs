//! Merges the frames of a replay into one list of SVG elements, each with the times at which it is visible.
//!
//! An element that several frames share is kept once. The board is a stack of layers, each with only the cells that one
//! frame changes.

use std::collections::HashMap;

use super::image::ExportImage;
use super::png::TRANSPARENT;
use super::svg::Element;
use crate::board::{Grid, Rgb, Size};
use crate::draw::camera::PixelRect;
use crate::draw::primitive::{Pen, Primitive};

/// An element, and when it is visible.
pub struct TimedElement {
    pub element: Element,
    /// The frames at which it appears and disappears, in turn.
    pub toggles: Vec<usize>,
}

impl TimedElement {
    /// Whether it is visible in the latest frame.
    pub fn is_visible(&self) -> bool {
        self.toggles.len() % 2 == 1
    }

    fn with_visibility(mut self, is_visible: bool, frame: usize) -> Self {
        self.toggles.extend((is_visible != self.is_visible()).then_some(frame));
        self
    }
}

pub struct Frame {
    /// In hundredths of a second.
    pub start: u32,
    /// How far each sheet has flown, from 0 on the board to 1 on the pile.
    pub progress: Vec<f64>,
}

#[derive(Default)]
pub struct MergedFrames {
    pub frames: Vec<Frame>,
    /// In hundredths of a second.
    pub duration: u32,
    /// The elements of all frames, in drawing order.
    pub elements: Vec<TimedElement>,
    /// The board's cells in the latest frame.
    cells: Option<Grid<Rgb>>,
    /// The layers that add up to those cells.
    cell_layers: Vec<Element>,
    latest: Option<ExportImage>,
}

impl MergedFrames {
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

    /// Brings together the elements that have one style and are visible at the same times, as far as they may move.
    pub fn group_alike(&mut self) {
        // The order among labels does not matter, nor does it within one style, except among the board's layers.
        let commute = |a: &TimedElement, b: &TimedElement| {
            a.element.tag != "svg" && (a.element.can_merge(&b.element) || [a.element.tag, b.element.tag] == ["g"; 2])
        };
        for run in self.elements.chunk_by_mut(commute) {
            run.sort_by(|a, b| (&a.element.attributes, &a.toggles).cmp(&(&b.element.attributes, &b.toggles)));
        }
    }

    /// The size of every frame.
    pub fn size(&self) -> Size {
        self.latest.as_ref().map_or(Size::square(0), |image| image.size)
    }
}
