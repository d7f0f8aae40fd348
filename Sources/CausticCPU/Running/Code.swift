import CausticKernelABI

/// A schedule as commands for a `TileRunner`.
struct Code: Sendable {
    /// Most commands run a kernel. The others steer.
    struct Command: @unchecked Sendable {
        enum Action {
            case wide(Kernel)
            case narrow(Kernel)
            /// Does the work of many steps, and may give up on the tile.
            case compiled(Kernel)
            /// Narrows the chunks to those with a lane of the mask on, or goes to `skip` if none has.
            case beginGuard(skip: Int32, cost: Int32)
            case beginLoop
            /// Goes back to `repeat` with the chunks that still have a lane on, if any has.
            case endLoop(repeat: Int32, cost: Int32)
            /// Restores the chunks from before a guard.
            case endGuard
        }

        /// For steering, `a` is the mask.
        let instruction: Instruction
        var action: Action
    }

    private(set) var commands: [Command] = []
    private(set) var firstTileCommand = 0
    /// The work of one tile, with each loop counted once.
    private(set) var tileCost = 0
    private(set) var deepestNesting = 0
    /// It owns the compiled kernels.
    private let compiled: CompiledKernels?

    /// The steps that `compiled` has no kernel for are interpreted.
    init(_ schedule: Schedule, layout: FrameLayout, kernels: KernelSet, compiled: CompiledKernels? = nil) {
        self.compiled = compiled
        var open: [(command: Int, costBefore: Int)] = []
        var compiledEnd = 0
        for (position, step) in schedule.steps.enumerated() {
            if position == schedule.firstTileStep { firstTileCommand = commands.count }
            tileCost += schedule.cost(of: step)
            if let (steps, kernel) = compiled?.kernel(startingAt: position) {
                append(.compiled(kernel))
                compiledEnd = steps.upperBound
            }
            guard position >= compiledEnd else { continue }

            switch step {
            case .compute, .assign, .reserve:
                guard let instruction = layout.instruction(for: step, in: schedule.graph) else { continue }
                let kernel = kernels.kernel(instruction.opcode, for: layout.shape)
                let action: Command.Action = schedule.isNarrow(step) ? .narrow(kernel) : .wide(kernel)
                commands.append(Command(instruction: instruction, action: action))
            case .beginGuard(let mask):
                open.append((commands.count, tileCost))
                append(.beginGuard(skip: 0, cost: 0), mask: layout.slot(mask))
            case .endGuard:
                append(.endGuard)
                let (start, costBefore) = open.removeLast()
                commands[start].action = .beginGuard(
                    skip: Int32(commands.count), cost: Int32(clamping: tileCost - costBefore))
            case .beginLoop:
                open.append((commands.count, tileCost))
                append(.beginLoop)
            case .endLoop(let active):
                let (start, costBefore) = open.removeLast()
                let cost = Int32(clamping: tileCost - costBefore)
                append(.endLoop(repeat: Int32(start + 1), cost: cost), mask: layout.slot(active))
            }
            deepestNesting = max(deepestNesting, open.count)
        }
    }

    private mutating func append(_ action: Command.Action, mask: Slot = .unused) {
        let instruction = Instruction(.logic(.copy), result: .unused, operands: [mask])
        commands.append(Command(instruction: instruction, action: action))
    }
}

extension FrameLayout {
    /// Nil for a step that leaves nothing to do.
    fileprivate func instruction(for step: Step, in graph: Graph) -> Instruction? {
        let operands = graph.inputs(of: step).map(slot)
        if case .assign(let register, let source, let mask) = step {
            guard slot(register) != slot(source), slot(register) != .unused else { return nil }
            return Instruction(.logic(mask == nil ? .copy : .select), result: slot(register), operands: operands)
        }
        guard case .compute(let value) = step, let operation = graph.operation(value) else { return nil }
        switch operation.opcode {
        case .texture, .tile(.store):
            return Instruction(
                operation.opcode, result: .unused, operands: operands + graph.outputs(of: step).map(slot),
                context: offset(ofSite: operation.resource))
        case .array:
            let context = offset(ofArrayView: operation.resource)
            return Instruction(operation.opcode, result: slot(value), operands: operands, context: context)
        default:
            return Instruction(operation.opcode, result: slot(value), operands: operands)
        }
    }
}
