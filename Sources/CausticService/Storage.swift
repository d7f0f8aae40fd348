/// The queue and the store that the settings choose, and what is kept in them.
struct Storage: Sendable {
    let folder: DataFolder
    let jobs: Jobs
    /// Nil on one machine.
    let jetStream: JetStream?
    let notice: StoreNotice?

    var depot: Depot { jobs.depot }
    var assets: Assets { depot.assets }

    init(_ settings: ServiceSettings) throws {
        let templates = try TemplateFolder(settings.templateFolder)
        jetStream = try settings.queue.address.map { try JetStream($0, settings.queue) }
        let folder = try jetStream == nil ? DataFolder(settings.dataFolder) : DataFolder(sharing: settings.dataFolder)
        let queue: any JobQueue =
            try jetStream.map(NATSQueue.init)
            ?? folder.reserve.spending { try SQLiteQueue(path: folder.database, reserve: folder.reserve) }
        let scratch = try Scratch(emptying: folder.scratch)
        let store: any FileStore =
            try settings.store.map { try S3Store($0, scratch: scratch, cacheSize: settings.cacheSize) }
            ?? FolderStore(folder: folder.files, limit: settings.maximumDisk, reserve: folder.reserve, scratch: scratch)
        let clock: any AssetClock = jetStream.map(Bucket.init) ?? LocalAssetClock()
        let depot = Depot(store: store, scratch: scratch, templates: templates, clock: clock)
        self.folder = folder
        jobs = Jobs(queue: queue, depot: depot, limit: settings.maximumQueued)
        notice = jetStream.map {
            StoreNotice(on: $0, location: settings.store?.location ?? "", isFront: settings.isFront)
        }
    }
}
