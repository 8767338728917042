//! Puts a scene together: the board with its sheets, or else the layers.

use super::builder::{SceneBuilder, SceneContent};
use super::camera::Camera;
use super::primitive::Scene;
use super::theme::Theme;

impl SceneContent<'_> {
    pub fn scene(self, camera: &Camera, theme: Theme) -> Scene {
        let layout = camera.layout(self.puzzle.size());
        let mut builder =
            SceneBuilder { content: self, layout, theme, visible: layout.visible(), primitives: Vec::new() };
        match (self.replay.zip(self.flight), self.layers) {
            (Some((replay, flight)), Some(angle)) => builder.layers(replay, flight, angle),
            (sheets, _) => {
                builder.board(camera.has_rulers);
                sheets.into_iter().for_each(|(replay, flight)| builder.flight(replay, flight));
            }
        }
        Scene { left: 0, primitives: builder.primitives }
    }
}
