/// Work as it is put by, for later or for another machine. A field that is added must be optional.
struct Parcel: Codable, Equatable, Sendable {
    /// Nil if it is so large that it is among the parts.
    var document: String?
    var parts: [String: FileKey] = [:]
    /// In a cluster, the limits and the edition of the templates of the front that took it.
    var limits: RenderLimits?
    var templates: String?
}
