import CausticSupport
import Foundation

/// Takes the template folder to queued jobs and to other machines, through the store. Each file lies there under its
/// digest, and so does each edition's list of them, so a job is drawn with the very files that its front had.
final class SharedTemplates: Sendable {
    /// The sweeper takes what no front has stored again for this long.
    static let lifetime = 30 * 86_400.0
    private static let secondsBetweenRenewals = 86_400.0
    private static let secondsBetweenLooks = 60.0

    private struct Published {
        var edition: (fingerprint: String, digest: String)?
        var stored: Set<String> = []
        var nextLook = Deadline(seconds: secondsBetweenLooks)
        let renewal = Deadline(seconds: secondsBetweenRenewals)
    }

    private struct Edition: FileCollection {
        let digests: Listing
        let source: SharedTemplates

        func listing() -> Listing { digests }
        func file(named name: String) throws -> LocalFile? {
            try digests.versions[name].map { try source.ownFile(named: name, digest: $0) ?? source.storedFile($0) }
        }
    }

    private let folder: TemplateFolder
    private let store: any FileStore
    private let scratch: Scratch
    private let published = Locked(Published())
    private let ownDigests = Locked<[String: (version: String, digest: String)]>([:])
    private let editions = RecentCache<String, Listing>(capacity: 8)

    init(_ folder: TemplateFolder, store: any FileStore, scratch: Scratch) {
        (self.folder, self.store, self.scratch) = (folder, store, scratch)
    }

    /// Stores what has changed, and gives the name of the present edition.
    func publish() throws -> String {
        try published.withLock { published in
            if published.renewal.secondsLeft == 0 { published = Published() }
            if published.nextLook.secondsLeft == 0, let edition = published.edition, (try? store.check()) != nil {
                published.nextLook = Deadline(seconds: Self.secondsBetweenLooks)
                // A bucket may have been emptied, or restored.
                if try store.content(at: FileKey(area: .templates, name: edition.digest)) == nil {
                    published = Published()
                }
            }
            let listing = folder.listing()
            if let edition = published.edition, edition.fingerprint == listing.fingerprint { return edition.digest }
            try store.check()
            var digests: [String: String] = [:]
            for (name, version) in listing.versions {
                guard let digest = ownDigest(of: name, version: version), let file = folder.file(named: name) else {
                    continue
                }
                // A copy, since the file may be edited while it is sent.
                digests[name] =
                    try published.stored.contains(digest)
                    ? digest : add(scratch.file(copying: Descriptor(path: file.path)), to: &published)
            }
            let list = try JSON.object(digests.mapValues(JSON.string)).formatted()
            let digest = try add(scratch.file(holding: Array(list.utf8)), to: &published)
            published.edition = (listing.fingerprint, digest)
            return digest
        }
    }

    func edition(_ digest: String) throws -> any FileCollection {
        let digests = try editions.value(for: digest) {
            let list = try Data(storedFile(digest).read(limit: 256 << 20))
            return Listing(versionsByName: try JSONDecoder().decode([String: String].self, from: list))
        }
        return Edition(digests: digests, source: self)
    }

    private func add(_ file: LocalFile, to published: inout Published) throws -> String {
        let digest = try Digest(ofFile: file).hex
        try store.put(file, at: FileKey(area: .templates, name: digest))
        published.stored.insert(digest)
        return digest
    }

    private func storedFile(_ digest: String) throws -> LocalFile {
        guard let file = try store.file(at: FileKey(area: .templates, name: digest), version: digest) else {
            throw Problem(422, "the template's files are missing from the store")
        }
        return file
    }

    private func ownFile(named name: String, digest: String) -> LocalFile? {
        folder.listing().versions[name].flatMap { ownDigest(of: name, version: $0) } == digest
            ? folder.file(named: name) : nil
    }

    /// Nil if it cannot be read.
    private func ownDigest(of name: String, version: String) -> String? {
        ownDigests.withLock { known in
            if known[name]?.version != version {
                known[name] = folder.file(named: name).flatMap { try? (version, Digest(ofFile: $0).hex) }
            }
            return known[name]?.digest
        }
    }
}
