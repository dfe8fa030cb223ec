//! What the benchmarks need from the operating system.

use std::time::Duration;

/// The CPU's name, where the system gives one.
pub(crate) fn cpu_name() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}

/// The user and system time of all child processes that have ended.
pub(crate) fn children_cpu_time() -> anyhow::Result<Duration> {
    cpu_time(true)
}

/// The user and system time of this process.
pub(crate) fn own_cpu_time() -> anyhow::Result<Duration> {
    cpu_time(false)
}

#[cfg(unix)]
fn cpu_time(of_children: bool) -> anyhow::Result<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(if of_children { UsageWho::RUSAGE_CHILDREN } else { UsageWho::RUSAGE_SELF })?;
    Ok(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds().try_into()?))
}

#[cfg(not(unix))]
fn cpu_time(_of_children: bool) -> anyhow::Result<Duration> {
    anyhow::bail!("CPU time is measured on Unix only")
}

/// The most memory, in bytes, that any one child process that has ended held at once.
#[cfg(unix)]
pub(crate) fn children_peak_memory() -> anyhow::Result<u64> {
    use nix::sys::resource::{UsageWho, getrusage};

    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(u64::try_from(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss())? * unit)
}

#[cfg(not(unix))]
pub(crate) fn children_peak_memory() -> anyhow::Result<u64> {
    anyhow::bail!("memory is measured on Unix only")
}
