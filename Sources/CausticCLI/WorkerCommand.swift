import CausticService

struct WorkerCommand: Command {
    static let name = "worker"
    static let summary = "Run the jobs of a cluster."
    static let usage = "--queue URL --store URL [options]"
    static let examples = ["--queue nats://nats:4222 --store s3://pictures/caustic"]
    static let readsEnvironment = true

    private var service = ServiceOptions(.worker)

    static var options: [Option<Self>] { ServiceOptions.forWorkers.scoped(to: \.service) }

    func run() throws { try service.run() }
}
