import CSPIRV
import CausticShaders

/// What lowering needs to know of a program whatever its uniforms are.
struct ProgramAnalysis: Sendable {
    let index: ModuleIndex
    private(set) var functions: [ID: Function] = [:]
    /// For each loop's header, the variables and parameters that the loop may write.
    private(set) var writesInLoop: [ID: [ID]] = [:]
    /// Arrays that are only ever a copy of a constant. glslang makes one wherever a constant array is indexed.
    private(set) var constantArrays: [ID: [UInt32]] = [:]

    private var globalWrites: [ID: Set<ID>] = [:]

    init(_ program: Program) {
        index = program.index
        let instructions = program.module.instructions
        for body in instructions.drop(while: { $0.op != SpvOpFunction }).split(whereSeparator: {
            $0.op == SpvOpFunctionEnd
        }) {
            functions[body[body.startIndex].result] = Function(body)
        }
        for function in functions.values {
            for (position, block) in function.blocks.enumerated() {
                guard let merge = block.merge, merge.op == SpvOpLoopMerge else { continue }
                let end = max(position + 1, function.position(of: merge.operands[0]))
                writesInLoop[block.label] = writes(in: function.blocks[position..<end]).sorted()
            }
        }
        findConstantArrays()
    }

    /// The variable or parameter that a pointer leads into.
    private func root(of pointer: ID) -> ID {
        guard let chain = index.definition(of: pointer), chain.op == SpvOpAccessChain else { return pointer }
        return root(of: chain.operands[0])
    }

    private func directWrites(of instruction: SPIRVModule.Instruction) -> [ID] {
        guard instruction.op != SpvOpLoad, instruction.op != SpvOpAccessChain else { return [] }
        return instruction.pointerOperands.filter { if case .pointer = index.type(ofValue: $0) { true } else { false } }
            .map(root)
    }

    private mutating func writes(in blocks: ArraySlice<Function.Block>) -> Set<ID> {
        var found: Set<ID> = []
        for instruction in blocks.lazy.flatMap(\.body) {
            found.formUnion(directWrites(of: instruction))
            if instruction.op == SpvOpFunctionCall { found.formUnion(globalWrites(of: instruction.operands[0])) }
        }
        return found
    }

    private mutating func globalWrites(of id: ID) -> Set<ID> {
        if let known = globalWrites[id] { return known }
        let found = writes(in: (functions[id]?.blocks ?? [])[...]).intersection(index.globals.map(\.result))
        globalWrites[id] = found
        return found
    }

    /// The one write must come before every read: first of all in the entry block, or in the block of all the reads.
    private mutating func findConstantArrays() {
        var storedIn: [ID: (label: ID, isEntry: Bool)] = [:]
        var disqualified: Set<ID> = []
        let globals = Set(index.globals.map(\.result))
        let entryFirst = functions.sorted { $0.key == index.entryPoint && $1.key != index.entryPoint }
        for (id, function) in entryFirst {
            var hasCalled = id != index.entryPoint
            for block in function.blocks {
                for instruction in block.body {
                    hasCalled = hasCalled || instruction.op == SpvOpFunctionCall
                    let written = directWrites(of: instruction)
                    for variable in instruction.pointerOperands.map(root) {
                        if let store = storedIn[variable] {
                            if written.contains(variable) || !(store.isEntry || store.label == block.label) {
                                disqualified.insert(variable)
                            }
                        } else if let bits = wholeArrayStored(by: instruction),
                            !(globals.contains(variable) && hasCalled)
                        {
                            storedIn[variable] = (block.label, block.label == function.blocks[0].label)
                            constantArrays[variable] = bits
                        } else {
                            disqualified.insert(variable)
                        }
                    }
                }
            }
        }
        for variable in disqualified { constantArrays[variable] = nil }
    }

    private func wholeArrayStored(by instruction: SPIRVModule.Instruction) -> [UInt32]? {
        guard instruction.op == SpvOpStore, index.definition(of: instruction.operands[0])?.op == SpvOpVariable,
            case .array = index.type(ofValue: instruction.operands[1])
        else { return nil }
        return index.constant(instruction.operands[1])
    }
}
