//! The CPU time and memory of this process, read for each request of `/metrics`.

use procfs::ProcResult;
use procfs::process::Process;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;

/// A figure that cannot be read is left out.
#[derive(Debug)]
pub struct Usage;

impl Collector for Usage {
    fn encode(&self, mut encoder: DescriptorEncoder) -> std::fmt::Result {
        let mut add = |name: &str, help: &str, metric: &dyn EncodeMetric| {
            metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
        };
        if let Ok(seconds) = cpu_seconds() {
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

fn cpu_seconds() -> ProcResult<f64> {
    let stat = Process::myself()?.stat()?;
    Ok((stat.utime + stat.stime) as f64 / procfs::ticks_per_second() as f64)
}

fn resident_bytes() -> Option<i64> {
    let kib = Process::myself().ok()?.status().ok()?.vmrss?;
    i64::try_from(kib * 1024).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resident_memory_is_counted_in_bytes() {
        let filled = std::hint::black_box(vec![1_u8; 32 << 20]);
        let size = filled.len() as i64;
        assert!((size..size * 1024).contains(&resident_bytes().unwrap()));
    }
}
