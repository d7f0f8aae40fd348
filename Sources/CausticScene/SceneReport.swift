import CausticLanguage
import CausticSupport

/// What the checker finds in a scene, with nothing run or drawn.
package struct SceneReport: Sendable {
    private let check: SceneCheck

    package var errors: [CausticError] { check.errors.map(CausticError.init) }

    package var json: JSON {
        let errors = check.errors.map { error in
            JSON.object([
                "file": JSON(error.span.file.name), "line": JSON(error.span.line), "column": JSON(error.span.column),
                "message": JSON(error.message),
            ])
        }
        let properties = check.inputs.map {
            JSON.object(["name": JSON($0.name), "type": JSON($0.type), "default": JSON($0.defaultValue)])
        }
        return .object(["errors": .array(errors), "properties": .array(properties)])
    }

    /// `view` names the root, whose properties it lists.
    package init(on text: [UInt8], named name: String, in project: SceneProject? = nil, view: String? = nil) throws {
        Interfaces.preload()
        let source = try SourceFile(text, named: name)
        check = try Future(stackSize: LanguageLimits.stackSize) {
            let syntax = FileSyntax(parsing: source)
            let whole = project?.project(around: syntax) ?? Project(scene: syntax)
            return try SceneCheck(CheckedProgram(whole, library: Interfaces.library(for: whole)), root: view)
        }.value()
    }
}
