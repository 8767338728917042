//! An author's notes: the captions and the marks. Each is always shown, or belongs to one step of a replay.

use super::{LiveActivity, Session};
use crate::board::{Mark, ReplayStep};
use crate::draw::primitive::text_width;
use crate::link::step_tags;

/// How long a replay pauses on a step with notes, before any time for reading, in seconds.
const SHORTEST_PAUSE: f64 = 1.0;
const LONGEST_PAUSE: f64 = 10.0;
/// How much text a reader takes in each second, in multiples of the font size. That is about 18 Latin letters.
const READING_SPEED: f64 = 10.0;

impl Session {
    fn current_step(&self) -> Option<ReplayStep> {
        let LiveActivity::Replay(narrated, _) = &self.live else { return None };
        Some(ReplayStep { direction: narrated.replay().direction(), number: narrated.replay().step() })
    }

    /// Every caption, with the step that it belongs to.
    pub fn captions(&self) -> Vec<(Option<ReplayStep>, &str)> {
        self.display.caption.as_deref().map_or(Vec::new(), step_tags::split_caption)
    }

    /// The caption of one step or, for `None`, the caption of all steps that have none of their own.
    pub fn caption_of(&self, step: Option<ReplayStep>) -> Option<&str> {
        self.captions().iter().find(|(owner, _)| *owner == step).map(|&(_, text)| text)
    }

    /// The caption to show now.
    pub fn caption(&self) -> Option<&str> {
        self.caption_of(self.current_step()).or(self.caption_of(None))
    }

    /// The marks to show now.
    pub(super) fn shown_marks(&self) -> impl DoubleEndedIterator<Item = &Mark> {
        let step = self.current_step();
        self.marks.iter().filter(move |mark| mark.step.is_none() || mark.step == step)
    }

    pub(super) fn steps_with_notes(&self) -> impl Iterator<Item = ReplayStep> {
        self.captions().into_iter().map(|(step, _)| step).chain(self.marks.iter().map(|mark| mark.step)).flatten()
    }

    /// The numbers of the steps that have notes of their own, in the replay's current direction. Some may repeat.
    pub fn noted_steps(&self) -> Vec<usize> {
        let direction = self.current_step().map(|step| step.direction);
        self.steps_with_notes().filter(|step| Some(step.direction) == direction).map(|step| step.number).collect()
    }

    /// For how many seconds a replay pauses at its current step, so that the step's own notes can be read.
    pub fn reading_time(&self) -> f64 {
        let Some(step) = self.current_step().filter(|step| self.noted_steps().contains(&step.number)) else {
            return 0.0;
        };
        let length = f64::from(text_width(self.caption_of(Some(step)).unwrap_or(""), 1));
        (SHORTEST_PAUSE + length / READING_SPEED).min(LONGEST_PAUSE)
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Cell;
    use crate::draw::motion::Motion;
    use crate::session::tests::{reopened, session};
    use crate::{Link, Recipe, Rules, Size, Work};

    const COATS: &str = "2 3  3 3 4  3 3 4";

    #[test]
    fn a_step_shows_its_own_notes_and_those_without_a_step() {
        let options = "mode=peel&marks=1,1 @peel1 1,2 @paint1 1,3&caption=Any. @peel1 Off. @paint2 On.";
        let mut session = reopened(&session(COATS, Rules::BigBrush, options));
        let mut seen = Vec::new();
        for _direction in 0..2 {
            for step in 0..=2 {
                session.seek(step);
                let is_marked = |col| session.describe(Cell::new(0, col)).kind() == "look.marked";
                let marks: String = (0..3).map(|col| if is_marked(col) { 'x' } else { '.' }).collect();
                seen.push(format!("{marks} {}", session.state().caption.unwrap()));
            }
            session.reverse();
        }
        assert_eq!(seen, ["x.. Any.", "xx. Off.", "x.. Any.", "x.. Any.", "x.x Any.", "x.. On."]);
    }

    #[test]
    fn a_step_without_a_caption_keeps_its_narration_and_has_no_pause() {
        let mut session =
            session(COATS, Rules::BigBrush, "mode=peel&caption=@peel1 Red comes off, and leaves wildcards.");
        assert_eq!((session.state().narration.is_some(), session.reading_time()), (true, 0.0));
        session.seek(1);
        assert_eq!((session.state().narration, session.reading_time()), (None, 3.0));
    }

    #[test]
    fn a_fast_story_slows_down_until_no_sheet_is_left_in_the_air_at_a_noted_step() {
        let mut recipe = Recipe::new(Rules::BigBrush, 1);
        recipe.size = Some(Size::square(12));
        let link = Link::from(recipe.make(&mut Work::new()).unwrap());
        let spans = ["", "@peel20 Here."].map(|caption| {
            let link = format!("{link}&story&mode=peel&step=20&caption={caption}").parse().unwrap();
            Motion::at(1.0, crate::session::tests::open(link).pace(1.0)).span
        });
        assert!(spans[0] > 2.0 && spans[1] == 1.0, "{spans:?}");
    }

    #[test]
    fn a_mistyped_tag_among_the_marks_is_named() {
        let refusal = session(COATS, Rules::BigBrush, "").set("marks", Some("@2 1,1")).unwrap_err();
        assert_eq!(refusal.to_string(), "\"@2\" should name a step, such as @peel2 or @paint0.");
    }
}
