/// Pictures, fonts and shaders that clients have stored for later jobs.
struct Assets: FileCollection {
    /// The assets as they were at one time. It reads the present first, since a change writes the history first.
    private struct Snapshot: FileCollection {
        let assets: Assets
        let time: Int

        func listing() throws -> Listing {
            let present = try assets.listing()
            guard try assets.clock.reading != time else { return present }
            var versions = present.versions
            for (name, entry) in try assets.history.entries(at: time) {
                versions[name] = entry.wasAbsent ? nil : entry.file.version
            }
            return Listing(versionsByName: versions)
        }

        func file(named name: String) throws -> LocalFile? {
            let present = try assets.file(named: name)
            guard try assets.clock.reading != time, let key = Assets.key(for: name),
                let entry = try assets.history.entries(of: key.name).first(where: { $0.time > time })
            else { return present }
            return entry.wasAbsent ? nil : try assets.store.file(at: entry.key, version: entry.file.version)
        }
    }

    let store: any FileStore
    private let scratch: Scratch
    private let clock: any AssetClock
    private let recent = RecentListing()

    var history: AssetHistory { AssetHistory(store: store) }

    /// For `snapshot(at:)`.
    var presentTime: Int {
        get throws {
            let reading = try clock.reading
            return reading > 0 ? reading : try clock.advance()
        }
    }

    init(store: any FileStore, scratch: Scratch, clock: any AssetClock) {
        self.store = store
        self.scratch = scratch
        self.clock = clock
    }

    static func check(name: String) throws {
        guard key(for: name) == nil else { return }
        throw Problem(
            400,
            "an asset's name has up to \(ServiceLimits.nameLength) bytes, with no slash, no control character and no dot first"
        )
    }

    func listing() throws -> Listing {
        try recent.listing(edition: clock.isShared ? clock.reading : nil) {
            try store.check()
            return Dictionary(try store.files(in: .assets).map { ($0.name, $0.version) }) { $1 }
        }
    }

    func file(named name: String) throws -> LocalFile? {
        guard let key = Self.key(for: name), let version = try listing().versions[name] else { return nil }
        return try store.file(at: key, version: version)
    }

    func content(named name: String) throws -> (any Content)? { try Self.key(for: name).flatMap(store.content) }

    /// It is right if each asset's first change since then has been told to keep the old file.
    func snapshot(at time: Int) -> any FileCollection { Snapshot(assets: self, time: time) }

    func timeOfLastKeptChange(to name: String) throws -> Int? {
        try Self.key(for: name).flatMap { try history.entries(of: $0.name).last?.time }
    }

    func put(_ file: LocalFile, named name: String, keepingOld: Bool) throws {
        guard let key = Self.key(for: name) else { return try Self.check(name: name) }
        try change(key, keepingOld: keepingOld) { try store.put(file, at: key) }
    }

    /// Whether there was one.
    func remove(named name: String, keepingOld: Bool) throws -> Bool {
        guard let key = Self.key(for: name), try store.content(at: key) != nil else { return false }
        try change(key, keepingOld: keepingOld) { try store.remove(key) }
        return true
    }

    private func change(_ key: FileKey, keepingOld: Bool, by change: () throws -> Void) throws {
        defer { recent.forget() }
        if keepingOld {
            // Of two changes at once, the one that has read the other's file then gets the later time.
            let old = try store.file(at: key, version: nil) ?? scratch.file(holding: [])
            try history.keep(old, of: key.name, until: clock.advance())
        }
        try change()
        try clock.advance()
    }

    /// Two spellings of é are one name.
    private static func key(for name: String) -> FileKey? {
        let name = name.precomposedStringWithCanonicalMapping
        let isPlain = !name.utf8.contains { $0 < 0x20 || $0 == 0x7f || "/\\".utf8.contains($0) }
        guard isPlain, (1...ServiceLimits.nameLength).contains(name.utf8.count), name.utf8.first != UInt8(ascii: ".")
        else { return nil }
        return FileKey(area: .assets, name: name)
    }
}
