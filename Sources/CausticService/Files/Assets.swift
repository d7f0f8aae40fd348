/// Pictures, fonts and shaders that clients have stored for later jobs.
struct Assets: FileCollection {
    let store: any FileStore
    private let recent = RecentListing()

    init(store: any FileStore) { self.store = store }

    static func check(name: String) throws {
        guard key(for: name) == nil else { return }
        throw Problem(
            400,
            "an asset's name has up to \(ServiceLimits.nameLength) bytes, with no slash, no control character and no dot first"
        )
    }

    func listing() throws -> Listing {
        try recent.listing { Dictionary(try store.files(in: .assets).map { ($0.name, $0.version) }) { $1 } }
    }

    func file(named name: String) throws -> LocalFile? { try Self.key(for: name).flatMap(store.file) }

    func put(_ file: LocalFile, named name: String) throws {
        defer { recent.forget() }
        if let key = Self.key(for: name) { try store.put(file, at: key) } else { try Self.check(name: name) }
    }

    func remove(named name: String) throws -> Bool {
        defer { recent.forget() }
        return try Self.key(for: name).map(store.remove) ?? false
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
