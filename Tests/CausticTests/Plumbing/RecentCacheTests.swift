import Caustic
import Testing

struct RecentCacheTests {
    @Test(arguments: [1, 3, 8])
    func missesAreThoseOfAListInOrderOfUse(capacity: Int) {
        let cache = RecentCache<Int, Int>(capacity: capacity)
        var recent: [Int] = []
        var generator = SeededGenerator(seed: 7)
        for _ in 0..<300 {
            let key = Int.random(in: 0..<10, using: &generator)
            var isMade = false
            let value = cache.value(for: key) {
                isMade = true
                return -key
            }
            #expect(value == -key)
            #expect(isMade != recent.contains(key))
            recent = (recent.filter { $0 != key } + [key]).suffix(capacity)
        }
    }

    @Test func aFailureIsNotRemembered() {
        let cache = RecentCache<Int, Int>(capacity: 1)
        #expect(throws: CancellationError.self) { try cache.value(for: 1) { throw CancellationError() } }
        #expect(cache.value(for: 1) { 5 } == 5)
    }

    @Test func threadsThatWantOneValueShareIt() throws {
        let cache = RecentCache<String, Int>(capacity: 1)
        #expect(try Set(Parallel.map(200) { index in cache.value(for: "key") { index } }).count == 1)
    }

    @Test func makingOneValueHoldsUpNoOther() throws {
        let cache = RecentCache<String, Int>(capacity: 2)
        let value = try cache.value(for: "slow") {
            try Future { cache.value(for: "other") { 7 } }.value(by: Deadline(seconds: 60))
        }
        #expect(value == 7)
    }
}
