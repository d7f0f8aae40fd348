import CSPIRV
import CausticShaders

typealias ID = SPIRVModule.ID

/// A SPIR-V function, cut into blocks.
final class Function: Sendable {
    struct Block: Sendable {
        let label: ID
        var phis: [SPIRVModule.Instruction] = []
        var body: [SPIRVModule.Instruction] = []
        /// The `OpSelectionMerge` or `OpLoopMerge` of a block that heads a construct.
        var merge: SPIRVModule.Instruction?
        var terminator: SPIRVModule.Instruction?
    }

    let returnType: ID
    let parameters: [ID]
    let variables: [SPIRVModule.Instruction]
    /// glslang puts the blocks of a construct between its header and its merge block.
    let blocks: [Block]
    private let positions: [ID: Int]

    /// Takes the instructions from `OpFunction` to before `OpFunctionEnd`.
    init(_ instructions: ArraySlice<SPIRVModule.Instruction>) {
        var blocks: [Block] = []
        for instruction in instructions.drop(while: { $0.op != SpvOpLabel }) {
            let last = blocks.count - 1
            switch instruction.op {
            case SpvOpLabel: blocks.append(Block(label: instruction.result))
            case SpvOpPhi: blocks[last].phis.append(instruction)
            case SpvOpSelectionMerge, SpvOpLoopMerge: blocks[last].merge = instruction
            case SpvOpBranch, SpvOpBranchConditional, SpvOpSwitch, SpvOpReturn, SpvOpReturnValue, SpvOpKill,
                SpvOpUnreachable:
                blocks[last].terminator = instruction
            case SpvOpVariable, SpvOpLine, SpvOpNoLine, SpvOpNop: break
            default: blocks[last].body.append(instruction)
            }
        }
        self.blocks = blocks
        returnType = instructions.first?.type ?? 0
        parameters = instructions.filter { $0.op == SpvOpFunctionParameter }.map(\.result)
        variables = instructions.filter { $0.op == SpvOpVariable }
        positions = Dictionary(uniqueKeysWithValues: zip(blocks.map(\.label), 0...))
    }

    func position(of label: ID) -> Int { positions[label] ?? 0 }

    subscript(label: ID) -> Block { blocks[position(of: label)] }

    /// The cases of a switch, each once, and each before the one that it falls into.
    func inFallThroughOrder(_ cases: [ID], boundaries: [ID]) -> [ID] {
        let all = Set(cases)
        var next: [ID: ID] = [:]
        for label in all {
            var (seen, pending) = (Set(boundaries + [label]), self[label].successors)
            while let block = pending.popLast() {
                guard seen.insert(block).inserted else { continue }
                if all.contains(block) { next[label] = block } else { pending += self[block].successors }
            }
        }
        return all.subtracting(next.values).sorted().flatMap { sequence(first: $0) { next[$0] } }
    }
}

extension Function.Block {
    fileprivate var successors: [ID] {
        guard let operands = terminator?.operands else { return [] }
        return switch terminator?.op {
        case SpvOpBranch: operands
        case SpvOpBranchConditional: Array(operands[1...2])
        case SpvOpSwitch: stride(from: 1, to: operands.count, by: 2).map { operands[$0] }
        default: []
        }
    }
}
