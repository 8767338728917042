//! Puts a scene together: the board with its sheets, or else the layers.

use super::builder::{SceneBuilder, SceneContent};
use super::camera::Camera;
use super::primitive::Scene;
use super::theme::Theme;

impl<'a> SceneContent<'a> {
    pub fn scene(self, camera: &Camera, theme: Theme) -> Scene {
        let mut builder = self.builder(camera, theme);
        builder.all_but_moving_sheets();
        if let (Some((replay, sheets)), None) = (self.replay.zip(self.sheet_progress), self.layers) {
            builder.moving_sheets(replay.moves(), sheets);
        }
        Scene { left: 0, primitives: builder.primitives }
    }

    /// The scene without the sheets that are in the air.
    pub fn background(self, camera: &Camera, theme: Theme) -> Scene {
        let mut builder = self.builder(camera, theme);
        builder.all_but_moving_sheets();
        Scene { left: 0, primitives: builder.primitives }
    }

    pub(super) fn builder(self, camera: &Camera, theme: Theme) -> SceneBuilder<'a> {
        let layout = camera.layout(self.puzzle.size());
        SceneBuilder { content: self, layout, theme, visible: layout.visible(), primitives: Vec::new() }
    }
}

impl SceneBuilder<'_> {
    fn all_but_moving_sheets(&mut self) {
        match (self.content.replay.zip(self.content.sheet_progress), self.content.layers) {
            (Some((replay, sheets)), Some(angle)) => self.layers(replay, sheets, angle),
            (Some((replay, sheets)), None) => {
                self.board();
                self.pile(replay.moves(), sheets.landed());
            }
            (None, _) => self.board(),
        }
    }
}
