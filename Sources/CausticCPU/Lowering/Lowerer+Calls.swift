import CausticShaders

/// The call that is being followed.
struct Activation {
    let function: Function
    let resultCells: Range<Int>
    /// The blocks at which the constructs around this point end.
    var boundaries: [ID] = []
    /// The innermost loop of this call that the graph keeps as a loop.
    var loop: LoopCapture?
}

extension Lowerer {
    /// Follows a function from its start. Its parameters are already bound.
    func enter(_ function: Function) throws -> Exits {
        for variable in function.variables { declare(variable) }
        for phi in function.blocks.lazy.flatMap(\.phis) {
            phiCells[phi.result] = allocateCells(index.type(phi.type).scalarCount).lowerBound
        }
        return try run(from: function.blocks[0].label)
    }

    func call(_ instruction: SPIRVModule.Instruction, returningTo target: Exits.Target) throws -> Exits {
        guard let callee = analysis.functions[instruction.operands[0]] else {
            throw Self.unsupported("an external function")
        }
        for (parameter, argument) in zip(callee.parameters, instruction.operands.dropFirst()) {
            if case .unset = bindings[Int(argument)] { _ = try scalars(argument) }
            bindings[Int(parameter)] = bindings[Int(argument)]
        }
        let (caller, callerCells) = (activation, cells.count)
        let resultCells = allocateCells(index.type(callee.returnType).scalarCount)
        activation = Activation(function: callee, resultCells: resultCells)
        var exits = try enter(callee)
        activation = caller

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
