/// The control groups that this process is in, of either version.
package struct ControlGroups {
    private let membershipFile: String
    private let root: String

    package init(membershipFile: String = "/proc/self/cgroup", root: String = "/sys/fs/cgroup") {
        self.membershipFile = membershipFile
        self.root = root
    }

    /// The cores' worth of time in the tightest quota, rounded up. Nil where there is none.
    package var cores: Int? {
        lines(of: membershipFile).flatMap { line -> [Int] in
            // A hierarchy's number, its controllers, and the group's path. Version 2 names no controllers.
            let fields = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3 else { return [] }
            if fields[1].isEmpty { return quotas(of: fields[2], under: root, in: ["cpu.max"]) }
            guard fields[1].split(separator: ",").contains("cpu") else { return [] }
            return quotas(of: fields[2], under: root + "/cpu", in: ["cpu.cfs_quota_us", "cpu.cfs_period_us"])
        }.min()
    }

    /// Those of a group and of each above it, which bind it too. The files hold a quota and then a period.
    private func quotas(of group: Substring, under hierarchy: String, in files: [String]) -> [Int] {
        let names = group.split(separator: "/")
        return (0...names.count).compactMap { depth in
            let folder = hierarchy + "/" + names.prefix(depth).joined(separator: "/")
            let words = files.flatMap { lines(of: folder + "/" + $0) }.flatMap { $0.split(separator: " ") }
            guard words.count == 2, let quota = Int(words[0]), let period = Int(words[1]), quota > 0, period > 0 else {
                return nil
            }
            return quota.dividedRoundingUp(by: period)
        }
    }

    /// None if the file cannot be read.
    private func lines(of path: String) -> [Substring] {
        let bytes = try? Location.file(path).readUnlogged(limit: 1 << 16)
        return String(decoding: bytes ?? [], as: UTF8.self).split(separator: "\n")
    }
}
