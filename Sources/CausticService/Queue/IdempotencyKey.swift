/// A client's name for one job, with what that job is.
struct IdempotencyKey {
    let jobID: String
    let digest: String

    /// The document is in its canonical form, since a client that tries again may order its keys otherwise.
    init(_ key: String, document: [UInt8], parts: [String: LocalFile]) throws {
        let files = try parts.map { name, file in try Digest(of: name.utf8).hex + Digest(ofFile: file).hex }
        jobID = String(Digest(of: key.utf8).hex.prefix(32))
        digest = Digest(of: ([Digest(of: document).hex] + files.sorted()).joined().utf8).hex
    }

    /// A record with no digest cannot be told from this job.
    func check(against record: JobRecord) throws {
        guard let recorded = record.digest, recorded != digest else { return }
        throw Problem(
            422, "this Idempotency-Key belongs to the job \(record.id), whose document or files differ; use a new key")
    }
}
