import CLinux
import Caustic

/// The daemon: it puts the parts together, and takes them down in order.
package final class Service: Sendable {
    private let settings: ServiceSettings
    /// Nil while it runs.
    private let ending = Monitor<Result<Void, any Error>?>(nil)

    package init(_ settings: ServiceSettings) { self.settings = settings }

    /// False if it is stopping already.
    package func stop() -> Bool { ending.change { exchange(&$0, with: $0 ?? .success(())) == nil } }

    /// Returns once it has been stopped. The process should then end, which ends the workers.
    package func run() throws {
        prepareProcess()
        let templates = try TemplateFolder(settings.templateFolder)
        let folder = try DataFolder(settings.dataFolder)
        let queue = try folder.reserve.spending { try SQLiteQueue(path: folder.database, reserve: folder.reserve) }
        let scratch = try Scratch(emptying: folder.scratch)
        let store = try FolderStore(folder: folder.files, limit: settings.maximumDisk, reserve: folder.reserve)
        let listener = try Listener(settings.address)

        let (jobs, assets) = (
            Jobs(queue: queue, store: store, scratch: scratch, limit: settings.maximumQueued), Assets(store: store)
        )
        let pool = WorkerPool(settings, scratch: scratch, templates: templates, assets: assets)
        pool.start(count: settings.workers + 1) { [ending] error in ending.change { $0 = .failure(error) } }
        let runner = QueueRunner(jobs, pool: pool, timeout: settings.jobTimeout)
        runner.start(count: settings.workers)
        Sweeper(jobs: jobs, keep: settings.keep).start()

        let api = API(settings, jobs: jobs, assets: assets, templates: templates, pool: pool, scratch: scratch)
        let server = try HTTPServer(listener, clientTimeout: settings.clientTimeout, exchange: api.exchange)
        Log.info("listening", ["url": .string(listener.url), "dataDir": .string(folder.path)])

        try ending.wait { $0 }?.get()
        Log.info("stopping")
        let grace = Deadline(seconds: settings.grace)
        server.stopAccepting()
        runner.stopTaking()
        api.drain(by: grace)
        runner.drain(by: grace)
        Log.info("stopped")
        extendLifetime(folder)
    }

    private func prepareProcess() {
        signal(SIGPIPE, SIG_IGN)
        // Workers have the same user, and could otherwise read the secrets through /proc.
        if settings.token != nil || settings.signingKey != nil { hide_memory_from_other_processes() }
        var descriptors = rlimit()
        let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
        guard getrlimit(resource, &descriptors) == 0 else { return }
        descriptors.rlim_cur = descriptors.rlim_max
        setrlimit(resource, &descriptors)
    }
}
