//! The length of a player's longest road.

use super::geometry::{Edge, Node};
use super::sets::{EdgeSet, NodeSet};

/// Measures walks that use no road twice. They may begin and end at a barrier, but not pass one.
#[derive(Clone, Copy)]
pub struct RoadWalker {
    pub barriers: NodeSet,
}

impl RoadWalker {
    pub fn longest_leaving(self, node: Node, unused: EdgeSet) -> u8 {
        let mut longest = 0;
        for edge in (node.edges() & unused).iter() {
            let onward = self.longest_passing(edge.other_end(node), unused.without(edge));
            longest = longest.max(1 + onward);
        }
        longest
    }

    fn longest_passing(self, node: Node, unused: EdgeSet) -> u8 {
        if self.barriers.contains(node) {
            0
        } else {
            self.longest_leaving(node, unused)
        }
    }

    /// A new road can only lengthen the walks that use it.
    pub fn longest_through(self, edge: Edge, others: EdgeSet) -> u8 {
        let [head, tail] = edge.nodes();
        1 + if head.edges().intersects(others) && tail.edges().intersects(others) {
            self.longest_both_ways(head, tail, others)
        } else {
            self.longest_passing(head, others) + self.longest_passing(tail, others)
        }
    }

    fn longest_both_ways(self, head: Node, tail: Node, unused: EdgeSet) -> u8 {
        let mut longest = self.longest_passing(tail, unused);
        if !self.barriers.contains(head) {
            for edge in (head.edges() & unused).iter() {
                let rest = self.longest_both_ways(edge.other_end(head), tail, unused.without(edge));
                longest = longest.max(1 + rest);
            }
        }
        longest
    }
}
