import Caustic
import CausticService

@main
enum CausticCommand {
    static let version = "0.1.0"

    private static var commands: [any Command.Type] {
        [
            ApplyCommand.self, RenderCommand.self, CheckCommand.self, EffectsCommand.self, DevicesCommand.self,
            ServeCommand.self,
            WorkerCommand.self, SignCommand.self,
        ]
    }

    static func main() {
        do {
            if CommandLine.arguments.dropFirst() == [Worker.command] { try Worker.main() }
            Termination.cleanUpOnSignals()
            try dispatch(validArguments().dropFirst())
            Termination.exit(0)
        } catch {
            if (error as? CausticError)?.kind == .closedPipe { Termination.exit(0) }
            Console.report(error)
            Termination.exit((error as? CausticError)?.kind == .usage ? 2 : 1)
        }
    }

    /// Swift would quietly mend bytes that are not UTF-8, and so name another file.
    private static func validArguments() throws -> [String] {
        try CommandLine.arguments.enumerated().map { index, mended in
            guard let argument = CommandLine.unsafeArgv[index].flatMap({ String(validatingCString: $0) }) else {
                throw CausticError(.usage, "the name is not UTF-8; rename the file, or use a pipe", at: mended)
            }
            return argument
        }
    }

    private static func dispatch(_ arguments: ArraySlice<String>) throws {
        switch (arguments.first, arguments.dropFirst().first) {
        case (nil, _): throw CausticError(.usage, "no command given\n\n\(help)")
        case ("--version", _), ("-V", _): try Console.print("caustic \(version)")
        case ("help", let name?): try Console.print(command(named: name).help)
        case ("help", _), ("--help", _), ("-h", _): try Console.print(help)
        case (let name?, _): try command(named: name).main(Array(arguments.dropFirst()))
        }
    }

    private static func command(named name: String) throws -> any Command.Type {
        guard let command = commands.first(where: { $0.name == name }) else {
            throw CausticError(.usage, "unknown command '\(name)'; \(commands.map { $0.name }.hint(for: name))")
        }
        return command
    }

    private static var help: String {
        """
        Caustic draws SwiftUI views, and passes them or pictures through GLSL shaders, with no display.

        Usage: caustic COMMAND [options]

        \(Console.table(commands.map { [$0.name, $0.summary] }, indent: 2))

        Examples:
          caustic apply photo.jpg -o wet.png -e water -p strength=0.3 --time 1.5
          caustic render card.swift --data post.json --size 1200x630 -o card.png
          caustic effects water
          caustic serve

        'caustic COMMAND --help' lists a command's options, and 'caustic --version' prints the version.
        """
    }
}
