import CausticImage
import CausticLanguage
import CausticSupport
import CausticViews
import Foundation

// Text from the data names a value of a type. It is never run.
extension DataSource {
    private static let flags = ["true": true, "false": false, "yes": true, "no": false, "1": true, "0": false]

    /// Nil if it names none.
    func convert(_ text: String, in notation: Notation, to type: RuntimeType) throws -> Value? {
        try runtime.budget.scan(text.utf8.count)
        if type.isNumber || type.isDecimal {
            try checkReadsOneWay(text, in: notation)
            let number = type.integerFormat == nil ? notation.value(of: text) : notation.integer(in: text)
            return try number.flatMap { try runtime.convert($0, to: type.type) }
        }
        switch type.type.nominal?.isLibrary == false ? "" : type.name {
        case "String", "Substring", "LocalizedStringKey": return try runtime.convert(.string(text), to: type.type)
        case "Character": return text.count == 1 ? .string(text) : nil
        case "Bool": return Self.flags[text.lowercased()].map(Value.bool)
        case "Image": return .native(Image(text))
        case "Date": return try Date(spelt: text, in: notation)?.sceneValue(in: runtime)
        case "UUID": return UUID(uuidString: text).map(Value.native)
        case "URL": return URL(string: text).map(Value.native)
        case "Color", "ShapeStyle":
            if text.hasPrefix("#") { return (try? RGBA(parsing: text)).map { _ in .native(Color(text)) } }
        default: break
        }
        if type.isEnum, type.isDeclaredInCode, let raw = try type.enumCase(rawValue: .datum(text, .typed), in: runtime)
        {
            return raw
        }
        return try constant(named: text, of: type) ?? collection(in: text, of: type.type)
    }

    /// Throws if an operand is a cell such as `1,234`, and the other makes it a number.
    func checkReadsOneWay(_ operand: Value, beside other: Value) throws {
        guard case .datum(let text, let notation) = operand, case .cell = notation else { return }
        let isBesideNumber =
            if case .datum(let otherText, .cell) = other { WrittenNumber(otherText) != nil } else {
                other.plain.asReal != nil
            }
        if isBesideNumber { try checkReadsOneWay(text, in: notation) }
    }

    private func checkReadsOneWay(_ text: String, in notation: Notation) throws {
        let readings = notation.rivalReadings(of: text)
        guard !readings.isEmpty else { return }
        throw CausticError(
            "the cell \"\(text)\"\(inRecord) is ambiguous: it may be \(readings.listed(with: "or")); "
                + "save its column with no thousands separator, or with another number of decimals than three")
    }

    /// A case of an enum, or a constant of the library's.
    private func constant(named text: String, of type: RuntimeType) throws -> Value? {
        if let index = type.cases.firstIndex(where: { $0.isProperty && $0.name.lowercased() == text.lowercased() }),
            type.isDeclaredInCode
        {
            return .record(Record(type, caseIndex: index, fields: []))
        }
        guard !type.isDeclaredInCode, text.utf8.count < 100, text.allSatisfy({ $0.isLetter || $0.isNumber }) else {
            return nil
        }
        let program = runtime.program
        let owners =
            type.name == "ShapeStyle"
            ? ["Color", "HierarchicalShapeStyle", "Material"].map(program.type(named:)) : [type]
        for owner in owners {
            for name in [text, text.lowercased()] {
                let found = program.checked.members(named: name, of: owner.type).first {
                    $0.declaration.isNative && $0.declaration.isStatic && $0.declaration.isProperty
                        && program.checked.resultType(of: $0).nominal === owner.type.nominal
                }
                if let found { return try program.property(for: found).get(.type(owner), [], runtime) }
            }
        }
        return nil
    }

    /// Text holds a collection as JSON, or an array with commas between.
    private func collection(in text: String, of type: StaticType) throws -> Value? {
        if text.hasPrefix("[") || text.hasPrefix("{") {
            return try (try? JSON(parsing: text)).flatMap { try runtime.convert(value(of: $0), to: type) }
        }
        guard type.standard == .array || type.standard == .set else { return nil }
        let parts = text.split(separator: ",").map { Value.datum($0.trimmingCharacters(in: .whitespaces), .typed) }
        return try runtime.convert(.array(parts), to: type)
    }
}
