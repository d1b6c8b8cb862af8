use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// The place of a `T` in its table. Ids order as their tokens do within a package.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn new(index: usize) -> Self {
        let index = u32::try_from(index).expect("the limit on a schema's size bounds its items");
        Self(index, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

// Derives would ask each of these of `T` too.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// One `V` for each `K`: the items themselves, or a side table of facts about them.
#[derive(Debug, Clone)]
pub struct Table<K, V = K>(Vec<V>, PhantomData<fn() -> K>);

impl<K, V> Table<K, V> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, value: V) -> Id<K> {
        self.0.push(value);
        Id::new(self.0.len() - 1)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<K>> + use<K, V> {
        (0..self.len()).map(Id::new)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.0.iter_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<K>, &V)> {
        self.ids().zip(&self.0)
    }

    /// A side table with an entry for each of this one's.
    pub fn map<W>(&self, entry: impl FnMut(&V) -> W) -> Table<K, W> {
        self.0.iter().map(entry).collect()
    }
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K, V> FromIterator<V> for Table<K, V> {
    fn from_iter<I: IntoIterator<Item = V>>(values: I) -> Self {
        Self(Vec::from_iter(values), PhantomData)
    }
}

impl<K, V> Index<Id<K>> for Table<K, V> {
    type Output = V;

    fn index(&self, id: Id<K>) -> &V {
        &self.0[id.index()]
    }
}

impl<K, V> IndexMut<Id<K>> for Table<K, V> {
    fn index_mut(&mut self, id: Id<K>) -> &mut V {
        &mut self.0[id.index()]
    }
}
