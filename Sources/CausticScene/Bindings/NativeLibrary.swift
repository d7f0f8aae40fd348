import CausticLanguage

/// Finds the Swift code for a declaration in an interface.
///
/// A routine's key is the declaration's type, name and labels, as in `Path.addLine(to:)`. A setter's ends in `=`, and a
/// pattern's in `?`. One that is written by hand serves all the overloads of its key, and the generator leaves those out.
enum NativeLibrary {
    enum Use: String {
        case call = ""
        case setter = "="
        /// It gives the payload of a case as an array, or nil for another case.
        case pattern = "?"
    }

    /// What a call of Foundation's calendars and formatters costs, in steps.
    private static let formattingCost = 100

    static func routine(for declaration: ValueDeclaration, as use: Use, in checked: CheckedProgram) -> Routine? {
        let owner = declaration.owner?.fullName ?? ""
        let member = declaration.name + (declaration.isProperty ? "" : checked.signature(of: declaration).labels)
        let key = (owner.isEmpty ? "" : owner + ".") + member + use.rawValue
        let found =
            handWritten(key) ?? generated(
                owner, member + use.rawValue, ordinal: checked.ordinal(of: declaration), in: declaration.span.file)
            ?? standardOperator(declaration, operands: checked.signature(of: declaration).parameters.count)
            ?? (owner.isEmpty ? mathematics(declaration.name) : nil)
        guard let found, ["Calendar", "Locale", "TimeZone"].contains(owner) || owner.contains("Format") else {
            return found
        }
        return { call in
            try call.runtime.budget.spend(formattingCost)
            return try found(&call)
        }
    }

    private static func handWritten(_ key: String) -> Routine? {
        let groups: [(String) -> Routine?] = [
            // The standard library.
            core, numbers, random, sequences, collections, tables, strings, tasks,
            // Foundation.
            dates, formats, files, coding, stringSearches,
            // The views.
            state, environment, preferences, containers, layouts, painting, texts, animation, lists, navigation,
            symbols, charts,
        ]
        return groups.lazy.compactMap { $0(key) }.first
    }

    private static func generated(_ owner: String, _ member: String, ordinal: Int, in file: SourceFile) -> Routine? {
        let member = ordinal == 0 ? member : "\(member)#\(ordinal)"
        return switch file.name {
        case "Views.swiftinterface", "Foundation.swiftinterface": Generated.routine(owner: owner, member: member)
        case "Charts.swiftinterface": GeneratedCharts.routine(owner: owner, member: member)
        default: nil
        }
    }
}
