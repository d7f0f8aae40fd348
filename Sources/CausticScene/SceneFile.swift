import CausticLanguage
import CausticSupport
import CausticViews

/// A scene's text, parsed. Any number of threads may render it at once.
package struct SceneFile: Sendable {
    let program: Program
    private let project: Project
    package var stepLimit = SceneLimits.steps

    package var name: String { program.source.name }
    /// The strings that it spells out in full.
    package var literals: Set<String> { program.file.literals }

    /// Any mistake of syntax in its own text is an error. One in the project is so only if it is reached.
    package init(_ text: [UInt8], named name: String, in project: SceneProject? = nil) throws {
        let source = try SourceFile(text, named: name)
        (self.project, program) = try Future(stackSize: SceneLimits.stackSize) {
            let syntax = FileSyntax(parsing: source)
            if let error = CausticError(listing: syntax.errors) { throw error }
            do {
                let whole = project?.project(around: syntax) ?? Project(scene: syntax)
                return (whole, try Program(whole))
            } catch let diagnostic as Diagnostic {
                throw CausticError(diagnostic)
            }
        }.value()
    }

    package init(at location: Location, in project: SceneProject? = nil) throws {
        try self.init(location.read(limit: SceneLimits.sourceSize), named: location.nameAsInput, in: project)
    }

    /// Nil if the scene or the output has a name that the key could serve, and otherwise a warning.
    package func complaint(aboutKey key: String, outputKeys: [String]) -> String? {
        guard !outputKeys.map(DataKeys.folded).contains(DataKeys.folded(key)) else { return nil }
        let (first, names) = (String(key.prefix { $0 != "." }), program.file.names)
        guard !program.foldedNames.contains(DataKeys.folded(first)) else { return nil }
        return "\(name) has no '\(first)'" + (names.sorted().nearest(to: first).map { "; did you mean '\($0)'?" } ?? "")
    }

    /// The view lasts as long as `body`, which needs a stack of `SceneLimits.stackSize`. An error that `body` throws is
    /// given the root's place if it has none.
    package func withView<Result>(
        named root: String? = nil, data: SceneData = SceneData(), deadline: Deadline = .never,
        warn: @escaping WarningHandler = { _ in },
        _ body: (SceneView) throws -> Result
    ) throws -> Result {
        let view = SceneView(file: self, root: root, data: data, warn: warn)
        defer { view.run.interpreter?.finish() }
        do {
            return try body(view)
        } catch {
            throw addingOtherMistakes(
                to: view.run.rootOffset.map { program.source.locating(error, at: $0) } ?? error, by: deadline)
        }
    }

    /// A run stops at its first mistake, and the checker can tell of those on other lines.
    private func addingOtherMistakes(to error: any Error, by deadline: Deadline) -> any Error {
        guard let first = error as? CausticError, first.kind == .failure, first.hasLine, !first.isDeviceFault,
            let check = try? SceneCheck(project, library: SceneReport.library.get(), deadline: deadline)
        else { return error }
        let others = check.errors.filter {
            $0.kind == .failure && first.place?.hasPrefix("\($0.span.file.name):\($0.span.line):") != true
        }
        return first.followed(by: others)
    }
}

/// A whole scene, as one view.
package struct SceneView: View, PrimitiveView {
    fileprivate final class Run {
        var interpreter: Interpreter?
        var rootOffset: Int?
    }

    let file: SceneFile
    let root: String?
    let data: SceneData
    let warn: WarningHandler
    fileprivate let run = Run()

    package func expand(into nodes: inout [Node], in context: Context) {
        (context.rendering.locate, context.rendering.hasModels) = (file.program.source.locating, false)
        let interpreter = context.cell { Kept(Interpreter(file, data: data, in: context, warn: warn)) }.value
        if run.interpreter !== interpreter { exchange(&run.interpreter, with: interpreter)?.finish() }
        var context = context
        let made = context.evaluate(for: true) {
            interpreter.attempt(at: nil) {
                let made = try interpreter.startingOver { try interpreter.root(named: root) }
                try interpreter.at(made.offset, interpreter.checkDataKeys)
                return made
            }
        }
        guard let (view, offset) = made else { return }
        run.rootOffset = offset
        context.expand(ViewBlock(children: [ViewBlock.Child(key: 0, site: offset, view: view)]), into: &nodes)
    }
}
