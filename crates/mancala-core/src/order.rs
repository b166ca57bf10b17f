//! Stable sorts that cost little code. Each use of the standard ones compiles to several kilobytes, and
//! the offline game has to download them all.

use std::cmp::Ordering;

/// For the sibling crates.
pub trait Order<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    /// The same without allocating, for as few items as a position has moves.
    fn order_few_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let mut places = ranked(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        for at in 0..self.len() {
            // An item that lay before this place has been swapped on since.
            while places[at] < at {
                places[at] = places[places[at]];
            }
            self.swap(at, places[at]);
        }
    }

    #[inline]
    fn order_few_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        for next in 1..self.len() {
            let mut at = next;
            while at > 0 && key(&self[at]) < key(&self[at - 1]) {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

#[inline(never)]
fn ranked(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn both_agree_with_the_standard_sort() {
        for count in 0..60_u32 {
            let items: Vec<_> = (0..count).map(|at| (at * (count + 7) * 31 % 13, at)).collect();
            let [mut standard, mut many, mut few] = [(); 3].map(|()| items.clone());
            standard.sort_by_key(|item| item.0);
            many.order_by_key(|item| item.0);
            few.order_few_by_key(|item| item.0);
            assert_eq!([many, few], [standard.clone(), standard]);
        }
    }
}
