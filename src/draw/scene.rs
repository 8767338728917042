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
        match (self.replay.zip(self.sheet_progress), self.layers) {
            (Some((replay, sheets)), Some(angle)) => builder.layers(replay, sheets, angle),
            (animation, _) => {
                builder.board();
                if let Some((replay, sheets)) = animation {
                    builder.pile_and_moving_sheets(replay, sheets);
                }
            }
        }
        Scene { left: 0, primitives: builder.primitives }
    }
}
