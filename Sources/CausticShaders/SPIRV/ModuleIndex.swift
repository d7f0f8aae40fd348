import CSPIRV

/// What a module says about each of its IDs.
package struct ModuleIndex: Sendable {
    package typealias ID = SPIRVModule.ID

    private struct Decoration: Hashable {
        let target: ID
        var member: UInt32?
        let kind: UInt32
    }

    private var definitions: [SPIRVModule.Instruction?]
    private var types: [SPIRVType?]
    private var names: [ID: String] = [:]
    private var memberNames: [[UInt32]: String] = [:]
    private var decorations: [Decoration: UInt32] = [:]

    /// The variables outside any function.
    package private(set) var globals: [SPIRVModule.Instruction] = []
    package private(set) var entryPoint: ID = 0

    package init(_ module: SPIRVModule) {
        definitions = Array(repeating: nil, count: module.bound)
        types = Array(repeating: nil, count: module.bound)
        for instruction in module.instructions { record(instruction) }
    }

    package func definition(of id: ID) -> SPIRVModule.Instruction? { definitions[Int(id)] }
    package func name(of id: ID) -> String { names[id] ?? "" }

    /// The type that an `OpType…` instruction declares.
    package func type(_ id: ID) -> SPIRVType { types[Int(id)] ?? .other("an unknown type") }
    package func type(ofValue id: ID) -> SPIRVType { type(definition(of: id)?.type ?? 0) }

    package func decoration(_ kind: SpvDecoration, of id: ID) -> UInt32? {
        decorations[Decoration(target: id, kind: kind.rawValue)]
    }

    /// The bits of each scalar of a constant, with true as all ones. Nil for any other value.
    package func constant(_ id: ID) -> [UInt32]? {
        guard let instruction = definition(of: id) else { return nil }
        switch instruction.op {
        case SpvOpConstant: return instruction.operands
        case SpvOpConstantTrue: return [.max]
        case SpvOpConstantFalse: return [0]
        case SpvOpConstantComposite: return instruction.operands.flatMap { constant($0) ?? [] }
        case SpvOpConstantNull, SpvOpUndef: return Array(repeating: 0, count: type(instruction.type).scalarCount)
        default: return nil
        }
    }

    private mutating func record(_ instruction: SPIRVModule.Instruction) {
        let operands = instruction.operands
        if instruction.result != 0 { definitions[Int(instruction.result)] = instruction }
        switch instruction.op {
        case SpvOpEntryPoint:
            entryPoint = operands[1]
        case SpvOpName:
            names[operands[0]] = instruction.string(at: 1)
        case SpvOpMemberName:
            memberNames[Array(operands[...1])] = instruction.string(at: 2)
        case SpvOpDecorate:
            decorations[Decoration(target: operands[0], kind: operands[1])] = operands.dropFirst(2).first ?? 0
        case SpvOpMemberDecorate:
            let decoration = Decoration(target: operands[0], member: operands[1], kind: operands[2])
            decorations[decoration] = operands.dropFirst(3).first ?? 0
        case SpvOpVariable where operands[0] != SpvStorageClassFunction.rawValue:
            globals.append(instruction)
        default:
            if instruction.declaresType { types[Int(instruction.result)] = declaredType(instruction) }
        }
    }

    private func declaredType(_ instruction: SPIRVModule.Instruction) -> SPIRVType {
        let operands = instruction.operands
        switch instruction.op {
        case SpvOpTypeBool:
            return .scalar(.bool)
        case SpvOpTypeInt:
            return .scalar(operands[1] == 1 ? .int : .uint)
        case SpvOpTypeFloat:
            return .scalar(.float)
        case SpvOpTypeVector:
            guard case .scalar(let scalar) = type(operands[0]) else { return .other("this vector") }
            return .vector(scalar, count: Int(operands[1]))
        case SpvOpTypeMatrix:
            return .matrix(columns: Int(operands[1]), rows: type(operands[0]).scalarCount)
        case SpvOpTypeArray:
            let stride = decoration(SpvDecorationArrayStride, of: instruction.result) ?? 0
            return .array(type(operands[0]), count: Int(constant(operands[1])?.first ?? 0), stride: Int(stride))
        case SpvOpTypeStruct:
            return .structure(operands.indices.map { member(UInt32($0), of: instruction) })
        case SpvOpTypePointer:
            return .pointer(to: type(operands[1]))
        case SpvOpTypeImage:
            return imageType(operands)
        case SpvOpTypeSampledImage:
            return type(operands[0])
        default:
            return .other("this type")
        }
    }

    private func member(_ index: UInt32, of structure: SPIRVModule.Instruction) -> SPIRVType.Member {
        func decoration(_ kind: SpvDecoration) -> Int {
            Int(decorations[Decoration(target: structure.result, member: index, kind: kind.rawValue)] ?? 0)
        }
        return SPIRVType.Member(
            name: memberNames[[structure.result, index]] ?? "", type: type(structure.operands[Int(index)]),
            offset: decoration(SpvDecorationOffset), matrixStride: decoration(SpvDecorationMatrixStride))
    }

    private func imageType(_ operands: [UInt32]) -> SPIRVType {
        guard case .scalar(.float) = type(operands[0]) else { return .other("an integer sampler") }
        if operands[5] != 1 { return .other("a storage image") }
        if operands[2] == 1 { return .other("a shadow sampler") }
        if operands[3] == 1 { return .other("an array sampler") }
        if operands[4] == 1 { return .other("a multisample sampler") }
        return switch SpvDim(operands[1]) {
        case SpvDim2D: .texture
        case SpvDimCube: .other("a cube map")
        case SpvDim3D: .other("a 3D sampler")
        default: .other("a sampler that is not a sampler2D")
        }
    }
}
