import Caustic

/// The page at `/`, put together from the embedded files.
enum Playground {
    /// In the order in which they are offered.
    private static let samples = ["ArticleCard", "Quote", "ProductCard", "Certificate", "BarChart"]

    static var page: HTTPResponse {
        HTTPResponse(assembled.html, as: "text/html; charset=utf-8").adding([
            "Content-Security-Policy": assembled.policy, "Referrer-Policy": "no-referrer",
        ])
    }

    private static let assembled: (html: String, policy: String) = {
        func text(of name: String) -> String { embeddedFiles[name, default: ""] }
        let scenes = JSON.array(
            samples.map { .object(["name": .string($0), "source": .string(text(of: $0 + ".swift"))]) })
        let inputExtensions = JSON.array(Codec.readable.flatMap(\.extensions).map { .string("." + $0) })
        let script =
            constant("samples", scenes) + constant("formats", formats) + constant("inputExtensions", inputExtensions)
            + ["job.js", "editor.js", "controls.js", "playground.js"].map(text).joined()
        let style = text(of: "playground.css")
        let html = text(of: "playground.html").replacing("<style></style>", with: "<style>\(style)</style>")
            .replacing("<script type=\"module\"></script>", with: "<script type=\"module\">\(script)</script>")
        let policy = [
            "default-src 'none'", "script-src 'sha256-\(Digest(of: script.utf8).base64)'",
            "style-src 'sha256-\(Digest(of: style.utf8).base64)'",
            "img-src blob: data:", "media-src blob:", "connect-src 'self'", "frame-ancestors 'none'", "base-uri 'none'",
            "form-action 'none'",
        ]
        return (html, policy.joined(separator: "; "))
    }()

    /// Those that a page can show as a picture or a video, whatever the input is.
    private static var formats: JSON {
        .array(
            PictureFormat.allCases.filter { $0 != .rgba && !$0.has(.vectors) }.map { format in
                .object([
                    "name": .string(format.rawValue), "title": .string(format.codec.title),
                    "extension": .string(format.fileExtension), "isStill": .bool(!format.canMove),
                    "isVideo": .bool(format.isVideo),
                ])
            })
    }

    private static func constant(_ name: String, _ value: JSON) -> String {
        let text = ((try? value.formatted(onOneLine: true)) ?? "[]").replacing("<", with: "\\u003c")
        return "const \(name) = \(text);\n"
    }
}
