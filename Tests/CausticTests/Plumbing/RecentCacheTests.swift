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

    @Test func costsBoundWhatIsKept() {
        let cache = RecentCache<Int, Int>(capacity: 10, largestCost: 6) { $0 }
        let costs = [4, 5, 7, 4, 3, 6].map { key in
            _ = cache.value(for: key) { key }
            return cache.totalCost
        }
        #expect(costs == [4, 4 + 5, 4 + 5, 4 + 5, 4 + 3, 3 + 6])
        cache.removeAll()
        #expect(cache.totalCost == 0)
    }

    @Test func aStaleValueIsMadeAgain() {
        let cache = RecentCache<String, Int>(capacity: 5)
        #expect(
            [1, 1, 2].map { wanted in cache.value(for: "key", if: { $0 == wanted }, orMake: { wanted }) } == [1, 1, 2])
        #expect(cache.lookups == (hits: 1, misses: 2) && cache.totalCost == 1)
    }

    @Test func anotherContextDoesNotWait() throws {
        let cache = RecentCache<String, Int>(capacity: 1)
        let other = try cache.value(for: "key") {
            try Future { cache.lookUp("key", in: "other", orMake: { 7 }, onSharedFailure: { _ in }).value }
                .value(by: Deadline(seconds: 60))
        }
        #expect(other == 7)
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
