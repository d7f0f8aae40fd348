import Caustic
import Testing

struct ParallelTests {
    @Test(
        arguments: [("max 100000\n", nil), ("200000 100000\n", 2), ("50000 100000\n", 1), ("250000 100000", 3)]
            as [(String, Int?)])
    func aQuotaGivesItsCores(text: String, cores: Int?) {
        #expect(Parallel.cores(inQuota: text) == cores)
    }

    @Test func resultsKeepTheirOrderAndAnErrorIsThrown() throws {
        #expect(try Parallel.map(1000) { $0 * $0 } == (0..<1000).map { $0 * $0 })
        let error = CausticError(.failure, "seven")
        #expect(throws: error) { try Parallel.map(1000) { if $0 == 7 { throw error } else { $0 } } }
    }
}
