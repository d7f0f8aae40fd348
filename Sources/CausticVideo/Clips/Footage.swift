import CausticCodecs
import CausticSupport

/// What a file has to show.
package enum Footage: Sendable {
    case still(StillPicture)
    case clip(any Clip)
}

extension PictureDecoder {
    /// The format is the one that the file has, or the nearest that can be written. `frameRate` is for numbered files.
    package func open(_ location: Location, frameRate: Double, deadline: Deadline) throws -> (
        footage: Footage, format: PictureFormat
    ) {
        try open(location, frameRate: frameRate, deadline: deadline) {
            try footage(in: $0, named: location.nameAsInput)
        }
    }

    /// For a sampler, which may also take a `.cube` table.
    package func openTexture(_ location: Location, frameRate: Double, deadline: Deadline) throws -> Footage {
        try open(location, frameRate: frameRate, deadline: deadline) { file in
            try table(in: file, named: location.nameAsInput).map { (.still(StillPicture($0)), .png) }
                ?? footage(in: file, named: location.nameAsInput)
        }.footage
    }

    private func footage(in file: [UInt8], named name: String) throws -> (Footage, PictureFormat) {
        let (contents, format) = try open(file, named: name)
        switch contents {
        case .still(let picture): return (.still(picture), format)
        case .animation(let animation): return (.clip(AnimatedPictureClip(animation: animation)), format)
        }
    }

    private func open(
        _ location: Location, frameRate: Double, deadline: Deadline,
        otherwise decode: ([UInt8]) throws -> (Footage, PictureFormat)
    ) throws -> (footage: Footage, format: PictureFormat) {
        try blaming(location.nameAsInput) {
            if let files = try NumberedPictures(at: location, frameRate: frameRate, decoder: self) {
                return (.clip(files), files.format)
            }
            let file = try location.open()
            let head = try file.read(Codec.signatureSize)
            // Some stills borrow a video's container.
            guard Codec(sniffing: head) == nil, let container = VideoContainer(head: head) else {
                return try decode(file.readRest(after: head, limit: Self.maximumFileSize))
            }
            let videoFile = VideoFile(
                descriptor: try location == .standardStream || !file.isFile ? file.spooled(after: head) : file,
                container: container)
            let name = location.nameAsInput
            let video =
                try container.isMPEGStream
                ? JoinedVideo.clip(in: videoFile, named: name, warn: warn, deadline: deadline)
                : Video(videoFile, named: name, warn: warn, deadline: deadline)
            try limit.check(video.size)
            return (.clip(video), container == .matroska ? .webm : .mp4)
        }
    }
}

extension Descriptor {
    /// A video's index may be at its end, so a pipe will not do.
    fileprivate func spooled(after head: [UInt8]) throws -> Descriptor {
        let copy = try Descriptor.scratch()
        try copy.write(head)
        try forEachPiece(copy.write)
        return copy
    }
}
