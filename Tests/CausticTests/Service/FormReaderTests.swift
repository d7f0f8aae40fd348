import Testing

@testable import CausticService

struct FormReaderTests {
    private func parts(of body: [UInt8], type: String, pieceSize: () -> Int) throws -> [String: [UInt8]] {
        var (reader, rest, parts, current) = (try FormReader(contentType: type), body[...], [String: [UInt8]](), "")
        while !rest.isEmpty {
            let piece = rest.prefix(pieceSize())
            rest = rest[piece.endIndex...]
            try reader.read(Array(piece)) { event in
                switch event {
                case .part(let name): (current, parts[name]) = (name, [])
                case .bytes(let bytes): parts[current]? += bytes
                }
            }
        }
        try reader.finish()
        return parts
    }

    @Test(arguments: [
        ("boundary=XX", #"Content-Disposition: form-data; name="@"; filename="name=b;.png""#),
        (
            #"Boundary="XX"; charset=UTF-8"#,
            "Content-Type: text/plain\r\ncontent-disposition: form-data;filename=a;name=@"
        ),
    ])
    func partsComeOutWholeHoweverTheyArrive(parameters: String, headers: String) throws {
        var generator = SeededGenerator(seed: 1)
        for _ in 0..<200 {
            let files = Dictionary(
                uniqueKeysWithValues: ["a", "é", "job"].map { name in
                    (
                        name,
                        (0..<Int.random(in: 0...9, using: &generator)).flatMap { _ in
                            ["\r\n", "-", "\r\n--Xa", "a"].randomElement(using: &generator)?.utf8 ?? "".utf8
                        }
                    )
                })
            let body =
                files.flatMap { Array("--XX\r\n\(headers.replacing("@", with: $0))\r\n\r\n".utf8) + $1 + "\r\n".utf8 }
                + "--XX--\r\nan epilogue".utf8
            #expect(
                try parts(of: body, type: "multipart/form-data; " + parameters) {
                    Int.random(in: 1...30, using: &generator)
                } == files)
        }
    }
}
