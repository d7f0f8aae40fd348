import CausticService

struct ServeCommand: Command {
    static let name = "serve"
    static let summary = "Run jobs that come over HTTP, with a playground at /."
    static let usage = "[options]"
    static let examples = [
        "--templates cards/", "--listen 0.0.0.0:8470 --token-file token.txt --data-dir /var/lib/caustic",
        "--queue nats://nats:4222 --store s3://pictures/caustic --workers 0",
    ]
    static let readsEnvironment = true

    private var service = ServiceOptions(ServiceSettings())

    static var options: [Option<Self>] { ServiceOptions.forFronts.scoped(to: \.service) }

    func run() throws { try service.run() }
}
