import Caustic
import Testing

@testable import CausticService

/// A cluster is upgraded one machine at a time, so what 0.1.0 sends must always be understood.
struct ClusterMessageTests {
    @Test func aTicket() throws {
        let sent = """
            {"task": {"render": {}}, "texts": {"a": "b"}, "inbox": "_INBOX.x", "parcel": {"document": "{}", "templates": "d",
             "parts": {"photo": {"area": "jobs", "name": "n"}}, "limits": {"seconds": 1, "pixels": 2, "frames": 3, "bytes": 4}}}
            """
        let parcel = try JSONDecoder().decode(Ticket.self, from: Data(sent.utf8)).parcel
        #expect(parcel.parts["photo"]?.path == "jobs/n" && parcel.limits?.frames == 3)
    }

    @Test(arguments: [
        #"{"working": {"worker": "w"}}"#, #"{"failed": {"status": 422, "detail": "why"}}"#,
        #"""
        {"succeeded": {"_0": {"bytes": {"_0": "AQI="}}, "usedAssets": false,
         "_1": {"warnings": ["w"], "secondsByStage": {"encode": 1}, "hitsByCache": {}, "missesByCache": {}}}}
        """#,
    ])
    func newsIsReadAndWrittenAsItWas(sent: String) throws {
        let again = try JSONEncoder().encode(JSONDecoder().decode(News.self, from: Data(sent.utf8)))
        #expect(try JSON(parsing: String(decoding: again, as: UTF8.self)) == JSON(parsing: sent))
    }
}
