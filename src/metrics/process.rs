//! What this process costs its host, read afresh for each request of `/metrics`.

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;

/// Linux tells these figures. Elsewhere they are left out.
#[derive(Debug)]
pub struct Usage;

impl Collector for Usage {
    fn encode(&self, mut encoder: DescriptorEncoder) -> std::fmt::Result {
        let mut add = |name: &str, help: &str, metric: &dyn EncodeMetric| {
            metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
        };
        if let Some(seconds) = cpu_seconds() {
            let help = "CPU time of all threads, in the kernel too.";
            add("process_cpu_seconds", help, &ConstCounter::new(seconds))?;
        }
        if let Some(bytes) = resident_bytes() {
            let (name, help) = ("process_resident_memory_bytes", "Resident memory.");
            add(name, help, &ConstGauge::new(bytes))?;
        }
        Ok(())
    }
}

fn cpu_seconds() -> Option<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    /// Of `utime` and then `stime`, among the fields after the program's name.
    const POSITION: usize = 11;

    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace();
    let times = fields.skip(POSITION).take(2);
    let ticks: Option<f64> = times.map(|ticks| ticks.parse::<f64>().ok()).sum();
    Some(ticks? / TICKS_PER_SECOND)
}

fn resident_bytes() -> Option<i64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let figure = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    figure.parse::<i64>().ok().map(|kib| kib * 1024)
}
