//! What the tall and the compact drawing have in common: which things are drawn, in which order.

use super::canvas::Canvas;
use super::corner_marks;
use crate::games::catan::geometry::Point;
use crate::games::catan::text::places::Places;
use crate::games::catan::text::{Scene, words};
use crate::games::catan::{Edge, Harbour, MapTile, Tile};

/// Where the large island's grid begins, so that its widest row just fits.
pub const LARGE_ISLAND_LEFT: i32 = -9;

/// One way of drawing one scene.
pub trait Layout {
    fn lines(&self) -> i32;
    /// The column and line of a point of the island's grid.
    fn cell(&self, point: Point) -> (i32, i32);
    fn draw_tile(&self, canvas: &mut Canvas, tile: &MapTile);
    /// `sea` is the tile beside the harbour.
    fn draw_harbour(&self, canvas: &mut Canvas, harbour: &Harbour, sea: Tile);
    fn draw_edges(&self, canvas: &mut Canvas);

    fn draw_island(&self, scene: &Scene, places: &Places) -> Canvas {
        let mut canvas = Canvas::new(self.lines() as usize);
        let is_land = |tile| words::island(scene).is_land(tile);
        for tile in scene.setup.tiles.iter().filter(|tile| is_land(tile.at)) {
            self.draw_tile(&mut canvas, tile);
        }
        for harbour in &scene.setup.harbours {
            if let Some(sea) = harbour.at.tiles().into_iter().find(|tile| !is_land(*tile)) {
                self.draw_harbour(&mut canvas, harbour, sea);
            }
        }
        self.draw_edges(&mut canvas);
        for (node, mark, style) in corner_marks(scene, places) {
            canvas.centre(self.cell(node.point()), &mark, style);
        }
        canvas
    }

    fn middle(&self, edge: Edge) -> (i32, i32) {
        let [a, b] = edge.nodes().map(|node| self.cell(node.point()));
        ((a.0 + b.0) / 2, (a.1 + b.1) / 2)
    }
}
