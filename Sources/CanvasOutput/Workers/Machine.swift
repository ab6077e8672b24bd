import Foundation

/// What this process may use of the machine, after `taskset`, Slurm and a container have had their say.
package struct Machine: Sendable {
    /// Reading it takes longer than drawing a small picture.
    package static let current: Machine = Machine()

    package let coreCount: Int
    /// In bytes.
    package let memory: Int

    /// Foundation is not asked for the cores, since it reads no cgroup v2 and miscounts a cpuset with commas.
    ///
    /// - Parameter root: The folder that holds `proc` and `sys`.
    package init(
        root: String = "", onlineCores: Int = sysconf(Int32(_SC_NPROCESSORS_ONLN)),
        physicalMemory: Int = Int(ProcessInfo.processInfo.physicalMemory)
    ) {
        let groups: ControlGroups = ControlGroups(root: root)
        let mask: Substring? = ControlGroups.table(root + "/proc/self/status", separator: "\t")
            .first { $0.first == "Cpus_allowed:" }?.last
        let allowed: Int? = mask?.reduce(0) { $0 + ($1.hexDigitValue?.nonzeroBitCount ?? 0) }
        coreCount = max(min(onlineCores, allowed ?? .max, groups.coreLimit ?? .max), 1)
        memory = min(physicalMemory, groups.memoryLimit ?? .max)
    }

    /// A job for each core, or fewer if their buffers would take over half of the memory.
    package func jobCount(bytesPerJob: Int) -> Int { max(min(coreCount, memory / 2 / max(bytesPerJob, 1)), 1) }
}
