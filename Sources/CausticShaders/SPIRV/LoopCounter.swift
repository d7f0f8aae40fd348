import CSPIRV

/// Makes every loop end, and has the shader report one that was cut short. Vulkan cannot stop a shader from outside.
///
///     buffer Status { uint fuel; uint wasStoppedByDriver; } status;
///
///     void main() { fuel = status.fuel; shader(); report(); }
///
///     // A loop that may be long:
///     while ((fuel -= min(fuel, workOfOneIteration)) != 0) { ... }
///
///     void report() {
///         uint rounds = min(fuel, 2u), done = 0u;
///         while (done < rounds) done++;
///         if (done != rounds) status.wasStoppedByDriver = 1u;
///         if (done != rounds || fuel == 0u) status.fuel = 0u;
///     }
///
/// Once a pixel has emptied the status's fuel, the pixels that follow end at once. lavapipe leaves every loop after its
/// first round once a group of pixels has had 65,535 rounds, which the little loop in `report` shows.
struct LoopCounter: ModuleRewriter {
    private enum StatusMember: UInt32, CaseIterable {
        case fuel, wasStoppedByDriver
    }

    let index: ModuleIndex
    var draft: ModuleDraft
    private var status: ID = 0
    private var fuel: ID = 0

    static func adding(to program: Program, statusBinding: Int) -> SPIRVModule {
        var counter = LoopCounter(index: program.index, draft: ModuleDraft(program.module))
        return counter.run(counting: program.work.countedLoops, statusBinding: statusBinding)
    }

    private mutating func run(counting loops: [ID: Double], statusBinding: Int) -> SPIRVModule {
        for instruction in draft.old.declarations { add(declaration: instruction) }
        // A structure of the shader's own may have the same members, and must not become a block.
        let block = makeID()
        add(declaration: Instruction(SpvOpTypeStruct, result: block, [uint, uint]))
        status = variable(block, in: SpvStorageClassUniform)
        fuel = variable(uint, in: SpvStorageClassPrivate)

        let report = addReport()
        copyCode(counting: loops, report: report)
        let entry = addEntryPoint(report: report)

        let decorations = [
            [block, SpvDecorationBufferBlock.rawValue], [status, SpvDecorationDescriptorSet.rawValue, 0],
            [status, SpvDecorationBinding.rawValue, UInt32(statusBinding)],
        ]
        let offsets = StatusMember.allCases.map { [block, $0.rawValue, SpvDecorationOffset.rawValue, 4 * $0.rawValue] }
        return draft.finished(
            after: preamble(entering: entry) + decorations.map { Instruction(SpvOpDecorate, $0) }
                + offsets.map { Instruction(SpvOpMemberDecorate, $0) })
    }

    private func preamble(entering entry: ID) -> [Instruction] {
        draft.old.preamble.map { instruction in
            var changed = instruction
            if instruction.op == SpvOpEntryPoint { changed.operands[1] = entry }
            if instruction.op == SpvOpExecutionMode { changed.operands[0] = entry }
            return changed
        }
    }

    private mutating func copyCode(counting loops: [ID: Double], report: ID) {
        var resultType: ID = 0
        var rest = draft.old.code
        while let instruction = rest.popFirst() {
            if instruction.op == SpvOpFunction { resultType = instruction.type }
            if instruction.op == SpvOpKill { emit(SpvOpFunctionCall, void, report) }
            if instruction.op == SpvOpLoopMerge, let work = loops[instruction.operands[0]] {
                // glslang ends a loop's first block with a plain branch.
                let body = rest.removeFirst().operands[0]
                let hasFuel = spend(work)
                draft.code.append(instruction)
                perform(SpvOpBranchConditional, hasFuel, body, instruction.operands[0])
            } else if instruction.op == SpvOpUnreachable {
                // A loop that had no way out now has one.
                returnZero(resultType)
            } else {
                draft.code.append(instruction)
            }
        }
    }

    /// Whether any fuel is left then.
    private mutating func spend(_ work: Double) -> ID {
        let before = emit(SpvOpLoad, uint, fuel)
        let spent = call(GLSLstd450UMin, uint, before, number(UInt32(min(work, Double(UInt32.max)))))
        let after = emit(SpvOpISub, uint, before, spent)
        perform(SpvOpStore, fuel, after)
        return emit(SpvOpINotEqual, bool, after, number(0))
    }

    private mutating func addEntryPoint(report: ID) -> ID {
        let entry = beginFunction()
        perform(SpvOpStore, fuel, emit(SpvOpLoad, uint, pointer(to: .fuel)))
        emit(SpvOpFunctionCall, void, index.entryPoint)
        emit(SpvOpFunctionCall, void, report)
        endFunction()
        return entry
    }

    private mutating func addReport() -> ID {
        let function = beginFunction()
        let local = SpvStorageClassFunction.rawValue
        let done = emit(SpvOpVariable, declare(SpvOpTypePointer, [local, uint]), local, number(0))
        let left = emit(SpvOpLoad, uint, fuel)
        let rounds = call(GLSLstd450UMin, uint, left, number(2))
        count(done, upTo: rounds)

        let wasStopped = emit(SpvOpINotEqual, bool, emit(SpvOpLoad, uint, done), rounds)
        when(wasStopped) { $0.perform(SpvOpStore, $0.pointer(to: .wasStoppedByDriver), $0.number(1)) }
        let hasFailed = emit(SpvOpLogicalOr, bool, wasStopped, emit(SpvOpIEqual, bool, left, number(0)))
        when(hasFailed) { $0.perform(SpvOpStore, $0.pointer(to: .fuel), $0.number(0)) }
        endFunction()
        return function
    }

    private mutating func count(_ variable: ID, upTo bound: ID) {
        let header = makeID()
        let step = makeID()
        let end = makeID()
        perform(SpvOpBranch, header)

        beginBlock(header)
        let value = emit(SpvOpLoad, uint, variable)
        let isBelow = emit(SpvOpULessThan, bool, value, bound)
        perform(SpvOpLoopMerge, end, step, SpvLoopControlDontUnrollMask.rawValue)
        perform(SpvOpBranchConditional, isBelow, step, end)

        beginBlock(step)
        perform(SpvOpStore, variable, emit(SpvOpIAdd, uint, value, number(1)))
        perform(SpvOpBranch, header)
        beginBlock(end)
    }

    private mutating func pointer(to member: StatusMember) -> ID {
        let type = declare(SpvOpTypePointer, [SpvStorageClassUniform.rawValue, uint])
        return emit(SpvOpAccessChain, type, status, number(member.rawValue))
    }

    private mutating func number(_ value: UInt32) -> ID { declare(SpvOpConstant, type: uint, [value]) }
}
