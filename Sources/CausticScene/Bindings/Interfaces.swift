import CausticLanguage
import CausticSupport

/// All that a scene can use without declaring it, as the files in `Embedded`.
///
/// An interface declares what Swift code implements: `Generated` for the views and Foundation, and `NativeLibrary` for the
/// rest. A prelude is written in the scenes' own language, and runs as a scene's code does.
enum Interfaces {
    private static let sources = Result {
        try embeddedFiles.sorted(by: <).map { try SourceFile(Array($1.utf8), named: $0) }
    }

    private static let parsed = Future(stackSize: LanguageLimits.stackSize) {
        // The later files are half of the work, so a second thread takes them.
        let all = try sources.get().filter { !isOfCharts($0) }
        let middle = all.firstIndex { $0.name.hasPrefix("Standard") } ?? 0
        let later = Future(stackSize: LanguageLimits.stackSize) { all[middle...].map(parse) }
        let files = try all[..<middle].map(parse) + later.value()
        let library = CausticLanguage.Library(files, isUnsupported: UnsupportedNames.contains) {
            $0 == "Chart" || $0.hasPrefix("chart") && UnsupportedNames.contains($0) ? "Charts" : nil
        }
        return (files: files, library: library)
    }

    /// Only a project that imports Charts pays for parsing it.
    private static let parsedWithCharts = Future(stackSize: LanguageLimits.stackSize) {
        let charts = try sources.get().filter(isOfCharts).map(parse)
        let files = try parsed.value().files + charts
        return (files: files, library: CausticLanguage.Library(files, isUnsupported: UnsupportedNames.contains))
    }

    private static var files: [SourceFile] { (try? sources.get()) ?? [] }

    private static func parse(_ file: SourceFile) -> FileSyntax {
        isGenerated(file) ? FileSyntax(parsingInterface: file) : FileSyntax(parsing: file)
    }

    /// Starts to parse them on another thread.
    static func preload() { _ = parsed }

    static func library(for project: Project) throws -> CausticLanguage.Library {
        try (project.importedModules.contains("Charts") ? parsedWithCharts : parsed).value().library
    }

    static func parsedFiles() throws -> [FileSyntax] { try parsedWithCharts.value().files }

    static func contains(_ file: SourceFile) -> Bool { files.contains { $0 === file } }
    static func isPrelude(_ file: SourceFile) -> Bool { file.name.hasSuffix(".prelude") }
    static func isGenerated(_ file: SourceFile) -> Bool {
        ["Views.swiftinterface", "Charts.swiftinterface"].contains(file.name)
    }
    static func isOfCharts(_ file: SourceFile) -> Bool { file.name.hasPrefix("Charts.") }
}

extension ValueDeclaration {
    /// Whether it is implemented in Swift, and not in the scenes' language.
    var isNative: Bool {
        guard isLibrary else { return false }
        switch kind {
        case .function(let function), .initializer(let function): return function.body == nil
        case .subscript(_, let accessors): return accessors.getter?.body == nil
        case .variable(let variable):
            return variable.accessors.getter.map { $0.body == nil }
                ?? (variable.initial == nil && !Interfaces.isPrelude(span.file))
        case .enumCase: return !Interfaces.isPrelude(span.file)
        default: return false
        }
    }
}
