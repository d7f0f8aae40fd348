import CausticLanguage
import CausticSupport

/// A program compiles itself as it runs, so each thread that renders a scene needs one. They are kept for later renders.
final class ProgramPool: Sendable {
    private struct Idle: @unchecked Sendable {
        let program: Program
    }

    private let project: Project
    private let library: CausticLanguage.Library
    private let idle = Locked<[Idle]>([])

    init(_ project: Project) throws {
        self.project = project
        library = try Interfaces.library(for: project)
    }

    func withProgram<Result>(by deadline: Deadline = .never, _ body: (Program) throws -> Result) throws -> Result {
        let program =
            idle.withLock { $0.popLast() }?.program
            ?? Program(CheckedProgram(project, library: library, deadline: deadline))
        if let excess = program.checked.excess { throw ErrorPlace(nil).reporting(excess) }
        program.checked.deadline = deadline
        defer {
            let kept = Idle(program: program)
            if program.isReusable { idle.withLock { $0.append(kept) } }
        }
        return try body(program)
    }
}
