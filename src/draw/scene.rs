//! Puts a scene together: the board with its sheets, or else the layers.

use super::artist::{Artist, Subject};
use super::camera::Camera;
use super::shape::Scene;
use super::theme::Theme;

impl Subject<'_> {
    pub fn scene(self, camera: &Camera, theme: Theme) -> Scene {
        let layout = camera.layout(self.puzzle.size());
        let mut artist = Artist { subject: self, layout, theme, visible: layout.visible(), shapes: Vec::new() };
        match (self.replay.zip(self.flight), self.layers) {
            (Some((replay, flight)), Some(angle)) => artist.layers(replay, flight, angle),
            (sheets, _) => {
                artist.board(camera.has_rulers);
                sheets.into_iter().for_each(|(replay, flight)| artist.flight(replay, flight));
            }
        }
        Scene { left: 0, shapes: artist.shapes }
    }
}
