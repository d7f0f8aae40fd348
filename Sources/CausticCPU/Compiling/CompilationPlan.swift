/// Steps that become one compiled kernel. Each guard or loop that begins among them also ends there.
struct Segment: Sendable {
    let steps: Range<Int>
    /// In additions.
    let cost: Int
    let loopDepth: Int

    var functionName: String { "steps\(steps.lowerBound)" }

    /// Roughly how many of its steps a processor can overlap, when it sees only a few steps ahead.
    func parallelism(in schedule: Schedule) -> Double {
        let window = 16
        var readyTimes: [Value: Int] = [:]
        var finishTimes: [Int] = []
        var cost = 0
        for step in schedule.steps[steps] where !schedule.isNarrow(step) {
            let seen = finishTimes.count < window ? 0 : finishTimes[finishTimes.count - window]
            let start = schedule.graph.inputs(of: step).reduce(seen) { max($0, readyTimes[$1, default: 0]) }
            let finish = start + schedule.cost(of: step)
            for value in schedule.graph.outputs(of: step) { readyTimes[value] = finish }
            finishTimes.append(max(finish, finishTimes.last ?? 0))
            cost += schedule.cost(of: step)
        }
        return Double(cost) / Double(max(finishTimes.last ?? 0, 1))
    }
}

/// Which of a tile's steps to compile. Textures, arrays and derivatives stay with the kernels, and the interpreter steers
/// the guards and loops that have any of those inside.
struct CompilationPlan: Sendable {
    /// LLVM's time grows faster than a function does.
    static let largestSegment = 600
    /// This bounds the time and the memory of one compilation. What is past it stays interpreted.
    private static let largestTotal = 60_000
    /// A compiled loop does its narrow steps for every chunk, and the interpreter only once.
    private static let largestNarrowShare = 0.25

    /// Those in the deepest loops come first.
    let segments: [Segment]

    var cost: Int { segments.reduce(0) { $0 + $1.cost } }

    init(_ schedule: Schedule) {
        var planner = Planner(schedule)
        planner.divide(schedule.firstTileStep..<schedule.steps.count, loopDepth: 0)
        var total = 0
        segments = planner.segments.sorted { $0.loopDepth > $1.loopDepth }.prefix { segment in
            total += segment.cost
            return total <= Self.largestTotal
        }
    }

    /// What some steps add up to.
    private struct Totals {
        var cost = 0
        var costInLoops = 0
        var narrowCostInLoops = 0
        var kernelSteps = 0
    }

    private struct Planner {
        private(set) var segments: [Segment] = []
        private let schedule: Schedule
        private let closingSteps: [Int: Int]
        /// Of the steps before each position.
        private var totals = [Totals()]

        init(_ schedule: Schedule) {
            self.schedule = schedule
            closingSteps = schedule.closingSteps(in: schedule.steps.indices)
            var loopDepth = 0
            for step in schedule.steps {
                var sum = totals[totals.count - 1]
                let cost = schedule.cost(of: step)
                sum.cost += cost
                if loopDepth > 0 { sum.costInLoops += cost }
                switch step {
                case .beginLoop: loopDepth += 1
                case .endLoop: loopDepth -= 1
                case .compute(let value):
                    if schedule.graph.operation(value)?.opcode.hasFormula != true { sum.kernelSteps += 1 }
                    if loopDepth > 0, schedule.isNarrow(value) { sum.narrowCostInLoops += cost }
                default: break
                }
                totals.append(sum)
            }
        }

        mutating func divide(_ range: Range<Int>, loopDepth: Int) {
            var start = range.lowerBound
            func finishSegment(at end: Int) {
                // A single step gains nothing.
                if end - start > 1 {
                    let cost = total(\.cost, of: start..<end)
                    segments.append(Segment(steps: start..<end, cost: cost, loopDepth: loopDepth))
                }
                start = end
            }

            var position = start
            while position < range.upperBound {
                // A single step, or a whole guard or loop.
                let item = position..<(closingSteps[position] ?? position) + 1
                position = item.upperBound
                if canCompile(item) {
                    if total(\.cost, of: start..<position) > largestSegment { finishSegment(at: item.lowerBound) }
                    continue
                }
                finishSegment(at: item.lowerBound)
                start = position
                guard item.count > 1 else { continue }
                let isLoop = schedule.steps[item.lowerBound].beginsLoop
                divide(item.dropFirst().dropLast(), loopDepth: isLoop ? loopDepth + 1 : loopDepth)
            }
            finishSegment(at: range.upperBound)
        }

        private func canCompile(_ item: Range<Int>) -> Bool {
            guard total(\.kernelSteps, of: item) == 0, total(\.cost, of: item) <= largestSegment else { return false }
            guard schedule.steps[item].contains(where: \.beginsLoop) else { return true }
            // Counting the iterations is always cheap.
            let allowance = 6 + largestNarrowShare * Double(total(\.costInLoops, of: item))
            return Double(total(\.narrowCostInLoops, of: item)) <= allowance
        }

        private func total(_ part: KeyPath<Totals, Int>, of range: Range<Int>) -> Int {
            totals[range.upperBound][keyPath: part] - totals[range.lowerBound][keyPath: part]
        }
    }
}
