import CausticLanguage
import CausticSupport

/// A type as a running program knows it. There is one for each type, with its generic arguments.
final class RuntimeType: HashableByIdentity {
    let type: StaticType
    /// With dots if it is nested, and with no generic arguments.
    let name: String
    private unowned let program: Program
    private var methods: [String: Member<Routine>] = [:]
    private var properties: [String: Member<Property>] = [:]
    private var rawValues: [Value]?

    /// What a name has been found to mean.
    private struct Member<Implementation> {
        let implementation: Implementation?
        let isNative: Bool
    }

    /// Itself, its superclasses and its protocols.
    private(set) lazy var ancestors = program.checked.ancestors(of: type)
    private lazy var libraryAncestors = Set(ancestors.filter(\.isLibrary).map(\.name))
    /// A superclass's come first.
    private(set) lazy var fields =
        isDeclaredInCode ? program.checked.fields(of: type).map { StoredVariable($0, in: program) } : []
    private(set) lazy var cases = type.nominal.map(program.checked.cases) ?? []
    private(set) lazy var superclass = program.checked.superclass(of: type).map(program.type)
    private(set) lazy var integerFormat = isDeclaredInCode ? nil : IntegerFormat(rawValue: name)
    /// The indices of the fields that take something from the place of their view.
    private(set) lazy var dynamicFields = fields.indices.filter {
        program.type(fields[$0].wrapper ?? fields[$0].type).conforms(to: "DynamicProperty")
    }
    private(set) lazy var equality = declaredOperator("==", of: "Equatable")
    private(set) lazy var ordering = declaredOperator("<", of: "Comparable")
    private lazy var conformanceError = type.nominal.flatMap(program.checked.unknownAncestor)

    /// Whether its values are records or objects, and not the library's own.
    var isDeclaredInCode: Bool {
        type.nominal.map { !$0.isLibrary || Interfaces.isPrelude($0.declaration.span.file) } ?? false
    }
    var isClass: Bool { type.nominal?.isClass == true }
    var isEnum: Bool { type.nominal?.syntax.keyword == .enum }
    var isDecimal: Bool { name == "Decimal" && !isDeclaredInCode }
    var isNumber: Bool { integerFormat != nil || real(0) != nil }

    init(_ type: StaticType, in program: Program) {
        self.type = type
        self.program = program
        name = type.nominal?.fullName ?? "\(type)"
    }

    /// The name is that of one of the library's protocols.
    func conforms(to name: String) -> Bool { libraryAncestors.contains(name) }

    /// Throws if it inherits from something that scenes lack.
    func checkConformances() throws {
        if let conformanceError { throw conformanceError }
    }

    /// The name has its labels, as in `path(in:)`. With `isOwn`, what the library would do by default does not count.
    func method(_ signature: String, isOwn: Bool = false) -> Routine? {
        if methods[signature] == nil {
            let found = members(signature).first
            methods[signature] = Member(
                implementation: found.map(program.routine), isNative: found?.declaration.isNative ?? true)
        }
        return methods[signature].flatMap { isOwn && $0.isNative ? nil : $0.implementation }
    }

    func property(_ name: String, isOwn: Bool = false) -> Property? {
        if properties[name] == nil {
            let found =
                name.hasSuffix(")")
                ? members(name).first
                : program.checked.members(named: name, of: type).first(where: \.declaration.isProperty)
            properties[name] = Member(
                implementation: found.map(program.property), isNative: found?.declaration.isNative ?? true)
        }
        return properties[name].flatMap { isOwn && $0.isNative ? nil : $0.implementation }
    }

    /// The overloads with these labels, from the most specific.
    func members(_ signature: String) -> [Reference] {
        let name = signature.prefix { $0 != "(" }
        return program.checked.members(named: String(name), of: type).filter {
            !$0.declaration.isProperty
                && program.checked.signature(of: $0.declaration).labels == signature.dropFirst(name.count)
        }
    }

    /// Nil unless it is a type of numbers that has this one.
    func number(exactly integer: Int128) -> Value? {
        integerFormat.map { try? $0.exactly(integer) } ?? real(Double(integer))
    }

    /// Nil unless it is a type of reals.
    func real(_ real: Double) -> Value? {
        if type.standard == .double || type.standard == .cgFloat { return .real(real) }
        return name == "Float" && !isDeclaredInCode ? .float(Float(real)) : nil
    }

    /// Its methods may hold it.
    func discardCode() {
        methods = [:]
        properties = [:]
        fields = []
        equality = nil
        ordering = nil
    }

    private func declaredOperator(_ name: String, of requiring: String) -> Routine? {
        let checked = program.checked
        guard let requirement = checked.members(named: name, of: checked.libraryType(named: requiring)).first else {
            return nil
        }
        let found = checked.implementation(of: requirement, in: type)
        return found.declaration.isNative ? nil : program.routine(for: found)
    }

    // MARK: Enums

    /// Empty if it has no raw type.
    func rawValues(in runtime: Runtime) throws -> [Value] {
        if let rawValues { return rawValues }
        guard let raw = type.nominal.flatMap(program.checked.rawType).map(program.type) else { return [] }
        var values: [Value] = []
        for item in cases {
            if let written = program.checked.code(of: item).initial {
                values.append(try Function(written, substitution: [:], in: program)(in: runtime))
            } else if let zero = raw.number(exactly: 0) {
                values.append(try values.last.map { try runtime.apply(.add, $0, .int(1)) } ?? zero)
            } else {
                values.append(.string(item.name))
            }
        }
        rawValues = values
        return values
    }

    func enumCase(rawValue: Value, in runtime: Runtime) throws -> Value? {
        guard
            let raw = try type.nominal.flatMap(program.checked.rawType).flatMap({
                try runtime.convert(rawValue, to: $0)
            })
        else { return nil }
        return try rawValues(in: runtime).firstIndex { try runtime.areEqual($0, raw) }
            .map { .record(Record(self, caseIndex: $0, fields: [])) }
    }

    /// The key of a field in JSON. Nil if the type has `CodingKeys` that leave the field out.
    func codingKey(of field: StoredVariable, in runtime: Runtime) throws -> String? {
        guard let keys = codingKeys else { return field.name }
        guard let index = keys.cases.firstIndex(where: { $0.name == field.name }) else { return nil }
        return try keys.rawValues(in: runtime).dropFirst(index).first?.text.map(String.init) ?? field.name
    }

    private lazy var codingKeys = program.checked.memberType("CodingKeys", of: type).map(program.type)
}

extension Record {
    var caseName: String? { caseIndex.map { type.cases[$0].name } }
}
