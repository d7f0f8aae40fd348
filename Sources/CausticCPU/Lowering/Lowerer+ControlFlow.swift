import CSPIRV
import CausticShaders
import CausticSupport

extension Lowerer {
    private static let deepestNesting = 2000

    /// Follows blocks until every lane has reached a boundary, returned or been discarded.
    ///
    /// - Parameters:
    ///   - label: The first block.
    ///   - instructionsDone: Nil arrives at the block as a branch does, which stops at a boundary and starts a loop
    ///     that the block heads. A number goes on inside it: after a call, or at the start of an iteration.
    func run(from label: ID, instructionsDone: Int? = nil) throws -> Exits {
        nesting += 1
        defer { nesting -= 1 }
        guard nesting <= Self.deepestNesting else {
            throw CausticError(
                .limit, "branches, early exits and calls nest deeper than the limit of \(Self.deepestNesting)")
        }
        var (label, done) = (label, instructionsDone)
        // Code that all lanes go through is followed by this loop. Only a parting of the lanes recurses.
        while true {
            if done == nil, activation.boundaries.contains(label) { return leave(for: .block(label)) }
            let block = activation.function[label]
            var (exits, next) = try follow(block, after: done)
            guard let next else { return exits }
            guard exits.all.count == 1, let arrival = exits.remove(next.target) else {
                return try resume(exits, at: next.target) {
                    try run(from: next.label, instructionsDone: next.instructionsDone)
                }
            }
            (cells, label, done) = (arrival.cells, next.label, next.instructionsDone)
        }
    }

    /// Sends the lanes that come out at `target` through `body`.
    func resume(_ exits: Exits, at target: Exits.Target, _ body: () throws -> Exits) rethrows -> Exits {
        var others = exits
        guard let arrival = others.remove(target) else { return exits }
        cells = arrival.cells
        if others.isEmpty { return try body() }
        return Exits(where: arrival.lanes, try restricted(to: arrival.lanes, body), otherwise: others)
    }

    /// Follows code that only some of the active lanes reach.
    func restricted(to lanes: Scalar, _ body: () throws -> Exits) rethrows -> Exits {
        let outer = activeLanes
        defer { activeLanes = outer }
        activeLanes = outer & lanes
        return try builder.guarded(by: activeLanes.value, body)
    }

    func within<Result>(_ boundaries: [ID], _ body: () throws -> Result) rethrows -> Result {
        activation.boundaries += boundaries
        defer { activation.boundaries.removeLast(boundaries.count) }
        return try body()
    }

    /// The exit of all the active lanes.
    func leave(for target: Exits.Target) -> Exits {
        let isCaptured = activation.loop?.capture(target, from: self) == true
        return Exits(
            Exits.Exit(target: target, lanes: constant(.max), cells: isCaptured || target == .discard ? [] : cells))
    }

    /// The exit after which lanes go on, and where they do.
    private struct Continuation {
        let target: Exits.Target
        let label: ID
        var instructionsDone: Int?

        init(at label: ID) {
            target = .block(label)
            self.label = label
        }

        init(in label: ID, instructionsDone: Int) {
            target = .afterCall
            self.label = label
            self.instructionsDone = instructionsDone
        }
    }

    /// Follows a block, or the whole construct that it heads, as far as its first call.
    private func follow(_ block: Function.Block, after instructionsDone: Int?) throws -> (Exits, Continuation?) {
        if instructionsDone == nil, let merge = block.merge, merge.op == SpvOpLoopMerge {
            return (
                try runLoop(block.label, merge: merge.operands[0], continuing: merge.operands[1]),
                Continuation(at: merge.operands[0])
            )
        }
        for phi in block.phis where instructionsDone == nil {
            let first = phiCells[phi.result] ?? 0
            bindings[Int(phi.result)] = .scalars(cells[first..<first + index.type(phi.type).scalarCount].map(scalar))
        }
        for (position, instruction) in block.body.enumerated().dropFirst(instructionsDone ?? 0) {
            guard instruction.op == SpvOpFunctionCall else {
                try execute(instruction)
                continue
            }
            let next = Continuation(in: block.label, instructionsDone: position + 1)
            return (try call(instruction, returningTo: next.target), next)
        }
        return try terminate(block)
    }

    private func terminate(_ block: Function.Block) throws -> (Exits, Continuation?) {
        guard let terminator = block.terminator else { return (Exits(), nil) }
        let operands = terminator.operands
        let merge = block.merge.flatMap { $0.op == SpvOpSelectionMerge ? $0.operands[0] : nil }
        switch terminator.op {
        case SpvOpBranch:
            try setPhis(of: operands[0], from: block.label)
            return (
                Exits(
                    Exits.Exit(target: .block(operands[0]), lanes: constant(.max), cells: exchange(&cells, with: []))),
                Continuation(at: operands[0])
            )
        case SpvOpBranchConditional:
            let exits = try within(merge.map { [$0] } ?? []) {
                try branch(on: scalars(operands[0])[0], to: operands[1], or: operands[2], from: block.label)
            }
            return (exits, merge.map(Continuation.init))
        case SpvOpSwitch:
            guard let merge else { throw Self.unsupported("an unstructured switch") }
            return (try runSwitch(operands, merge: merge), Continuation(at: merge))
        case SpvOpReturnValue:
            cells.replaceSubrange(activation.resultCells, with: try scalars(operands[0]).map(\.value))
            return (leave(for: .return), nil)
        case SpvOpKill:
            return (leave(for: .discard), nil)
        default:
            // A function that ends without returning its value gives zero.
            return (leave(for: .return), nil)
        }
    }

    private func branch(on condition: Scalar, to first: ID, or second: ID, from label: ID) throws -> Exits {
        let before = cells
        func arm(_ target: ID) throws -> Exits {
            cells = before
            try setPhis(of: target, from: label)
            return try run(from: target)
        }
        if let known = condition.specialized.constant { return try arm(known == 0 ? second : first) }
        return Exits(
            where: condition, try restricted(to: condition) { try arm(first) },
            otherwise: try restricted(to: ~condition) { try arm(second) })
    }

    private func setPhis(of label: ID, from predecessor: ID) throws {
        for phi in activation.function[label].phis {
            let pairs = stride(from: 0, to: phi.operands.count, by: 2)
            guard let pair = pairs.first(where: { phi.operands[$0 + 1] == predecessor }),
                let first = phiCells[phi.result]
            else { continue }
            for (cell, scalar) in zip(first..., try scalars(phi.operands[pair])) { cells[cell] = scalar.value }
        }
    }
}
