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
            case SpvOpBranch, SpvOpBranchConditional, SpvOpSwitch, SpvOpReturn, SpvOpReturnValue, SpvOpKill, SpvOpUnreachable:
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
}
