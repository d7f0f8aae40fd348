import Caustic

extension API {
    var templateRoutes: [Route] {
        [
            Route("GET", "/v1/templates") { [templates] _ in
                try HTTPResponse(
                    .object(["templates": .array(templates.templateNames.map { .object(["name": .string($0)]) })]))
            },
            Route("GET", "/v1/templates/{name}.{format}", access: .signature, answer: renderTemplate),
        ]
    }

    @Sendable private func renderTemplate(_ call: Call) throws -> HTTPResponse {
        let secondsLeft = try Signer.checkExpiry(of: call.request, at: .now)
        let asked = try TemplateRequest(file: call.argument, query: call.request.query)
        try templates.require(asked.name, status: 404)
        let order = try asked.order()
        let (work, mediaType) = try work(for: order, within: settings.limitsOfRequests)

        let texts = try JSON.object(order.texts.mapValues(JSON.string)).formatted(onOneLine: true)
        let key = Digest(of: Array(templates.listing().fingerprint.utf8) + order.document + texts.utf8).hex
        let present = try assets.listing().fingerprint
        let (entry, outcome) = try results.lookUp(key, in: present) { picture in
            picture.assets ?? present == present
        } orMake: {
            let rendered = try render(work, for: call.request)
            return try TemplatePicture(rendered.file, assets: rendered.usedAssets ? present : nil)
        } onSharedFailure: { error in
            // The client that asked first has gone, which is no reason to fail this one.
            if (error as? Problem)?.isAbandoned != true { throw error }
        }
        Metric.lookups.add(1, ["cache": "results", "result": outcome.rawValue])

        let audience = settings.token != nil && settings.signingKey == nil ? "private" : "public"
        let age = Int(min(Double(settings.maximumAge), secondsLeft ?? .infinity))
        let tags = call.request.headers["if-none-match"]?.split(separator: ",").map {
            $0.trimmingCharacters(in: .whitespaces).trimmingPrefix("W/")
        }
        // libmicrohttpd sends a 304 the length of the picture, as RFC 9110 asks, and no body.
        var response = try HTTPResponse(entry.file, as: mediaType)
        if tags?.contains(where: { $0 == entry.tag || $0 == "*" }) == true { response.status = 304 }
        return try response.adding([
            "ETag": entry.tag, "Cache-Control": "\(audience), max-age=\(age)",
            "Cross-Origin-Resource-Policy": "cross-origin",
        ]).narrowed(for: call.request)
    }
}

/// A template's URL, as a job.
private struct TemplateRequest {
    private static let options = [
        "_size", "_scale", "_quality", "_colors", "_dpi", "_progressive", "_time", "_duration", "_fps", "_seed",
        "_background", "_expires", "_sig",
    ]

    let name: String
    private var job: [String: JSON]
    private var output: [String: JSON]
    private var texts: [String: String] = [:]

    init(file: String, query: [(key: String, value: String)]) throws {
        guard let dot = file.lastIndex(of: ".") else {
            throw Problem(404, "a template's URL ends with a format, as in '\(file).png'")
        }
        name = String(file[..<dot])
        job = ["template": .string(name)]
        output = ["format": .string(try PictureFormat(name: String(file[dot...].dropFirst())).rawValue)]
        for (key, text) in query {
            let number = Double(text).flatMap { $0.isFinite ? JSON.number($0) : nil } ?? .string(text)
            switch key {
            case "_expires", "_sig": break
            case "_quality", "_colors", "_dpi": output[String(key.dropFirst())] = number
            case "_progressive": output["progressive"] = Bool(text).map(JSON.bool) ?? .string(text)
            case "_background": job["background"] = .string(text)
            case "_size":
                let size = try RequestedSize(argument: text, of: key)
                job["size"] = .array([size.width, size.height].map { $0.map { JSON(min($0, 1 << 40)) } ?? .null })
            case _ where Self.options.contains(key): job[String(key.dropFirst())] = number
            case _ where key.hasPrefix("_"):
                throw Problem(400, "unknown option '\(key.prefix(60))'; \(Self.options.hint(for: key))")
            default: texts[key] = text
            }
        }
    }

    func order() throws -> WorkOrder {
        let document = try JSON.object(job.merging(["output": .object(output)]) { $1 }).formatted(onOneLine: true)
        return WorkOrder(document: Data(document.utf8), texts: texts)
    }
}
