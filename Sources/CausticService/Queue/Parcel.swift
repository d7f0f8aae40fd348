/// Work as it is put by, for later or for another machine. A field that is added must be optional.
struct Parcel: Codable, Equatable, Sendable {
    /// Nil if it is so large that it is among the parts.
    var document: String?
    var parts: [String: FileKey] = [:]
    /// In a cluster, those of the front that took it.
    var limits: RenderLimits?
    /// The edition of the templates that it was accepted with.
    var templates: String?
    /// When it was accepted, by the `AssetClock`. Nil gives it the assets as they are when it runs.
    var assetTime: Int?
}
