//! Effort, counted instead of timed, so that one input gives one answer on every machine.

use super::Answer;

/// Counts the effort of a long job and reports its progress.
///
/// Optional searches end when they have spent a fixed count, never by the clock.
#[derive(Default)]
pub struct Work<'a> {
    /// A unit is roughly a nanosecond of native code.
    spent: u64,
    percent: u32,
    /// The values of `spent` at which the current search began and at which it will give up.
    search: Option<(u64, u64)>,
    observer: Option<&'a mut dyn FnMut(u32)>,
    bounds_observer: Option<&'a mut dyn FnMut(usize, usize)>,
    answer_observer: Option<&'a mut dyn FnMut(&Answer)>,
}

/// The total of spent units at which a search gives up.
#[derive(Clone, Copy)]
pub(crate) struct Budget(u64);

impl<'a> Work<'a> {
    /// A counter that reports no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// A counter that tells `observer` the progress of the job's current stage, in percent.
    pub fn observed(observer: &'a mut dyn FnMut(u32)) -> Self {
        Self { observer: Some(observer), ..Self::default() }
    }

    /// Also tells `observer` the lower bound and the length of the best plan, each time a long search for a shorter
    /// plan brings them closer.
    pub fn with_bounds_observer(self, observer: &'a mut dyn FnMut(usize, usize)) -> Self {
        Self { bounds_observer: Some(observer), ..self }
    }

    /// Like [`Self::with_bounds_observer`], with the whole answer.
    pub(crate) fn with_answer_observer(self, observer: &'a mut dyn FnMut(&Answer)) -> Self {
        Self { answer_observer: Some(observer), ..self }
    }

    /// Tells the observers the best answer so far.
    pub(crate) fn report(&mut self, answer: &Answer) {
        if let Some(observer) = &mut self.bounds_observer {
            observer(answer.lower_bound, answer.moves.len());
        }
        if let Some(observer) = &mut self.answer_observer {
            observer(answer);
        }
    }

    pub(crate) fn spend(&mut self, units: usize) {
        self.spent += units as u64;
    }

    /// A budget that ends after `millions` million more units.
    pub(crate) fn budget(&self, millions: usize) -> Budget {
        Budget(self.spent + millions as u64 * 1_000_000)
    }

    /// Runs `search` with a budget of `millions` million units. While it runs, the progress reported is the share of
    /// the budget that is spent, whatever is passed to [`Self::progress`].
    pub(crate) fn search<T>(&mut self, millions: usize, search: impl FnOnce(Budget, &mut Self) -> T) -> T {
        let budget = self.budget(millions);
        self.search = Some((self.spent, budget.0));
        let found = search(budget, self);
        self.search = None;
        found
    }

    /// A budget that ends after `thousands` thousand more units.
    pub(crate) fn small_budget(&self, thousands: usize) -> Budget {
        Budget(self.spent + thousands as u64 * 1_000)
    }

    /// A budget of half of what is left of `budget`.
    pub(crate) fn half(&self, budget: Budget) -> Budget {
        Budget(self.spent.midpoint(budget.0))
    }

    /// Whether some of `budget` is left.
    pub(crate) fn within(&self, budget: Budget) -> bool {
        self.spent < budget.0
    }

    /// Whether more than `units` of `budget` are left.
    pub(crate) fn can_afford(&self, budget: Budget, units: u64) -> bool {
        self.spent + units < budget.0
    }

    /// Reports the progress of the current [`Self::search`].
    pub(crate) fn tick(&mut self) {
        // During a search, `progress` goes by the budget and ignores its arguments.
        self.progress(0, 1);
    }

    /// Tells the observer that `done` of `total` steps are done, if that changes the percentage.
    pub(crate) fn progress(&mut self, done: usize, total: usize) {
        if let Some(observer) = &mut self.observer {
            let (done, total) =
                self.search.map_or((done as u64, total as u64), |(start, end)| (self.spent - start, end - start));
            let percent = (done * 100 / total.max(1)).min(100) as u32;
            if std::mem::replace(&mut self.percent, percent) != percent {
                observer(percent);
            }
        }
    }
}
