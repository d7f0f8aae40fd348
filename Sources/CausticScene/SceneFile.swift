import CausticLanguage
import CausticSupport
import CausticViews

/// A scene's text, parsed and checked. Any number of threads may render it at once.
package struct SceneFile: Sendable {
    package let name: String
    package var stepLimit = SceneLimits.steps
    let names: SceneNames
    private let programs: ProgramPool
    /// Those in the code that its views reach. A render meets one only if it runs that code.
    private let mistakes: [Diagnostic]

    /// The strings that it spells out in full.
    package var literals: Set<String> { Set(names.literals.keys) }

    /// Any mistake of syntax in its own text is an error. One in the project is so only if it is reached.
    package init(_ text: [UInt8], named name: String, in project: SceneProject? = nil) throws {
        Interfaces.preload()
        let source = try SourceFile(text, named: name)
        self.name = name
        (programs, names, mistakes) = try Future(stackSize: SceneLimits.stackSize) {
            let syntax = FileSyntax(parsing: source)
            if let error = CausticError(listing: syntax.errors) { throw error }
            let pool = try ProgramPool(project?.project(around: syntax) ?? Project(scene: syntax))
            if source.bytes.contains("Text(".utf8) { Font.preload() }
            return try pool.withProgram { (pool, SceneNames($0.checked.vocabulary), $0.checked.errors) }
        }.value()
    }

    package init(at location: Location, in project: SceneProject? = nil) throws {
        try self.init(location.read(limit: SceneLimits.sourceSize), named: location.nameAsInput, in: project)
    }

    /// Nil if the scene or the output has a name that the key could serve, and otherwise a warning.
    package func complaint(aboutKey key: String, outputKeys: [String]) -> String? {
        guard !outputKeys.map(DataKeys.folded).contains(DataKeys.folded(key)) else { return nil }
        let first = String(key.prefix { $0 != "." })
        guard !names.foldedInputs.contains(DataKeys.folded(first)) else { return nil }
        return "\(name) has no '\(first)'" + (names.inputs.nearest(to: first).map { "; did you mean '\($0)'?" } ?? "")
    }

    /// The view lasts as long as `body`, which needs a stack of `SceneLimits.stackSize`. An error that `body` throws is
    /// given the root's place if it has none.
    package func withView<Result>(
        named root: String? = nil, data: SceneData = SceneData(), deadline: Deadline = .never,
        warn: @escaping WarningHandler = { _ in }, _ body: (SceneView) throws -> Result
    ) throws -> Result {
        try programs.withProgram(by: deadline) { program in
            let view = SceneView(file: self, program: program, root: root, data: data, warn: warn)
            defer { view.run.runtime?.finish() }
            do { return try body(view) } catch {
                throw addingOtherMistakes(to: ErrorPlace(view.run.root).reporting(error))
            }
        }
    }

    /// A run stops at its first mistake, and the checker can tell of those on other lines.
    private func addingOtherMistakes(to error: any Error) -> any Error {
        guard let first = error as? CausticError, first.kind == .failure, first.hasLine, !first.isDeviceFault else {
            return error
        }
        return first.followed(
            by: mistakes.filter { first.place?.hasPrefix("\($0.span.file.name):\($0.span.line):") != true })
    }
}

/// A whole scene, as one view.
package struct SceneView: View, PrimitiveView {
    fileprivate final class Run {
        var runtime: Runtime?
        var root: Span?
    }

    let file: SceneFile
    let program: Program
    let root: String?
    let data: SceneData
    let warn: WarningHandler
    fileprivate let run = Run()

    package func expand(into children: inout [Child], in context: Context) {
        context.rendering.locate = { [sites = program.sites] in ErrorPlace(sites.span(of: $1)).reporting($0) }
        context.rendering.hasModels = false
        var context = context.at(.modifier)
        let runtime = context.element(.state) { Kept(Runtime(self, in: context)) }.value
        if run.runtime !== runtime { exchange(&run.runtime, with: runtime)?.finish() }
        let made = context.evaluate(for: true) { runtime.attempt { try runtime.makeRoot(named: root) } }
        guard let (view, span) = made else { return }
        run.root = span
        let accent: Kept<Color?> = context.element(.modifier) { Kept(runtime.accentColor) }
        if let accent = accent.value { context.environment.accentColor = accent }

        context.site = program.sites.number(of: span)
        context.expand(view, at: .content, into: &children)
    }
}
