import CLinux
import Caustic
import CausticCPU
import CausticJob
import CausticScene

/// What runs in a worker process: it takes one order after another from the daemon, on standard input.
package final class Worker: Sendable {
    /// The command that starts one, which users have no need of.
    package static let command = "render-for-service"

    private struct SceneKey: Hashable {
        let text: [UInt8]
        let name: String
        /// That of the template folder, for a template.
        let fingerprint: [String]?
    }

    /// It shows that fonts, the compiler, the back end and a codec work, and leaves them warm.
    private static let trial = Assignment(
        order: WorkOrder(
            document: Data(#"{"scene": "Text(\"Aa\").bold().padding(2)", "effects": [{"name": "water"}]}"#.utf8)),
        limits: ServiceSettings().limitsOfRequests)

    private static let secondsBetweenReports = 0.1

    private let channel: Locked<Channel>
    private let setup: WorkerSetup
    private let scenes = RecentCache<SceneKey, LoadedScene>(capacity: 32)
    /// By the template folder's fingerprint.
    private let projects = RecentCache<[String], SceneProject>(capacity: 2)
    /// Nil if the GPUs have no place for this worker, which then uses the processor.
    private let backend: BackendChoice?

    private init(_ channel: Channel) throws {
        self.channel = Locked(channel)
        setup = try channel.receive()
        backend = Backends.choice(BackendChoice(setup.backend, device: setup.device), forWorker: setup.number)
    }

    package static func main() throws -> Never {
        set_process_name("caustic-worker")
        // A signal to all of the service's processes is the daemon's to act on.
        for number in [SIGINT, SIGTERM, SIGHUP, SIGXFSZ] { signal(number, SIG_IGN) }
        try? Descriptor(path: "/proc/self/oom_score_adj", flags: O_WRONLY).write(Array("1000".utf8))
        // The daemon logs what a worker prints.
        Backends.cpu.compiler.onFailure { error in
            try? Descriptor.write(Array("shaders stay interpreted, and slower: \(error)\n".utf8), to: STDERR_FILENO)
        }
        let channel = Channel(socket: try Descriptor(STDIN_FILENO, from: "cannot read"))
        let worker = try Worker(channel)
        try channel.send(worker.outcomeOfTrial())
        while true {
            try channel.send(
                worker.outcome(of: channel.receive(), output: .alias("the result", path: worker.setup.output)))
        }
    }

    private func outcomeOfTrial() throws -> WorkerMessage {
        let outcome = outcome(of: Self.trial, output: .file("/dev/null"))
        guard case .succeeded(var report) = outcome else { return outcome }
        report.device = try WorkerDevice(backend)
        return .succeeded(report)
    }

    private func outcome(of assignment: Assignment, output: Location) -> WorkerMessage {
        let report = Locked(WorkReport())
        let before = lookups
        do {
            switch assignment.order.task {
            case .render:
                try render(
                    assignment.order, to: output, settings: settings(within: assignment.limits, reporting: report))
            case .describeEffects: try describe(Array(assignment.order.document), to: output)
            }
        } catch {
            guard let error = error as? CausticError else { return .failed(.failure, "\(error)") }
            return .failed(
                error.kind,
                String((error.place == output.nameAsOutput ? error.message : error.description).prefix(4000)))
        }
        var finished = report.withLock { $0 }
        for (cache, counts) in lookups {
            finished.hitsByCache[cache] = counts.hits - (before[cache]?.hits ?? 0)
            finished.missesByCache[cache] = counts.misses - (before[cache]?.misses ?? 0)
        }
        return .succeeded(finished)
    }

    private var lookups: [String: (hits: Int, misses: Int)] {
        ["scenes": scenes.lookups, "shaders": EffectLoader.lookups]
    }

    private func render(_ order: WorkOrder, to output: Location, settings: JobSettings) throws {
        var document = try JobDocument(Array(order.document))
        for (key, text) in order.texts.sorted(by: { $0.key < $1.key }) { document.data.set(key, to: text) }
        var resources = resources(includingTemplates: document.template != nil)
        let templates = RemoteShelf(name: .templates, channel: channel)
        let template = try document.template.map { name in
            try Resources(confinedTo: [templates], description: "the templates")
                .file(named: TemplateFolder.fileName(ofTemplate: name))
        }
        let fingerprint = try template.map { _ in try templates.fingerprint() }
        let project = try fingerprint.map {
            try projects.value(for: $0) {
                try SceneProject(ProjectFolder(paths: templates.paths(), on: templates), holdsTemplates: true)
            }
        }
        if let project { resources.add(project.folder) }
        let job = try document.job(finding: resources, template: template) { text, name in
            try scenes.value(for: SceneKey(text: text, name: name, fingerprint: fingerprint)) {
                LoadedScene(try SceneFile(text, named: name, in: project))
            }
        }
        let transfer = try document.transfer(finding: resources, to: output)
        let reports = Throttle(seconds: Self.secondsBetweenReports, isDueAtOnce: true)
        try JobRunner(job, for: [transfer], settings: settings).run(transfer) { [channel] progress in
            guard let share = progress.share, reports.admits() else { return }
            try? channel.withLock { try $0.send(WorkerMessage.progressed(share)) }
        }
    }

    private func describe(_ document: [UInt8], to output: Location) throws {
        let shaders =
            document.isEmpty ? EffectLoader.builtInNames.map { Shader(named: $0) } : [try JobDocument.effect(document)]
        let effects = try shaders.map(EffectLoader(resources: resources(includingTemplates: false)).effect)
        try OutputFile.write([Array((JSON.array(effects.map(\.json)).formatted() + "\n").utf8)], to: output)
    }

    /// There is no deadline here. The daemon ends a worker that is late, which also stops a driver or a codec.
    private func settings(within limits: RenderLimits, reporting report: Locked<WorkReport>) -> JobSettings {
        var settings = JobSettings()
        settings.backends = BackendPolicy(backend ?? .cpu)
        settings.limit = limits.pixelLimit
        settings.animationLimit = limits.animationLimit
        settings.warn = { text in
            report.withLock {
                if $0.warnings.count < ServiceLimits.warnings { $0.warnings.append(String(text.prefix(300))) }
            }
        }
        settings.report = { stage, seconds in
            report.withLock { $0.secondsByStage[stage.rawValue, default: 0] += seconds }
        }
        return settings
    }

    private func resources(includingTemplates: Bool) -> Resources {
        let names: [ShelfName] = includingTemplates ? [.job, .templates, .assets] : [.job, .assets]
        return Resources(
            confinedTo: names.map {
                // Anyone may see the error on a template's URL.
                RemoteShelf(name: $0, channel: channel, isPrivate: includingTemplates && $0 == .assets)
            },
            description: includingTemplates
                ? "the job's parts, the template folder or the assets" : "the job's parts or the assets")
    }
}

private struct RemoteShelf: Shelf {
    let name: ShelfName
    let channel: Locked<Channel>
    var isPrivate = false

    func file(named file: String) throws -> Location? {
        try ask(.wantsFile(name, name: file)).first.map { .alias(file, path: $0) }
    }
    func names(in folder: String) throws -> [String] { try ask(.wantsNames(name, folder: folder)) }
    func paths() throws -> [String] { try ask(.wantsPaths(name)) }
    func fingerprint() throws -> [String] { try ask(.wantsFingerprint(name)) }

    private func ask(_ question: WorkerMessage) throws -> [String] {
        try channel.withLock { channel in
            try channel.send(question)
            return try channel.receive()
        }
    }
}
