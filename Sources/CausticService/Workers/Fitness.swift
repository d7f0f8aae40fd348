/// Whether this machine should take work. One that cannot reach the files would fail fastest, and so take the most.
struct Fitness: Sendable {
    let store: any FileStore
    let notice: StoreNotice?
    private let probe = Probe(trustingSuccessFor: 5)

    init(store: any FileStore, notice: StoreNotice?) { (self.store, self.notice) = (store, notice) }

    var reachesStore: Bool { (try? probe.run(store.check)) != nil }

    func check() throws {
        try notice?.check()
        try probe.run(store.check)
    }

    /// After work has met an outage.
    func doubt() { probe.forget() }
}
