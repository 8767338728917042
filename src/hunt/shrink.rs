//! Takes any simpler input that fails in the same way, until there is none or the time is up.

use super::lab::{Attempt, Ending, Lab, Program};
use super::probe::Probe;
use super::simplify::bands;
use super::{cells, is_large, largest_color};
use crate::puzzles::Puzzle;

/// Each try at a program that hangs costs its whole time limit, so an input of this many cells is small enough.
const FEW_CELLS: usize = 25;

/// The simplest fault found, starting from one that a `probe` made, if any did.
pub async fn shrink<P: Program>(
    lab: &mut Lab<P>,
    fault: Attempt<P::Log>,
    probe: Option<Probe>,
    seconds: f64,
) -> Result<Attempt<P::Log>, P::Error> {
    // Of a slow program, the smallest input that is just too much would be a poor example, and a fickle one.
    if fault.run.ending == Ending::Timeout && (is_large(&fault.cases) || cells(&fault.cases) <= FEW_CELLS) {
        return Ok(fault);
    }
    lab.announce(lab.total(), "hunt.shrinking");
    let mut search = Search { deadline: lab.seconds() + seconds, lab, fault };
    if let Some(probe) = probe.filter(|probe| probe.cases == 1) {
        search.remake(probe).await?;
    }
    while search.drop_cases().await? || search.trim_cases().await? {}
    Ok(search.fault)
}

struct Search<'a, P: Program> {
    lab: &'a mut Lab<P>,
    fault: Attempt<P::Log>,
    deadline: f64,
}

impl<P: Program> Search<'_, P> {
    /// Whether these cases fail too, and so are the fault from now on.
    async fn adopts(&mut self, cases: impl FnOnce(&[Puzzle]) -> Option<Vec<Puzzle>>) -> Result<bool, P::Error> {
        let Some(cases) = (self.lab.seconds() <= self.deadline).then(|| cases(&self.fault.cases)).flatten() else {
            return Ok(false);
        };
        let smaller = self.lab.repeats(&self.fault, cases).await?;
        Ok(smaller.map(|smaller| self.fault = smaller).is_some())
    }

    /// Cutting lines out of a large picture mostly makes it impossible, which hides the fault. So this orders it anew,
    /// with the least that will do of each measure in turn.
    async fn remake(&mut self, mut probe: Probe) -> Result<(), P::Error> {
        let measures: [fn(&mut Probe) -> &mut usize; 3] =
            [|probe| &mut probe.size.rows, |probe| &mut probe.size.cols, |probe| &mut probe.colors];
        for measure in measures {
            probe.colors = largest_color(&self.fault.cases[0]).map_or(probe.colors, |color| color.get() as usize);
            let mut passes = 0;
            while passes + 1 < *measure(&mut probe) {
                // Small tries are quick, so it climbs from below before it bisects.
                let mut smaller = probe;
                *measure(&mut smaller) = (4 * passes + 1).min(passes.midpoint(*measure(&mut probe)));
                if self.adopts(|_| Some(smaller.make())).await? {
                    probe = smaller;
                } else {
                    passes = *measure(&mut smaller);
                }
            }
        }
        Ok(())
    }

    async fn drop_cases(&mut self) -> Result<bool, P::Error> {
        for band in bands(self.fault.cases.len()) {
            if self.adopts(|cases| Some([&cases[..band.start], &cases[band.end..]].concat())).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes through the ways to trim each case, and stops early once one has other sizes, since those ways are then void.
    async fn trim_cases(&mut self) -> Result<bool, P::Error> {
        let (count, mut is_simpler) = (self.fault.cases.len(), false);
        for at in 0..if count <= 5 { count } else { 0 } {
            let setup = self.fault.cases[at].setup();
            for trim in self.fault.cases[at].trims() {
                let with =
                    |cases: &[Puzzle]| Some([&cases[..at], &[cases[at].trimmed(trim)?], &cases[at + 1..]].concat());
                is_simpler |= self.adopts(with).await?;
                if self.fault.cases[at].setup() != setup {
                    return Ok(true);
                }
            }
        }
        Ok(is_simpler)
    }
}
