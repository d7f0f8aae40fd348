import Caustic
import Foundation
import Testing

struct FailureTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        let file = try Bitmap.noise(width: 40, height: 40).encoded(as: .png)
        try folder.write(file, to: "in.png")
        try folder.write(file.prefix(file.count / 2), to: "cut.png")
        try folder.write("void main() {\n    gl_FragColor = 1 +;\n}".utf8, to: "bad.glsl")
        try folder.write("earlier".utf8, to: "out.png")
    }

    /// The message of a run that must end with `status`, and leave the folder as it was.
    private func message(
        status: Int32, sourceLocation: SourceLocation = #_sourceLocation, of run: () throws -> ProgramResult
    ) throws -> String {
        let before = try folder.contents
        let result = try run()
        #expect(result.status == status, "\(result.errors)", sourceLocation: sourceLocation)
        #expect(result.output.isEmpty, sourceLocation: sourceLocation)
        #expect(try folder.contents == before, sourceLocation: sourceLocation)
        #expect(try folder.read("out.png") == Array("earlier".utf8), sourceLocation: sourceLocation)
        return result.errors
    }

    @Test(arguments: [
        ("", "no command"), ("aply", "did you mean 'apply'?"), ("apply in.png", "no output"),
        ("apply -o out.png", "no input"), ("apply -o out.png --size 8x", "no input"), ("apply in.png -o", "-o needs"),
        ("apply in.png -o out", "--format"), ("apply in.png -o out.pgn", "did you mean 'png'?"),
        ("apply in.png in.png -o out.png", "folder"), ("effects watr", "did you mean 'water'?"),
        ("effects --json=1", "takes no value"), ("devices extra", "'extra'"),
    ])
    func aWrongCommandLineIsStatus2(arguments: String, cause: String) throws {
        #expect(try message(status: 2) { try caustic(arguments, in: folder) }.contains(cause))
    }

    @Test(arguments: [
        ("--qualty 5", "did you mean '--quality'?"), ("--qual 5", "did you mean '--quality'?"), ("-z", "'-z'"),
        ("-o again.png", "once"), ("--quality 0", "1 to 100"), ("--size 0x5", "'0x5'"), ("--size -4x4", "'-4x4'"),
        ("--size 8", "'8'"), ("--fit covr", "did you mean 'cover'?"), ("--background #12", "not a colour"),
        ("--time nan", "'nan'"), ("--timeout 0", "--timeout"), ("--max-pixels 0", "--max-pixels"),
        ("--backend vulcan", "did you mean 'vulkan'?"), ("-p speed=1 -e water", "after the -e"),
        ("-e water -p speed", "NAME=VALUE"), ("-e water --edge warp", "did you mean 'wrap'?"),
        ("-e watr", "did you mean 'water'?"), ("-e water -p sped=1", "did you mean 'speed'?"),
        ("-e water -p speed=fast", "'fast'"),
    ])
    func aWrongOptionIsStatus2(options: String, cause: String) throws {
        #expect(
            try message(status: 2) { try caustic("apply in.png -o out.png \(options)", in: folder) }.contains(cause))
    }

    @Test(arguments: [
        ("none.png -o out.png", "none.png: ", "No such file"), ("cut.png -o out.png", "cut.png: ", "truncated"),
        ("bad.glsl -o out.png", "bad.glsl: ", "not a PNG"), (". -o out.png", ".: ", "folder"),
        ("- -o out.png", "standard input: ", "empty"), ("in.png -o none/out.png", "none/out.png: ", "No such file"),
        ("in.png -o out.png -e bad.glsl", "bad.glsl:2: ", "syntax error"),
        ("in.png -o out.png -e none.glsl", "none.glsl: ", "No such file"),
        ("in.png -o out.png --max-pixels 1599", "in.png: ", "limit of 1599"),
        ("in.png -o out.png --size 20000x", "in.png: ", "limit of 268435456"),
        ("in.png -o out.png --size 99999999999999999999x", "in.png: ", "limit"),
        ("in.png -o out.webp --size 16384x1", "in.png: ", "limit of 16383"),
        ("in.png -o /dev/full --format png", "/dev/full: ", "No space left"),
    ])
    func aFailedJobIsStatus1AndNamesTheFileAndTheCause(arguments: String, place: String, cause: String) throws {
        let message = try message(status: 1) { try caustic("apply \(arguments)", in: folder) }
        #expect(message.hasPrefix(place) && message.contains(cause))
    }

    @Test func aWriteThatFailsHalfWayLeavesNothing() throws {
        let message = try message(status: 1) { try shell("ulimit -f 2; caustic apply in.png -o out.png", in: folder) }
        #expect(message.hasPrefix("out.png: cannot write"))
    }

    @Test func timeoutEndsAJobThatWouldWaitForEver() throws {
        try #require(mkfifo(folder["silent"], 0o600) == 0)
        let message = try message(status: 1) { try caustic("apply silent -o out.png --timeout 0.05", in: folder) }
        #expect(message.contains("timed out after 0.05 s"))
    }
}
