import CausticJob
import Foundation

/// Packs work into parcels, whose files are in the store, and unpacks it.
struct Depot: Sendable {
    static let documentPart = "job"
    private static let largestDocumentInParcel = 32 << 10

    let store: any FileStore
    let scratch: Scratch
    let templates: TemplateFolder
    let sharedTemplates: SharedTemplates
    let assets: Assets
    private let isClustered: Bool

    init(store: any FileStore, scratch: Scratch, templates: TemplateFolder, clock: any AssetClock) {
        self.store = store
        self.scratch = scratch
        self.templates = templates
        sharedTemplates = SharedTemplates(templates, store: store, scratch: scratch)
        assets = Assets(store: store, scratch: scratch, clock: clock)
        isClustered = clock.isShared
    }

    func pack(_ work: Work, for id: String) throws -> Parcel {
        var (parcel, parts) = (Parcel(), work.parts)
        if isClustered { parcel.limits = work.limits }
        if work.templates != nil { parcel.templates = try sharedTemplates.publish() }
        if work.order.document.count <= Self.largestDocumentInParcel {
            parcel.document = String(decoding: work.order.document, as: UTF8.self)
        } else {
            parts[Self.documentPart] = try scratch.file(holding: Array(work.order.document))
        }
        // A store that hangs is found out sooner so.
        if !parts.isEmpty { try store.check() }
        do {
            for (name, file) in parts {
                let key = FileKey(newFor: id)
                try store.put(file, at: key)
                parcel.parts[name] = key
            }
        } catch {
            store.discard(parcel.parts.values)
            throw error
        }
        return parcel
    }

    /// `limits` are this machine's own.
    func unpack(_ parcel: Parcel, within limits: RenderLimits) throws -> Work {
        var parts = try parcel.parts.compactMapValues { try store.file(at: $0, version: nil) }
        guard parts.count == parcel.parts.count,
            let document = try parcel.document.map({ Array($0.utf8) })
                ?? parts.removeValue(forKey: Self.documentPart)?.read(limit: JobDocument.maximumSize)
        else { throw Problem(422, "the job's files are missing from the store") }
        return Work(
            order: WorkOrder(document: Data(document)), parts: parts,
            templates: try parcel.templates.map(sharedTemplates.edition) ?? templates,
            assets: parcel.assetTime.map(assets.snapshot), limits: parcel.limits?.within(limits) ?? limits)
    }
}
