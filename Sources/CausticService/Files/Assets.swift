/// Where the machines of a cluster learn that the assets have changed.
protocol Bulletin: Sendable {
    var edition: Int { get throws }

    func announceChange() throws
}

/// Pictures, fonts and shaders that clients have stored for later jobs.
struct Assets: FileCollection {
    let store: any FileStore
    private let bulletin: (any Bulletin)?
    private let recent = RecentListing()

    init(store: any FileStore, bulletin: (any Bulletin)?) { (self.store, self.bulletin) = (store, bulletin) }

    static func check(name: String) throws {
        guard key(for: name) == nil else { return }
        throw Problem(
            400,
            "an asset's name has up to \(ServiceLimits.nameLength) bytes, with no slash, no control character and no dot first"
        )
    }

    func listing() throws -> Listing {
        try recent.listing(edition: bulletin?.edition) {
            try store.check()
            return Dictionary(try store.files(in: .assets).map { ($0.name, $0.version) }) { $1 }
        }
    }

    func file(named name: String) throws -> LocalFile? {
        guard let key = Self.key(for: name), let version = try listing().versions[name] else { return nil }
        return try store.file(at: key, version: version)
    }

    func content(named name: String) throws -> (any Content)? { try Self.key(for: name).flatMap(store.content) }

    func put(_ file: LocalFile, named name: String) throws {
        guard let key = Self.key(for: name) else { return try Self.check(name: name) }
        try changing { try store.put(file, at: key) }
    }

    /// Whether there was one.
    func remove(named name: String) throws -> Bool {
        guard let key = Self.key(for: name), try store.content(at: key) != nil else { return false }
        try changing { try store.remove(key) }
        return true
    }

    private func changing(_ change: () throws -> Void) throws {
        defer { recent.forget() }
        try change()
        try bulletin?.announceChange()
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
