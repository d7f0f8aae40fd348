import Caustic
import CausticJob
import Testing

struct JobDocumentTests {
    @Test(
        arguments: [
            (#"{"input": "a", "efects": []}"#, "unknown key 'efects'; did you mean 'effects'?"),
            (#"{"input": "a", "effects": [{"name": "water", "parms": {}}]}"#, "unknown key 'effects[0].parms'"),
            (#"{"input": "a", "effects": [{"name": "water", "source": ""}]}"#, "needs one of"),
            (#"{"input": "a", "effects": [{"name": "water", "params": {"a": {}}}]}"#, "'effects[0].params.a' must be"),
            (#"{"input": "a", "effects": {}}"#, "'effects' must be an array"),
            (#"{"input": "a", "output": {"format": "jpge"}}"#, "output.format: unknown format"),
            (#"{"input": "a", "output": {"quality": 0}}"#, "from 1 to 100"),
            (#"{"input": "a", "size": [null, null]}"#, "'size' must be"), (#"{"size": [1.5, 2]}"#, "'size' must be"),
            (#"{"size": [4, null]}"#, "both sides"), (#"{"input": 1}"#, "'input' must be a string"),
            (#"{"input": "a", "scene": "b"}"#, "'input' cannot go with 'scene'"),
            (#"{"input": "a", "data": {}}"#, "'data' is for"),
            (#"{"scene": "b", "data": []}"#, "'data' must be a JSON object"),
            (#"{"scene": "b", "time": true}"#, "'time' must be a number"),
            ("[]", "must be a JSON object"), ("{\n\"a\" 1}", "not valid JSON at line 2"),
            (String(repeating: "[", count: 100_000), "not valid JSON"),
        ].map { Mistake(json: $0, cause: $1) })
    func aMistakeIsNamed(mistake: Mistake) throws {
        let error = try failure { try Future { try JobDocument(Array(mistake.json.utf8)) }.value() }
        #expect(error.kind == .usage)
        #expect(error.description.contains(mistake.cause))
    }

    @Test func aByteOrderMarkNullsAndLetterCaseMakeNoDifference() throws {
        let json =
            "\u{feff}{\"input\": \"a\",\r\n\"scene\": null, \"size\": [8.0, null], \"output\": {\"format\": \"JPG\"}}"
        #expect(try JobDocument(Array(json.utf8)).format == .jpeg)
    }

    @Test func theCanonicalFormSortsKeysAndTellsKindsOfNumber() throws {
        let json = #"{"b": [2, 2.0, 1e2, true, null], "a": "\u00e9"}"#
        let form = try JobDocument.canonicalForm(of: Array(json.utf8))
        #expect(String(decoding: form, as: UTF8.self) == #"{1"a2"é,1"b[2,2.0,100.0,true,null]}"#)
    }

    struct Mistake: CustomTestStringConvertible {
        let json, cause: String

        var testDescription: String { String(json.prefix(80)) }
    }
}
