import CausticShaders

/// How much lowering may spend on unrolling. It is paid once, and saves time on every pixel.
struct UnrollingBudget {
    /// In the units of `Lowerer.effort`.
    let perLoop: Int
    var total: Int { perLoop * 8 }

    init(pixels: Int) {
        perLoop = min(max(pixels / 128, 400), 12000)
    }
}

/// The registers in which a loop keeps, for each lane, what the variables held when that lane left it.
final class LoopCapture {
    struct Departure {
        let target: Exits.Target
        /// The lanes that have left this way.
        let lanes: Value
        let registers: [(cell: Int, register: Value)]
    }

    let id: Int
    private let merge: ID
    private let changingCells: [Int]
    private(set) var departures: [Departure] = []

    init(id: Int, merge: ID, changingCells: [Int]) {
        self.id = id
        self.merge = merge
        self.changingCells = changingCells
    }

    /// Records the active lanes' variables, if going to `target` takes them out of the loop.
    func capture(_ target: Exits.Target, from lowerer: Lowerer) -> Bool {
        guard target == .block(merge) || target == .return || target == .discard else { return false }
        let (builder, mask) = (lowerer.builder, lowerer.activeLanes.value)
        let departure = departures.first { $0.target == target } ?? makeDeparture(for: target, in: lowerer)
        builder.assign(departure.lanes, from: builder.constant(.max), in: mask)
        for (cell, register) in departure.registers { builder.assign(register, from: lowerer.cells[cell], in: mask) }
        return true
    }

    private func makeDeparture(for target: Exits.Target, in lowerer: Lowerer) -> Departure {
        let builder = lowerer.builder
        let cells =
            target == .discard ? [] : changingCells + (target == .return ? lowerer.activation.resultCells : 0..<0)
        let departure = Departure(
            target: target, lanes: builder.register(inLoop: id, initially: builder.constant(0)),
            registers: cells.map { ($0, builder.register(inLoop: id, initially: nil)) })
        departures.append(departure)
        return departure
    }
}

extension Lowerer {
    /// Unrolls while every lane goes round again and the budget lasts. What remains becomes a loop of the graph.
    func runLoop(_ header: ID, merge: ID, continuing: ID) throws -> Exits {
        let start = effort
        while effort - start < unrolling.perLoop, effort < unrolling.total {
            // Even an empty loop must use up the budget.
            try spend(1)
            var exits = try runIteration(header, merge: merge, continuing: continuing)
            guard exits.all.count == 1, let again = exits.remove(.block(header)) else {
                return try resume(exits, at: .block(header)) {
                    try keepLoop(header, merge: merge, continuing: continuing)
                }
            }
            cells = again.cells
        }
        return try keepLoop(header, merge: merge, continuing: continuing)
    }

    /// The lanes that go round again come out at the header.
    private func runIteration(_ header: ID, merge: ID, continuing: ID) throws -> Exits {
        guard activation.function[header].phis.isEmpty, activation.function[merge].phis.isEmpty else {
            throw Self.unsupported("a loop in SSA form")
        }
        return try within([header, merge]) {
            let body = try within([continuing]) { try run(from: header, instructionsDone: 0) }
            return continuing == header ? body : try resume(body, at: .block(continuing)) { try run(from: continuing) }
        }
    }

    private func keepLoop(_ header: ID, merge: ID, continuing: ID) throws -> Exits {
        let changingCells = cellsWritten(inLoop: header)
        try spend(changingCells.count)
        let (before, outerLanes, outerLoop) = (cells, activeLanes, activation.loop)
        let loop = LoopCapture(id: builder.beginLoop(), merge: merge, changingCells: changingCells)

        let registers = changingCells.map { builder.register(inLoop: loop.id, initially: cells[$0]) }
        for (cell, register) in zip(changingCells, registers) { cells[cell] = register }
        let active = scalar(builder.register(inLoop: loop.id, initially: outerLanes.value))
        (activeLanes, activation.loop) = (active, loop)

        // Lanes that have left go on computing garbage, so the registers need no mask.
        let again = try runIteration(header, merge: merge, continuing: continuing)[.block(header)]
        let updates = again.map { again in zip(registers, changingCells).map { ($0, again.cells[$1]) } } ?? []
        builder.endLoop(
            updating: updates + [(active.value, (active & (again?.lanes ?? constant(0))).value)], whileAny: active.value
        )
        (activeLanes, activation.loop) = (outerLanes, outerLoop)
        return exits(of: loop, merge: merge, cellsBefore: before)
    }

    private func exits(of loop: LoopCapture, merge: ID, cellsBefore: [Value]) -> Exits {
        func depart(_ departure: LoopCapture.Departure) -> Exits {
            cells = cellsBefore
            for (cell, register) in departure.registers { cells[cell] = register }
            return leave(for: departure.target)
        }
        for departure in loop.departures {
            for register in [departure.lanes] + departure.registers.map(\.register) {
                builder.adopt(register, isOnlyWayOut: loop.departures.count == 1)
            }
        }
        // With no way out, the loop ends only in an error, and nothing after it matters.
        guard let first = loop.departures.first else { return leave(for: .discard) }
        guard loop.departures.count > 1 else { return depart(first) }
        let arms = loop.departures.map { departure in restricted(to: scalar(departure.lanes)) { depart(departure) } }
        return zip(loop.departures, arms).dropFirst().reduce(arms[0]) {
            Exits(where: scalar($1.0.lanes), $1.1, otherwise: $0)
        }
    }

    private func cellsWritten(inLoop header: ID) -> [Int] {
        let ranges = analysis.writesInLoop[header, default: []].compactMap { variable -> Range<Int>? in
            guard case .pointer(let pointer) = bindings[Int(variable)], case .cells(let range) = pointer.storage else {
                return nil
            }
            return range
        }
        return Set(ranges.joined()).sorted()
    }
}
