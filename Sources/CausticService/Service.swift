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
        let storage = try Storage(settings)
        let listener = try settings.address.map(Listener.init)
        let (pool, turns) = (
            WorkerPool(settings, scratch: storage.depot.scratch, assets: storage.assets),
            Turns(workers: settings.processCount)
        )
        let renderer: any Renderer =
            try settings.isFront
            ? storage.jetStream.map { try ClusterRenderer(on: $0, depot: storage.depot) } ?? pool : pool
        let api = API(settings, storage: storage, pool: pool, renderer: renderer)
        let server = try listener.map {
            try HTTPServer($0, clientTimeout: settings.clientTimeout, exchange: api.exchange)
        }
        Log.info(
            listener == nil ? "started" : "listening",
            ["url": JSON(listener?.url), "dataDir": .string(storage.folder.path)])
        try startWork(on: storage, pool: pool, turns: turns)

        try ending.wait { $0 }.get()
        Log.info("stopping")
        let grace = Deadline(seconds: settings.grace)
        server?.stopAccepting()
        // The requests under way here may have no other workers than these.
        turns.stopTaking(.job)
        api.drain(by: grace)
        turns.stopTaking(.request)
        turns.drain(by: grace)
        Log.info("stopped")
        extendLifetime(storage)
    }

    private func startWork(on storage: Storage, pool: WorkerPool, turns: Turns) throws {
        try pool.start(count: settings.processCount) { [ending] error in ending.change { $0 = .failure(error) } }
        let fitness = Fitness(store: storage.depot.store, notice: storage.notice)
        try QueueRunner(
            jobs: storage.jobs, pool: pool, turns: turns, limits: settings.limitsOfJobs,
            deliveries: settings.deliveries, fitness: fitness
        ).start(count: settings.workers)
        if let server = storage.jetStream, settings.processCount > 0 {
            try RequestRunner(
                on: server, depot: storage.depot, pool: pool, turns: turns, limits: settings.limitsOfRequests,
                fitness: fitness
            ).start()
        }
        guard settings.isFront else { return }
        if settings.workers == 0, storage.jetStream == nil {
            Log.info("with no workers, queued jobs are kept but not run")
        }
        try Sweeper(
            jobs: storage.jobs, keep: settings.keep, ageOfStrays: max(600, 3 * settings.timeout), notice: storage.notice
        ).start()
        if settings.templateFolder != nil, storage.jetStream != nil {
            try onNewThread { _ = try? storage.depot.sharedTemplates.publish() }
        }
    }

    private func prepareProcess() {
        signal(SIGPIPE, SIG_IGN)
        // Workers have the same user, and could otherwise read the secrets through /proc.
        if settings.hasSecrets { hide_memory_from_other_processes() }
        var descriptors = rlimit()
        let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
        guard getrlimit(resource, &descriptors) == 0 else { return }
        descriptors.rlim_cur = descriptors.rlim_max
        setrlimit(resource, &descriptors)
    }
}
