//! `peelback render`

use std::collections::BTreeSet;

use crate::{printed, run};

const TWO_COATS: &str = "2 3  3 3 4  3 3 4";
const RED: [u8; 3] = [0xd5, 0x45, 0x1b];
const UNPAINTED: [u8; 3] = [0xe4, 0xdc, 0xc8];
/// A wildcard that was red.
const RED_WILDCARD: [u8; 3] = [0xea, 0xc9, 0xc7];

fn render(name: &str, flags: &[&str], input: &str) -> Vec<u8> {
    render_with_rules("bigbrush", name, flags, input)
}

fn render_with_rules(rules: &str, name: &str, flags: &[&str], input: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    printed(&[&["render", rules, "-o", file.to_str().unwrap()], flags].concat(), input);
    std::fs::read(file).unwrap()
}

fn svg(flags: &[&str], input: &str) -> String {
    String::from_utf8(render("figure.svg", flags, input)).unwrap()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|part| Some(part.rsplit_once("<text")?.1.split_once('>')?.1)).collect()
}

/// The color of the board's first cell in each frame on which the GIF pauses.
fn first_cell_colors(gif: &[u8]) -> Vec<[u8; 3]> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut current, mut colors) = (options.read_info(gif).unwrap(), [0; 3], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [x, y] = [(25_u16, frame.left), (24, frame.top)].map(|(at, edge)| usize::from(at.wrapping_sub(edge)));
        let pixel = frame.buffer.as_chunks::<4>().0.get(y * usize::from(frame.width) + x);
        if let Some(&[red, green, blue, 255]) = pixel.filter(|_| x < frame.width.into()) {
            current = [red, green, blue];
        }
        colors.extend((frame.delay > 5).then_some(current));
    }
    colors
}

#[test]
fn last_stands_for_a_step() {
    assert_eq!(svg(&["--steps", "0,last"], TWO_COATS), svg(&["--steps", "0,2"], TWO_COATS));
}

#[test]
fn a_gif_shows_both_stages_unless_one_is_asked_for() {
    assert_eq!(first_cell_colors(&render("both.gif", &[], TWO_COATS)), [RED, RED_WILDCARD, UNPAINTED, RED]);
    assert_eq!(first_cell_colors(&render("one.gif", &["--mode", "paint"], TWO_COATS)), [UNPAINTED, RED]);
}

#[test]
fn an_svg_has_numbers_labels_and_captions_as_text() {
    let flags =
        ["--mode", "peel", "--steps", "1", "--numbers", "--marks", "1,3-2,3:note[a & b]", "--caption", "揭掉<它>"];
    assert_eq!(texts(&svg(&flags, TWO_COATS)).join(" "), "? ? 4 ? ? 4 1 2 1 2 3 a &amp; b 揭掉&lt;它&gt;");
    assert_eq!(texts(&svg(&["--steps", "1,2"], TWO_COATS)), ["1 / 2", "2 / 2"]);
    assert_eq!(texts(&svg(&["--steps", "1,2", "--caption", "One", "--caption", "Two"], TWO_COATS)), ["One", "Two"]);
}

#[test]
fn a_panel_that_follows_its_previous_step_outlines_the_move() {
    let outlines = |flags: &[&str]| svg(flags, TWO_COATS).matches("#5b4bd6").count();
    assert_eq!(outlines(&["--steps", "0,1,2"]), 2);
    assert_eq!(outlines(&["--steps", "0,1,2", "--marks", "1,1"]), 2);
    assert_eq!(outlines(&["--steps", "0,2"]), 0);
}

#[test]
fn drawn_stamps_stand_under_the_board_unless_they_are_too_large_to_make_out() {
    let letters = |input: &str| {
        texts(&String::from_utf8(render_with_rules("sequence", "figure.svg", &[], input)).unwrap()).concat()
    };
    assert_eq!(letters("abc ababc"), "ababcabc");
    let long = "a".repeat(900);
    assert_eq!(letters(&format!("{long} {long}")), "");
}

#[test]
fn an_svg_is_compact() {
    let board = |side: &str| printed(&["gen", "bigbrush", "--size", side, "--colors", "4", "--kind", "possible"], "");
    for (input, most) in [(TWO_COATS.to_owned(), 1000), (board("20"), 6000), (board("200"), 40_000)] {
        let len = svg(&[], &input).len();
        assert!(len < most, "{len} bytes");
    }
}

#[test]
fn layers_show_each_sheet_whole_and_can_be_turned() {
    let sheets = |svg: &str, rgb: &str| svg.matches(&format!("<path fill=\"#{rgb}\"")).count();
    let layers = svg(&["--view", "layers"], TWO_COATS);
    // Once as a sheet, and once in the picture.
    assert_eq!([sheets(&layers, "d5451b"), sheets(&layers, "56b4e9")], [2, 2]);
    assert_eq!(sheets(&svg(&["--view", "layers", "--steps", "1"], TWO_COATS), "d5451b"), 0);
    assert_ne!(svg(&["--view", "layers", "--angle", "120,40"], TWO_COATS), layers);
}

#[test]
fn a_png_has_the_chosen_width_and_antialiased_text() {
    let file = render("figure.png", &["--width", "777", "--caption", "Smooth"], TWO_COATS);
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 777);
    let shades: BTreeSet<_> = pixels.as_chunks::<3>().0.iter().rev().take(777 * 70).collect();
    assert!(shades.len() > 10);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_reason() {
    let tall = format!("400 2 {}", "1 ".repeat(800));
    for (flags, input, message) in [
        (["--width", "5000"], TWO_COATS, "from 120 to 4096 pixels"),
        (["--marks", "1,1 1,1-3,3"], TWO_COATS, "Mark 2, \"1,1-3,3\""),
        (["--marks", "1,1:pink"], TWO_COATS, "unknown style"),
        (["--marks", "1,1[open"], TWO_COATS, "between [ and ]"),
        (["--animate", "--numbers"], TWO_COATS, "A PNG cannot move"),
        (["--angle", "30"], TWO_COATS, "a tilt from 10 to 80"),
        (["--caption", &"a".repeat(1001)], TWO_COATS, "at most 1000 characters"),
        (["--width", "4096"], &tall, "Choose a smaller width"),
    ] {
        let outcome = run(&[&["render", "bigbrush", "-o", "refused.png"][..], &flags].concat(), input);
        assert!(outcome.status == 2 && outcome.err.contains(message), "{outcome:?}");
    }
}

#[test]
fn many_steps_fit_a_narrow_image() {
    let sailboat = std::fs::read_to_string("www/gallery/sailboat.txt").unwrap();
    let flags = ["--width", "400", "--steps", "0,1,2,3,4,5,6,7,8,9,10,11,12"];
    let png = render_with_rules("stamp", "a.png", &flags, &sailboat);
    assert_eq!(png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().width, 400);
}

#[test]
fn the_image_of_a_riddle_is_its_picture_alone() {
    // The first picture is possible, the second gets stuck while being peeled, and the third allows no peel at all.
    for text in [TWO_COATS, "2 4  3 3 4 5  3 3 5 4", "2 2  3 4  4 3"] {
        let code = printed(&["link", "bigbrush"], text).trim().to_owned();
        let shapes = |options: &str, flags| svg(flags, &format!("{code}&{options}")).matches('<').count();
        let picture = shapes("mode=play-peel&exercise", &[]);
        for mode in ["play-peel", "play-paint", "peel", "paint"] {
            assert_eq!(shapes(&format!("mode={mode}&exercise"), &["--steps", "0"]), picture, "{text} {mode}");
        }
        let is_possible = text == TWO_COATS;
        assert!(is_possible || shapes("mode=peel", &["--steps", "0"]) > picture, "a plain replay shows its proof");
    }
}

#[test]
fn each_panel_has_the_caption_and_the_marks_of_its_own_step() {
    let notes = ["--marks", "@paint2 1,1[here] @peel1 1,1[not here]", "--caption", "Both @paint1 Blue first"];
    assert_eq!(
        texts(&svg(&[&["--steps", "1,2"][..], &notes].concat(), TWO_COATS)),
        ["here", "Blue first", "2 / 2", "Both"]
    );
}

#[test]
fn a_label_may_have_brackets_of_its_own() {
    assert_eq!(texts(&svg(&["--marks", "1,1[a[i][j]] 2,3[b]"], TWO_COATS)), ["a[i][j]", "b"]);
    let link = printed(&["link", "bigbrush"], TWO_COATS);
    for ending in ["", "].", ")"] {
        assert_eq!(texts(&svg(&[], &format!("{}&marks=1,1[a[i][j]]{ending}", link.trim()))), ["a[i][j]"]);
    }
}

#[test]
fn a_moving_image_of_one_stage_keeps_no_room_for_the_captions_of_the_other() {
    let flags = ["--animate", "--mode", "paint"];
    let narrated = [&flags[..], &["--caption", "@peel1 Red comes off."]].concat();
    let height = |svg: String| svg.split(" height=").nth(1).unwrap().split(' ').next().unwrap().to_owned();
    assert_eq!(height(svg(&narrated, TWO_COATS)), height(svg(&flags, TWO_COATS)));
}

#[test]
fn a_gif_keeps_its_size_and_pauses_on_a_step_with_a_caption() {
    let caption = format!("@peel1 {}", "Red comes off. ".repeat(8));
    let file = render("noted.gif", &["--caption", &caption], TWO_COATS);
    let (mut decoder, mut delays) = (gif::DecodeOptions::new().read_info(&file[..]).unwrap(), Vec::new());
    let height = decoder.height();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.top + frame.height <= height);
        delays.push(frame.delay);
    }
    assert_eq!(delays.iter().filter(|&&delay| delay > 700).count(), 1, "{delays:?}");
}

#[test]
fn the_readmes_sailboat_is_small_and_up_to_date() {
    let sailboat = std::fs::read_to_string("www/gallery/sailboat.txt").unwrap();
    let file = render_with_rules("stamp", "a.svg", &["--animate", "--width", "520"], &sailboat);
    assert!(file.len() < 60_000, "{} bytes", file.len());
    let committed = std::fs::read_to_string("docs/sailboat.svg").unwrap();
    assert!(committed.lines().eq(str::from_utf8(&file).unwrap().lines()), "docs/embedding.md has the command");
}

#[test]
fn a_moving_svg_has_its_text_as_text_and_refers_to_nothing() {
    let hostile = "</style><script>alert(1)</script>";
    let file = svg(&["--animate", "--lang", "zh-CN", "--caption", &format!("@paint1 {hostile}")], TWO_COATS);
    for text in ["1. 揭开", "2. 盖回", "&lt;/style&gt;&lt;script&gt;alert(1)&lt;/script&gt;"] {
        assert!(texts(&file).concat().contains(text), "{text}");
    }
    assert!(["<script", "href", "url(", "@import"].iter().all(|word| !file.contains(word)));
}

#[test]
fn a_renderer_that_runs_no_animation_shows_the_last_step() {
    let board_pixels = |file: String| {
        let tree = resvg::usvg::Tree::from_str(&file, &Default::default()).unwrap();
        let mut pixmap = resvg::tiny_skia::Pixmap::new(96, 96).unwrap();
        let left: f32 = file.split_once("<svg x=\"").unwrap().1.split('"').next().unwrap().parse().unwrap();
        resvg::render(&tree, resvg::tiny_skia::Transform::from_translate(-left, 0.0), &mut pixmap.as_mut());
        pixmap.take()
    };
    let random = |side: &str| printed(&["gen", "bigbrush", "--size", side, "--kind", "possible"], "");
    for input in [
        "3 4  4 3 3 6  5 3 3 9  5 5 9 9".to_owned(),
        "3 4  4 3 3 6  7 3 3 9  5 5 9 9".to_owned(),
        random("12"),
        random("60"),
    ] {
        assert!(board_pixels(svg(&["--animate"], &input)) == board_pixels(svg(&[], &input)), "{input}");
    }
}

#[test]
fn a_long_plan_is_grouped_and_keeps_the_steps_that_have_notes() {
    let board = printed(&["gen", "bigbrush", "--size", "20", "--colors", "4", "--kind", "possible"], "");
    let file = svg(&["--animate", "--mode", "peel", "--caption", "@peel1 First"], &board);
    let counters = texts(&file).into_iter().filter(|text| text.contains(" / ")).count();
    assert_eq!((counters, texts(&file).contains(&"First"), file.contains("matrix")), (52, true, false));

    let marks: String = (1..=51).map(|step| format!("@peel{step} 1,1 ")).collect();
    let outcome = run(&["render", "bigbrush", "-o", "refused.svg", "--animate", "--marks", &marks], board);
    assert!(outcome.err.contains("at most 50 steps"), "{outcome:?}");
}
