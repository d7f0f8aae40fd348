import CausticSupport

extension API {
    var assetRoutes: [Route] {
        [
            Route("GET", "/v1/assets", answer: listAssets),
            Route("PUT", "/v1/assets/{name}", taking: .file, answer: storeAsset),
            Route("GET", "/v1/assets/{name}", answer: sendAsset),
            Route("DELETE", "/v1/assets/{name}", answer: removeAsset),
        ]
    }

    @Sendable private func listAssets(_ call: Call) throws -> HTTPResponse {
        let files = try assets.store.files(in: .assets).sorted { $0.name < $1.name }
        return try HTTPResponse(.object(["assets": .array(files.map { description(ofAsset: $0.name, size: $0.size) })]))
    }

    @Sendable private func storeAsset(_ call: Call) throws -> HTTPResponse {
        try Assets.check(name: call.argument)
        guard let file = call.upload.file, case let size = file.size, size > 0 else {
            throw Problem(400, "the body is empty; it should be the asset's file")
        }
        let isNew = try !assets.listing().names.contains(call.argument)
        try assets.store.requireRoom(for: size)
        try assets.put(file, named: call.argument, keepingOld: jobs.mayNeedAsset(named: call.argument))
        return try HTTPResponse(description(ofAsset: call.argument, size: size), status: isNew ? 201 : 200)
    }

    /// Never as a type that a browser would run.
    @Sendable private func sendAsset(_ call: Call) throws -> HTTPResponse {
        guard let content = try assets.content(named: call.argument) else { throw missing(call.argument) }
        return try HTTPResponse(content, as: "application/octet-stream")
    }

    @Sendable private func removeAsset(_ call: Call) throws -> HTTPResponse {
        guard try assets.remove(named: call.argument, keepingOld: jobs.mayNeedAsset(named: call.argument)) else {
            throw missing(call.argument)
        }
        return HTTPResponse(status: 204)
    }

    private func description(ofAsset name: String, size: Int) -> JSON {
        .object(["name": .string(name), "size": JSON(size)])
    }
    private func missing(_ name: String) -> Problem {
        Problem(404, "there is no asset '\(name.prefix(ServiceLimits.nameLength))'")
    }
}
