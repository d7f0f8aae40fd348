import Caustic
import Testing

@Suite(.serialized)
struct AccessTests {
    private let key = ["CAUSTIC_SIGNING_KEY": "0123456789abcdef0123456789abcdef"]

    private func signed(_ arguments: String) throws -> String {
        try caustic("sign " + arguments, environment: key).text.trimmingCharacters(in: .newlines)
    }

    @Test func theSignatureIsTheDocumentedOne() throws {
        let target = "/v1/templates/card.png?title=Hello%20world"
        #expect(try signed(target) == target + "&_sig=bEfKvYi8UIqrnpvvDSovvhfgwMG1-g4_1PF8jsHbWo4")
        #expect(try signed("https://cards.example" + target) == "https://cards.example" + signed(target))
        #expect(try signed("/a?b=é").hasPrefix("/a?b=%C3%A9&_sig="))
    }

    @Test func aTokenGuardsAllButProbesThePageAndSignedURLs() throws {
        let service = try RunningService(environment: key.merging(["CAUSTIC_TOKEN": "open-sesame"]) { $1 })
        try service.folder.write("Color.red".utf8, to: "templates/a.swift")
        for path in [
            "/", "/healthz", try signed("/v1/templates/a.png"), try signed("/v1/templates/a.png?b=1 --expires 900"),
        ] {
            #expect(try service.get(path).status == 200)
        }
        for path in [
            "/metrics", "/openapi.json", "/v1/jobs", "/v1/assets/a", "/v1/templates", "/v1/effects", "/unknown",
        ] {
            #expect(try service.get(path, "-H", "Authorization: Bearer open-sesam").status == 401)
        }
        #expect(
            try service.post("/v1/render", SampleJob.small, "-H", "authorization: bearer open-sesame").status == 200)
        for path in [
            "/v1/templates/a.png", try signed("/v1/templates/a.png") + "&b=1",
            try signed("/v1/templates/a.png?_expires=1000"),
        ] {
            #expect(try service.get(path).status == 403)
        }

        let exposed =
            try service.workers.map { try Location.file("/proc/\($0)/environ").read(limit: 1 << 20) } + [
                service.folder.read("log")
            ]
        for text in exposed.map({ String(decoding: $0, as: UTF8.self) }) {
            #expect(!text.contains("open-sesame") && !text.contains("0123456789abcdef") && !text.contains("_sig="))
        }
    }

    @Test func aSigningKeyAloneLeavesOnlySignedURLsAndProbes() throws {
        let service = try RunningService("--allow-anonymous", environment: key)
        try service.folder.write("Image(name)".utf8, to: "templates/a.swift")
        try service.folder.write(Bitmap.gradient().encoded(as: .png), to: "state/files/assets/merger.png")
        for path in ["/healthz", "/readyz", try signed("/v1/templates/a.png?name=merger")] {
            #expect(try service.get(path, "-H", "Host: cards.example").status == 200)
        }
        for path in ["/", "/metrics", "/v1/jobs", "/v1/assets/merger.png", "/v1/templates", "/unknown"] {
            #expect(try service.get(path).isProblem(403, "only signed URLs"))
        }
        #expect(try service.post("/v1/render", SampleJob.small).status == 403)
        #expect(try service.get("/v1/assets/logo.png", "-XPUT", "-dhello").status == 403)

        let missing = try service.get(signed("/v1/templates/a.png?name=merge"))
        #expect(missing.isProblem(422, "no picture 'merge'") && !missing.text.contains("merger"))
    }

    @Test func anotherSitesPageIsRefused() throws {
        let service = try RunningService("--allow-host cards.example")
        for (header, status) in [
            ("Origin: https://other.example", 403), ("Origin: null", 403), ("Origin: http://127.0.0.1:1", 403),
            ("Origin: " + service.url, 200),
            ("Host: other.example", 403), ("Host: 127.0.0.1.other.example", 403), ("Host: localhost:1", 200),
            ("Host: [::1]:1", 200), ("Host: Cards.example", 200),
        ] { #expect(try service.get("/v1/jobs", "-H", header).status == status, "\(header)") }
    }

    @Test func wrongSettingsAreRefusedTogether() throws {
        let open = try caustic("serve --listen 0.0.0.0:0", environment: ["CAUSTIC_SIGNING_KEY": ""])
        #expect(
            open.status == 2 && open.errors.contains("--allow-anonymous")
                && open.errors.contains("CAUSTIC_SIGNING_KEY is empty"))
        let wrong = try caustic("serve --timeout soon", environment: ["CAUSTIC_WORKERS": "many"])
        #expect(wrong.status == 2 && wrong.errors.contains("'soon'") && wrong.errors.contains("CAUSTIC_WORKERS"))
    }

    @Test func aClientThatTricklesIsCutOffAndASlowRenderIsNot() throws {
        let service = try RunningService("--client-timeout 0.3 --timeout 2")
        let port = service.url.split(separator: ":")[2]
        for start in [
            "GET / HTTP/1.1\\r\\nA: ",
            "PUT /v1/assets/a HTTP/1.1\\r\\nHost: localhost\\r\\nContent-Length: 9999\\r\\n\\r\\n",
        ] {
            let script =
                "trap '' PIPE; exec 3<>/dev/tcp/127.0.0.1/\(port); printf '\(start)' >&3; for i in $(seq 600); do sleep 0.05; printf a >&3 || exit 7; done"
            #expect(try shell(script, in: service.folder).status == 7)
        }
        #expect(try service.post("/v1/render", SampleJob.endless).isProblem(422, "timed out after the limit of 2 s"))
    }

    @Test func aBodyThatIsNotPlainlyTheWholeFileIsRefused() throws {
        let service = try RunningService()
        let causes = ["Content-Range: bytes 5-9/10": "resumed", "Content-Encoding: gzip": "uncompressed"]
        for (header, cause) in causes {
            #expect(try service.get("/v1/assets/a", "-XPUT", "-dhello", "-H", header).isProblem(400, cause))
        }
        // libmicrohttpd 1.0 refuses this one itself, with a page of its own.
        let unknownCoding = try service.get("/v1/assets/a", "-XPUT", "-dhello", "-H", "Transfer-Encoding: gzip")
        #expect(unknownCoding.status == 400 && unknownCoding.text.contains("Transfer-Encoding"))
        #expect(try service.get("/v1/assets").json["assets"] == .array([]))
    }
}
