import Testing

@testable import CausticViews

@Suite struct HeapTests {
    @Test func givesItsElementsInOrder() {
        var (heap, held, random) = (Heap<Int>(), [Int](), SeededGenerator(seed: 1))
        for step in 0..<2000 {
            if step % 500 == 499 {
                heap.removeAll { $0.isMultiple(of: 3) }
                held.removeAll { $0.isMultiple(of: 3) }
            } else if Int.random(in: 0..<5, using: &random) < 3 {
                let number = Int.random(in: 0..<100, using: &random)
                heap.insert(number)
                held = (held + [number]).sorted(by: >)
            } else {
                #expect(heap.takeLeast() == held.popLast())
            }
        }
    }
}
