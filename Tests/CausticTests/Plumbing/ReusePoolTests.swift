import Caustic
import Testing

struct ReusePoolTests {
    private let pool = ReusePool<String, Int>(budget: 250, afterMiss: 10)

    /// What the pool gives for each key in turn, or 0 where it has nothing.
    private func take(_ keys: String...) -> [Int] { keys.map { pool.take($0) { 0 } } }

    @Test func eachItemIsTakenOnceAndTheLatestFirst() {
        for (item, key) in [(1, "a"), (2, "b"), (3, "a")] { pool.give(item, key: key, cost: 1) }
        #expect(take("a", "a", "a", "b", "b") == [3, 1, 0, 2, 0])
    }

    @Test func aSteadyJobKeepsMoreThanAMissWouldLeave() {
        for (item, key) in [(1, "a"), (2, "b")] { pool.give(item, key: key, cost: 100) }
        #expect(take("a", "b") == [1, 2])
    }

    @Test func aMissDropsTheOldestUntilTheBudgetIsMet() {
        for (item, key) in [(1, "a"), (2, "b"), (3, "c")] { pool.give(item, key: key, cost: 5) }
        #expect(take("new", "a", "b", "c") == [0, 0, 2, 3])
    }

    @Test func whatIsIdleNeverCostsMoreThanTheBudget() {
        for (item, cost) in [(1, 100), (2, 100), (3, 100), (4, 251)] { pool.give(item, key: "a", cost: cost) }
        #expect(take("a", "a", "a") == [3, 2, 0])
    }

    @Test func itemsThatCostNothingDoNotPileUp() {
        for item in 1...1000 { pool.give(item, key: "\(item)", cost: 0) }
        #expect(take("1", "1000") == [0, 1000])
    }
}
