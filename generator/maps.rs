//! Hash maps for the loops that run for every type or property, where SipHash is too slow.
//!
//! Each is seeded anew, so no schema can be written whose names always collide.

use foldhash::fast::RandomState;

pub type HashMap<K, V> = std::collections::HashMap<K, V, RandomState>;
pub type HashSet<T> = std::collections::HashSet<T, RandomState>;
