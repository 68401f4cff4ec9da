//! Work as it has been, so that whatever replaces it can be undone.

#[derive(Clone)]
pub struct Versions<T, const MOST_KEPT: usize = 200> {
    /// Oldest first. Never empty.
    all: Vec<T>,
    now: usize,
}

impl<T: Default + PartialEq> Default for Versions<T> {
    fn default() -> Self {
        Versions::new(T::default())
    }
}

impl<T: PartialEq, const MOST_KEPT: usize> Versions<T, MOST_KEPT> {
    pub fn new(first: T) -> Self {
        Versions { all: vec![first], now: 0 }
    }

    /// `None` if there is no version `now`.
    pub fn from_parts(all: Vec<T>, now: usize) -> Option<Self> {
        (now < all.len()).then_some(Versions { all, now })
    }

    /// `None` if there are no versions.
    pub fn at_last(all: Vec<T>) -> Option<Self> {
        let now = all.len().checked_sub(1)?;
        Some(Versions { all, now })
    }

    /// Every version, and the index of the current one.
    pub fn parts(&self) -> (&[T], usize) {
        (&self.all, self.now)
    }

    pub fn parts_mut(&mut self) -> (&mut [T], usize) {
        (&mut self.all, self.now)
    }

    /// The current version and those before it, oldest first, each with how many Undos away it is.
    pub fn undoable(&self) -> impl Iterator<Item = (usize, &T)> {
        (0..=self.now).rev().zip(&self.all)
    }

    pub fn current(&self) -> &T {
        &self.all[self.now]
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.all.len()
    }

    pub fn undo(&mut self) {
        self.now = self.now.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.now += usize::from(self.can_redo());
    }

    /// Makes a new version, unless nothing has changed.
    pub fn record(&mut self, version: T) {
        if version != *self.current() {
            self.all.truncate(self.now + 1);
            self.all.push(version);
            self.now += 1;
            self.forget_oldest_while(|all| all.len() > MOST_KEPT);
        }
    }

    /// Changes the current version, for a change that nobody would want to undo by itself.
    pub fn amend(&mut self, version: T) {
        self.all[self.now] = version;
    }

    /// Records a version. A current one that holds no work gives way to it, so that it never
    /// stands between Undo and real work.
    pub fn replace(&mut self, version: T, has_work: bool) {
        if has_work { self.record(version) } else { self.amend(version) }
    }

    /// Goes to a version that was current before, as if those since had never been made.
    pub fn return_to(&mut self, version: T) {
        match self.all.iter().rposition(|known| *known == version) {
            Some(index) => self.now = index,
            None => self.record(version),
        }
    }

    /// The current version always stays.
    pub fn forget_oldest_while(&mut self, is_too_much: impl Fn(&[T]) -> bool) {
        while self.now > 0 && is_too_much(&self.all) {
            self.all.remove(0);
            self.now -= 1;
        }
    }
}
