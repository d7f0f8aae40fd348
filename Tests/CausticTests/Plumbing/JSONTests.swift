import Caustic
import Testing

struct JSONTests {
    @Test func aWholeNumberDiffersFromOneWithAPoint() throws {
        let expected: [JSON] = [.integer(2), .number(2), .number(200), .integer(.max), .bool(true), .integer(1)]
        #expect(try JSON(parsing: "[2, 2.0, 2e2, \(Int.max), true, 1]") == .array(expected))
    }

    @Test func bothAreWrittenWithoutAPoint() throws {
        #expect(try JSON.array([.integer(2), .number(2), .number(2.5)]).formatted(onOneLine: true) == "[2,2,2.5]")
    }

    @Test func onlyJSON5HasComments() throws {
        let text = "[\n1, // one\n]"
        #expect(try JSON(parsingJSON5: text) == .array([.number(1)]))
        let error = #expect(throws: JSON.SyntaxError.self) { try JSON(parsing: text) }
        #expect(error?.line == 2)
    }
}
