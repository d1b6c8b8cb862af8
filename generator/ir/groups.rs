//! The cycles among a table's entries.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Id, Table};

impl<K, V> Table<K, V> {
    /// Puts the entries that reach each other by `edges` in one group, and each of the rest in its
    /// own. A group is sorted, and comes after all that it leads to.
    pub fn groups(&self, edges: impl IntoIterator<Item = (Id<K>, Id<K>)>) -> Vec<Vec<Id<K>>> {
        let mut graph = DiGraph::<(), ()>::default();
        let nodes: Table<K, NodeIndex> = self.map(|_| graph.add_node(()));
        graph.extend_with_edges(edges.into_iter().map(|(from, to)| (nodes[from], nodes[to])));
        let ids = |group: Vec<NodeIndex>| {
            let mut ids = Vec::from_iter(group.iter().map(|node| Id::new(node.index())));
            ids.sort();
            ids
        };
        kosaraju_scc(&graph).into_iter().map(ids).collect()
    }
}
