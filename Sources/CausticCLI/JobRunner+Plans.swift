import Caustic
import CausticJob

extension JobRunner {
    /// An animation, or several pictures, get a progress bar. An error that many of them meet is told once.
    func run(_ plan: OutputPlan) throws {
        let progress = ProgressBar(counting: plan.isSeries ? "files" : "frames")
        guard plan.isSeries else { return try run(plan.transfers[0]) { progress.show($0.frames, share: $0.share) } }
        try waitUntilReady()
        if let folder = plan.folder { try OutputFile.makeFolder(folder) }
        try OutputFile.checkFolder(of: plan.transfers[0].output)
        let failures = Locked<(count: Int, told: Set<String>)>((0, []))
        let done = Locked(0)
        try run(plan.transfers) { transfer, error in
            done.withLock { done in
                done += 1
                progress.show(done, share: Double(done) / Double(plan.transfers.count))
            }
            guard let error else { return }
            let isNew = failures.withLock {
                $0.count += 1
                return $0.told.insert("\(error)").inserted
            }
            if isNew {
                Console.report(
                    error, note: transfer.input == nil ? "\(transfer.output.nameAsOutput) was not written" : nil)
            }
        }
        let failed = failures.withLock { $0.count }
        if failed > 0 { throw CausticError(.failure, "\(failed) of \(plan.transfers.count) pictures failed") }
    }
}
