import Caustic
import CausticPainting
import CausticScene

/// Writes a scene as a PDF or an SVG, with a page for each record. One thread makes the pages while another writes them.
struct DocumentRun: Sendable {
    private typealias Page = (list: DisplayList, size: CGSize)

    private static let pagesAhead = 4

    let runner: JobRunner
    let transfer: Transfer
    let setup: SceneSetup
    let kind: Document.Kind

    private var job: Job { runner.job }
    private var settings: JobSettings { runner.settings }
    private var records: [SceneData] { [transfer.data] + transfer.laterPages }

    func run(progress: @escaping ProgressHandler) throws {
        let leftovers =
            try transfer.frames.map { try LeftoverFiles(of: $0, mayRemove: settings.overwrites) { 1 } } ?? .none
        let effects = try runner.renderer.effects
        let pages = BoundedQueue<Page>(capacity: Self.pagesAhead, deadline: settings.deadline)
        let making = try Future.started(stackSize: SceneLimits.stackSize) {
            pages.close(after: { for record in records { try pages.send(page(for: record, through: effects)) } })
        }
        let writing = try Future.started(stackSize: SceneLimits.stackSize) {
            defer { pages.close() }
            let file = try OutputFile.filled(at: transfer.output) { try write(pages, to: $0, progress: progress) }
            try settings.deadline.check()
            try leftovers.remove { try file.commit(deferringTo: transfer.batch) }
        }
        defer { _ = making.wait(by: settings.deadline) }
        try writing.value(by: settings.deadline)
    }

    private func page(for record: SceneData, through effects: [ConfiguredEffect]) throws -> Page {
        let size = job.framing.size
        let canvas = ProposedViewSize(width: size?.width.map { CGFloat($0) }, height: size?.height.map { CGFloat($0) })
        var page: Page = (DisplayList(), .zero)
        do {
            try setup.asScreen(on: job.background).withPlayback(
                data: record, canvas: canvas, keepsLayers: false, backends: settings.backends, settings: settings
            ) {
                page = try $0.page(at: job.moment)
            }
        } catch let error as CausticError where !transfer.laterPages.isEmpty {
            throw CausticError(
                error.kind, "for \(record.place ?? "one of the records"): \(error.message)", at: error.place)
        }
        let frame = CGRect(size: page.size)
        let shaded = effects.reduce(page.list) { list, effect in
            list.under(.clip(Path(frame), FillStyle())).under(.shader(LayerShader(effect), frame: frame, margin: .zero))
        }
        return (shaded.over(job.background, size: page.size), page.size)
    }

    private func write(_ pages: BoundedQueue<Page>, to output: ByteSink, progress: ProgressHandler) throws {
        var painting = Rasterizer.Settings(backends: settings.backends)
        painting.limit = settings.limit
        painting.deadline = settings.deadline
        painting.moment = job.moment
        let document = try Document(kind, resolution: job.encoding.resolution, settings: painting, to: output)
        let total = 1 + transfer.laterPages.count
        var count = 0
        while let page = try pages.receive() {
            try document.addPage(page.list, size: page.size)
            count += 1
            if total > 1 { progress(JobProgress(frames: count, share: Double(count) / Double(total))) }
        }
        try document.finish()
    }
}
