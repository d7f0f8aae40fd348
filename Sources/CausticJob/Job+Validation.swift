import Caustic

// What can be known of a job without opening a file. Each value was checked as its option was read.
extension Job {
    /// What the effects are applied to.
    package enum Subject {
        case input, scene, nothing
    }

    /// The format is nil where it will be the input's. With `isNumbered`, each frame may have a file of its own.
    package func validate(for subject: Subject, format: PictureFormat?, isNumbered: Bool = false) throws {
        if subject == .nothing, framing.size?.complete == nil {
            throw CausticError(.usage, "no input given; name a picture or a scene, or give a size with both sides")
        }
        if subject == .scene, let option = given.first(where: { $0.topic == .input }) {
            throw CausticError(.usage, "'\(option.name)' is for an input, and cannot go with a scene")
        }
        guard let format else { return }
        if subject != .scene, format.has(.vectors) { throw format.needForScene }
        if duration != nil, !format.canMove, !(isNumbered && format.has(.numbering)) { throw format.refusalToMove }
        if duration == nil, subject != .input, format.isVideo { throw format.needForDuration }
    }

    package func checkLimits(for subject: Subject, pixels: PixelLimit, animation: AnimationLimit) throws {
        if subject != .input, let duration {
            try FrameSchedule(from: 0, lasting: duration, frameRate: frameRate).check(against: animation)
        }
        // A picture that stays inside the size may be far smaller.
        if subject != .scene, framing.fit != .inside, let size = framing.size?.complete { try pixels.check(size) }
        for case .builtIn(let name) in effects.map(\.origin) { _ = try EffectLoader.builtIn(named: name) }
    }

    /// Warnings of options that change nothing. A format is nil where it will be an input's.
    package func idleOptions(writing formats: [PictureFormat?]) -> [String] {
        given.compactMap { option in
            if let feature = option.feature, formats.allSatisfy({ $0?.has(feature) == false }) {
                return "--\(option.name) has no effect on this format"
            }
            return switch option.name {
            case "fit" where framing.size == nil: "--fit has no effect without --size"
            case "focus" where framing.size?.complete == nil || framing.fit != .cover:
                "--focus has no effect without --fit cover and both sides of --size"
            default: nil
            }
        }
    }

    private var given: [JobOption] { JobOption.all.filter { givenOptions.contains($0.name) } }
}
