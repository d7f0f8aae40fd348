import CausticSupport
import Testing

@testable import CausticLanguage
@testable import CausticScene

/// The interfaces and the preludes are text, so only these tests show a slip in them.
struct InterfaceTests {
    /// What `inspect` says of each declaration in them.
    private func complaints(_ inspect: @escaping @Sendable (ValueDeclaration, CheckedProgram) -> [String]) throws
        -> [String]
    {
        try Future(stackSize: LanguageLimits.stackSize) {
            let project = Project(
                scene: FileSyntax(parsing: try SourceFile(Array("import Charts".utf8), named: "a.swift")))
            let program = CheckedProgram(project, library: try Interfaces.library(for: project))
            let resolver = program.resolver
            func visit(_ syntax: DeclarationSyntax, in context: DeclarationContext) -> [String] {
                if case .extension(let extended, let body) = syntax.kind {
                    let inner = resolver.context(
                        of: Project.Extension(declaration: syntax, extended: extended, body: body))
                    return inner.map { inner in body.members.flatMap { visit($0, in: inner) } } ?? [
                        "an extension has no type"
                    ]
                }
                if let nominal = resolver.nominal(syntax, in: context) {
                    return nominal.syntax.members.flatMap { visit($0, in: nominal.context) }
                }
                return resolver.value(syntax, in: context).map { inspect($0, program) } ?? []
            }
            return try Interfaces.parsedFiles().flatMap { file in
                file.errors.map { CausticError($0).description }
                    + file.declarations.flatMap { visit($0, in: resolver.context(of: file.source)) }
            }
        }.value()
    }

    @Test func allTheirCodeChecks() throws {
        let errors = try complaints { declaration, program in
            let reach = Reachability(program.checker)
            reach.add(program.code(of: declaration).statements)
            return reach.errors.map { CausticError($0).description }
        }
        #expect(errors.isEmpty, "\(errors.joined(separator: "\n"))")
    }

    @Test func whatIsDeclaredByHandIsImplemented() throws {
        let missing = try complaints { declaration, program in
            let isInPlace = ["!", "&&", "||", "??"].contains(declaration.name)
            guard declaration.isNative, !declaration.isRequirement, !isInPlace,
                !["Views.swiftinterface", "Charts.swiftinterface"].contains(declaration.span.file.name),
                NativeLibrary.routine(for: declaration, as: .call, in: program) == nil
            else { return [] }
            return [
                "\(declaration.owner?.fullName ?? "").\(declaration.name)\(program.signature(of: declaration).labels)"
            ]
        }
        #expect(missing.isEmpty)
    }
}
