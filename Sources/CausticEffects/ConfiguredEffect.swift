import CausticImage
import CausticShaders
import CausticSupport
import CausticVideo

/// An effect with a checked value for each of its parameters.
package struct ConfiguredEffect: Sendable {
    package let effect: Effect
    private(set) var scale = 1.0
    /// Nil where the view is the whole picture.
    private(set) var view: (origin: SIMD2<Double>, size: SIMD2<Double>)?
    private(set) var numbers: [String: [Double]] = [:]
    /// With the effect's kind of alpha.
    private(set) var pictures: [String: Bitmap] = [:]
    private(set) var clips: [String: any Clip] = [:]
    private var sweeps: [String: Sweep] = [:]
    /// The pictures that are left to the effect's input.
    private var borrowed: Set<String> = []
    private let sampling: Sampling
    private let chosenEdge: EdgeMode?

    /// Of two arguments for one parameter, the later wins. `edge` is the user's own choice, which goes before
    /// `sampling`'s and that of any sampler.
    package init(
        _ effect: Effect, arguments: [(name: String, value: Argument)], sampling: Sampling, edge: EdgeMode?,
        loadPicture: (String) throws -> Footage, warn: WarningHandler
    ) throws {
        (self.effect, self.sampling, chosenEdge) = (effect, sampling, edge)
        var given: [String: Argument] = [:]
        for (name, value) in arguments { given[try effect.parameter(named: name).name] = value }

        let missing = effect.parameters.filter { $0.isRequired && given[$0.name] == nil }.map { "'\($0.name)'" }
        guard missing.isEmpty else { throw CausticError(.usage, "needs a value for \(missing.listed(with: "and"))") }

        for parameter in effect.parameters {
            if parameter.kind.components == 0 {
                try takePicture(given[parameter.name], for: parameter, load: loadPicture, warn: warn)
            } else if let sweep = try given[parameter.name].flatMap({
                try Sweep($0, for: parameter, withStraightAlpha: effect.hasStraightAlpha)
            }) {
                sweeps[parameter.name] = sweep
            } else if given[parameter.name] == nil, effect.isTransition, parameter.name == "progress" {
                sweeps[parameter.name] = .progress
            } else if let argument = given[parameter.name] ?? parameter.defaultValue.map(Argument.numbers) {
                numbers[parameter.name] = try parameter.numbers(
                    for: argument, withStraightAlpha: effect.hasStraightAlpha)
            } else {
                warn("\(effect.name): '\(parameter.name)' has no default and was given no value, so it is 0")
            }
        }
    }

    private mutating func takePicture(
        _ argument: Argument?, for parameter: Parameter, load: (String) throws -> Footage, warn: WarningHandler
    ) throws {
        let bitmap: Bitmap
        switch (argument, parameter.fallback) {
        case (.picture(let given), _): bitmap = given
        case (.text(let name), _), (nil, .file(let name, _)):
            var isUpsideDown = false
            if case (nil, .file(_, true)) = (argument, parameter.fallback) { isUpsideDown = true }
            switch try load(name) {
            case .still(let picture): bitmap = try isUpsideDown ? picture.bitmap().upsideDown() : picture.bitmap()
            case .clip(let clip):
                guard parameter.kind != .lut else { throw parameter.rejection(of: .text(name)) }
                guard !isUpsideDown else {
                    throw CausticError(.failure, "a clip cannot be read upside down; turn vflip on for '\(name)'")
                }
                clips[parameter.name] = clip
                return
            }
        case (let argument?, _): throw parameter.rejection(of: argument)
        case (nil, .stock(let picture)): bitmap = try picture.bitmap()
        case (nil, .picture(let missing)):
            if let missing {
                warn("\(effect.name): there is no file '\(missing)' beside it, so '\(parameter.name)' reads the input")
            }
            borrowed.insert(parameter.name)
            return
        case (nil, .missingFile(let name)):
            return warn("\(effect.name): there is no file '\(name)' beside it, so '\(parameter.name)' reads clear")
        case (nil, nil): return warn("\(effect.name): '\(parameter.name)' was given no picture, so it reads clear")
        }
        let isTable = bitmap.width > 1 && (bitmap.height == 1 || bitmap.width == bitmap.height * bitmap.height)
        guard parameter.kind != .lut || isTable else { throw parameter.rejection(of: .picture(bitmap)) }
        pictures[parameter.name] = try effect.withOwnAlpha(bitmap)
    }

    package var hasSweeps: Bool { !sweeps.isEmpty }

    /// Whether two frames of one picture may differ.
    package func changes(inAnimation: Bool) -> Bool {
        inAnimation && hasSweeps || !clips.isEmpty || effect.feedsBack || effect.readsClock
    }

    /// A rough count of the operations that one frame takes on the processor.
    package func typicalWork(on size: PixelSize) -> Double {
        let storingPixel = 100.0
        let effect = at(phase: 0.5)
        return effect.effect.stages.reduce(0) { sum, stage in
            let passSize = if let target = stage.target { effect.size(of: target, pictureSize: size) } else { size }
            return passSize.map { sum + Double($0.area) * (stage.program.typicalWork + storingPixel) } ?? sum
        }
    }

    /// With a value for each parameter that runs.
    func at(_ moment: Moment) throws -> ConfiguredEffect {
        if moment.phase == nil, let name = sweeps.filter({ !$0.value.suitsStills }).keys.min() {
            throw CausticError(
                .usage, "'\(name)' runs from one value to another, which needs a duration", at: effect.name)
        }
        return at(phase: moment.phase ?? 0.5)
    }

    func at(phase: Double) -> ConfiguredEffect {
        var result = self
        for (name, sweep) in sweeps { result.numbers[name] = sweep.numbers(at: phase) }
        return result
    }

    /// The source whose texture a sampler gets.
    func resolving(_ source: Effect.Source) -> Effect.Source {
        if case .parameter(let name) = source, borrowed.contains(name) { .picture } else { source }
    }

    var readsPicture: Bool { effect.stages.flatMap(\.textures).map(resolving).contains(.picture) }

    func sampling(of sampler: String, in stage: Effect.Stage) -> (Sampling, hasMipmaps: Bool) {
        let preferences = stage.samplers[sampler] ?? SamplerPreferences()
        let filter = sampling.filter == .nearest ? .nearest : preferences.filter ?? .linear
        let edge = chosenEdge ?? preferences.edge ?? sampling.edge
        return (
            Sampling(edge: edge, filter: filter),
            filter == .linear && preferences.hasMipmaps ?? stage.program.asksForMipmaps
        )
    }

    /// Whether it can be drawn a strip at a time. Feedback and mipmaps need whole textures.
    var suitsStrips: Bool {
        let readsMipmaps = effect.stages.contains { stage in
            stage.program.samplers.contains { sampling(of: $0.name, in: stage).hasMipmaps }
        }
        return !readsMipmaps && !effect.feedsBack
    }

    /// Whether it reads its input in one pass, and keeps nothing of it.
    var isSinglePass: Bool { effect.stages.count == 1 && suitsStrips }

    /// The effect for a layer with `scale` pixels to a point, in which a view lies at `origin`.
    package func onView(origin: SIMD2<Double>, size: SIMD2<Double>, scale: Double) -> ConfiguredEffect {
        var result = self
        (result.view, result.scale) = ((origin, size), scale)
        for parameter in effect.parameters where parameter.isLength {
            result.numbers[parameter.name] = numbers[parameter.name]?.map { $0 * scale }
        }
        return result
    }

    /// The values of all the parameters that are not whole numbers, one after another.
    package var realNumbers: [Double] {
        get { realParameterNames.flatMap { numbers[$0] ?? [] } }
        set {
            var rest = newValue[...]
            for name in realParameterNames { numbers[name] = numbers[name]?.map { rest.popFirst() ?? $0 } }
        }
    }

    private var realParameterNames: [String] {
        effect.parameters.filter { $0.wholeNumbers == nil && $0.kind != .bool && numbers[$0.name] != nil }.map(\.name)
    }

    /// The size of a target, or nil where its pass is left out.
    func size(of target: Effect.Target, pictureSize: PixelSize) -> PixelSize? {
        var variables = numbers.compactMapValues(\.first)
        (variables["WIDTH"], variables["HEIGHT"]) = (Double(pictureSize.width), Double(pictureSize.height))
        guard target.condition?.value(with: variables) != 0 else { return nil }
        func side(_ expression: SizeExpression?) -> Int? {
            // Past the largest side, any number meets the same refusal. NaN gives 1.
            expression.map { Int(Double.minimum(Double.maximum($0.value(with: variables), 1), 1e9)) }
        }
        return PixelSize(
            width: side(target.width) ?? pictureSize.width, height: side(target.height) ?? pictureSize.height)
    }
}

extension ConfiguredEffect: Equatable {
    /// Pictures are the same only if they share their memory.
    package static func == (left: Self, right: Self) -> Bool {
        left.numbers == right.numbers && left.effect.stages.map(\.program) == right.effect.stages.map(\.program)
            && (left.effect.name, left.scale, left.sampling, left.chosenEdge) == (
                right.effect.name, right.scale, right.sampling, right.chosenEdge
            )
            && (left.view?.origin, left.view?.size) == (right.view?.origin, right.view?.size)
            && left.pictures.mapValues(\.plane.identity) == right.pictures.mapValues(\.plane.identity)
    }
}

extension Effect {
    func withOwnAlpha(_ bitmap: consuming Bitmap) throws -> Bitmap {
        try hasStraightAlpha ? bitmap.unpremultiplied() : bitmap.premultiplied()
    }

    fileprivate var isTransition: Bool {
        parameters.contains { $0.name == "progress" && $0.kind == .float && $0.count == 1 }
            && parameters.contains { $0.kind == .image && ["to", "endImage"].contains($0.name) }
    }

    fileprivate func parameter(named name: String) throws -> Parameter {
        if let match = parameters.first(where: { $0.uniformName == name })
            ?? parameters.first(where: { $0.name == name }) ?? parameters.first(where: { $0.alias == name })
        {
            return match
        }
        let typed = name.hasPrefix("u_") ? String(name.dropFirst(2)) : name
        let hint =
            stages.contains { [$0.sources["u_" + typed], $0.sources[name]].contains(.time) }
            ? "the job's time sets it" : listedParameters.map(\.name).hint(for: typed)
        throw CausticError(.usage, "unknown parameter '\(name)'; \(hint)")
    }
}
