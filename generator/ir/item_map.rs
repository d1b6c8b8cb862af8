//! A map from items, for the passes that visit every type of a package.

use std::collections::VecDeque;
use std::ops::Index;

use super::Item;

/// Keeps its values in the order of their ids. A walk over a large package then reads memory in
/// order, where a hash map would miss the cache for each item.
///
/// It takes room for every id from its lowest to its highest, so give it the items of one package.
pub struct ItemMap<V>([Run<V>; 4]);

/// The values for one kind of item, from the id `first` on.
struct Run<V> {
    first: usize,
    values: VecDeque<Option<V>>,
}

impl<V> ItemMap<V> {
    pub fn get(&self, item: Item) -> Option<&V> {
        let (kind, index) = position(item);
        let Run { first, values } = &self.0[kind];
        values.get(index.checked_sub(*first)?)?.as_ref()
    }

    /// The place for an item's value, which is `None` until one is put there.
    pub fn slot(&mut self, item: Item) -> &mut Option<V> {
        let (kind, index) = position(item);
        let Run { first, values } = &mut self.0[kind];
        if values.is_empty() {
            *first = index;
        }
        while *first > index {
            values.push_front(None);
            *first -= 1;
        }
        values.resize_with(values.len().max(index - *first + 1), || None);
        &mut values[index - *first]
    }
}

fn position(item: Item) -> (usize, usize) {
    match item {
        Item::Resource(id) => (0, id.index()),
        Item::Function(id) => (1, id.index()),
        Item::Object(id) => (2, id.index()),
        Item::Enum(id) => (3, id.index()),
    }
}

impl<V> Default for ItemMap<V> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Run {
            first: 0,
            values: VecDeque::new(),
        }))
    }
}

impl<V> Index<Item> for ItemMap<V> {
    type Output = V;

    fn index(&self, item: Item) -> &V {
        self.get(item).expect("the item has a value")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Id;

    #[test]
    fn values_are_found_in_whatever_order_they_were_put() {
        let mut map = ItemMap::default();
        for index in [7, 9, 3, 8] {
            *map.slot(Item::Object(Id::new(index))) = Some(index);
        }
        let found = (0..12).filter_map(|index| map.get(Item::Object(Id::new(index))));
        assert_eq!(Vec::from_iter(found), [&3, &7, &8, &9]);
        assert_eq!(map.get(Item::Enum(Id::new(7))), None);
    }
}
