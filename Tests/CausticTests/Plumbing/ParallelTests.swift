import Caustic
import Testing

struct ParallelTests {
    @Test(
        arguments: [("max 100000\n", nil), ("200000 100000\n", 2), ("50000 100000\n", 1), ("250000 100000", 3)]
            as [(String, Int?)])
    func aQuotaGivesItsCores(text: String, cores: Int?) throws {
        #expect(try self.cores(inGroup: "0::/", files: ["cpu.max": text]) == cores)
    }

    @Test func theTightestQuotaAboveTheProcessHolds() throws {
        let files = [
            "a/cpu.max": "300000 100000", "a/b:c/cpu.max": "max 100000", "a/b:c/d/cpu.max": "400000 100000",
            "other/cpu.max": "100000 100000",
        ]
        #expect(try cores(inGroup: "0::/a/b:c/d", files: files) == 3)
        let first = [
            "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n", "cpu/a/cpu.cfs_quota_us": "150000\n",
            "cpu/a/cpu.cfs_period_us": "100000\n",
        ]
        #expect(try cores(inGroup: "5:cpuset:/b\n4:cpu,cpuacct:/a\n", files: first) == 2)
    }

    private func cores(inGroup membership: String, files: [String: String]) throws -> Int? {
        let folder = try TemporaryFolder()
        try folder.write(membership.utf8, to: "membership")
        for (name, text) in files { try folder.write(text.utf8, to: name) }
        return withExtendedLifetime(folder) { ControlGroups(membershipFile: $0["membership"], root: $0.path).cores }
    }

    @Test func resultsKeepTheirOrderAndAnErrorIsThrown() throws {
        #expect(try Parallel.map(1000) { $0 * $0 } == (0..<1000).map { $0 * $0 })
        let error = CausticError(.failure, "seven")
        #expect(throws: error) { try Parallel.map(1000) { if $0 == 7 { throw error } else { $0 } } }
    }
}
