import Caustic
import Testing

struct OutputNameTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        let files = #"""
            echo 'Color.red.frame(width: 2, height: 2)' > a.swift
            printf 'First Name,team\nAda,red\nBob,blue\nAda,blue\n' > a.csv
            caustic render a.swift -o Ada.png && mkdir out
            """#
        try #require(try shell(files, in: folder).status == 0)
    }

    /// The files under `out`, after a script that must succeed.
    private func outputs(of script: String) throws -> [String] {
        let result = try shell(script + " && cd out && find . -type f -printf '%P\\n'", in: folder)
        #expect(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
        return result.text.split(separator: "\n").map(String.init).sorted()
    }

    @Test(arguments: [
        ("render a.swift -o 'out/{first_name}-%02d.png'", ["Ada-00.png", "Ada-02.png", "Bob-01.png"]),
        ("render a.swift -o 'out/{team}/{{{firstName}}}.png'", ["blue/{Ada}.png", "blue/{Bob}.png", "red/{Ada}.png"]),
        ("render a.swift -o 'out/{team}/'", ["blue/a-001.png", "blue/a-002.png", "red/a-000.png"]),
        (
            "apply Ada.png --overlay a.swift -o 'out/{team}{firstName}.png'",
            ["blueAda.png", "blueBob.png", "redAda.png"]
        ),
        (
            "apply Ada.png --overlay a.swift -o 'out/{team}{firstName}/'",
            ["blueAda/Ada.png", "blueBob/Ada.png", "redAda/Ada.png"]
        ),
    ])
    func keysNameFilesAndFolders(arguments: String, expected: [String]) throws {
        #expect(try outputs(of: "caustic \(arguments) --data a.csv") == expected)
    }

    @Test func aValueIsMadeSafe() throws {
        let long = String(repeating: "é", count: 100)
        let values = ["../a", "-rf", ".x", #"b\nc"#, "", "50%d", "5% off", long + long]
        let json = values.map { #"{"post": {"id": "\#($0)"}}"# }.joined(separator: "\n")
        let names = try outputs(of: "echo '\(json)' | caustic render a.swift --data - -o 'out/{post.id}.png'")
        #expect(names == ["___a", "_rf", "_x", "b_c", "_", "50_d", "5% off", long].map { $0 + ".png" }.sorted())
    }

    @Test func bracesAreTextWithoutData() throws {
        let script = "caustic render a.swift -o 'out/{{a}}{b}.png' && caustic render a.swift --set b=c -o 'out/{b}.png'"
        #expect(try outputs(of: script) == ["c.png", "{{a}}{b}.png"])
    }

    @Test(arguments: [
        ("render a.swift -o out/{firstName}.png", "row 2 and row 4 would both be written to out/Ada.png"),
        ("render a.swift -o out/{taem}.png", "did you mean 'team'? Its keys are 'First Name' and 'team'"),
        ("apply Ada.png --overlay a.swift --data - -o {name}.png", "would replace an input"),
    ])
    func aConflictIsRefusedBeforeAnyWork(arguments: String, cause: String) throws {
        let data = arguments.contains("--data") ? "" : " --data a.csv"
        let result = try caustic(arguments + data, input: Array("name\nBob\nAda\n".utf8), in: folder)
        #expect(result.status == 2 && result.errors.contains(cause), "\(result.errors)")
        #expect(try shell("find . -name '*.png'", in: folder).text == "./Ada.png\n")
    }
}
