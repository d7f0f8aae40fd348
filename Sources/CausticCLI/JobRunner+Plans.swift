import Caustic
import CausticJob

extension JobRunner {
    /// Several pictures get a progress bar. An error that many of them meet is told once.
    func run(_ plan: OutputPlan) throws {
        guard plan.isSeries else { return try run(plan.transfers[0]) }
        try waitUntilReady()
        if let folder = plan.folder { try OutputFile.makeFolder(folder) }
        let progress = ProgressBar(total: plan.transfers.count)
        let failures = Locked<(count: Int, told: Set<String>)>((0, []))
        defer { progress.remove() }
        try run(plan.transfers) { transfer, error in
            defer { progress.advance() }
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
