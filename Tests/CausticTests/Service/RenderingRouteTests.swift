import Caustic
import Testing

@Suite(.serialized)
struct RenderingRouteTests {
    private let service: RunningService
    private let bar =
        "struct Bar: View { var width = 10.0; var body: some View { Image(\"dot\").resizable().frame(width: width, height: 5) } }"

    init() throws { service = try RunningService("--max-body 1 --max-pixels 1000000") }

    private func write(_ color: SIMD4<Double>, to name: String) throws {
        try service.folder.write(Bitmap.flat(color).encoded(as: .png), to: name)
    }

    @Test func aJobGivesWhatTheCommandGives() throws {
        try service.folder.write(Bitmap.gradient().encoded(as: .png), to: "in.png")
        try service.folder.write(
            "uniform sampler2D u_other; void main() { gl_FragColor = texture2D(u_other, v_tex_coord) * u_k; }".utf8,
            to: "mix.glsl")
        try service.folder.write("Text(name)".utf8, to: "name.swift")
        let job = """
            {"input": "photo", "size": [40, null], "time": 2, "overlay": "Text(name)", "data": {"name": "A"}, "output": {"format": "jpeg", "quality": 50},
             "effects": [{"file": "mix", "params": {"other": "photo", "k": 0.5}}, {"name": "water", "edge": "wrap"}]}
            """
        let answer = try service.get(
            "/v1/render", "-F", "photo=@in.png", "--form-string", "job=" + job, "-F", "mix=@mix.glsl", "-F", "unused=")
        let options =
            "--size 40x --time 2 --overlay name.swift --set name=A -e mix.glsl -p other=in.png -p k=0.5 -e water --edge wrap"
        #expect(
            try answer.body
                == caustic("apply in.png -o - --format jpeg --quality 50 " + options, in: service.folder).output)
        #expect(answer.headers["content-type"] == "image/jpeg")
        #expect(
            try service.log.contains {
                $0["requestId"].text == answer.headers["x-request-id"] && $0["status"] == .integer(200)
            })
        #expect(try service.metric(#"stage_seconds_count{stage="effects"}"#) == 1)
    }

    @Test func errorsHaveTheirStatusAndCause() throws {
        for (job, status, cause) in [
            ("{", 400, "not valid JSON"), (#"{"input": "absent"}"#, 422, "no file 'absent'"),
            (#"{"template": "absent"}"#, 422, "no template"),
            (#"{"scene": "Txet()"}"#, 422, "scene:1:1:"), (#"{"scene": "func f() { f() }; f()"}"#, 422, "nested calls"),
            (#"{"size": [2000, 2000]}"#, 413, "1000000 pixels"),
            (#"{"scene": "Color.red", "size": [2000, 2000]}"#, 413, "1000000 pixels"),
            (#"{"size": [1, 1], "effects": [{"name": "watr"}]}"#, 422, "'water'"),
            (#"{"size": [1, 1], "effects": [{"source": "\nvoid main() { x; }"}]}"#, 422, "effects[0]:2:"),
            (String(repeating: " ", count: 2 << 20), 413, "1 MB"),
        ] { #expect(try service.post("/v1/render", job).isProblem(status, cause)) }
        #expect(
            try service.post("/v1/render", String(repeating: " ", count: 2 << 20), "-H", "Transfer-Encoding: chunked")
                .isProblem(413, "1 MB"))
        #expect(try service.get("/v1/render", "-d", "{}").isProblem(400, "--json"))
        #expect(try service.get("/v1/render", "-F", "a=1").isProblem(400, "no part named 'job'"))
        #expect(try service.get("/v1/render", "-F", "a=1", "-F", "a=2").isProblem(400, "two parts"))
        #expect(
            try service.get("/v1/render", "-d", "--b\r\n", "-H", "Content-Type: multipart/form-data; boundary=b")
                .isProblem(400, "well-formed"))
        #expect(try service.get("/v1/render").headers["allow"] == "POST")
        #expect(try service.get("/v1/rendre").isProblem(404, "'/v1/render'"))
    }

    @Test func aJobReachesNoOtherFile() throws {
        try write([1, 0, 0, 1], to: "secret.png")
        try service.folder.write("void main() { gl_FragColor = vec4(1); }".utf8, to: "secret.glsl")
        try service.folder.write("Color.red".utf8, to: "secret.swift")
        try service.folder.write("Image(name)".utf8, to: "templates/show.swift")
        try FileManager.default.createSymbolicLink(
            atPath: service.folder["templates/link.png"], withDestinationPath: "../secret.png")
        for stem in [service.folder["secret"], "secret", "../secret", "../../../secret", "link"] {
            for job in [
                #"{"input": "@.png"}"#, #"{"template": "@"}"#, #"{"template": "show", "data": {"name": "@.png"}}"#,
                #"{"scene": "Image(\"@\")"}"#,
                #"{"size": [1, 1], "effects": [{"file": "@.glsl"}]}"#,
                #"{"scene": "Color.red.effect(Shader(file: \"@.glsl\"))"}"#,
                #"{"size": [1, 1], "effects": [{"source": "void main() { gl_FragColor = texture2D(u_a, vec2(0)); }", "params": {"a": "@.png"}}]}"#,
            ] { #expect(try service.post("/v1/render", job.replacing("@", with: stem)).isProblem(422, "there is no")) }
        }
        let font = try runProgram("fc-match", ["--format", "%{file}", "Inter"]).text
        #expect(
            try service.post("/v1/render", #"{"scene": "Text(\"a\").font(.custom(\"\#(font)\", size: 9))"}"#).isProblem(
                422, "there is no file"))
        #expect(try service.get("/v1/assets/..%2F..%2Fescape", "-T", "secret.png").isProblem(400, "no slash"))
    }

    @Test func aPartHidesAFileBesideTheTemplateWhichHidesAnAsset() throws {
        try service.folder.write(bar.utf8, to: "templates/bar.swift")
        try write([0, 0, 1, 1], to: "blue.png")
        try write([1, 0, 0, 1], to: "red.png")
        func color(_ options: String = "unused=") throws -> SIMD4<Double> {
            try service.get("/v1/render", "-F", #"job={"template": "bar"}"#, "-F", options).picture[2, 2]
        }
        #expect(try service.get("/v1/assets/dot", "-T", "blue.png").status == 201)
        #expect(try color() == [0, 0, 1, 1])
        try write([0, 1, 0, 1], to: "templates/Dot.PNG")
        #expect(try color() == [0, 1, 0, 1])
        #expect(try color("dot=@red.png") == [1, 0, 0, 1])
        #expect(try service.get("/v1/assets/dot").body == service.folder.read("blue.png"))
        #expect(try (0..<2).map { _ in try service.get("/v1/assets/dot", "-X", "DELETE").status } == [204, 404])
    }

    @Test func aTemplatesPictureIsCachedUntilWhatItIsMadeOfChanges() throws {
        let path = "/v1/templates/bar.png?width=30&_scale=2"
        try service.folder.write(bar.utf8, to: "templates/bar.swift")
        try write([0, 0, 1, 1], to: "dot.png")
        _ = try service.get("/v1/assets/dot", "-T", "dot.png")
        _ = try shell(
            "for i in $(seq 8); do curl -s --noproxy '*' '\(service.url + path)' -o /dev/null & done; wait",
            in: service.folder)
        let first = try service.get(path)
        #expect(try first.picture.size == PixelSize(width: 60, height: 10))
        #expect(first.headers["cache-control"] == "public, max-age=3600")
        let condition = "If-None-Match: \"other\", W/\(first.headers["etag"] ?? "")"
        #expect(try service.get(path, "-H", condition).status == 304)
        #expect(try service.metric(#"stage_seconds_count{stage="scene"}"#) == 1)

        try write([1, 0, 0, 1], to: "dot.png")
        _ = try service.get("/v1/assets/dot", "-T", "dot.png")
        #expect(try service.get(path, "-H", condition).picture[2, 2] == [1, 0, 0, 1])
        try service.folder.write(bar.replacing("5", with: "7").utf8, to: "templates/bar.swift")
        #expect(try service.get(path).picture.height == 14)
        #expect(try service.get(path + "&_sise=1").isProblem(400, "'_size'"))
        #expect(try service.get("/v1/templates/baz.png").isProblem(404, "'bar'"))
    }

    @Test func aQueryIsDecodedAndStaysText() throws {
        try service.folder.write("Text(title)".utf8, to: "templates/t.swift")
        let expected = try Text(verbatim: "**é** \\(1) &+").drawn()
        #expect(
            try service.get("/v1/templates/t.png?title=**%C3%A9**+%5C(1)%20%26%2B&utm_source=x").picture.distance(
                to: expected) <= 1)
        #expect(try service.get("/v1/templates/t.png?title=%ff").isProblem(400, "UTF-8"))
    }

    @Test func effectsAreDescribedAsTheCommandDoesHoweverLongThatTakes() throws {
        let service = try RunningService("--timeout 0.2")
        #expect(try service.get("/v1/effects").text == caustic("effects --json").text)
    }
}
