//! `peelback render`

use std::ffi::OsStr;

use peelback::{Figure, Format, Work};

use crate::AnyError;
use crate::args::RenderArgs;

pub fn run(args: RenderArgs, work: &mut Work) -> Result<(), AnyError> {
    let RenderArgs { source, output, animate, mode, steps, width, numbers, marks, caption, view, angle, theme, lang } =
        args;
    let format =
        match output.extension().map(OsStr::to_ascii_lowercase).as_ref().and_then(|extension| extension.to_str()) {
            Some("gif") => Format::Gif,
            Some("svg") if animate => Format::MovingSvg,
            Some("png") if animate => {
                return Err("A PNG cannot move. With --animate, the name must end in .svg or .gif.".into());
            }
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            _ => return Err(format!("{}: the name must end in .gif, .png or .svg.", output.display()).into()),
        };
    let mut figure = Figure::new(format);
    (figure.direction, figure.steps, figure.width) = (mode, steps, width);
    if lang == "zh-CN" {
        let locale: serde_json::Value = serde_json::from_str(include_str!("../../../www/locales/player/zh-CN.json"))?;
        figure.stages = ["ui.peel", "ui.paint"].map(|kind| locale[kind].as_str().unwrap_or(kind).to_owned());
    }
    let mut link = source.one()?;
    for (name, value) in [
        ("numbers", numbers.then(String::new)),
        ("marks", marks),
        ("caption", (!caption.is_empty()).then(|| caption.join("\n"))),
        ("view", view),
        ("angle", angle),
        ("theme", theme),
    ] {
        if let Some(value) = value {
            link = link.with_option(name, &value)?;
        }
    }
    std::fs::write(&output, link.draw(&figure, work)?).map_err(|error| format!("{}: {error}", output.display()).into())
}
