import Testing

struct HelpTests {
    private func output(_ arguments: String) throws -> String {
        let result = try caustic(arguments)
        try #require(result.status == 0 && result.errors.isEmpty, "\(result.errors)")
        return result.text
    }

    @Test(arguments: ["apply", "render", "effects", "devices", "serve", "sign"])
    func everyCommandIsListedAndHasHelpWithExamples(command: String) throws {
        #expect(try output("--help").contains("\n  \(command) "))
        let help = try output("\(command) --help")
        #expect(help.contains("Usage: caustic \(command)") && help.contains("Examples:\n  caustic \(command) "))
        #expect(try output("help \(command)") == help)
    }

    @Test func helpWinsOverAWrongValueAndListsTheOptions() throws {
        let help = try output("apply --size nonsense -h")
        let options = "format quality size fit background edge dialect time backend device timeout max-pixels"
        #expect(options.split(separator: " ").filter { !help.contains("--\($0) ") } == [])
    }

    @Test func theVersionIsOneLine() throws {
        #expect(try output("--version").wholeMatch(of: /caustic \d+\.\d+\.\d+\n/) != nil)
    }
}
