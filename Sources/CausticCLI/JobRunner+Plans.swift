import Caustic
import CausticJob

extension JobRunner {
    /// An animation, or several pictures, get a progress bar.
    func run(_ plan: OutputPlan) throws {
        let progress = ProgressBar(
            counting: plan.isSeries ? "files" : plan.transfers[0].laterPages.isEmpty ? "frames" : "pages")
        if !plan.foldersToMake.isEmpty || plan.isSeries {
            try waitUntilReady()
            // The effects have now shown which pictures they read.
            try plan.checkOutputs()
            for folder in plan.foldersToMake { try OutputFile.makeFolder(folder) }
        }
        guard plan.isSeries else { return try run(plan.transfers[0]) { progress.show($0.frames, share: $0.share) } }
        let leftovers = try plan.patternOfRecords.map {
            try LeftoverFiles(of: $0, mayRemove: settings.overwrites) { plan.transfers.count }
        }
        try OutputFile.checkFolder(of: plan.transfers[0].output)

        // A scene may name any picture as it is drawn, so no file is replaced until all have been.
        let batch = drawsScenes ? OutputBatch() : nil
        var transfers = plan.transfers
        for index in transfers.indices { transfers[index].batch = batch }
        let failures = try countFailures(running: transfers, progress: progress)
        try (leftovers ?? .none).remove {
            try batch?.commit()
            guard failures == 0 else {
                throw CausticError(.failure, "\(failures) of \(transfers.count) pictures failed")
            }
        }
    }

    /// An error that many of them meet is told once.
    private func countFailures(running transfers: [Transfer], progress: ProgressBar) throws -> Int {
        let failures = Locked<(count: Int, told: Set<String>)>((0, []))
        let done = Locked(0)
        try run(transfers) { transfer, error in
            done.withLock { done in
                done += 1
                progress.show(done, share: Double(done) / Double(transfers.count))
            }
            guard let error else { return }
            let isNew = failures.withLock {
                $0.count += 1
                return $0.told.insert("\(error)").inserted
            }
            if isNew {
                let source = transfer.data.place.map { ", for \($0)" }
                let note = "\(transfer.output.nameAsOutput) was not written\(source ?? "")"
                Console.report(error, note: transfer.input == nil || source != nil ? note : nil)
            }
        }
        return failures.withLock { $0.count }
    }
}
