//! Simplifies a hitting set problem: given lists of strokes, choose the fewest strokes that include one from each list.

use std::collections::BTreeMap;

use crate::board::Work;

/// Indices, in ascending order.
pub type List = Vec<usize>;

/// Splits `lists` into parts that share no stroke, smallest first. The smallest hitting sets of the parts together are
/// a smallest hitting set of `lists`.
pub fn parts(mut lists: Vec<List>, work: &mut Work) -> Vec<Vec<List>> {
    loop {
        drop_implied(&mut lists, work);
        if !drop_dominated(&mut lists, work) {
            break;
        }
    }
    let mut holders = holders(&lists, work);
    let mut unassigned: Vec<_> = lists.into_iter().map(Some).collect();
    let mut parts = Vec::new();
    for first in 0..unassigned.len() {
        let (mut part, mut connected) = (Vec::new(), vec![first]);
        while let Some(index) = connected.pop() {
            let Some(list) = unassigned[index].take() else { continue };
            connected.extend(list.iter().filter_map(|stroke| holders.remove(stroke)).flatten());
            part.push(list);
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts.sort_by_key(Vec::len);
    parts
}

/// Drops each list that includes another one, since a stroke from the shorter list hits both.
pub fn drop_implied(lists: &mut Vec<List>, work: &mut Work) {
    lists.sort();
    lists.dedup();
    let holders = holders(lists, work);
    let mut is_implied = vec![false; lists.len()];
    for (index, list) in lists.iter().enumerate() {
        let sharing = list.iter().map(|stroke| &holders[stroke]).min_by_key(|sharing| sharing.len());
        for &other in sharing.into_iter().flatten() {
            is_implied[other] = is_implied[other] || (other != index && is_subset(list, &lists[other]));
        }
    }
    let mut is_implied = is_implied.into_iter();
    lists.retain(|_| is_implied.next() == Some(false));
}

/// Drops each stroke whose lists all hold one other stroke, which can take its place. Returns whether any was dropped.
fn drop_dominated(lists: &mut [List], work: &mut Work) -> bool {
    let holders = holders(lists, work);
    let mut has_dropped = false;
    for (&stroke, own) in &holders {
        if lists[own[0]].iter().any(|rival| *rival != stroke && is_subset(own, &holders[rival])) {
            own.iter().for_each(|&index| lists[index].retain(|&other| other != stroke));
            has_dropped = true;
        }
    }
    has_dropped
}

/// For each stroke, the indices of the lists that hold it.
pub fn holders(lists: &[List], work: &mut Work) -> BTreeMap<usize, List> {
    let mut holders = BTreeMap::<usize, List>::new();
    for (index, list) in lists.iter().enumerate() {
        list.iter().for_each(|&stroke| holders.entry(stroke).or_default().push(index));
        work.spend(100 * list.len());
    }
    holders
}

fn is_subset(part: &List, whole: &List) -> bool {
    part.len() <= whole.len() && part.iter().all(|member| whole.binary_search(member).is_ok())
}
