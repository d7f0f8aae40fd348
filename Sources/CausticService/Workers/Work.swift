/// One render, with its files on this machine.
struct Work: Sendable {
    var order: WorkOrder
    var parts: [String: LocalFile] = [:]
    /// Nil if it names no template.
    var templates: (any FileCollection)?
    /// Nil for the present ones.
    var assets: (any FileCollection)?
    var limits: RenderLimits
}
