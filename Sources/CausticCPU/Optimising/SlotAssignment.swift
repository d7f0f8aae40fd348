import CausticKernelABI

/// Gives each value a slot, and uses a slot again as soon as it is free, so that a tile's work stays in the cache.
struct SlotAssignment {
    enum Place: Equatable {
        case narrow(Int)
        case wide(Int)
    }

    /// Nil for a value that nothing reads.
    private(set) var places: [Place?]
    private(set) var narrowCount = 0
    private(set) var wideCount = 0
    /// The constants and uniforms. They are written once, and keep the first narrow slots.
    private(set) var invariants: [Value] = []
    /// For each value, the last step at which its slot must still hold it, or -1.
    let lastReads: [Int]
    /// For each value, the first step that writes it, or -1.
    let births: [Int]

    init(_ schedule: Schedule) {
        let graph = schedule.graph
        let lives = Lifetimes(schedule)
        places = Array(repeating: nil, count: graph.nodes.count)
        lastReads = lives.lastReads
        births = lives.births
        for index in graph.nodes.indices where lastReads[index] >= 0 && graph.isInvariant(Value(index)) {
            invariants.append(Value(index))
            places[index] = makePlace(isNarrow: true)
        }

        var freeNarrow: [Place] = []
        var freeWide: [Place] = []
        var expiring = [[Place]](repeating: [], count: schedule.steps.count)
        for (position, step) in schedule.steps.enumerated() {
            // Kernels read a vector before they write it, so a result may take the slot of an operand.
            for place in expiring[position] {
                if case .narrow = place { freeNarrow.append(place) } else { freeWide.append(place) }
            }
            for value in graph.outputs(of: step)
            where places[value.index] == nil && lives.lastReads[value.index] > position {
                if let register = lives.registerSharing[value] {
                    places[value.index] = places[register.index]
                    continue
                }
                let isNarrow = schedule.variations[value.index].isNarrow
                let place = (isNarrow ? freeNarrow.popLast() : freeWide.popLast()) ?? makePlace(isNarrow: isNarrow)
                places[value.index] = place
                if lives.lastReads[value.index] < expiring.count {
                    expiring[lives.lastReads[value.index]].append(place)
                }
            }
        }
    }

    private mutating func makePlace(isNarrow: Bool) -> Place {
        defer { if isNarrow { narrowCount += 1 } else { wideCount += 1 } }
        return isNarrow ? .narrow(narrowCount) : .wide(wideCount)
    }
}

/// How long each value is needed.
private struct Lifetimes {
    /// The last step at which the slot must still hold the value, or -1.
    private(set) var lastReads: [Int]
    private(set) var births: [Int]
    /// A register's next value is computed straight into its slot, where the old one has been read for the last time.
    private(set) var registerSharing: [Value: Value] = [:]

    init(_ schedule: Schedule) {
        let graph = schedule.graph
        let steps = schedule.steps
        lastReads = Array(repeating: -1, count: graph.nodes.count)
        births = lastReads
        var latestReads = lastReads
        // The tile's steps repeat along the band, so they count as a loop.
        var loops: [(start: Int, end: Int)] = []
        let loopEnds = schedule.closingSteps(in: steps.indices)

        for (position, step) in steps.enumerated() {
            if position == schedule.firstTileStep { loops.append((position, steps.count)) }
            if case .beginLoop = step { loops.append((position, loopEnds[position] ?? position)) }

            if case .assign(let register, let source, nil) = step, births[register.index] >= 0, let loop = loops.last,
                births[source.index] > loop.start, latestReads[register.index] <= births[source.index],
                !graph.isRegister(source), registerSharing[source] == nil,
                schedule.variations[source.index].isNarrow == schedule.variations[register.index].isNarrow
            {
                registerSharing[source] = register
            }
            let outputs = graph.outputs(of: step)
            for value in graph.inputs(of: step) + outputs.filter({ births[$0.index] >= 0 }) {
                // What comes from before a loop is read again in its next iteration.
                let outermost = loops.first { $0.start > births[value.index] }
                lastReads[value.index] = max(lastReads[value.index], outermost?.end ?? position)
                latestReads[value.index] = position
            }
            for value in outputs where births[value.index] < 0 { births[value.index] = position }
            if case .endLoop = step { loops.removeLast() }
        }
    }
}
