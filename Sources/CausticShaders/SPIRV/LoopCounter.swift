import CSPIRV
import CausticSupport

/// Makes every loop end, and has the shader report one that was cut short. Vulkan cannot stop a shader from outside.
///
///     buffer Status { int fuel; int wasStoppedByDriver; } status;
///
///     void main() { fuel = status.fuel; shader(); report(); }
///
///     // Each block of code ends with `fuel -= itsWork`, and a loop that may be long becomes:
///     while (fuel > 0) { ... }
///
///     void report() {
///         int rounds = clamp(fuel, 0, 2), done = 0;
///         while (done < rounds) done++;
///         if (done != rounds) status.wasStoppedByDriver = 1;
///         if (done != rounds || rounds == 0) status.fuel = 0;
///     }
///
/// Once a pixel has emptied the status's fuel, the pixels that follow end at once. lavapipe leaves every loop after its
/// first round once a group of pixels has had 65,535 rounds, which the little loop in `report` shows.
struct LoopCounter: ModuleRewriter {
    private enum StatusMember: UInt32, CaseIterable {
        case fuel, wasStoppedByDriver
    }

    /// The instructions before which a block's own work ends.
    private static let blockEndings = [
        SpvOpSelectionMerge, SpvOpLoopMerge, SpvOpBranch, SpvOpBranchConditional, SpvOpReturn, SpvOpReturnValue,
        SpvOpKill,
    ]
    /// It keeps the fuel from wrapping around.
    private static let largestCharge = 1 << 20

    let index: ModuleIndex
    var draft: ModuleDraft
    private var status: ID = 0
    private var fuel: ID = 0

    static func adding(to program: Program, statusBinding: Int) -> SPIRVModule {
        var counter = LoopCounter(index: program.index, draft: ModuleDraft(program.module))
        return counter.run(counting: program.work.countedLoops, statusBinding: statusBinding)
    }

    private mutating func run(counting loops: Set<ID>, statusBinding: Int) -> SPIRVModule {
        for instruction in draft.old.declarations { add(declaration: instruction) }
        // A structure of the shader's own may have the same members, and must not become a block.
        let block = makeID()
        add(declaration: Instruction(SpvOpTypeStruct, result: block, [int, int]))
        status = variable(block, in: SpvStorageClassUniform)
        fuel = variable(int, in: SpvStorageClassPrivate)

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

    private mutating func copyCode(counting loops: Set<ID>, report: ID) {
        var resultType: ID = 0
        var work = 0
        var rest = draft.old.code
        while let instruction = rest.popFirst() {
            if instruction.op == SpvOpFunction { resultType = instruction.type }
            if !loops.isEmpty { work += index.cost(of: instruction) }
            if Self.blockEndings.contains(instruction.op), work > 0 { spend(exchange(&work, with: 0)) }
            if instruction.op == SpvOpKill { emit(SpvOpFunctionCall, void, report) }

            if instruction.op == SpvOpLoopMerge, loops.contains(instruction.operands[0]) {
                // glslang ends a loop's first block with a plain branch.
                let body = rest.removeFirst().operands[0]
                let hasFuel = emit(SpvOpSGreaterThan, bool, emit(SpvOpLoad, int, fuel), number(0))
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

    private mutating func spend(_ work: Int) {
        let cost = number(UInt32(min(work, Self.largestCharge)))
        perform(SpvOpStore, fuel, emit(SpvOpISub, int, emit(SpvOpLoad, int, fuel), cost))
    }

    private mutating func addEntryPoint(report: ID) -> ID {
        let entry = beginFunction()
        perform(SpvOpStore, fuel, emit(SpvOpLoad, int, pointer(to: .fuel)))
        emit(SpvOpFunctionCall, void, index.entryPoint)
        emit(SpvOpFunctionCall, void, report)
        endFunction()
        return entry
    }

    private mutating func addReport() -> ID {
        let function = beginFunction()
        let local = SpvStorageClassFunction.rawValue
        let done = emit(SpvOpVariable, declare(SpvOpTypePointer, [local, int]), local, number(0))
        let rounds = call(GLSLstd450SClamp, int, emit(SpvOpLoad, int, fuel), number(0), number(2))
        count(done, upTo: rounds)

        let wasStopped = emit(SpvOpINotEqual, bool, emit(SpvOpLoad, int, done), rounds)
        when(wasStopped) { $0.perform(SpvOpStore, $0.pointer(to: .wasStoppedByDriver), $0.number(1)) }
        let hasFailed = emit(SpvOpLogicalOr, bool, wasStopped, emit(SpvOpIEqual, bool, rounds, number(0)))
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
        let value = emit(SpvOpLoad, int, variable)
        let isBelow = emit(SpvOpSLessThan, bool, value, bound)
        perform(SpvOpLoopMerge, end, step, SpvLoopControlDontUnrollMask.rawValue)
        perform(SpvOpBranchConditional, isBelow, step, end)

        beginBlock(step)
        perform(SpvOpStore, variable, emit(SpvOpIAdd, int, value, number(1)))
        perform(SpvOpBranch, header)
        beginBlock(end)
    }

    private mutating func pointer(to member: StatusMember) -> ID {
        let type = declare(SpvOpTypePointer, [SpvStorageClassUniform.rawValue, int])
        return emit(SpvOpAccessChain, type, status, number(member.rawValue))
    }

    private mutating func number(_ value: UInt32) -> ID { declare(SpvOpConstant, type: int, [value]) }
}
