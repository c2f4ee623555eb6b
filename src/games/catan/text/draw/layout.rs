//! What the large and the small island have in common: which things are drawn, in which order.

use super::canvas::Canvas;
use super::corner_marks;
use crate::games::catan::geometry::Point;
use crate::games::catan::text::Scene;
use crate::games::catan::text::places::Places;
use crate::games::catan::{Edge, Harbour, MapTile, Tile};

pub struct Layout {
    pub lines: usize,
    /// The column and line of a point of the island's grid.
    pub cell: fn(Point) -> (i32, i32),
    pub draw_tile: fn(&mut Canvas, &Scene, &MapTile),
    /// It is also given the sea beside the harbour.
    pub draw_harbour: fn(&mut Canvas, &Harbour, Tile),
    pub draw_edges: fn(&mut Canvas, &Scene, &Places),
}

impl Layout {
    pub fn draw_island(&self, scene: &Scene) -> Canvas {
        let mut canvas = Canvas::new(self.lines);
        let places = Places::of(scene);
        for tile in scene.setup.tiles.iter().filter(|tile| tile.at.is_land()) {
            (self.draw_tile)(&mut canvas, scene, tile);
        }
        for harbour in &scene.setup.harbours {
            if let Some(sea) = harbour.at.tiles().into_iter().find(|tile| !tile.is_land()) {
                (self.draw_harbour)(&mut canvas, harbour, sea);
            }
        }
        (self.draw_edges)(&mut canvas, scene, &places);
        for (node, mark, style) in corner_marks(scene, &places) {
            canvas.centre((self.cell)(node.point()), &mark, style);
        }
        canvas
    }

    pub fn middle(&self, edge: Edge) -> (i32, i32) {
        let [a, b] = edge.nodes().map(|node| (self.cell)(node.point()));
        ((a.0 + b.0) / 2, (a.1 + b.1) / 2)
    }
}
