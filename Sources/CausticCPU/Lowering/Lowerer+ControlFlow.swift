import CausticShaders
import CausticSupport

/// The call that is being followed.
struct Frame {
    let function: Function
    let resultCells: Range<Int>
    /// The blocks at which the constructs around this point end.
    var boundaries: [ID] = []
    /// The innermost loop of this call that the graph keeps as a loop.
    var loop: LoopCapture?
}

extension Lowerer {
    private static let deepestNesting = 2000

    /// Follows a function from its start. Its parameters are already bound.
    func enter(_ function: Function) throws -> Exits {
        for variable in function.variables { declare(variable) }
        for phi in function.blocks.lazy.flatMap(\.phis) {
            phiCells[phi.result] = allocateCells(index.type(phi.type).scalarCount).lowerBound
        }
        return try run(from: function.blocks[0].label)
    }

    /// Follows blocks until every lane has reached a boundary, returned or been discarded.
    ///
    /// - Parameters:
    ///   - label: The first block.
    ///   - instructionsDone: Where in that block to go on, after a call. Nil enters it as a branch does.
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
            if done == nil, frame.boundaries.contains(label) { return leave(for: .block(label)) }
            let block = frame.function[label]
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
        frame.boundaries += boundaries
        defer { frame.boundaries.removeLast(boundaries.count) }
        return try body()
    }

    /// The exit of all the active lanes.
    func leave(for target: Exits.Target) -> Exits {
        let isCaptured = frame.loop?.capture(target, from: self) == true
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

        /// After a call. No block has the ID 0, so it cannot be taken for the caller's own return.
        init(in label: ID, instructionsDone: Int) {
            target = .block(0)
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
            cells.replaceSubrange(frame.resultCells, with: try scalars(operands[0]).map(\.value))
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
        if let known = condition.constant { return try arm(known == 0 ? second : first) }
        return Exits(
            where: condition, try restricted(to: condition) { try arm(first) },
            otherwise: try restricted(to: ~condition) { try arm(second) })
    }

    private func runSwitch(_ operands: [UInt32], merge: ID) throws -> Exits {
        let selector = try scalars(operands[0])[0]
        var exits = Exits(Exits.Exit(target: .block(operands[1]), lanes: constant(.max), cells: cells))
        for position in stride(from: 2, to: operands.count, by: 2) {
            let matches = selector.hasSameBits(as: constant(operands[position]))
            let arm = Exits(Exits.Exit(target: .block(operands[position + 1]), lanes: constant(.max), cells: cells))
            exits = matches.constant.map { $0 == 0 ? exits : arm } ?? Exits(where: matches, arm, otherwise: exits)
        }
        let labels = stride(from: 1, to: operands.count, by: 2).map { operands[$0] }.filter { $0 != merge }
        let cases = frame.function.inFallThroughOrder(labels, boundaries: frame.boundaries + [merge])
        for label in cases {
            exits = try within(cases.filter { $0 != label } + [merge]) {
                try resume(exits, at: .block(label)) { try run(from: label) }
            }
        }
        return exits
    }

    private func setPhis(of label: ID, from predecessor: ID) throws {
        for phi in frame.function[label].phis {
            let pairs = stride(from: 0, to: phi.operands.count, by: 2)
            guard let pair = pairs.first(where: { phi.operands[$0 + 1] == predecessor }),
                let first = phiCells[phi.result]
            else { continue }
            for (cell, scalar) in zip(first..., try scalars(phi.operands[pair])) { cells[cell] = scalar.value }
        }
    }

    private func call(_ instruction: SPIRVModule.Instruction, returningTo target: Exits.Target) throws -> Exits {
        guard let callee = analysis.functions[instruction.operands[0]] else {
            throw Self.unsupported("an external function")
        }
        for (parameter, argument) in zip(callee.parameters, instruction.operands.dropFirst()) {
            if case .unset = bindings[Int(argument)] { _ = try scalars(argument) }
            bindings[Int(parameter)] = bindings[Int(argument)]
        }
        let (caller, callerCells) = (frame, cells.count)
        let resultCells = allocateCells(index.type(callee.returnType).scalarCount)
        frame = Frame(function: callee, resultCells: resultCells)
        var exits = try enter(callee)
        frame = caller

        let returned = exits.remove(.return)
        let discarded = exits.remove(.discard)
        func discarding() -> Exits { leave(for: .discard) }
        guard let returned else { return discarding() }
        bindings[Int(instruction.result)] = .scalars(returned.cells[resultCells].map(scalar))
        let back = Exits(
            Exits.Exit(target: target, lanes: constant(.max), cells: Array(returned.cells[..<callerCells])))
        guard let discarded else { return back }
        return Exits(where: discarded.lanes, restricted(to: discarded.lanes, discarding), otherwise: back)
    }
}
