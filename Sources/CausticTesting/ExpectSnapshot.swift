// The testing library is not there when the Swift runtime is linked statically.
#if canImport(Testing)
    import Caustic
    import Testing

    /// Checks that a view looks as it does in `Snapshots/NAME.png`, beside the test's file.
    ///
    /// A missing snapshot is written and the test fails, so that you look at it before you keep it. After a
    /// difference, `NAME.failure.png` shows the expected picture, the difference and the actual one side by side. With
    /// `CAUSTIC_RECORD=1` in the environment, snapshots that differ are replaced.
    ///
    /// - Parameters:
    ///   - view: It is drawn on the CPU back end, and finds its resources beside the test's file.
    ///   - name: The snapshot's.
    ///   - proposedSize: What the view is offered.
    ///   - scale: Pixels to a point.
    ///   - time: On the view's clock.
    ///   - tolerance: How far, in 255ths, each channel of each pixel may be off.
    ///   - sourceLocation: Where a failure is reported.
    public func expectSnapshot(
        of view: some View, named name: String, proposedSize: ProposedViewSize = .unspecified, scale: CGFloat = 1,
        at time: Double = 0, tolerance: Int = 2, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let renderer = ImageRenderer(content: view)
        (renderer.proposedSize, renderer.scale, renderer.backend) = (proposedSize, scale, .cpu)
        renderer.resourceFolder = sourceLocation.folder
        try expectSnapshot(
            of: renderer.bitmap(at: time), named: name, tolerance: tolerance, sourceLocation: sourceLocation)
    }

    /// The same check for a picture that you have rendered yourself.
    public func expectSnapshot(
        of bitmap: Bitmap, named name: String, tolerance: Int = 2, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        // XCTest would not hear of a failure.
        guard Test.current != nil else {
            throw CausticError(.usage, "expectSnapshot works only in a Swift Testing @Test")
        }
        let snapshot = Snapshot(name: name, folder: sourceLocation.folder.appending(path: "Snapshots"))
        let isRecording = ProcessInfo.processInfo.environment["CAUSTIC_RECORD"] == "1"
        if let complaint = try snapshot.check(bitmap, tolerance: tolerance, replacing: isRecording) {
            Issue.record(Comment(rawValue: complaint), sourceLocation: sourceLocation)
        }
    }

    extension SourceLocation {
        fileprivate var folder: URL { URL(filePath: filePath).deletingLastPathComponent() }
    }
#endif
