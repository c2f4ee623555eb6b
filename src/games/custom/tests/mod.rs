mod adapter;
mod bids;
mod conformance;
mod opponents;
